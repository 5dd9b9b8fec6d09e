#include <tactus/widgets/scrolling/gesture.h>

#include <tactus/core/deferred_delete.h>
#include <tactus/widgets/selectable.h>

namespace tactus {

bool Gesture::canBeginWith(const PointerEvent &event) const
{
    const auto *control = qobject_cast<const Selectable *>(&node());
    return event.button == PointerButton::Left && !event.isBounce
        && (control ? control->isInteractable() : node().groupsAllow(&Group::interactable));
}

// These only forward. Were they inline, GCC would warn that `new` and `delete` do not match.
void *Gesture::operator new(size_t size)
{
    return ::operator new(size);
}

void Gesture::operator delete(void *memory)
{
    ::operator delete(memory);
}

void Gesture::operator delete(Gesture *gesture, std::destroying_delete_t)
{
    if (CallScope::isOpen()) {
        gesture->blockSignals(true);
        gesture->setEnabled(false);
        gesture->setParent(nullptr);
        DeferredDelete::clearPointersTo(*gesture);
        DeferredDelete::add(*gesture, false);
        return;
    }
    void *memory = dynamic_cast<void *>(gesture);
    gesture->~Gesture();
    ::operator delete(memory);
}

} // namespace tactus
