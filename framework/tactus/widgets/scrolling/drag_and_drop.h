#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/frame_task.h>
#include <tactus/widgets/scrolling/gesture.h>

#include <QVariant>

namespace tactus {

/// Lets a node accept drops from a DragSource. The node is highlighted while an acceptable payload
/// is dragged over it.
class TACTUS_EXPORT DropTarget final : public QObject, private DropHandler {
    Q_OBJECT

public:
    /// Returns the node's drop target. It is made on first use, and lives as long as the node.
    static DropTarget &of(Node &node);
    ~DropTarget() override;

    /// Sets which payloads the target accepts. A refused payload is offered to the next enclosing
    /// target. Without a filter, the target accepts everything.
    void setFilter(std::function<bool(const QVariant &)> accepts)
    {
        m_accepts = std::move(accepts);
    }
    bool isHovered() const { return m_hoverCount > 0; }

signals:
    /// Emitted when a payload is dropped on the node. `position` is in the node's coordinates.
    void dropped(const QVariant &payload, QPointF position);

private:
    friend class DragSource;

    explicit DropTarget(Node &node) : QObject(&node), DropHandler(&node) { }

    /// Returns the nearest target at or above `node` that accepts `payload`, or null. Targets
    /// inside `source` are skipped.
    static DropTarget *around(Node *node, const Node &source, const QVariant &payload);
    void addHover(int change);
    /// This is empty because DragSource delivers the drop itself. The event would go only to the
    /// nearest target, whose filter may refuse the payload.
    void onDrop(PointerEvent &) override { }

    std::function<bool(const QVariant &)> m_accepts;
    QPointer<Node> m_highlight;
    int m_hoverCount = 0;
};

/// Lets the user drag a picture of a node to a DropTarget. Inside a scroller, a drag along the
/// scrolling axis scrolls instead, unless the finger first holds still for a moment.
class TACTUS_EXPORT DragSource final : public Gesture {
    Q_OBJECT

public:
    static DragSource &of(Node &node) { return attachedTo<DragSource>(node); }
    ~DragSource() override;

    /// Sets the value that the drop target receives. A drag that is under way keeps its old
    /// payload.
    void setPayload(const QVariant &payload) { m_payload = payload; }
    bool isDragging() const { return m_carried.has_value(); }

signals:
    void started();
    /// Emitted once for each `started`, after the target's `dropped`. An interrupted drag drops
    /// nothing.
    void finished(bool wasDropped);

private:
    friend class Gesture;
    using Gesture::Gesture;

    struct Carried {
        int pointer;
        QVariant payload;
        qreal opacity; ///< The node's opacity before the drag dimmed it.
        QPointF grip; ///< The finger's offset from the ghost's top left corner.
        QPointF corner; ///< The ghost's top left corner, in scene coordinates.
        QPointer<Node> ghost{};
        QPointer<DropTarget> target{};
    };

    void lift();
    void hover(DropTarget *target);
    /// Removes the ghost and the target's highlight, and restores the node's opacity.
    void clear();

    DragBid bidForDrag(const PointerEvent &event) const override;
    void onBeginDrag(PointerEvent &event) override;
    void onDrag(PointerEvent &event) override;
    void onEndDrag(PointerEvent &event) override;
    void onDragLost() override;

    QVariant m_payload;
    std::optional<Carried> m_carried;
    FrameTask m_lift{node(), Phase::AfterInput};
};

} // namespace tactus
