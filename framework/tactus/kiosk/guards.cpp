#include <tactus/kiosk/guards.h>

#include <QCursor>

namespace tactus {
namespace {

constexpr int kMovesOfARealMouse = 3;
constexpr Length kTremor = 3_mm;
constexpr Length kCornerSize = (15_mm).atLeast(48);

} // namespace

CursorGuard::CursorGuard(Window &window, bool isAlwaysHidden)
    : m_window(window), m_isAlwaysHidden(isAlwaysHidden)
{
    show(false);
}

void CursorGuard::filter(const InputEvent &event)
{
    const bool isFreeMove = event.kind == InputEvent::Kind::MouseMove && !event.heldButtons;
    if (isFreeMove && event.position != m_position) {
        m_freeMoves = std::min(m_freeMoves + 1, kMovesOfARealMouse);
        if (m_freeMoves == kMovesOfARealMouse)
            show(!m_isAlwaysHidden);
    } else if (event.isPress()) {
        m_freeMoves = 0;
        if (event.isTouch())
            show(false);
    }
    if (!event.isTouch() && (event.isPress() || event.isMove()))
        m_position = event.position;
    pass(event);
}

void CursorGuard::show(bool shows)
{
    const Qt::CursorShape shape = shows ? Qt::ArrowCursor : Qt::BlankCursor;
    if (m_window.cursor().shape() != shape)
        m_window.setCursor(shape);
}

InputGate::InputGate(Window &window, std::function<void()> onBlockedInput)
    : m_window(window), m_onBlockedInput(std::move(onBlockedInput))
{
}

void InputGate::shut()
{
    m_isShut = true;
    m_window.cancelInput();
    m_window.events().cancelPointers(m_window.scene().root());
}

void InputGate::open()
{
    if (std::exchange(m_isShut, false))
        m_window.events().guardTaps(m_window.scene().root());
}

void InputGate::filter(const InputEvent &event)
{
    const bool isDeliberate = event.isPress() || event.kind == InputEvent::Kind::Wheel
        || (event.kind == InputEvent::Kind::KeyDown && !event.isRepeat)
        || (event.kind == InputEvent::Kind::MouseMove && !event.heldButtons);
    if (admits(event)) {
        pass(event);
        return;
    }
    // Send a leave event, or the last node that the mouse was over would stay hovered.
    if (event.kind == InputEvent::Kind::MouseMove)
        pass({.kind = InputEvent::Kind::MouseLeave, .time = event.time});
    if (m_isShut && isDeliberate)
        m_onBlockedInput();
}

bool InputGate::admits(const InputEvent &event)
{
    const bool wasDropped = m_dropped.find(event) != nullptr;
    m_dropped.dropEnded(event);
    if (event.isPress()) {
        const bool isBounce = m_lastDroppedLift
            && event.time - *m_lastDroppedLift < m_window.touchSettings().bounceTime;
        if (m_isShut || isBounce)
            m_dropped.put(event, true);
        return !m_isShut && !isBounce;
    }
    if (event.isRelease()) {
        if (wasDropped)
            m_lastDroppedLift = event.time;
        return !wasDropped;
    }
    if (event.kind == InputEvent::Kind::KeyDown) {
        m_dropsRepeats = m_isShut || (m_dropsRepeats && event.isRepeat);
        return !m_dropsRepeats;
    }
    if (event.isMove() || event.kind == InputEvent::Kind::Wheel)
        return !m_isShut && !(wasDropped && (event.isTouch() || event.heldButtons));
    return true;
}

ActivityWatch::ActivityWatch(Window &window, std::function<void()> onActivity)
    : m_window(window), m_onActivity(std::move(onActivity))
{
}

void ActivityWatch::filter(const InputEvent &event)
{
    // The event goes first. A receiver may wait in an event loop, and later events would overtake
    // it.
    const bool counts = isActivity(event);
    pass(event);
    if (counts)
        m_onActivity();
}

bool ActivityWatch::isActivity(const InputEvent &event)
{
    m_anchors.dropEnded(event);
    const QPointF position = m_window.mapToScene(event.position);
    if (event.isPress()) {
        if (event.isTouch())
            m_anchors.put(event, position);
        else
            m_mouseAnchor = position;
        return true;
    }
    if (event.isMove()) {
        QPointF *anchor = event.isTouch() ? m_anchors.find(event) : &m_mouseAnchor;
        const qreal tremor = m_window.scene().styleSheet().pixels(kTremor);
        if (!anchor || QLineF(*anchor, position).length() <= tremor)
            return false;
        *anchor = position;
        return true;
    }
    return event.kind == InputEvent::Kind::Wheel
        || (event.kind == InputEvent::Kind::KeyDown && !event.isRepeat);
}

CornerHold::CornerHold(Window &window, Qt::Corner corner, Duration time,
                       std::function<void()> onHeld)
    : m_window(window),
      m_corner(corner),
      m_holdTime(time),
      m_onHeld(std::move(onHeld)),
      m_time(&window.clock())
{
}

void CornerHold::cancel()
{
    m_holder.clear();
    m_timer.stop();
}

void CornerHold::filter(const InputEvent &event)
{
    m_holder.dropEnded(event);
    if (event.isPress() && isInCorner(event)) {
        m_holder.clear();
        m_holder.put(event, true);
        m_timer.start(m_holdTime, m_onHeld);
    } else if (m_holder.size() == 0 || (m_holder.find(event) && !isInCorner(event))) {
        cancel();
    }
    pass(event);
}

bool CornerHold::isInCorner(const InputEvent &event) const
{
    const Scene &scene = m_window.scene();
    const bool isRight = m_corner == Qt::TopRightCorner || m_corner == Qt::BottomRightCorner;
    const bool isBottom = m_corner == Qt::BottomLeftCorner || m_corner == Qt::BottomRightCorner;
    const QPointF corner(isRight ? scene.size().width() : 0, isBottom ? scene.size().height() : 0);
    const QPointF offset = m_window.mapToScene(event.position) - corner;
    return std::max(qAbs(offset.x()), qAbs(offset.y())) <= scene.styleSheet().pixels(kCornerSize);
}

} // namespace tactus
