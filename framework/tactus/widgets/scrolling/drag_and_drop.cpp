#include <tactus/widgets/scrolling/drag_and_drop.h>

#include <tactus/scene/scene.h>
#include <tactus/widgets/scrolling/axes.h>
#include <tactus/widgets/scrolling/scroller.h>
#include <tactus/widgets/selectable.h>

namespace tactus {
namespace {

constexpr Duration kHoldToLift = 400ms;
constexpr qreal kLiftedOpacity = 0.35;

/// A node as it looked when it was lifted.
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

bool DragSource::acceptsDrag(const PointerEvent &event) const
{
    if (m_carried || !canBeginWith(event))
        return false;
    if (event.time - event.clickTime >= kHoldToLift)
        return true;
    const Qt::Orientation way = axes::nearest(event.position - event.pressPosition);
    const Scroller *scroller = Scroller::around(node());
    while (scroller && axes::along(way, scroller->maxOffset()) == 0)
        scroller = Scroller::around(*scroller);
    return !scroller;
}

void DragSource::onBeginDrag(PointerEvent &event)
{
    if (!acceptsDrag(event))
        return;
    const QPointer<DragSource> alive(this);
    takePress(event);
    if (!alive || !node().isActive())
        return;
    if (auto *control = qobject_cast<Selectable *>(&node()))
        control->finishTransition();
    Scene &scene = *node().scene();
    scene.sync();

    const QRectF place = node().sceneRect();
    Canvas &front = scene.addCanvas(std::numeric_limits<int>::max());
    m_carried = {event.id, m_payload, node().group().opacity, event.pressPosition - place.topLeft(),
                 &front.add<DragGhost>({.geometry = place}, node())};
    node().setOpacity(m_carried->opacity * kLiftedOpacity);
    emit started();
}

void DragSource::onDrag(PointerEvent &event)
{
    if (!m_carried || m_carried->pointer != event.id)
        return;
    if (Node *ghost = m_carried->ghost)
        ghost->setGeometry({(event.position - m_carried->grip).toPoint(), ghost->rect().size()});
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
    const QPointer<DragSource> alive(this);
    if (target)
        emit target->dropped(payload, target->handledNode()->mapFromScene(event.position));
    if (alive)
        emit finished(target != nullptr);
}

void DragSource::onDragLost()
{
    if (m_carried) {
        clear();
        emit finished(false);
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
    hover(nullptr);
    if (const Node *ghost = m_carried->ghost)
        delete ghost->parentNode();
    if (handledNode())
        node().setOpacity(m_carried->opacity);
    m_carried.reset();
}

} // namespace tactus
