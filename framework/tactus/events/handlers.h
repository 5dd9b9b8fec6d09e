// The interfaces through which a node gets events. A widget inherits those it needs, after Node,
// and passes `this` to each; any other object can do the same to add behaviour to a node.
// Delivery is in the order of construction, and an exception is logged and goes no further.
#pragma once

#include <tactus/core/export.h>
#include <tactus/events/event.h>
#include <tactus/scene/handler_slot.h>

namespace tactus {

/// How much a node wants a drag. When a press passes the drag threshold, the nodes from the pressed
/// one upwards each bid once. The highest bid wins, and the innermost node wins a tie.
enum class DragBid : quint8 {
    Decline,
    LastResort, ///< The node has no use for the drag yet, but keeps it if no other node wants it.
    ScrollsOtherWay, ///< The node scrolls along the other axis, and the drag may still turn.
    ScrollsAtEnd, ///< The node scrolls along this axis, but is at the end of its content.
    TakeUnlessScrolling, ///< Like Take, but it yields to any node that scrolls along this axis.
    Scrolls, ///< Like Take, from a node that scrolls this way.
    Take, ///< The node wins, unless a node inside it has won already.
};

/// The base of the interfaces below. A handler gets events only while its node is active.
class TACTUS_EXPORT Handler : public HandlerSlot {
protected:
    using HandlerSlot::HandlerSlot;

    /// Asked of a drag handler once a press has passed the drag threshold. Return false to leave
    /// the drag to the nodes around this one.
    virtual bool acceptsDrag(const PointerEvent & /*event*/) const { return true; }
    /// Override this instead of `acceptsDrag` if the answer depends on who else wants the drag.
    virtual DragBid bidForDrag(const PointerEvent &event) const
    {
        return acceptsDrag(event) ? DragBid::Take : DragBid::Decline;
    }
    /// Asked of a handler of Move. Return true if Tab and the arrow keys may select the node.
    virtual bool isTabStop() const { return false; }

private:
    friend class EventSystem;
    friend DragBid bidOf(const Node &node, const PointerEvent &event);
    friend bool isTabStop(const Node &node);

    virtual void deliver(EventType type, Event &event) = 0;
};

/// Each Enter is closed by one Exit for the same pointer, or by `onHoverLost`.
class TACTUS_EXPORT HoverHandler : public Handler {
protected:
    explicit HoverHandler(Node *node);

    virtual void onEnter(PointerEvent & /*event*/) { }
    virtual void onExit(PointerEvent & /*event*/) { }
    virtual void onPointerMove(PointerEvent & /*event*/) { }
    /// The node was deactivated, whether or not a pointer was inside.
    virtual void onHoverLost() { }

private:
    void deliver(EventType type, Event &event) final;
    void onEventsLost() final { onHoverLost(); }
};

/// Each Down is closed by one Up for the same pointer, or by `onPressLost`.
class TACTUS_EXPORT PressHandler : public Handler {
protected:
    explicit PressHandler(Node *node);

    virtual void onDown(PointerEvent & /*event*/) { }
    virtual void onUp(PointerEvent & /*event*/) { }
    /// The node was deactivated, whether or not it was pressed.
    virtual void onPressLost() { }

private:
    void deliver(EventType type, Event &event) final;
    void onEventsLost() final { onPressLost(); }
};

/// Each press gives at most one Click, which comes after its Up.
class TACTUS_EXPORT ClickHandler : public Handler {
protected:
    explicit ClickHandler(Node *node);

    /// A press that began here was released here, and was neither cancelled nor taken by a drag.
    virtual void onClick(PointerEvent &event) = 0;

private:
    void deliver(EventType type, Event &event) final;
};

/// Each BeginDrag is closed by one EndDrag for the same pointer, or by `onDragLost`.
class TACTUS_EXPORT DragHandler : public Handler {
protected:
    explicit DragHandler(Node *node);

    /// A pointer is down, and this node is first in line if it starts to drag.
    virtual void onInitDrag(PointerEvent & /*event*/) { }
    virtual void onBeginDrag(PointerEvent & /*event*/) { }
    virtual void onDrag(PointerEvent &event) = 0;
    virtual void onEndDrag(PointerEvent & /*event*/) { }
    /// The node was deactivated, whether or not it was being dragged.
    virtual void onDragLost() { }

    /// Ends a pointer's press, so that only its drag goes on. The pressed node gets its Up now, and
    /// no Click. That happens by itself if the pressed node is not the one that is dragged.
    void takePress(int pointerId);

private:
    void deliver(EventType type, Event &event) final;
    void onEventsLost() final { onDragLost(); }
};

/// A Drop comes just before the EndDrag of the dragged node, and never for a cancelled drag.
class TACTUS_EXPORT DropHandler : public Handler {
protected:
    explicit DropHandler(Node *node);

    /// `event.dragTarget` was released over the node.
    virtual void onDrop(PointerEvent &event) = 0;

private:
    void deliver(EventType type, Event &event) final;
};

/// Takes the mouse wheel, which goes to the nearest handler under the mouse.
class TACTUS_EXPORT ScrollHandler : public Handler {
protected:
    explicit ScrollHandler(Node *node);

    virtual void onScroll(PointerEvent &event) = 0;

private:
    void deliver(EventType type, Event &event) final;
};

/// The old selection gets Deselect before the new one gets Select. An inactive node gets neither.
class TACTUS_EXPORT SelectionHandler : public Handler {
protected:
    explicit SelectionHandler(Node *node);

    virtual void onSelect(Event & /*event*/) { }
    virtual void onDeselect(Event & /*event*/) { }
    /// Called at the start of each update while the node is selected.
    virtual void onUpdateSelected(Event & /*event*/) { }

private:
    void deliver(EventType type, Event &event) final;
};

/// Takes the keys that no KeyHandler has used, while the node is selected. Only Move repeats.
class TACTUS_EXPORT NavigationHandler : public Handler {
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
class TACTUS_EXPORT KeyHandler : public Handler {
protected:
    explicit KeyHandler(Node *node);

    virtual void onKey(KeyEvent &event) = 0;

private:
    void deliver(EventType type, Event &event) final;
};

} // namespace tactus
