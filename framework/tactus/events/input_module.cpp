#include <tactus/events/input_module.h>

namespace tactus {

Pointer *InputModule::findPointer(int id) const
{
    const auto found = std::ranges::find(m_pointers, id, &Pointer::id);
    return found == m_pointers.end() ? nullptr : found->get();
}

Pointer &InputModule::pointer(int id)
{
    if (Pointer *existing = findPointer(id))
        return *existing;
    if (m_spares.empty())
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

void InputModule::cancelDoomedPointers()
{
    // From the start each time: a handler may doom a pointer that was already passed.
    while (true) {
        const auto doomed = std::ranges::find_if(m_pointers, &Pointer::isDoomed);
        if (doomed == m_pointers.end())
            return;
        cancel(**doomed);
    }
}

} // namespace tactus
