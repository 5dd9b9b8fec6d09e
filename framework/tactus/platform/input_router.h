#pragma once

#include <tactus/platform/contact_tracker.h>
#include <tactus/platform/key_router.h>

namespace tactus {

/// Takes filtered input to the event system, and decides when that updates: for each input event,
/// for a key repeat, for a contact that expires, and when asked to. Nothing polls.
class InputRouter {
public:
    /// While one lives, events queue up, and the touches among them then share one update.
    class Batch {
    public:
        explicit Batch(InputRouter &router) : m_router(router) { ++router.m_depth; }
        ~Batch();
        Q_DISABLE_COPY_MOVE(Batch)

    private:
        InputRouter &m_router;
    };

    InputRouter(EventSystem &events, std::function<QPointF(QPointF)> mapToScene);

    TouchSettings &settings() { return m_settings; }
    /// Whether a handler may be on the stack.
    bool isBusy() const { return m_depth > 0; }

    /// From a handler, the event waits until the current one is done.
    void route(const InputEvent &event);
    /// Updates without new input.
    void refresh();
    /// The same, if there is a pointer under which the scene can have changed.
    void refreshPointers();
    /// For when key releases will go elsewhere.
    void releaseKeys();

private:
    void drain();
    void apply(const InputEvent &event);
    void applyMouse(const InputEvent &event);
    void regainFocus();
    void update();
    void scheduleWakeUp();
    void wakeUp();

    EventSystem &m_events;
    std::function<QPointF(QPointF)> m_mapToScene;
    TouchSettings m_settings;
    ContactTracker m_contacts{m_events, m_settings};
    KeyRouter m_keys{m_events};
    std::vector<InputEvent> m_queue;
    Duration m_lastKeyTime{};
    int m_depth = 0;
    bool m_needsUpdate = false;
    TimeScope m_time;
    Timer m_wakeUp{m_time};
};

} // namespace tactus
