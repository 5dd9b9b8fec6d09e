#pragma once

#include <tactus/widgets/scrolling/scroller.h>
#include <tactus/widgets/selectable.h>

namespace tactus {

/// A scroller's part in keyboard navigation. It keeps the selection in view and handles Page Up,
/// Page Down, Home and End. Where there is content but no control to move to, it takes the
/// selection itself, and the arrows scroll.
class ScrollKeys : public Selectable, private KeyHandler {
    Q_OBJECT

public:
    explicit ScrollKeys(Scroller &scroller);

    /// Null unless `node` is a scroller.
    static ScrollKeys *of(const Node &node);
    /// The step in the scene that an arrow stands for.
    static QPointF travelOf(Direction arrow);

    Scroller &scroller() const { return m_scroller; }
    bool canScroll() const { return isInteractable() && !m_scroller.maxOffset().isNull(); }
    /// Whether more than one step of content lies that way, beyond the view.
    bool hasMore(Direction arrow) const;
    void prepareMove(const Node *from, Direction direction)
    {
        m_scroller.prepareMove(from, direction);
    }

private:
    void paint(Painter &) const override { }
    Semantics describe() const override;
    void onActivated() override;
    void onDeactivated() override;
    void onMove(MoveEvent &event) override;
    void onKey(KeyEvent &event) override;

    void revealSelection();
    /// Those that show whole, in Tab order.
    std::vector<Selectable *> controlsInView() const;

    Scroller &m_scroller;
    std::array<QMetaObject::Connection, 2> m_watches;
};

} // namespace tactus
