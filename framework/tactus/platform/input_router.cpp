#include <tactus/platform/input_router.h>

#include <tactus/events/focus.h>
#include <tactus/events/input_method.h>
#include <tactus/scene/scene_private.h>

namespace tactus {

InputRouter::InputRouter(EventSystem &events, std::function<QPointF(QPointF)> mapToScene)
    : m_events(events), m_mapToScene(std::move(mapToScene)), m_time(&events.scene().clock())
{
    events.setHighlights({.selection = false, .hover = false});
}

void InputRouter::route(const InputEvent &event)
{
    m_queue.push_back(event);
    drain();
}

void InputRouter::enterNestedLoop()
{
    m_isCollecting = false;
    m_events.focus().interrupt();
    m_events.interrupt();
}

void InputRouter::onEventLoopTurn()
{
    // Interrupt the running update only if input is waiting. A handler that merely calls
    // processEvents() should not disturb the current press.
    const bool hasInput = m_nextInQueue < m_queue.size();
    if (hasInput || (m_events.isBusy() && m_events.hasPendingCancels())) {
        const CallScope scope;
        enterNestedLoop();
        drain();
    }
}

void InputRouter::refresh()
{
    m_events.m_owesUpdate = true;
    drain();
}

void InputRouter::refreshPointers()
{
    const InputSource &input = m_events.input();
    if (!input.fingersDown().empty()
        || (input.mouse() && input.mouse()->position != Mouse::kOutside))
        refresh();
}

void InputRouter::releaseKeys()
{
    m_events.focus().releaseAllKeys();
    refresh();
}

void InputRouter::drain()
{
    if (m_isCollecting || (m_queue.empty() && !m_events.m_owesUpdate))
        return;
    if (m_events.isBusy() || ScenePrivate::of(m_events.scene()).isInPass) {
        m_events.m_owesUpdate = true;
        return;
    }
    const CallScope scope;
    // A handler may add to the queue, or empty it from a nested event loop.
    while (m_nextInQueue < m_queue.size() || m_events.m_owesUpdate) {
        m_events.m_owesUpdate = false;
        if (m_nextInQueue < m_queue.size()) {
            const InputEvent event = std::move(m_queue[m_nextInQueue++]);
            apply(event);
            if (event.isTouch() && m_nextInQueue < m_queue.size()
                && m_queue[m_nextInQueue].isTouch())
                continue;
        }
        update();
    }
    m_queue.clear();
    m_nextInQueue = 0;
    // If a handler has deleted the window, its clock may be gone too.
    if (m_events.scene().root().isActive())
        scheduleWakeUp();
}

void InputRouter::apply(const InputEvent &event)
{
    // A stale press or Enter must not act on a screen that has changed since it was made. A stale
    // Space is passed on as a repeat, which types but presses nothing.
    const bool isStaleSubmit =
        event.isStale && event.kind == InputEvent::Kind::KeyDown && isSubmitKey(event.key);
    if ((event.isStale && event.isPress()) || (isStaleSubmit && event.key != Qt::Key_Space))
        return;
    // Without a window manager, the window may never get its focus back. New input restores it.
    if (event.isPress() || event.kind == InputEvent::Kind::KeyDown)
        m_events.setFocused(true);
    m_events.input().setTime(event.time);
    switch (event.kind) {
    case InputEvent::Kind::TouchDown:
        m_events.setHighlights({.selection = false, .hover = false});
        [[fallthrough]];
    case InputEvent::Kind::TouchMove:
    case InputEvent::Kind::TouchUp:
    case InputEvent::Kind::TouchCancel:
        m_contacts.touch(event, m_mapToScene(event.position));
        break;
    case InputEvent::Kind::MouseDown:
    case InputEvent::Kind::MouseMove:
    case InputEvent::Kind::MouseUp:
    case InputEvent::Kind::Wheel:
        applyMouse(event);
        break;
    case InputEvent::Kind::MouseLeave:
        // Keep the position during a drag. The held button will either be released or expire.
        if (const PointerEvent *left = m_events.pointer(pointerIdOf(PointerButton::Left));
            m_events.input().mouse() && !(left && left->dragTarget)) {
            m_events.input().changeMouse().position = Mouse::kOutside;
        }
        break;
    case InputEvent::Kind::KeyDown:
        if (event.composition) {
            if (m_events.isListening())
                InputMethod::of(m_events.scene()).send(*event.composition);
            break;
        }
        m_lastKeyTime = m_events.now();
        m_events.pressKey(
            {{}, event.key, event.modifiers, event.text, event.isRepeat || isStaleSubmit});
        break;
    case InputEvent::Kind::KeyUp:
        m_events.focus().releaseKey(event.key);
        break;
    case InputEvent::Kind::FocusLost:
        m_events.setFocused(false);
        m_contacts.cancelAll();
        m_events.focus().releaseAllKeys();
        break;
    }
}

void InputRouter::applyMouse(const InputEvent &event)
{
    const QPointF position = m_mapToScene(event.position);
    const bool hasMoved = position != m_events.input().changeMouse().position;
    if (event.kind == InputEvent::Kind::MouseDown) {
        m_events.setHighlights({.selection = false, .hover = false});
    } else if (event.kind == InputEvent::Kind::MouseMove && hasMoved && !event.heldButtons) {
        m_events.setHighlights({.selection = m_events.highlights().selection, .hover = true});
    } else if (event.kind == InputEvent::Kind::MouseUp && hasMoved) {
        // If the release is at a new position, send a move first, so that a flick does not count as
        // a click.
        m_events.input().changeMouse().position = position;
        update();
    }
    m_contacts.mouse(event, position);
}

void InputRouter::update()
{
    // The update that switches modules reads no input, so it is run again.
    if (m_events.update() == EventSystem::UpdateResult::SwitchedModule)
        m_events.update();
    m_events.focus().afterUpdate();
    m_events.input().nextUpdate();
}

void InputRouter::scheduleWakeUp()
{
    std::optional<Duration> due = m_contacts.nextExpiry();
    const InputModule *module = m_events.isListening() ? m_events.activeModule() : nullptr;
    if (const auto wanted = module ? module->nextUpdateTime() : std::nullopt)
        due = std::min(due.value_or(Duration::max()), *wanted);

    if (due && due != Duration::max()) {
        const Duration now = m_events.now();
        m_wakeUp.start(std::max(*due, now + 1ms) - now, [this] { wakeUp(); });
    } else {
        m_wakeUp.stop();
    }
}

void InputRouter::wakeUp()
{
    enterNestedLoop();
    m_contacts.cancelExpired();
    if (m_events.now() - m_lastKeyTime >= m_settings.restLimit)
        // The keyboard was probably unplugged while a key was down.
        m_events.focus().releaseAllKeys();
    refresh();
}

} // namespace tactus
