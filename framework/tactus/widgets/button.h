#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/clickable.h>

namespace tactus {

/// A push button. It emits `clicked` when a press that began on it is released on it, or when the
/// user presses Enter while it is selected.
///
/// It recognises long presses and double clicks only while something is connected to their signals.
/// A plain button therefore clicks however long it is held and however fast it is tapped.
class TACTUS_EXPORT Button : public Clickable {
    Q_OBJECT
    Q_PROPERTY(bool busy READ isBusy NOTIFY busyChanged)
    struct Busy;

public:
    /// A handle to one run of an asynchronous action, such as a payment. Copy it into the callback
    /// that receives the result, and call `finish()` there.
    class Attempt {
    public:
        /// Ends the button's busy state. Call it on the GUI thread, before or after the deadline.
        /// It does nothing and returns false if the attempt has already finished or the button is
        /// gone.
        bool finish() const; // NOLINT(modernize-use-nodiscard)

    private:
        friend class Button;
        std::weak_ptr<Busy> m_busy;
    };

    struct AutoRepeat {
        Duration delay = 500ms;
        Duration interval = 100ms;

        bool operator==(const AutoRepeat &) const = default;
    };

    explicit Button(Text text = {}, Part face = "button");

    /// Connects `clicked` to `slot` for as long as `context` lives.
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
    /// the button emits `resultUnknown` and stays busy. Returns std::nullopt if it is already busy.
    std::optional<Attempt> beginAttempt(Duration deadline);
    /// Finishes the attempt that is under way, and returns false if there is none. Call it once you
    /// have found out what became of an attempt whose result was unknown.
    bool finishAttempt();
    /// A busy button shows a spinner and ignores all input. It keeps its size, and stays selected.
    bool isBusy() const { return m_busy != nullptr; }

    bool perform(Semantics::Action action) override;

    /// Debounces the button: after each click, it ignores further clicks for this long.
    void setCoolDown(Duration time) { assign(m_coolDown, time); }
    void setLongPressTime(Duration time) { assign(m_longPressTime, time); }
    /// Makes the button click repeatedly while it is held. Once it has repeated, releasing it adds
    /// no further click. Pass std::nullopt to turn repeating off.
    void setAutoRepeat(std::optional<AutoRepeat> repeat) { assign(m_autoRepeat, repeat); }

signals:
    void clicked();
    /// Emitted instead of `clicked` for the second of two clicks within 300 ms.
    void doubleClicked();
    /// Emitted once the button has been held for the long-press time. The release will not click.
    void longPressed();
    void busyChanged(bool busy);
    /// Emitted when an attempt's deadline passes, so it may or may not have worked. The button
    /// stays busy, because a second attempt could charge the customer twice.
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
    // True if the current press must not click on release, for example after a long press.
    bool m_pressHasActed = false;
};

} // namespace tactus
