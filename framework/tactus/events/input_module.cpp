#include <tactus/events/input_module.h>

#include <tactus/events/event_system.h>

namespace tactus {

InputModule::InputModule(EventSystem &events) : m_events(events) { }

InputModule::~InputModule() = default;

Pointer *InputModule::findPointer(int id) const
{
    const auto found = std::ranges::find(m_pointers, id, &Pointer::id);
    return found == m_pointers.end() ? nullptr : found->get();
}

Pointer &InputModule::pointer(int id)
{
    if (Pointer *existing = findPointer(id))
        return *existing;
    // A handler that waits in an event loop of its own still has a reference to its pointer's data.
    std::partition(m_spares.begin(), m_spares.end(),
                   [](const auto &spare) { return spare->m_runningHandlers > 0; });
    if (m_spares.empty() || m_spares.back()->m_runningHandlers > 0)
        m_spares.push_back(std::make_unique<Pointer>(m_events));
    Pointer &made = *m_spares.back();
    made.reset(id);

    const auto rank = [](int of) { return std::pair(of >= 0, std::abs(of)); };
    const auto later = std::ranges::find_if(
        m_pointers, [&](const auto &other) { return rank(other->id()) > rank(id); });
    m_pointers.insert(later, std::move(m_spares.back()));
    m_spares.pop_back();
    return made;
}

void InputModule::removePointer(Pointer &pointer)
{
    const auto found = std::ranges::find(m_pointers, pointer.id(), &Pointer::id);
    m_spares.push_back(std::move(*found));
    m_pointers.erase(found);
}

void InputModule::cancel(Pointer &pointer)
{
    onCancelling(pointer);
    pointer.cancel();
    if (pointer.data().isFinger())
        removePointer(pointer);
}

void InputModule::cancelPendingPointers()
{
    // The search restarts each time, because a handler may mark a pointer that was already checked.
    while (true) {
        const auto pending = std::ranges::find_if(m_pointers, &Pointer::isCancelPending);
        if (pending == m_pointers.end())
            return;
        cancel(**pending);
    }
}

void InputModule::finishInterruptedUpdate()
{
    // The rest of that update's input is dropped, so any release in it becomes a cancel.
    InputSource &input = m_events.input();
    for (const Touch &touch : input.touches()) {
        Pointer *finger = findPointer(touch.id);
        if (finger
            && (touch.phase == Touch::Phase::Ended || touch.phase == Touch::Phase::Cancelled))
            finger->cancelLater();
    }
    for (const auto &pointer : m_pointers) {
        if (pointer->data().isFinger() || !pointer->isPressed() || !input.mouse())
            continue;
        const Mouse::Button &change = input.mouse()->buttons[size_t(pointer->data().button)];
        if (change.wentUp || change.wasCancelled)
            pointer->cancelLater();
    }
    input.nextUpdate();
    for (const auto &pointer : m_pointers)
        pointer->finishInterruptedStep();
}

} // namespace tactus
