#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/scrolling/scroll_axis.h>
#include <tactus/widgets/scrolling/velocity_tracker.h>
#include <tactus/widgets/selectable.h>

namespace tactus {

/// A column of items that the user turns until the wanted one is in the middle. It paints only the
/// rows that show, so its cost does not depend on the number of items.
///
/// A drag or a fling changes the current item when the wheel comes to rest, or as soon as the user
/// presses another control. A tap, the mouse wheel, the Up and Down keys, and typing the start of
/// an item change it at once.
class TACTUS_EXPORT WheelPicker : public Selectable,
                                  private ClickHandler,
                                  private DragHandler,
                                  private ScrollHandler,
                                  private KeyHandler {
    Q_OBJECT
    Q_PROPERTY(int currentIndex READ currentIndex WRITE setCurrentIndex NOTIFY currentIndexChanged)

public:
    /// Returns the words for an item. It is called in the window's language.
    using ItemText = std::function<QString(int index)>;

    explicit WheelPicker(std::vector<Text> items = {});
    WheelPicker(int count, ItemText itemText);

    int count() const { return m_count; }
    /// Replaces the items. The current index is kept, or becomes the last one if it is too large.
    void setItems(std::vector<Text> items);
    void setItems(int count, ItemText itemText);
    /// Sets whether the first item follows the last, as the minutes of a clock do.
    void setWraps(bool wraps);

    /// The item in the middle, or -1 if there are no items.
    int currentIndex() const { return m_current; }
    /// Turns to an item. An index that is out of range means the nearest one.
    void setCurrentIndex(int index);
    void bindCurrentIndex(Source<int> source);
    QString currentText() const;
    /// Ends a fling at once, on the item where it would have stopped.
    void finishTurning();

    bool perform(Semantics::Action action) override;

signals:
    /// Emitted for every change, whether the user or the program made it.
    void currentIndexChanged(int index);
    /// Emitted after `currentIndexChanged` if the user made the change.
    void chosen(int index);
    /// Emitted when the user presses Enter.
    void submitted();

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    qreal measureSlack(qreal maxWidth) const override;
    void arrange() override;
    Semantics describe() const override;
    void onDeactivated() override;

    void onDown(PointerEvent &event) override;
    void onUp(PointerEvent &event) override;
    void onMove(MoveEvent &event) override;
    void onSubmit(Event &event) override;
    void onDeselect(Event &event) override;

private:
    // A wheel that wraps has its items many times over, so a row is not the same as an index.
    qint64 rowCount() const;
    qint64 rowAt(qreal position) const;
    qreal rowHeight() const;
    /// Stops all movement, with the current item in the middle.
    void showCurrent();
    void animate();
    void letGo(qreal velocity);
    /// Makes the item that the wheel is heading for the current one.
    void choose();
    bool turnBy(qint64 rows);
    void jumpToTyped(const QString &text);

    void onClick(PointerEvent &event) override;
    bool acceptsDrag(const PointerEvent &event) const override;
    void onBeginDrag(PointerEvent &event) override;
    void onDrag(PointerEvent &event) override;
    void onEndDrag(PointerEvent &event) override;
    void onScroll(PointerEvent &event) override;
    void onKey(KeyEvent &event) override;

    ItemText m_itemText;
    int m_count = 0;
    int m_current = -1;
    ScrollAxis m_axis;
    qreal m_pitch = 1; // The row height for which the axis was set up.
    VelocityTracker m_velocity;
    Timer m_frames = makeTimer();
    Timer m_typingPause = makeTimer();
    QString m_typed;
    qreal m_notches = 0;
    std::optional<int> m_dragger;
    bool m_wraps = false;
    bool m_isUndecided = false; // A finger has moved the wheel, and it has not come to rest yet.
};

} // namespace tactus
