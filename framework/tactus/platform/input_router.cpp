#include <tactus/platform/input_router.h>

namespace tactus {

InputRouter::Batch::~Batch()
{
    if (m_router.m_depth == 1)
        m_router.drain();
    --m_router.m_depth;
}

InputRouter::InputRouter(EventSystem &events, std::function<QPointF(QPointF)> mapToScene)
    : m_events(events), m_mapToScene(std::move(mapToScene)), m_time(&events.scene().clock())
{
    events.setCues({.selection = false, .hover = false});
}

void InputRouter::route(const InputEvent &event)
{
    const Batch batch(*this);
    m_queue.push_back(event);
}

void InputRouter::refresh()
{
    const Batch batch(*this);
    m_needsUpdate = true;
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
    m_keys.releaseAll();
    refresh();
}

void InputRouter::drain()
{
    if (m_queue.empty() && !m_needsUpdate)
        return;
    // By index, and by value: a handler can add to the queue.
    for (size_t next = 0; next < m_queue.size() || m_needsUpdate;) {
        if (next < m_queue.size()) {
            const InputEvent event = std::move(m_queue[next++]);
            apply(event);
            if (event.isTouch() && next < m_queue.size() && m_queue[next].isTouch())
                continue;
        }
        update();
    }
    m_queue.clear();
    scheduleWakeUp();
}

void InputRouter::apply(const InputEvent &event)
{
    m_events.input().setTime(event.time);
    switch (event.kind) {
    case InputEvent::Kind::TouchDown:
        regainFocus();
        m_events.setCues({.selection = false, .hover = false});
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
        // A button that is still down has its own release coming, or expires.
        if (const PointerEvent *left = m_events.pointer(pointerIdOf(PointerButton::Left));
            m_events.input().mouse() && !(left && left->dragTarget)) {
            m_events.input().changeMouse().position = Mouse::kOutside;
        }
        break;
    case InputEvent::Kind::KeyDown:
        regainFocus();
        m_lastKeyTime = m_events.now();
        m_keys.press(event);
        break;
    case InputEvent::Kind::KeyUp:
        m_keys.release(event.key);
        break;
    case InputEvent::Kind::FocusLost:
        m_events.setFocused(false);
        m_contacts.cancelAll();
        m_keys.releaseAll();
        break;
    }
}

void InputRouter::applyMouse(const InputEvent &event)
{
    const QPointF position = m_mapToScene(event.position);
    const bool hasMoved = position != m_events.input().changeMouse().position;
    if (event.kind == InputEvent::Kind::MouseDown) {
        regainFocus();
        m_events.setCues({.selection = false, .hover = false});
    } else if (event.kind == InputEvent::Kind::MouseMove && hasMoved && !event.heldButtons) {
        m_events.setCues({.selection = m_events.cues().selection, .hover = true});
    } else if (event.kind == InputEvent::Kind::MouseUp && hasMoved) {
        // A release somewhere new is a move first, so that a flick is no click.
        m_events.input().changeMouse().position = position;
        update();
    }
    m_contacts.mouse(event, position);
}

/// Without a window manager, focus may never be given back, so fresh input counts as that.
void InputRouter::regainFocus()
{
    m_events.setFocused(true);
}

void InputRouter::update()
{
    m_needsUpdate = false;
    // The update that switches modules reads no input, so it is run again.
    if (m_events.update() == EventSystem::UpdateResult::SwitchedModule)
        m_events.update();
    m_keys.afterUpdate();
    m_events.input().nextUpdate();
}

void InputRouter::scheduleWakeUp()
{
    std::optional<Duration> due = m_contacts.nextExpiry();
    const InputModule *module = m_events.isListening() ? m_events.activeModule() : nullptr;
    if (const auto wanted = module ? module->nextUpdateTime() : std::nullopt)
        due = std::min(due.value_or(Duration::max()), *wanted);

    if (due) {
        const Duration now = m_events.now();
        m_wakeUp.start(std::max(*due, now + 1ms) - now, [this] { wakeUp(); });
    } else {
        m_wakeUp.stop();
    }
}

void InputRouter::wakeUp()
{
    const Batch batch(*this);
    m_contacts.cancelExpired();
    if (m_events.now() - m_lastKeyTime >= m_settings.restLimit)
        m_keys.releaseAll(); // The keyboard was unplugged with a key down.
    m_needsUpdate = true;
}

} // namespace tactus
