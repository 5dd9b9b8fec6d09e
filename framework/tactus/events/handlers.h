// The interfaces through which a node gets events. A widget inherits those it needs, after Node,
// and passes `this` to each; any other object can do the same to add behaviour to a node.
// Delivery is in the order of construction, and an exception is logged and goes no further.
#pragma once

#include <tactus/events/event.h>

namespace tactus {

/// The base of the interfaces below. A handler gets events only while its node is active.
class Handler : public HandlerSlot {
protected:
    using HandlerSlot::HandlerSlot;

    /// Asked once a press has passed the drag threshold. If all of a node's drag handlers
    /// decline, the drag is offered to the next node up.
    virtual bool acceptsDrag(const PointerEvent & /*event*/) const { return true; }

private:
    friend class EventSystem;

    virtual void deliver(EventType type, Event &event) = 0;
};

/// Each Enter is closed by one Exit for the same pointer, or by `onHoverLost`.
class HoverHandler : public Handler {
protected:
    explicit HoverHandler(Node *node);

    virtual void onEnter(PointerEvent & /*event*/) { }
    virtual void onExit(PointerEvent & /*event*/) { }
    virtual void onPointerMove(PointerEvent & /*event*/) { }
    /// The node was deactivated, whether or not a pointer was inside.
    virtual void onHoverLost() { }

private:
    void deliver(EventType type, Event &event) final;
    void onCutOff() final { onHoverLost(); }
};

/// Each Down is closed by one Up for the same pointer, or by `onPressLost`.
class PressHandler : public Handler {
protected:
    explicit PressHandler(Node *node);

    virtual void onDown(PointerEvent & /*event*/) { }
    virtual void onUp(PointerEvent & /*event*/) { }
    /// The node was deactivated, whether or not it was pressed.
    virtual void onPressLost() { }

private:
    void deliver(EventType type, Event &event) final;
    void onCutOff() final { onPressLost(); }
};

/// At most one Click for each press, after its Up.
class ClickHandler : public Handler {
protected:
    explicit ClickHandler(Node *node);

    /// A press that began here was released here, and was neither cancelled nor taken by a drag.
    virtual void onClick(PointerEvent &event) = 0;

private:
    void deliver(EventType type, Event &event) final;
};

/// Each BeginDrag is closed by one EndDrag for the same pointer, or by `onDragLost`.
class DragHandler : public Handler {
protected:
    explicit DragHandler(Node *node);

    /// The node has the claim to a drag that may never begin.
    virtual void onInitDrag(PointerEvent & /*event*/) { }
    virtual void onBeginDrag(PointerEvent & /*event*/) { }
    virtual void onDrag(PointerEvent &event) = 0;
    virtual void onEndDrag(PointerEvent & /*event*/) { }
    /// The node was deactivated, whether or not it was being dragged.
    virtual void onDragLost() { }

private:
    void deliver(EventType type, Event &event) final;
    void onCutOff() final { onDragLost(); }
};

/// A Drop comes just before the EndDrag of the dragged node, and never for a cancelled drag.
class DropHandler : public Handler {
protected:
    explicit DropHandler(Node *node);

    /// `event.dragTarget` was released over the node.
    virtual void onDrop(PointerEvent &event) = 0;

private:
    void deliver(EventType type, Event &event) final;
};

/// The wheel, which goes to the nearest handler under the mouse.
class ScrollHandler : public Handler {
protected:
    explicit ScrollHandler(Node *node);

    virtual void onScroll(PointerEvent &event) = 0;

private:
    void deliver(EventType type, Event &event) final;
};

/// The old selection gets Deselect before the new one gets Select. An inactive node gets neither.
class SelectionHandler : public Handler {
protected:
    explicit SelectionHandler(Node *node);

    virtual void onSelect(Event & /*event*/) { }
    virtual void onDeselect(Event & /*event*/) { }
    /// At the start of each update while selected.
    virtual void onUpdateSelected(Event & /*event*/) { }

private:
    void deliver(EventType type, Event &event) final;
};

/// The keys that no KeyHandler has used, for the selected node alone. Only Move repeats.
class NavigationHandler : public Handler {
protected:
    explicit NavigationHandler(Node *node);

    virtual void onMove(MoveEvent & /*event*/) { }
    virtual void onSubmit(Event & /*event*/) { }
    virtual void onCancel(Event & /*event*/) { }

private:
    void deliver(EventType type, Event &event) final;
};

/// Sees keys and text before they navigate or submit: on the selected node, then on its ancestors,
/// until one marks the event as used.
class KeyHandler : public Handler {
protected:
    explicit KeyHandler(Node *node);

    virtual void onKey(KeyEvent &event) = 0;

private:
    void deliver(EventType type, Event &event) final;
};

} // namespace tactus
