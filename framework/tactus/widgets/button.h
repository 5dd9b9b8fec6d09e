#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/clickable.h>

namespace tactus {

/// Clicks when a press that began on it is released on it, or on Submit.
///
/// Long presses and double clicks exist only while something is connected to their signal, so a
/// plain button clicks however long it is held and however fast it is tapped.
class TACTUS_EXPORT Button : public Clickable {
    Q_OBJECT
    struct Busy;

public:
    /// One run of an action whose result comes later. Copy it to wherever that arrives.
    class Attempt {
    public:
        /// Ends the busy state, on the GUI thread. This works after the deadline too. It returns
        /// false and does nothing if the attempt has been finished, or the button is gone.
        bool finish() const; // NOLINT(modernize-use-nodiscard)

    private:
        friend class Button;
        std::weak_ptr<Busy> m_busy;
    };

    struct AutoRepeat {
        Duration delay = 500ms;
        Duration interval = 100ms;
    };

    explicit Button(Text text = {}, Part face = "button");

    /// Connects `clicked` for as long as `context` lives.
    template <typename Context, typename Slot>
    Button &onClick(Context *context, Slot &&slot)
    {
        connect(this, &Button::clicked, context, std::forward<Slot>(slot));
        return *this;
    }

    /// Makes each click begin an attempt, and passes that to `action`.
    template <std::invocable<Attempt> Action>
    Button &onAttempt(QObject *context, Duration deadline, Action action)
    {
        return onClick(context, [this, deadline, action = std::move(action)]() mutable {
            if (const std::optional<Attempt> attempt = beginAttempt(deadline))
                action(*attempt);
        });
    }

    /// Makes the button busy until the attempt is finished. If that takes longer than `deadline`,
    /// the button emits `resultUnknown` and stays busy. Returns nothing if it is busy already.
    std::optional<Attempt> beginAttempt(Duration deadline);
    /// Finishes the attempt that is under way, and returns false if there is none. Call it once you
    /// have found out what became of an attempt whose result was unknown.
    bool finishAttempt();
    /// While busy it shows a spinner, keeps its size and the selection, and ignores all input.
    bool isBusy() const { return m_busy != nullptr; }

    bool perform(Semantics::Action action) override;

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
    void busyChanged(bool busy);
    /// An attempt's deadline has passed, so it may or may not have worked. The button stays busy,
    /// because a second attempt could charge the customer twice.
    void resultUnknown();

protected:
    void activate() override;
    void paint(Painter &painter) const override;
    void paintOverlay(Painter &painter) const override;
    Semantics describe() const override;
    void onActivated() override;
    void onContextChanged() override;
    void onDown(PointerEvent &event) override;
    void onSubmit(Event &event) override;
    void onClick(PointerEvent &event) override;
    void onHoldStarted(PointerEvent &event) override;
    void onHoldEnded() override { m_holdTimer.stop(); }

private:
    std::shared_ptr<Busy> m_busy;
    Timer m_holdTimer = makeTimer();
    Duration m_coolDown{};
    Duration m_longPressTime = 600ms;
    std::optional<AutoRepeat> m_autoRepeat;
    std::optional<Duration> m_lastClickTime;
    int m_lastClickCount = 0;
    bool m_pressIsSpent = false; // The hold has acted, so its release must not.
};

} // namespace tactus
