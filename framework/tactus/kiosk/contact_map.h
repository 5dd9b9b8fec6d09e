#pragma once

#include <tactus/platform/input_event.h>

#include <map>

namespace tactus {

/// Lets an input filter keep a value for each finger or mouse button that is down.
template <typename Value>
class ContactMap {
public:
    /// Returns the value for the event's contact. It returns null if the contact has no value, or
    /// if the event is not a press, move or release.
    Value *find(const InputEvent &event)
    {
        const bool isOfContact = event.isPress() || event.isMove() || event.isRelease();
        const auto found = isOfContact ? m_values.find(keyOf(event)) : m_values.end();
        return found == m_values.end() ? nullptr : &found->second;
    }

    void put(const InputEvent &press, Value value)
    {
        // The limit keeps the map from growing for ever if a device loses its releases.
        if (m_values.size() >= kLimit)
            m_values.erase(m_values.begin());
        m_values.insert_or_assign(keyOf(press), std::move(value));
    }

    /// Removes the values of the contacts that `event` ends. A new press ends any earlier contact
    /// that had the same number.
    void dropEnded(const InputEvent &event)
    {
        if (event.isPress() || event.isRelease())
            m_values.erase(keyOf(event));
        else if (event.kind == InputEvent::Kind::FocusLost)
            m_values.clear();
        else if (event.kind == InputEvent::Kind::TouchCancel)
            std::erase_if(m_values, [&](auto &entry) { return entry.first.first == event.device; });
    }

    void clear() { m_values.clear(); }
    int size() const { return int(m_values.size()); }
    auto begin() const { return m_values.begin(); }
    auto end() const { return m_values.end(); }

private:
    using Key = std::pair<int, int>;
    static constexpr size_t kLimit = 256;

    static Key keyOf(const InputEvent &event)
    {
        return event.isTouch() ? Key(event.device, event.contact) : Key(0, int(event.button));
    }

    std::map<Key, Value> m_values;
};

} // namespace tactus
