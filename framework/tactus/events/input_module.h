#pragma once

#include <tactus/core/export.h>
#include <tactus/events/pointer.h>

namespace tactus {

/// Turns input into events. One module of an event system is active at a time.
///
/// A module keeps its pointers by id. The event system cancels them when the module is switched
/// out, when focus is lost, and when `EventSystem::cancelPointers` is called.
class TACTUS_EXPORT InputModule {
public:
    explicit InputModule(EventSystem &events);
    virtual ~InputModule();
    Q_DISABLE_COPY_MOVE(InputModule)

    /// The mouse's buttons, then the fingers by rising id.
    const std::vector<std::unique_ptr<Pointer>> &pointers() const { return m_pointers; }
    Pointer *findPointer(int id) const;
    /// When the module needs an update even without input, as for a key repeat.
    virtual std::optional<Duration> nextUpdateTime() const { return std::nullopt; }

protected:
    EventSystem &events() const { return m_events; }

    /// Called on every module at the start of each update, before one is picked.
    virtual void tick() { }
    virtual bool isSupported() const { return true; }
    virtual bool wantsActivation() const { return true; }
    virtual void onActivated() { }
    virtual void onDeactivated() { }
    /// Called in each update while the module is active and the window has the focus. The update
    /// that activates the module does not call it.
    virtual void process() = 0;
    virtual void onCancelling(Pointer & /*pointer*/) { }

    /// Returns the pointer with this id, and makes it first if there is none.
    Pointer &pointer(int id);
    void removePointer(Pointer &pointer);
    /// Cancels the pointer now. A finger is removed as well.
    void cancel(Pointer &pointer);

private:
    friend class EventSystem;

    void cancelPendingPointers();
    /// Brings the pointers into a consistent state after an update was abandoned.
    void finishInterruptedUpdate();

    EventSystem &m_events;
    std::vector<std::unique_ptr<Pointer>> m_pointers;
    std::vector<std::unique_ptr<Pointer>> m_spares;
};

} // namespace tactus
