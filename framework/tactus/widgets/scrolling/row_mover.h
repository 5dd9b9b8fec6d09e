// Reordering a list's rows, by drag and by keys.
#pragma once

#include <tactus/widgets/scrolling/row_frame.h>
#include <tactus/widgets/selectable.h>

namespace tactus {

/// Carries one row of a list at a time. Until the row is dropped, only the drawing changes: the
/// other rows step aside to show where it would land.
class RowMover {
public:
    explicit RowMover(ListView &list) : m_list(list) { }

    ListView &list() const { return m_list; }
    bool isCarrying() const { return m_carried.has_value(); }
    bool carries(const RowFrame &frame) const { return m_carried && m_carried->frame == &frame; }

    /// Picks the row up at `finger`, which is in the scene, or for keys if there is none. Returns
    /// false if another row is being carried.
    bool lift(RowFrame &frame, std::optional<QPointF> finger);
    void follow(QPointF finger);
    /// Moves the place where the row would land by one row up or down.
    void step(int way);
    /// The number that the carried row would have if it were dropped now.
    int target() const { return m_carried ? m_carried->target : -1; }
    /// Moves the item in the model, and returns whether it did.
    bool drop();
    void cancel();

    /// Call this after each layout of the list.
    void update();
    /// Call this when the model's rows have changed their numbers.
    void forgetTarget();

private:
    struct Carried {
        QPointer<RowFrame> frame;
        QPersistentModelIndex item;
        int target;
        std::optional<qreal> finger{}; // This and the next are measured from the top of the view.
        qreal fingerAtLift = 0;
        qreal grip = 0; // The distance from the top of the row to the finger.
    };

    /// Returns the place of a row in the content, without its section header.
    QRectF placeOf(int item) const;
    /// Returns where the top of the carried row would lie if it were dropped now.
    qreal landing() const;
    int targetFor(qreal top) const;
    bool isInSection(int item) const;
    /// Moves the target towards `wanted`, as far as the section goes.
    void aimAt(int wanted);
    /// Returns the speed at which the list scrolls for a finger near its edge, in pixels a second.
    qreal edgeSpeed() const;
    void scrollAtEdge();

    ListView &m_list;
    std::optional<Carried> m_carried;
    Timer m_edgeScroll = m_list.makeTimer();
};

/// The handle at the end of a row. A finger drags it. With keys, Enter lifts the row, Up and Down
/// move it, and Enter drops it or Escape puts it back.
class RowHandle : public Selectable, private DragHandler, private KeyHandler {
public:
    RowHandle(RowMover &mover, RowFrame &frame);

    bool perform(Semantics::Action action) override;

private:
    bool isCarried() const { return m_list && m_mover.carries(m_frame); }
    void putBack();

    QSizeF measure(qreal) const override { return style(face()).minSize; }
    void paint(Painter &painter) const override;
    Semantics describe() const override;
    void onContextChanged() override;
    void onDeactivated() override;

    bool acceptsDrag(const PointerEvent &event) const override;
    void onBeginDrag(PointerEvent &event) override;
    void onDrag(PointerEvent &event) override;
    void onEndDrag(PointerEvent &event) override;
    void onKey(KeyEvent &event) override;
    void onSubmit(Event &event) override;
    void onMove(MoveEvent &event) override;
    void onDeselect(Event &event) override;

    QPointer<ListView> m_list; // The mover lives as long as this does.
    RowMover &m_mover;
    RowFrame &m_frame;
    std::optional<int> m_finger;
};

} // namespace tactus
