// This file implements a pointer's press, drag and release.
#include <tactus/events/pointer.h>

#include <tactus/events/drag_arena.h>
#include <tactus/events/event_system.h>

#include <QLineF>

namespace tactus {
namespace {

constexpr Duration kMultiClickWindow = 300ms;

} // namespace

Pointer::Pointer(EventSystem &events) : m_events(events) { }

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
    m_isCancelPending = false;
    dropClaims();
}

void Pointer::locate(QPointF position, QPointF delta, const Hit &hit, Duration time)
{
    m_data.position = position;
    m_data.delta = delta;
    m_data.hit = hit;
    m_data.time = time;
}

template <typename Call>
void Pointer::callHandlers(Call call)
{
    const quint32 interruptions = m_events.interruptionCount();
    ++m_runningHandlers;
    call();
    --m_runningHandlers;
    if (m_events.interruptionCount() != interruptions)
        throw EventSystem::Interrupted();
}

void Pointer::send(Node *node, EventType type)
{
    if (node && node->handlerMask() & maskOf(type))
        callHandlers([&] { m_events.send(node, type, m_data); });
}

void Pointer::finishInterruptedStep()
{
    if (m_hasSentUp && m_progress != Progress::Releasing)
        finishYielding();
    const Progress progress = std::exchange(m_progress, Progress::Idle);
    if (progress == Progress::InDown)
        takeClaims();
    else if (progress == Progress::InBeginDrag)
        m_data.dragging = true;
    else if (progress != Progress::Idle)
        cancelLater();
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
    if (hit && m_events.isGuarded(*hit, m_data.position)) {
        m_data.preventClick();
        return;
    }
    m_progress = Progress::BeforeDown;
    const bool keepsSelection = hit && hit->nearestGroupWith(&Group::keepsSelection);
    if (!keepsSelection && nearest(EventType::Select) != m_events.selected())
        callHandlers([this] { m_events.select(nullptr); });
    if (m_data.isFinger())
        hover(m_data.hit.node);

    for (Node *node = m_data.hit.node; node; node = node->parentNode()) {
        if (node->isActive())
            m_watched.append(node);
    }
    m_data.pressTarget = m_downTarget = nearest(EventType::Down);
    m_hasDownTarget = m_downTarget;
    m_progress = Progress::InDown;
    send(m_downTarget, EventType::Down);
    m_progress = Progress::Idle;
    takeClaims();
}

void Pointer::takeClaims()
{
    m_data.clickTarget = claimable(EventType::Click);
    m_data.dragTarget = claimable(EventType::Drag);
    if (!m_hasDownTarget)
        m_data.pressTarget = m_data.clickTarget;
    m_watched.clear();
    m_lost.clear();

    countClick(m_hasDownTarget ? m_downTarget : m_data.clickTarget);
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
    if (m_data.delta.isNull() || !m_data.dragTarget || m_isCancelPending)
        return;
    if (!m_data.dragging)
        beginDrag();
    if (!m_data.dragging)
        return;
    if (m_data.pressTarget != m_data.dragTarget)
        callHandlers([this] { yieldPress(); });
    send(m_data.dragTarget, EventType::Drag);
}

void Pointer::beginDrag()
{
    const qreal distance = QLineF(m_data.pressPosition, m_data.position).length();
    const auto isFarEnough = [&] {
        return !m_data.useDragThreshold || distance >= m_events.dragThresholdInPixels();
    };
    if (!isFarEnough())
        return;
    if (Node *winner = findDragWinner(m_data); winner != m_data.dragTarget) {
        m_data.dragTarget = winner;
        m_data.useDragThreshold = true;
        send(winner, EventType::InitDrag);
        if (!m_data.dragTarget || !isFarEnough())
            return;
    }
    m_progress = Progress::InBeginDrag;
    send(m_data.dragTarget, EventType::BeginDrag);
    m_progress = Progress::Idle;
    m_data.dragging = true;
}

void Pointer::yieldPress()
{
    m_data.preventClick();
    m_data.dragAtOnce();
    if (!m_data.pressTarget || std::exchange(m_hasSentUp, true))
        return;
    // The Up has to say that a drag took over, even if that drag is only about to begin.
    m_pretendsToDrag = !std::exchange(m_data.dragging, true);
    // A handler may have called this, so an interruption must not throw from here.
    const quint32 interruptions = m_events.interruptionCount();
    ++m_runningHandlers;
    m_events.send(m_data.pressTarget, EventType::Up, m_data);
    --m_runningHandlers;
    if (m_events.interruptionCount() == interruptions)
        finishYielding();
}

void Pointer::finishYielding()
{
    if (std::exchange(m_pretendsToDrag, false))
        m_data.dragging = false;
    m_data.pressTarget = nullptr;
}

void Pointer::release()
{
    // If this is interrupted, it runs again as a cancel. The flags keep it from repeating an event.
    m_progress = Progress::Releasing;
    m_isPressed = false;
    m_data.cancelled = m_isCancelPending;
    if (!std::exchange(m_hasSentUp, true))
        send(m_data.pressTarget, EventType::Up);
    if (m_data.canClick && !m_isCancelPending && nearest(EventType::Click) == m_data.clickTarget)
        send(m_data.clickTarget, EventType::Click);
    if (m_data.dragging && m_data.dragTarget && !m_hasSentEndDrag) {
        m_data.cancelled = m_isCancelPending;
        if (!m_isCancelPending)
            send(nearest(EventType::Drop), EventType::Drop);
        m_hasSentEndDrag = true;
        send(m_data.dragTarget, EventType::EndDrag);
    }
    dropClaims();
    emit m_events.pressEnded();
}

void Pointer::cancel()
{
    cancelLater();
    release();
    exitAll();
    m_clickMemory = {};
    m_isCancelPending = false;
}

void Pointer::dropClaims()
{
    m_data.pressTarget = nullptr;
    m_data.clickTarget = nullptr;
    m_data.dragTarget = nullptr;
    m_data.canClick = false;
    m_data.dragging = false;
    m_data.cancelled = false;
    m_progress = Progress::Idle;
    m_hasSentUp = false;
    m_hasSentEndDrag = false;
}

void Pointer::scroll(QPointF notches)
{
    m_data.scrollDelta = notches;
    send(nearest(EventType::Scroll), EventType::Scroll);
    m_data.scrollDelta = {};
}

bool Pointer::involves(const Node &root) const
{
    // Once a list has taken over a drag, recycling the pressed row must not cancel that drag.
    if (m_data.dragging && m_data.pressTarget != m_data.dragTarget)
        return root.contains(m_data.dragTarget);
    return root.contains(m_data.pressTarget) || root.contains(m_data.dragTarget)
        || (m_data.canClick && root.contains(m_data.clickTarget));
}

void Pointer::dropInactiveNodes()
{
    const auto isGone = [](const Node *node) { return !node || !node->isActive(); };
    for (QPointer<Node> *claim : {&m_data.pressTarget, &m_data.clickTarget, &m_data.dragTarget}) {
        if (isGone(*claim))
            claim->clear();
    }
    std::erase_if(m_data.hovered, isGone);
    for (Node *&node : m_watched) {
        if (node && isGone(node))
            m_lost.append(std::exchange(node, nullptr));
    }
}

} // namespace tactus
