// This file handles the finger and mouse input that moves a scroller.
#include <tactus/widgets/scrolling/scroller.h>

#include <tactus/events/event_system.h>
#include <tactus/widgets/scrolling/axes.h>

namespace tactus {
namespace {

// The limits of a fling's speed, as distances per second.
constexpr Length kSlowestFling = 25_mm;
constexpr Length kFastestFling = 1500_mm;
/// The content follows one finger at a time. Another finger can take over once the first has been
/// still for this long.
constexpr Duration kLeadTime = 50ms;

} // namespace

QPointF Scroller::travelOf(QPointF position, QPointF delta) const
{
    const QTransform toScene = sceneTransform();
    if (toScene.type() <= QTransform::TxTranslate)
        return directed(-delta);
    const QTransform toLocal = toScene.inverted();
    return directed(toLocal.map(position - delta) - toLocal.map(position));
}

std::optional<QPointF> Scroller::dragPosition() const
{
    const EventSystem *events = m_followedPointer ? EventSystem::of(*this) : nullptr;
    const PointerEvent *pointer = events ? events->pointer(*m_followedPointer) : nullptr;
    if (!pointer)
        return std::nullopt;
    const QPointF local = m_viewport->mapFromScene(pointer->position);
    return m_viewport->mirrored({local, QSizeF(0, 0)}).topLeft();
}

DragBid Scroller::bidForDrag(const PointerEvent &event) const
{
    if (maxOffset().isNull() || event.button != PointerButton::Left
        || !groupsAllow(&Group::interactable))
        return DragBid::Decline;
    const QPointF travel = travelOf(event.position, event.position - event.pressPosition);
    const Qt::Orientation which = axes::nearest(travel);
    if (axis(which).maximum() == 0)
        return DragBid::ScrollsOtherWay;
    return axis(which).canMove(axes::along(which, travel)) ? DragBid::Scrolls
                                                           : DragBid::ScrollsAtEnd;
}

void Scroller::onBeginDrag(PointerEvent &event)
{
    event.preventClick();
    // Another drag handler on this node may have won the drag, so check that we want it too.
    if (bidForDrag(event) == DragBid::Decline)
        return;
    const QPointF sincePress = event.position - event.pressPosition;
    const qreal distance = std::hypot(sincePress.x(), sincePress.y());
    const qreal threshold = std::ceil(EventSystem::of(*this)->dragThresholdInPixels());
    const QPointF beyond =
        distance > threshold ? sincePress - sincePress / distance * threshold : QPointF();
    m_thresholdTravel = travelOf(event.position, event.delta - beyond);
    if (!m_followedPointer) {
        m_velocity.restart(event.clickTime);
        const bool hasChoice = m_locksDrags && maxOffset().x() > 0 && maxOffset().y() > 0;
        m_dragAxis = hasChoice ? std::optional(axes::nearest(sincePress)) : std::nullopt;
    }
    m_followedPointer = event.id;
}

void Scroller::onDrag(PointerEvent &event)
{
    if (m_followedPointer != event.id) {
        if ((m_followedPointer && event.time - m_lastFollowedMove < kLeadTime)
            || bidForDrag(event) == DragBid::Decline)
            return;
        m_followedPointer = event.id;
    }
    m_lastFollowedMove = event.time;
    m_request.cancel();
    forgetGoal();
    const auto allowed = [this](QPointF vector) {
        return m_dragAxis ? axes::pointOn(*m_dragAxis, axes::along(*m_dragAxis, vector)) : vector;
    };
    const QPointF travel = allowed(travelOf(event.position, event.delta));
    m_velocity.add(travel, event.time);
    const QPointF followed = travel - allowed(std::exchange(m_thresholdTravel, {}));
    for (const Qt::Orientation which : axes::kBoth)
        axis(which).dragBy(axes::along(which, followed));
    m_userMovedIt = true;
    follow();
}

void Scroller::onEndDrag(PointerEvent &event)
{
    if (m_followedPointer != event.id)
        return;
    m_followedPointer.reset();
    const QPointF measured = event.cancelled ? QPointF() : m_velocity.velocityAt(event.time);
    const qreal fastest = styleSheet().pixels(kFastestFling);
    QPointF velocity;
    for (const Qt::Orientation which : axes::kBoth) {
        const qreal speed = axes::along(which, measured);
        if (std::abs(speed) >= styleSheet().pixels(kSlowestFling))
            velocity += axes::pointOn(which, std::clamp(speed, -fastest, fastest));
    }
    letGo(velocity);
}

/// Blocks taps on the children during a fling, so that a touch only stops it. Taps get through
/// again once the remaining distance is within the drag threshold.
void Scroller::updateShield()
{
    const qreal remaining = std::max(m_axes[0].remaining(), m_axes[1].remaining());
    const bool isFast = m_userMovedIt && remaining > 0
        && remaining > EventSystem::of(*this)->dragThresholdInPixels();
    setShieldsChildren(isFast);
    // The scroller takes presses only to stop a fling. Otherwise they go to an enclosing handler.
    PressHandler::setHandlerEnabled(isFast || m_stoppingPointer);
}

void Scroller::onDown(PointerEvent &event)
{
    if (!shieldsChildren())
        return;
    event.preventClick();
    m_stoppingPointer = event.id;
    for (ScrollAxis &line : m_axes)
        line.stop();
    follow();
}

void Scroller::onUp(PointerEvent &event)
{
    if (m_stoppingPointer != event.id)
        return;
    m_stoppingPointer.reset();
    if (!isScrolling())
        letGo({});
}

void Scroller::onScroll(PointerEvent &event)
{
    EventSystem &events = *EventSystem::of(*this);
    Node *outer = events.nearestHandler(parentNode(), EventType::Scroll);
    QPointF travel = directed(-event.scrollDelta) * stepLength();
    // Most mice have only a vertical wheel. A horizontal scroller uses it if no enclosing node
    // does.
    if (m_orientations == Qt::Horizontal && travel.x() == 0 && !outer)
        travel = travel.transposed();
    const Qt::Orientation which = axes::nearest(travel);
    if (!groupsAllow(&Group::interactable)
        || !scrollBy(which, axes::along(which, travel), Motion::Animated))
        events.send(outer, EventType::Scroll, event);
}

} // namespace tactus
