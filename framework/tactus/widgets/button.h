#pragma once

#include <tactus/widgets/clickable.h>

namespace tactus {

/// Clicks when a press that began on it is released on it, or on Submit.
///
/// Long presses and double clicks exist only while something is connected to their signal, so a
/// plain button clicks however long it is held and however fast it is tapped.
class Button : public Clickable {
    Q_OBJECT

public:
    struct AutoRepeat {
        Duration delay = 500ms;
        Duration interval = 100ms;
    };

    explicit Button(Text text = {}, Part face = "button") : Clickable(face, std::move(text)) { }

    /// Connects `clicked` for as long as `context` lives.
    template <typename Context, typename Slot>
    Button &onClick(Context *context, Slot &&slot)
    {
        connect(this, &Button::clicked, context, std::forward<Slot>(slot));
        return *this;
    }

    /// Ignores clicks for this long after each one.
    void setCoolDown(Duration time) { m_coolDown = time; }
    void setLongPressTime(Duration time) { m_longPressTime = time; }
    /// Clicks again and again while held. A release after the first repeat adds no click.
    void setAutoRepeat(std::optional<AutoRepeat> repeat) { m_autoRepeat = repeat; }

signals:
    void clicked();
    /// In place of the second `clicked` of two within 300 ms.
    void doubleClicked();
    /// While still held. The release then does not click.
    void longPressed();

protected:
    void activate() override;
    void onClick(PointerEvent &event) override;
    void onHoldStarted(PointerEvent &event) override;
    void onHoldEnded() override { m_holdTimer.stop(); }

private:
    Timer m_holdTimer = makeTimer();
    Duration m_coolDown{};
    Duration m_longPressTime = 600ms;
    std::optional<AutoRepeat> m_autoRepeat;
    std::optional<Duration> m_lastClickTime;
    int m_lastClickCount = 0;
    bool m_pressIsSpent = false; // The hold has acted, so its release must not.
};

} // namespace tactus
