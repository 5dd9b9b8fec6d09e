#pragma once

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

/// "enter", "pointerMove" and so on.
const char *nameOf(EventType type);

struct Event {
    /// Set by a handler of UpdateSelected, Move or Key, to keep the key from doing anything more.
    bool used = false;
};

enum class Direction : quint8 { Left, Right, Up, Down, Next, Previous };

const char *nameOf(Direction direction);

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

/// All that is known of one finger or mouse button. Positions are in scene pixels.
struct PointerEvent : Event {
    int id = 0;
    PointerButton button = PointerButton::Left; ///< Left for a finger.
    QPointF position;
    QPointF delta; ///< Since the previous update.
    QPointF pressPosition;
    QPointF scrollDelta; ///< In notches of a wheel; positive is up and left.
    Duration time{}; ///< When the input happened. Two in a row may be equal.

    Hit hit;
    Hit pressHit; ///< Its node is the one that was pressed, whether or not it handles anything.

    // The claims: who gets Up, Click and the drag events. Deactivation drops them.
    QPointer<Node> pressTarget;
    QPointer<Node> clickTarget;
    QPointer<Node> dragTarget;
    QPointer<Node> lastPressTarget;
    QPointer<Node> hoverTarget;
    std::vector<QPointer<Node>> hovered; ///< In order of entry.

    int clickCount = 0;
    Duration clickTime{};
    bool canClick = false; ///< A handler may clear it.
    bool isBounce = false; ///< The rest of a contact that has already lifted once.
    bool dragging = false; ///< In Up, also tells that a drag took the press over.
    bool useDragThreshold = true; ///< An InitDrag handler may clear it.
    bool cancelled = false; ///< In Up and EndDrag: there was no release, so confirm nothing.
    bool fullyExited = true; ///< In Exit: false if the pointer only went on to a descendant.
    bool reentered = false; ///< In Enter: the pointer came back from a descendant.
    /// A Down handler may set how long this press can rest before it counts as a lost release.
    std::optional<Duration> restLimit;

    bool isFinger() const { return id >= 0; }
};

} // namespace tactus
