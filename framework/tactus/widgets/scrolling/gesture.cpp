#include <tactus/widgets/scrolling/gesture.h>

#include <tactus/events/event_system.h>
#include <tactus/widgets/selectable.h>

namespace tactus {

bool Gesture::canBeginWith(const PointerEvent &event) const
{
    const auto *control = qobject_cast<const Selectable *>(&node());
    return event.button == PointerButton::Left && !event.isBounce
        && (control ? control->isInteractable() : node().groupsAllow(&Group::interactable));
}

void Gesture::takePress(PointerEvent &event)
{
    // The event system does this only for a press on another node than the dragged one.
    event.canClick = false;
    const bool wasDragging = std::exchange(event.dragging, true);
    EventSystem::of(node())->send(std::exchange(event.pressTarget, nullptr), EventType::Up, event);
    event.dragging = wasDragging;
}

} // namespace tactus
