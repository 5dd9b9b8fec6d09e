#pragma once

#include <tactus/events/event_system.h>
#include <tactus/platform/input_event.h>

namespace tactus {

/// Decides what a key means. Key handlers see it first. Otherwise the first arrow or Tab reveals
/// the selection, and Enter acts only on a selection that shows.
class KeyRouter {
public:
    explicit KeyRouter(EventSystem &events) : m_events(events) { }

    void press(const InputEvent &event);
    void release(int key);
    void releaseAll();
    /// Submit and Cancel act once, so they are held for one update only, and never get stuck.
    void afterUpdate();

private:
    bool offerToHandlers(const InputEvent &event);
    /// True if the selection was showing already, so that the key should go on to act.
    bool revealSelection();
    bool hasVisibleSelection() const;
    void setHeld(NavigationKeys keys, bool held);

    EventSystem &m_events;
};

} // namespace tactus
