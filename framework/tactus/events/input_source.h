#pragma once

#include <tactus/core/export.h>
#include <tactus/events/event.h>

#include <array>

namespace tactus {

struct Touch {
    enum class Phase : quint8 { Began, Moved, Ended, Cancelled };

    int id = 0; ///< Finger ids count up from 0.
    Phase phase = Phase::Began;
    QPointF position{};
    bool isBounce = false;
};

struct Mouse {
    /// What a button did since the last update. If both flags are set, it went down and then up.
    struct Button {
        bool wentDown = false;
        bool wentUp = false;
        bool wasCancelled = false;
        bool isBounce = false;
    };

    static constexpr QPointF kOutside{-1, -1};

    QPointF position = kOutside;
    bool isLocked = false; ///< A locked cursor hits nothing, and nothing hovers or drags.
    std::array<Button, 3> buttons{}; ///< The array is indexed by PointerButton.
    QPointF wheel{};
};

enum class NavigationKey : quint8 {
    Left = 1,
    Right = 2,
    Up = 4,
    Down = 8,
    Submit = 16,
    Cancel = 32
};
Q_DECLARE_FLAGS(NavigationKeys, NavigationKey)
Q_DECLARE_OPERATORS_FOR_FLAGS(NavigationKeys)

/// Holds the input that modules read. A window fills one, and so can a test or a remote control. To
/// use it, add input, call `EventSystem::update()`, and then call `nextUpdate()`.
class TACTUS_EXPORT InputSource {
public:
    /// When this input happened, on any monotonic scale.
    Duration time() const { return m_time; }
    void setTime(Duration time) { m_time = time; }

    /// What fingers did since the last update, in order. An id may appear more than once.
    const std::vector<Touch> &touches() const { return m_touches; }
    /// The latest touch of each finger that is on the glass, by rising id.
    const std::vector<Touch> &fingersDown() const { return m_fingersDown; }
    void addTouch(const Touch &touch);

    /// The mouse's state. It is empty until the first mouse input.
    const std::optional<Mouse> &mouse() const { return m_mouse; }
    Mouse &changeMouse();

    NavigationKeys heldKeys() const { return m_heldKeys; }
    /// Returns the keys that are held now, but were not in the last update.
    NavigationKeys newKeys() const { return m_heldKeys & ~m_earlierKeys; }
    void setHeldKeys(NavigationKeys keys) { m_heldKeys = keys; }

    /// Clears the state that lasts for one update: touches, button changes, the wheel and new keys.
    void nextUpdate();

private:
    Duration m_time{};
    std::vector<Touch> m_touches;
    std::vector<Touch> m_fingersDown;
    std::optional<Mouse> m_mouse;
    NavigationKeys m_heldKeys;
    NavigationKeys m_earlierKeys;
};

} // namespace tactus
