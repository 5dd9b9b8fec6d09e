#pragma once

#include <tactus/core/export.h>
#include <tactus/events/raycaster.h>

namespace tactus {

enum class EventType : quint8 {
    // These carry a PointerEvent.
    Enter,
    Exit,
    PointerMove,
    Down,
    Up,
    Click,
    InitDrag,
    BeginDrag,
    Drag,
    EndDrag,
    Drop,
    Scroll,
    // These go to the selected node. Move carries a MoveEvent, and Key a KeyEvent.
    UpdateSelected,
    Select,
    Deselect,
    Move,
    Submit,
    Cancel,
    Key,
};

constexpr bool carriesPointer(EventType type)
{
    return type <= EventType::Scroll;
}

/// The bits that stand for these events in `Node::handlerMask()`.
constexpr quint32 maskOf(std::same_as<EventType> auto... types)
{
    return ((quint32(1) << int(types)) | ...);
}

/// The name of an event for logs, such as "enter" or "pointerMove".
TACTUS_EXPORT const char *nameOf(EventType type);

struct Event {
    /// A handler of UpdateSelected, Move or Key sets this to consume the key, so that it has no
    /// further effect.
    bool used = false;

    void use() { used = true; }
};

enum class Direction : quint8 { Left, Right, Up, Down, Next, Previous };

TACTUS_EXPORT const char *nameOf(Direction direction);

/// Whether this is the direction of Tab or Shift+Tab, rather than of an arrow key.
constexpr bool isTab(Direction direction)
{
    return direction == Direction::Next || direction == Direction::Previous;
}

/// The step in the scene that an arrow key stands for, such as (0, -1) for Up.
TACTUS_EXPORT QPointF stepOf(Direction arrow);

constexpr Qt::Orientation axisOf(Direction arrow)
{
    return arrow == Direction::Left || arrow == Direction::Right ? Qt::Horizontal : Qt::Vertical;
}

struct MoveEvent : Event {
    Direction direction = Direction::Next;
};

/// The keys that press the selected control.
constexpr bool isSubmitKey(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space
        || key == Qt::Key_Select;
}

/// The keys that dismiss, or go back.
constexpr bool isCancelKey(int key)
{
    return key == Qt::Key_Escape || key == Qt::Key_Back;
}

/// A key going down, or repeating.
struct KeyEvent : Event {
    int key = 0; ///< A Qt::Key.
    Qt::KeyboardModifiers modifiers{};
    QString text{};
    bool isRepeat = false;
};

enum class PointerButton : quint8 { Left, Right, Middle };

/// Fingers count up from 0, and the mouse's buttons are -1, -2 and -3.
constexpr int pointerIdOf(PointerButton button)
{
    return -1 - int(button);
}

/// The state of one finger or mouse button. Positions are in scene pixels.
struct PointerEvent : Event {
    int id = 0;
    PointerButton button = PointerButton::Left; ///< A finger counts as the left button.
    QPointF position;
    QPointF delta; ///< How far the pointer moved since the previous update.
    QPointF pressPosition;
    /// The wheel's turn in notches. Positive values scroll up and to the left.
    QPointF scrollDelta;
    Duration time{}; ///< When the input happened. Two consecutive events may have the same time.

    Hit hit; ///< What the pointer is over now.
    /// What the pointer was over when it was pressed, whether or not that node has a handler.
    Hit pressHit;

    // These three nodes get the Up, the Click and the drag events. We say that they have a claim on
    // the pointer. A node loses its claims when it is deactivated.
    QPointer<Node> pressTarget;
    QPointer<Node> clickTarget;
    QPointer<Node> dragTarget;
    QPointer<Node> lastPressTarget;
    QPointer<Node> hoverTarget;
    std::vector<QPointer<Node>> hovered; ///< The nodes are in the order in which they were entered.

    int clickCount = 0;
    Duration clickTime{};
    bool canClick = false; ///< Whether the release will click. See `preventClick()`.
    bool isBounce = false; ///< The finger lost contact for a moment, and this is not a new press.
    bool dragging = false; ///< In an Up, true means that a drag has taken the press over.
    bool useDragThreshold = true; ///< See `dragAtOnce()`.
    /// In Up and EndDrag, true means that the press was cancelled, so it must not trigger an
    /// action.
    bool cancelled = false;
    /// In Exit, false means that the pointer only moved onto a descendant.
    bool fullyExited = true;
    bool reentered = false; ///< In Enter, true means that the pointer came back from a descendant.
    std::optional<Duration> restLimit; ///< See `allowRest()`.

    bool isFinger() const { return id >= 0; }

    /// Keeps this press from clicking anything when it is released.
    void preventClick() { canClick = false; }
    /// Call this in InitDrag to begin the drag with the first move, without waiting for the drag
    /// threshold.
    void dragAtOnce() { useDragThreshold = false; }
    /// Call this in Down to set how long the finger may hold still. After that its press is
    /// cancelled, on the assumption that the release was lost.
    void allowRest(Duration time) { restLimit = time; }
};

} // namespace tactus
