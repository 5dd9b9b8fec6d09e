#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/scrolling/velocity_tracker.h>

namespace tactus {

/// A dialog that slides in from an edge of the window. While it is dismissible, it has a close
/// button, and the user can also drag it off the screen.
class TACTUS_EXPORT Sheet : public Dialog, private DragHandler {
    Q_OBJECT

public:
    /// Start is the left edge and End is the right. They swap in a right-to-left layout.
    enum class Edge : quint8 { Bottom, Start, End };

    static Sheet &open(Node &owner, const Text &title, Edge edge = Edge::Bottom);

    /// This is for `Overlay::create` and for subclasses. Applications call `open`.
    explicit Sheet(const Text &title, Edge edge = Edge::Bottom);

protected:
    void arrange() override;
    void showOpenness() override;
    void onDismissibleChanged() override;

private:
    class Header;

    struct Drag {
        int pointer;
        QPointF origin;
    };

    bool acceptsDrag(const PointerEvent &event) const override;
    void onBeginDrag(PointerEvent &event) override;
    void onDrag(PointerEvent &event) override;
    void onEndDrag(PointerEvent &event) override;

    Header &header() const;
    /// Returns the unit vector along which the sheet slides off the screen.
    QPointF exitDirection() const;
    /// Returns how far the card has to slide to be out of sight.
    qreal extent() const;

    Edge m_edge;
    std::optional<Drag> m_drag;
    VelocityTracker m_velocity;
};

} // namespace tactus
