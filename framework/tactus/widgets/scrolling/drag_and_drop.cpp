#include <tactus/widgets/scrolling/drag_and_drop.h>

#include <tactus/scene/renderer.h>
#include <tactus/scene/scene.h>
#include <tactus/widgets/selectable.h>

namespace tactus {
namespace {

constexpr Duration kHoldToLift = 400ms;
constexpr qreal kLiftedOpacity = 0.35;

/// A snapshot of the dragged node, which follows the finger.
class DragGhost : public Node {
public:
    explicit DragGhost(const Node &original)
    {
        const qreal scale = original.scene()->scale();
        const QSize size = (original.rect().size() * scale).toSize().expandedTo({1, 1});
        m_picture = QImage(size, QImage::Format_ARGB32_Premultiplied);
        m_picture.fill(0);
        const QRect all = m_picture.rect();
        Surface surface(m_picture);
        Renderer().render(original, {{{}, scale}, all}, {&all, 1}, surface);
        setVariant(original.variant());
    }

private:
    void paint(Painter &painter) const override
    {
        painter.box(rect(), style("drag/ghost"));
        painter.picture(rect(), m_picture, Fit::Stretch);
    }

    QImage m_picture;
};

class DropHighlight : public Node {
    void paint(Painter &painter) const override { painter.box(rect(), style("drag/target")); }
};

} // namespace

DropTarget &DropTarget::of(Node &node)
{
    auto *existing = node.findChild<DropTarget *>(QString(), Qt::FindDirectChildrenOnly);
    return existing ? *existing : *new DropTarget(node);
}

DropTarget::~DropTarget()
{
    if (isHovered())
        addHover(-m_hoverCount);
}

DropTarget *DropTarget::around(Node *node, const Node &source, const QVariant &payload)
{
    for (; node; node = node->parentNode()) {
        if (!(node->handlerMask() & maskOf(EventType::Drop)) || source.contains(node)
            || !node->isActive() || !node->groupsAllow(&Group::interactable))
            continue;
        const auto *control = qobject_cast<const Selectable *>(node);
        auto *target = node->findChild<DropTarget *>(QString(), Qt::FindDirectChildrenOnly);
        if (target && (!control || control->isInteractable())
            && (!target->m_accepts || target->m_accepts(payload)))
            return target;
    }
    return nullptr;
}

void DropTarget::addHover(int change)
{
    m_hoverCount += change;
    Node *node = handledNode();
    if (!node)
        return;
    if (isHovered() && !m_highlight)
        m_highlight =
            &node->add<DropHighlight>({.variant = node->variant(), .anchors = Anchors::fill()});
    else if (!isHovered() && m_highlight)
        std::exchange(m_highlight, nullptr)->destroy();
}

DragSource::~DragSource()
{
    clear();
}

DragBid DragSource::bidForDrag(const PointerEvent &event) const
{
    if (m_carried || !canBeginWith(event))
        return DragBid::Decline;
    const bool wasHeld = event.time - event.clickTime >= kHoldToLift;
    return wasHeld ? DragBid::Take : DragBid::TakeUnlessScrolling;
}

void DragSource::onBeginDrag(PointerEvent &event)
{
    // Another drag handler on this node may have won the drag, so check that we want it too.
    if (bidForDrag(event) == DragBid::Decline)
        return;
    takePress(event.id);
    if (!node().isActive() || mask() == 0)
        return;
    if (auto *control = qobject_cast<Selectable *>(&node()))
        control->finishTransition();
    const QPointF corner = node().sceneRect().topLeft();
    m_carried = {event.id, m_payload, node().group().opacity, event.pressPosition - corner, corner};
    // The snapshot waits until the node has been repainted without its pressed look.
    m_lift.schedule([this] { lift(); });
    TACTUS_EMIT(started());
}

void DragSource::lift()
{
    Canvas &front = node().scene()->addCanvas(std::numeric_limits<int>::max());
    const QRectF place(m_carried->corner, node().sceneRect().size());
    m_carried->ghost = &front.add<DragGhost>({.geometry = place}, node());
    node().setOpacity(m_carried->opacity * kLiftedOpacity);
}

void DragSource::onDrag(PointerEvent &event)
{
    if (!m_carried || m_carried->pointer != event.id)
        return;
    m_carried->corner = (event.position - m_carried->grip).toPoint();
    if (Node *ghost = m_carried->ghost)
        ghost->setGeometry({m_carried->corner, ghost->rect().size()});
    hover(DropTarget::around(event.hit.node, node(), m_carried->payload));
}

void DragSource::onEndDrag(PointerEvent &event)
{
    if (!m_carried || m_carried->pointer != event.id)
        return;
    const QVariant payload = m_carried->payload;
    clear();
    const bool counts = !event.cancelled && canBeginWith(event);
    DropTarget *target = counts ? DropTarget::around(event.hit.node, node(), payload) : nullptr;
    if (target)
        emit target->dropped(payload, target->handledNode()->mapFromScene(event.position));
    TACTUS_EMIT(finished(target != nullptr));
}

void DragSource::onDragLost()
{
    if (m_carried) {
        clear();
        TACTUS_EMIT(finished(false));
    }
}

void DragSource::hover(DropTarget *target)
{
    DropTarget *left = std::exchange(m_carried->target, target);
    if (target)
        target->addHover(1);
    if (left)
        left->addHover(-1);
}

void DragSource::clear()
{
    if (!m_carried)
        return;
    m_lift.cancel();
    // Removing the highlight and the ghost can run handlers, so the drag has to be over by then.
    const Carried carried = *std::exchange(m_carried, std::nullopt);
    if (handledNode())
        node().setOpacity(carried.opacity);
    if (carried.target)
        carried.target->addHover(-1);
    if (carried.ghost)
        delete carried.ghost->parentNode();
}

} // namespace tactus
