#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/frame_task.h>
#include <tactus/widgets/scrolling/gesture.h>

#include <QVariant>

namespace tactus {

/// Lets a node take what a DragSource carries. It lights up while something is held over it.
class TACTUS_EXPORT DropTarget final : public QObject, private DropHandler {
    Q_OBJECT

public:
    /// The node's target, which is made on first use and lives as long as the node.
    static DropTarget &of(Node &node);
    ~DropTarget() override;

    /// What it refuses is offered to the next target around it. Without a filter it takes all.
    void setFilter(std::function<bool(const QVariant &)> accepts)
    {
        m_accepts = std::move(accepts);
    }
    bool isHovered() const { return m_hoverCount > 0; }

signals:
    /// `position` is in the node's coordinates.
    void dropped(const QVariant &payload, QPointF position);

private:
    friend class DragSource;

    explicit DropTarget(Node &node) : QObject(&node), DropHandler(&node) { }

    /// The nearest that takes `payload`, from `node` upwards, leaving out `source`.
    static DropTarget *around(Node *node, const Node &source, const QVariant &payload);
    void addHover(int change);
    /// The source picks the target, since the nearest may refuse.
    void onDrop(PointerEvent &) override { }

    std::function<bool(const QVariant &)> m_accepts;
    QPointer<Node> m_highlight;
    int m_hoverCount = 0;
};

/// Lets a finger carry a picture of a node to a DropTarget. Along a scroller, the finger has to
/// hold still for a moment first; otherwise it scrolls.
class TACTUS_EXPORT DragSource final : public Gesture {
    Q_OBJECT

public:
    static DragSource &of(Node &node) { return attachedTo<DragSource>(node); }
    ~DragSource() override;

    /// A drag carries the payload that was set when it began.
    void setPayload(const QVariant &payload) { m_payload = payload; }
    bool isDragging() const { return m_carried.has_value(); }

signals:
    void started();
    /// Once for each start, after the target's `dropped`. A drag that is interrupted drops nothing.
    void finished(bool wasDropped);

private:
    friend class Gesture;
    using Gesture::Gesture;

    struct Carried {
        int pointer;
        QVariant payload;
        qreal opacity; ///< The node's, before it was dimmed.
        QPointF grip; ///< From the ghost's corner to the finger.
        QPointF corner; ///< Where the ghost is in the scene.
        QPointer<Node> ghost{};
        QPointer<DropTarget> target{};
    };

    void lift();
    void hover(DropTarget *target);
    /// Takes away all that shows of the drag.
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
