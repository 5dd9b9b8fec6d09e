#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/clickable.h>

namespace tactus {

/// Confirms once its first finger has stayed on it for the hold time, and once for each hold.
///
/// Keys, assistive technology and `click()` need not hold: their first press arms it, and a second,
/// from 0.5 to 20 s later, confirms. So does keeping the key down. Cancel or moving on disarms it.
class TACTUS_EXPORT HoldButton : public Clickable, private KeyHandler {
    Q_OBJECT

public:
    explicit HoldButton(Text text = {});

    /// 800 ms unless set, and at least 100. Reduced motion does not shorten it.
    void setHoldTime(Duration time);
    /// From 0 to 1.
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
