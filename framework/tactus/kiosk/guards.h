// The input filters that stand between the public and a terminal's screens.
#pragma once

#include <tactus/kiosk/contact_map.h>
#include <tactus/platform/window.h>

namespace tactus {

/// Shows the cursor only while a real mouse is in use. A panel that acts as a mouse jumps to a
/// point and presses; a mouse travels there.
class CursorGuard : public InputFilter {
public:
    /// `isAlwaysHidden` is for a panel that is known to be the mouse.
    CursorGuard(Window &window, bool isAlwaysHidden);

private:
    void filter(const InputEvent &event) override;
    void show(bool shows);

    Window &m_window;
    QPointF m_position;
    int m_freeMoves = 0; ///< Since the last press.
    bool m_isAlwaysHidden;
};

/// Drops presses and keys while it is shut, and guards against a double tap as it opens. A contact
/// or key that it has dropped stays dropped until it lifts.
class InputGate : public InputFilter {
public:
    /// `onKnock` runs for each input that meets the shut gate.
    InputGate(Window &window, std::function<void()> onKnock);

    void shut();
    void open();

private:
    void filter(const InputEvent &event) override;
    bool admits(const InputEvent &event);

    Window &m_window;
    std::function<void()> m_onKnock;
    ContactMap<bool> m_dropped;
    std::optional<Duration> m_lastDroppedLift; ///< By the events.
    bool m_isShut = false;
    bool m_dropsRepeats = false;
};

/// Tells when a person does something. A contact that rests, trembles or lifts does not count.
class ActivityWatch : public InputFilter {
public:
    ActivityWatch(Window &window, std::function<void()> onActivity);

private:
    void filter(const InputEvent &event) override;
    bool isActivity(const InputEvent &event);

    Window &m_window;
    std::function<void()> m_onActivity;
    ContactMap<QPointF> m_anchors; ///< Where each last counted, in the scene.
    QPointF m_mouseAnchor;
};

/// Tells when a contact has stayed in a corner of the upright picture.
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
    ContactMap<bool> m_holder; ///< The latest to land there.
    TimeScope m_time;
    Timer m_timer{m_time};
};

} // namespace tactus
