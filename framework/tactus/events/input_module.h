#pragma once

#include <tactus/events/pointer.h>

namespace tactus {

/// Turns input into events. One module of an event system is active at a time.
///
/// It keeps its pointers by id. Those are cancelled for it when it is switched out, when focus is
/// lost, and when `EventSystem::cancelPointers` asks.
class InputModule {
public:
    explicit InputModule(EventSystem &events) : m_events(events) { }
    virtual ~InputModule() = default;
    Q_DISABLE_COPY_MOVE(InputModule)

    /// The mouse's buttons, then the fingers by rising id.
    std::span<const std::unique_ptr<Pointer>> pointers() const { return m_pointers; }
    Pointer *findPointer(int id) const;
    /// When the module needs an update even without input, as for a key repeat.
    virtual std::optional<Duration> nextUpdateTime() const { return std::nullopt; }

protected:
    EventSystem &events() const { return m_events; }

    /// Every update, for every module, before one is picked.
    virtual void tick() { }
    virtual bool isSupported() const { return true; }
    virtual bool wantsActivation() const { return true; }
    virtual void onActivated() { }
    virtual void onDeactivated() { }
    /// Every update while active and focused, but for the one in which it became active.
    virtual void process() = 0;
    virtual void onCancelling(Pointer & /*pointer*/) { }

    /// Makes the pointer if there is none.
    Pointer &pointer(int id);
    void removePointer(Pointer &pointer);
    /// Also removes it, if it is a finger.
    void cancel(Pointer &pointer);

private:
    friend class EventSystem;

    void cancelDoomedPointers();

    EventSystem &m_events;
    std::vector<std::unique_ptr<Pointer>> m_pointers;
    std::vector<std::unique_ptr<Pointer>> m_spares;
};

} // namespace tactus
