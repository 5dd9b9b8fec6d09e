// The input filters that a Terminal installs to make a window safe for public use.
#pragma once

#include <tactus/kiosk/contact_map.h>
#include <tactus/platform/window.h>

namespace tactus {

/// Shows the cursor only while a real mouse is in use. Some touchscreens report themselves as mice,
/// and they get no cursor. We can tell them apart because a real mouse moves before it presses.
class CursorGuard : public InputFilter {
public:
    /// Set `isAlwaysHidden` if the touchscreen is known to report itself as a mouse.
    CursorGuard(Window &window, bool isAlwaysHidden);

private:
    void filter(const InputEvent &event) override;
    void show(bool shows);

    Window &m_window;
    QPointF m_position;
    int m_freeMoves = 0; ///< The number of mouse moves with no button held since the last press.
    bool m_isAlwaysHidden;
};

/// Blocks presses and keys while it is shut, as when the screen is blank or being cleaned. After it
/// opens, taps are ignored briefly to absorb a double tap. A finger or key that was blocked stays
/// blocked until it is released.
class InputGate : public InputFilter {
public:
    /// `onBlockedInput` is called for each deliberate input that arrives while the gate is shut.
    InputGate(Window &window, std::function<void()> onBlockedInput);

    void shut();
    void open();

private:
    void filter(const InputEvent &event) override;
    bool admits(const InputEvent &event);

    Window &m_window;
    std::function<void()> m_onBlockedInput;
    ContactMap<bool> m_dropped;
    /// When a blocked finger last lifted, by the event's timestamp.
    std::optional<Duration> m_lastDroppedLift;
    bool m_isShut = false;
    bool m_dropsRepeats = false;
};

/// Reports user activity, for idle timeouts. A finger that rests, trembles or lifts does not count.
class ActivityWatch : public InputFilter {
public:
    ActivityWatch(Window &window, std::function<void()> onActivity);

private:
    void filter(const InputEvent &event) override;
    bool isActivity(const InputEvent &event);

    Window &m_window;
    std::function<void()> m_onActivity;
    /// Where each finger last counted as activity, in scene coordinates.
    ContactMap<QPointF> m_anchors;
    QPointF m_mouseAnchor;
};

/// Detects the staff gesture: a finger that is held in one corner of the screen. The corner is as
/// the user sees it, after any rotation.
class CornerHold : public InputFilter {
public:
    CornerHold(Window &window, Qt::Corner corner, Duration time, std::function<void()> onHeld);

    void cancel();

private:
    void filter(const InputEvent &event) override;
    bool isInCorner(const InputEvent &event) const;

    Window &m_window;
    Qt::Corner m_corner;
    Duration m_holdTime;
    std::function<void()> m_onHeld;
    ContactMap<bool> m_holder; ///< The finger that most recently landed in the corner.
    TimeScope m_time;
    Timer m_timer{m_time};
};

} // namespace tactus
