// A pointer's press, drag and release.
#include <tactus/events/pointer.h>

#include <tactus/events/event_system.h>

#include <QLineF>

namespace tactus {
namespace {

constexpr Duration kMultiClickWindow = 300ms;

} // namespace

void Pointer::reset(int id)
{
    std::vector<QPointer<Node>> hovered = std::move(m_data.hovered);
    hovered.clear();
    m_data = {};
    m_data.hovered = std::move(hovered);
    m_data.id = id;
    m_data.button = id < 0 ? PointerButton(-1 - id) : PointerButton::Left;
    m_clickMemory = {};
    m_isPressed = false;
    m_isDoomed = false;
}

void Pointer::locate(QPointF position, QPointF delta, const Hit &hit, Duration time)
{
    m_data.position = position;
    m_data.delta = delta;
    m_data.hit = hit;
    m_data.time = time;
}

void Pointer::send(Node *node, EventType type)
{
    m_events.send(node, type, m_data);
}

Node *Pointer::nearest(EventType type) const
{
    return m_events.nearestHandler(m_data.hit.node, type);
}

Node *Pointer::claimable(EventType type) const
{
    Node *node = nearest(type);
    return m_lost.contains(node) ? nullptr : node;
}

void Pointer::press(bool isBounce)
{
    m_isPressed = true;
    m_data.canClick = !isBounce;
    m_data.isBounce = isBounce;
    m_data.dragging = false;
    m_data.useDragThreshold = true;
    m_data.restLimit.reset();
    m_data.delta = {};
    m_data.pressPosition = m_data.position;
    m_data.pressHit = m_data.hit;

    const Node *hit = m_data.hit.node;
    const bool keepsSelection = hit && hit->nearestGroupWith(&Group::keepsSelection);
    if (!keepsSelection && nearest(EventType::Select) != m_events.selected())
        m_events.select(nullptr);
    if (m_data.isFinger())
        hover(m_data.hit.node);

    for (Node *node = m_data.hit.node; node; node = node->parentNode()) {
        if (node->isActive())
            m_watched.append(node);
    }
    const QPointer<Node> downTarget = nearest(EventType::Down);
    const bool hasDownTarget = downTarget;
    m_data.pressTarget = downTarget;
    send(downTarget, EventType::Down);

    m_data.clickTarget = claimable(EventType::Click);
    m_data.dragTarget = claimable(EventType::Drag);
    if (!hasDownTarget)
        m_data.pressTarget = m_data.clickTarget;
    m_watched.clear();
    m_lost.clear();

    countClick(hasDownTarget ? downTarget : m_data.clickTarget);
    send(m_data.dragTarget, EventType::InitDrag);
}

void Pointer::countClick(Node *target)
{
    m_data.lastPressTarget = m_clickMemory.target;
    if (!m_data.isBounce) {
        const bool continues = target && target == m_clickMemory.target
            && m_data.time - m_clickMemory.time < kMultiClickWindow;
        m_clickMemory = {target, m_data.time, continues ? m_clickMemory.count + 1 : 1};
    }
    m_data.clickCount = m_clickMemory.count;
    m_data.clickTime = m_clickMemory.time;
}

void Pointer::drag()
{
    if (m_data.delta.isNull() || !m_data.dragTarget || m_isDoomed)
        return;
    if (!m_data.dragging)
        beginDrag();
    if (!m_data.dragging)
        return;
    if (m_data.pressTarget != m_data.dragTarget) {
        send(m_data.pressTarget, EventType::Up);
        m_data.pressTarget = nullptr;
        m_data.canClick = false;
    }
    send(m_data.dragTarget, EventType::Drag);
}

void Pointer::beginDrag()
{
    const qreal distance = QLineF(m_data.pressPosition, m_data.position).length();
    while (m_data.dragTarget) {
        if (m_data.useDragThreshold && distance < m_events.dragThresholdInPixels())
            return;
        if (m_events.acceptsDrag(*m_data.dragTarget, m_data)) {
            send(m_data.dragTarget, EventType::BeginDrag);
            m_data.dragging = true;
            return;
        }
        m_data.dragTarget =
            m_events.nearestHandler(m_data.dragTarget->parentNode(), EventType::Drag);
        m_data.useDragThreshold = true;
        send(m_data.dragTarget, EventType::InitDrag);
    }
}

void Pointer::release()
{
    m_data.cancelled = m_isDoomed;
    send(m_data.pressTarget, EventType::Up);
    if (m_data.canClick && !m_isDoomed && nearest(EventType::Click) == m_data.clickTarget)
        send(m_data.clickTarget, EventType::Click);
    if (m_data.dragging && m_data.dragTarget) {
        m_data.cancelled = m_isDoomed;
        if (!m_isDoomed)
            send(nearest(EventType::Drop), EventType::Drop);
        send(m_data.dragTarget, EventType::EndDrag);
    }
    dropClaims();
}

void Pointer::cancel()
{
    doom();
    release();
    exitAll();
    m_clickMemory = {};
    m_isDoomed = false;
}

void Pointer::dropClaims()
{
    m_data.pressTarget = nullptr;
    m_data.clickTarget = nullptr;
    m_data.dragTarget = nullptr;
    m_data.canClick = false;
    m_data.dragging = false;
    m_data.cancelled = false;
    m_isPressed = false;
}

void Pointer::scroll(QPointF notches)
{
    m_data.scrollDelta = notches;
    send(nearest(EventType::Scroll), EventType::Scroll);
    m_data.scrollDelta = {};
}

bool Pointer::involves(const Node &root) const
{
    // A row that is given another item must not end a drag that its list has taken over.
    if (m_data.dragging && m_data.pressTarget != m_data.dragTarget)
        return root.contains(m_data.dragTarget);
    return root.contains(m_data.pressTarget) || root.contains(m_data.dragTarget)
        || (m_data.canClick && root.contains(m_data.clickTarget));
}

void Pointer::dropInactiveNodes()
{
    const auto isGone = [](const QPointer<Node> &node) { return !node || !node->isActive(); };
    for (QPointer<Node> *claim : {&m_data.pressTarget, &m_data.clickTarget, &m_data.dragTarget}) {
        if (isGone(*claim))
            claim->clear();
    }
    std::erase_if(m_data.hovered, isGone);
    for (QPointer<Node> &node : m_watched) {
        if (node && isGone(node))
            m_lost.append(std::exchange(node, nullptr));
    }
}

} // namespace tactus
