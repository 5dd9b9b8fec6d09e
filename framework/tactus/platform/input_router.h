#pragma once

#include <tactus/platform/contact_tracker.h>

namespace tactus {

/// Delivers filtered input to the event system, and decides when that system updates. It updates
/// for each input event, for a key repeat, and when a contact expires. It never polls.
class InputRouter {
public:
    InputRouter(EventSystem &events, std::function<QPointF(QPointF)> mapToScene);

    TouchSettings &settings() { return m_settings; }

    /// Handles the event now. If a handler is running, the event waits until that returns.
    void route(const InputEvent &event);
    /// Calls `feed`, and then handles all the events that it routed. Touches share one update.
    template <typename Feed>
    void routeTogether(Feed feed)
    {
        const CallScope scope;
        const bool wasCollecting = std::exchange(m_isCollecting, true);
        feed();
        m_isCollecting = wasCollecting;
        drain();
    }

    /// Call this when Qt delivers input. If a handler is still running at that point, it must be in
    /// a nested event loop, so from now on input is handled without waiting for it to return.
    void enterNestedLoop();
    /// Call this on each turn of the event loop, so that a handler in a nested loop does not block
    /// input.
    void onEventLoopTurn();

    /// Updates the event system even though there is no new input.
    void refresh();
    /// Updates the event system if a finger is down or the mouse is in the window, since another
    /// node may now be under it.
    void refreshPointers();
    /// Releases the keys that are held, for when their real releases will go to another window.
    void releaseKeys();

private:
    void drain();
    void apply(const InputEvent &event);
    void applyMouse(const InputEvent &event);
    void update();
    void scheduleWakeUp();
    void wakeUp();

    EventSystem &m_events;
    std::function<QPointF(QPointF)> m_mapToScene;
    TouchSettings m_settings;
    ContactTracker m_contacts{m_events, m_settings};
    std::vector<InputEvent> m_queue;
    size_t m_nextInQueue = 0;
    Duration m_lastKeyTime{};
    bool m_isCollecting = false;
    TimeScope m_time;
    Timer m_wakeUp{m_time};
};

} // namespace tactus
