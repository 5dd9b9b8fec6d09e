#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/scrolling/velocity_tracker.h>

namespace tactus {

/// A dialog that slides in from an edge. While it is dismissible it has a close button, and can be
/// dragged back out.
class TACTUS_EXPORT Sheet : public Dialog, private DragHandler {
    Q_OBJECT

public:
    /// Start is the left, unless the layout runs right to left.
    enum class Edge : quint8 { Bottom, Start, End };

    static Sheet &open(Node &owner, const Text &title, Edge edge = Edge::Bottom);

    /// For `Overlay::create` and for subclasses.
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
    /// The unit vector that leads off the screen.
    QPointF wayOut() const;
    /// How far the card has to go to be out of sight.
    qreal extent() const;

    Edge m_edge;
    std::optional<Drag> m_drag;
    VelocityTracker m_velocity;
};

} // namespace tactus
