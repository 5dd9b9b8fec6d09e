#include <tactus/events/handlers.h>

#include <tactus/events/event_system.h>

namespace tactus {

HoverHandler::HoverHandler(Node *node)
    : Handler(*node, maskOf(EventType::Enter, EventType::Exit, EventType::PointerMove))
{
}

void HoverHandler::deliver(EventType type, Event &event)
{
    auto &pointer = static_cast<PointerEvent &>(event);
    if (type == EventType::Enter)
        onEnter(pointer);
    else if (type == EventType::Exit)
        onExit(pointer);
    else
        onPointerMove(pointer);
}

PressHandler::PressHandler(Node *node) : Handler(*node, maskOf(EventType::Down, EventType::Up)) { }

void PressHandler::deliver(EventType type, Event &event)
{
    auto &pointer = static_cast<PointerEvent &>(event);
    if (type == EventType::Down)
        onDown(pointer);
    else
        onUp(pointer);
}

ClickHandler::ClickHandler(Node *node) : Handler(*node, maskOf(EventType::Click)) { }

void ClickHandler::deliver(EventType, Event &event)
{
    onClick(static_cast<PointerEvent &>(event));
}

DragHandler::DragHandler(Node *node)
    : Handler(
        *node,
        maskOf(EventType::InitDrag, EventType::BeginDrag, EventType::Drag, EventType::EndDrag))
{
}

void DragHandler::deliver(EventType type, Event &event)
{
    auto &pointer = static_cast<PointerEvent &>(event);
    if (type == EventType::InitDrag)
        onInitDrag(pointer);
    else if (type == EventType::BeginDrag)
        onBeginDrag(pointer);
    else if (type == EventType::Drag)
        onDrag(pointer);
    else
        onEndDrag(pointer);
}

void DragHandler::takePress(int pointerId)
{
    const EventSystem *events = handledNode() ? EventSystem::of(*handledNode()) : nullptr;
    const InputModule *module = events ? events->activeModule() : nullptr;
    if (Pointer *pointer = module ? module->findPointer(pointerId) : nullptr)
        pointer->yieldPress();
}

DropHandler::DropHandler(Node *node) : Handler(*node, maskOf(EventType::Drop)) { }

void DropHandler::deliver(EventType, Event &event)
{
    onDrop(static_cast<PointerEvent &>(event));
}

ScrollHandler::ScrollHandler(Node *node) : Handler(*node, maskOf(EventType::Scroll)) { }

void ScrollHandler::deliver(EventType, Event &event)
{
    onScroll(static_cast<PointerEvent &>(event));
}

SelectionHandler::SelectionHandler(Node *node)
    : Handler(*node, maskOf(EventType::Select, EventType::Deselect, EventType::UpdateSelected))
{
}

void SelectionHandler::deliver(EventType type, Event &event)
{
    if (type == EventType::Select)
        onSelect(event);
    else if (type == EventType::Deselect)
        onDeselect(event);
    else
        onUpdateSelected(event);
}

NavigationHandler::NavigationHandler(Node *node)
    : Handler(*node, maskOf(EventType::Move, EventType::Submit, EventType::Cancel))
{
}

void NavigationHandler::deliver(EventType type, Event &event)
{
    if (type == EventType::Move)
        onMove(static_cast<MoveEvent &>(event));
    else if (type == EventType::Submit)
        onSubmit(event);
    else
        onCancel(event);
}

KeyHandler::KeyHandler(Node *node) : Handler(*node, maskOf(EventType::Key)) { }

void KeyHandler::deliver(EventType, Event &event)
{
    onKey(static_cast<KeyEvent &>(event));
}

} // namespace tactus
