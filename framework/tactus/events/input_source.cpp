#include <tactus/events/input_source.h>

namespace tactus {

void InputSource::addTouch(const Touch &touch)
{
    m_touches.push_back(touch);
    std::erase_if(m_fingersDown, [&](const Touch &down) { return down.id == touch.id; });
    if (touch.phase == Touch::Phase::Began || touch.phase == Touch::Phase::Moved)
        m_fingersDown.insert(std::ranges::lower_bound(m_fingersDown, touch.id, {}, &Touch::id),
                             touch);
}

Mouse &InputSource::changeMouse()
{
    return m_mouse ? *m_mouse : m_mouse.emplace();
}

void InputSource::nextUpdate()
{
    m_touches.clear();
    m_earlierKeys = m_heldKeys;
    if (m_mouse) {
        m_mouse->buttons = {};
        m_mouse->wheel = {};
    }
}

} // namespace tactus
