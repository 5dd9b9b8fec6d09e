// This file handles the fingers, mouse and keys that turn a wheel.
#include <tactus/widgets/forms/wheel_picker.h>

#include <tactus/events/event_system.h>
#include <tactus/widgets/forms/node_locale.h>
#include <tactus/widgets/text_entry/number_text.h>

namespace tactus {
namespace {

// The limits of a fling's speed, as distances per second.
constexpr Length kSlowestSpin = 40_mm;
constexpr Length kFastestSpin = 1500_mm;
constexpr int kRowsInPage = 10;
constexpr int kMostSearchedItems = 10'000;
constexpr Duration kTypingPause = 1s;

} // namespace

bool WheelPicker::turnBy(qint64 rows)
{
    const qint64 from = rowAt(m_axis.destination());
    const qint64 to = rowAt(qreal(from + rows) * m_pitch);
    if (to == from || m_dragger || !canAct())
        return false;
    const CallScope scope;
    m_axis.springTo(qreal(to) * m_pitch);
    choose();
    animate();
    return true;
}

void WheelPicker::letGo(qreal velocity)
{
    const qreal target = qreal(rowAt(m_axis.reach(velocity))) * m_pitch;
    m_axis.springTo(target, velocity);
    animate();
}

void WheelPicker::onDown(PointerEvent &event)
{
    Selectable::onDown(event);
    if (!isOwner(event) || !m_isUndecided || m_dragger)
        return;
    // This finger only stops the wheel.
    event.preventClick();
    m_axis.stop();
    m_frames.stop();
}

void WheelPicker::onUp(PointerEvent &event)
{
    const bool hasStoppedIt = isOwner(event) && m_isUndecided && !m_dragger;
    Selectable::onUp(event);
    if (hasStoppedIt)
        letGo(0);
}

void WheelPicker::onClick(PointerEvent &event)
{
    if (event.button == PointerButton::Left)
        turnBy(qRound64((mapFromScene(event.position).y() - rect().center().y()) / m_pitch));
}

bool WheelPicker::acceptsDrag(const PointerEvent &event) const
{
    const QPointF travel = mapFromScene(event.position) - mapFromScene(event.pressPosition);
    return isOwner(event) && isInteractable() && m_count > 1
        && std::abs(travel.y()) >= std::abs(travel.x());
}

void WheelPicker::onBeginDrag(PointerEvent &event)
{
    if (!acceptsDrag(event))
        return;
    event.preventClick();
    m_frames.stop();
    m_dragger = event.id;
    m_isUndecided = true;
    m_velocity.restart(event.clickTime);
    // Catch up with the finger, so that the item that it pressed stays under it.
    m_axis.dragBy(mapFromScene(event.pressPosition).y()
                  - mapFromScene(event.position - event.delta).y());
}

void WheelPicker::onDrag(PointerEvent &event)
{
    if (m_dragger != event.id)
        return;
    const QPointF travel =
        mapFromScene(event.position - event.delta) - mapFromScene(event.position);
    m_velocity.add(travel, event.time);
    m_axis.dragBy(travel.y());
    repaint();
}

void WheelPicker::onEndDrag(PointerEvent &event)
{
    if (m_dragger != event.id)
        return;
    m_dragger.reset();
    if (event.cancelled || !canAct()) {
        showCurrent();
        return;
    }
    const qreal speed = m_velocity.velocityAt(event.time).y();
    const qreal fastest = styleSheet().pixels(kFastestSpin);
    const bool isFling = std::abs(speed) >= styleSheet().pixels(kSlowestSpin);
    letGo(isFling ? std::clamp(speed, -fastest, fastest) : 0);
}

void WheelPicker::onScroll(PointerEvent &event)
{
    if (!isInteractable()) {
        EventSystem::of(*this)->sendToNearest(parentNode(), EventType::Scroll, event);
        return;
    }
    // A touchpad sends fractions of a notch, which add up.
    qreal rows = 0;
    m_notches = std::modf(m_notches - event.scrollDelta.y(), &rows);
    turnBy(qint64(rows));
}

void WheelPicker::onMove(MoveEvent &event)
{
    if (event.direction == Direction::Up || event.direction == Direction::Down)
        turnBy(event.direction == Direction::Down ? 1 : -1);
    else
        Selectable::onMove(event);
}

void WheelPicker::onSubmit(Event &)
{
    finishTurning();
    if (canAct())
        TACTUS_EMIT(submitted());
}

void WheelPicker::onDeselect(Event &event)
{
    Selectable::onDeselect(event);
    // The control that the user has moved on to may be about to read the current item.
    if (m_isUndecided && m_axis.isMoving() && !m_dragger && canAct())
        choose();
}

void WheelPicker::onKey(KeyEvent &event)
{
    event.use();
    if (event.key == Qt::Key_PageUp || event.key == Qt::Key_PageDown)
        turnBy(event.key == Qt::Key_PageDown ? kRowsInPage : -kRowsInPage);
    else if (event.key == Qt::Key_Home || event.key == Qt::Key_End)
        turnBy((event.key == Qt::Key_End ? m_count - 1 : 0) - m_current);
    else if (!event.text.isEmpty() && event.text.front().isLetterOrNumber())
        jumpToTyped(event.text);
    else
        event.used = false;
}

void WheelPicker::jumpToTyped(const QString &text)
{
    if (!m_typingPause.isRunning())
        m_typed.clear();
    m_typed += withAsciiDigits(text);
    m_typingPause.start(kTypingPause, [] {});

    int found = -1;
    {
        const Language::Scope speaking(languageOf(*this));
        for (int index = 0; index < std::min(m_count, kMostSearchedItems); ++index) {
            const QString item = withAsciiDigits(m_itemText(index));
            // An item that is exactly what was typed beats an earlier one that only starts so.
            if (item == m_typed || item == '0' + m_typed
                || (found < 0 && item.startsWith(m_typed, Qt::CaseInsensitive)))
                found = index;
        }
    }
    if (found >= 0)
        turnBy(found - m_current);
}

bool WheelPicker::perform(Semantics::Action action)
{
    return action != Semantics::Action::Press
        && turnBy(action == Semantics::Action::Increase ? 1 : -1);
}

} // namespace tactus
