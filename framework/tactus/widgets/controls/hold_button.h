#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/clickable.h>

namespace tactus {

/// A button that the user must hold down to confirm an action. It emits `confirmed` once per hold,
/// when the first finger has stayed on it for the hold time.
///
/// Keys, assistive technology and `click()` confirm in two steps instead. The first press arms the
/// button, and a second press 0.5 to 20 s later confirms. Keeping the key down also confirms.
/// Pressing Escape or moving the selection away disarms the button.
class TACTUS_EXPORT HoldButton : public Clickable, private KeyHandler {
    Q_OBJECT

public:
    explicit HoldButton(Text text = {});

    /// Sets how long the user must hold. The default is 800 ms, and the minimum is 100 ms. The
    /// reduced-motion setting does not shorten it.
    void setHoldTime(Duration time);
    /// How much of the hold time has passed, from 0 to 1.
    qreal progress() const { return m_progress.value(); }
    bool isArmed() const { return m_armed.isRunning(); }

signals:
    void confirmed();

protected:
    void activate() override;
    QString caption() const override;
    void paint(Painter &painter) const override;
    Semantics describe() const override;

    void onHoldStarted(PointerEvent &event) override;
    void onHoldEnded() override { m_progress.reset(); }
    void onClick(PointerEvent & /*event*/) override { }
    void onCancel(Event & /*event*/) override { disarm(); }
    void onDeactivated() override;

private:
    void onKey(KeyEvent &event) override;
    void confirmIfArmedFor(Duration time);
    void disarm();

    Duration m_holdTime = 800ms;
    Tween m_progress = makeTween();
    Timer m_armed = makeTimer();
};

} // namespace tactus
