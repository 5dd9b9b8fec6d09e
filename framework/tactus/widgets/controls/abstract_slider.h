#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/selectable.h>

namespace tactus {

/// What Slider and Dial share: a number in a range, which the user drags or moves in steps.
///
/// If a drag is cancelled, or the control is disabled or hidden during it, the previous value is
/// restored.
class TACTUS_EXPORT AbstractSlider : public Selectable, protected DragHandler {
    Q_OBJECT
    Q_PROPERTY(qreal value READ value WRITE setValue NOTIFY valueChanged)
    Q_PROPERTY(qreal minimum READ minimum NOTIFY rangeChanged)
    Q_PROPERTY(qreal maximum READ maximum NOTIFY rangeChanged)

public:
    qreal value() const { return m_value; }
    /// Sets the value to the nearest step within the range. NaN is ignored. During a drag the
    /// control keeps following the finger, and this value takes effect only if the drag is
    /// cancelled.
    void setValue(qreal value);
    void bindValue(Source<qreal> source);

    qreal minimum() const { return m_minimum; }
    qreal maximum() const { return m_maximum; }
    /// Sets the limits. A maximum below the minimum is raised to the minimum. A limit that is
    /// infinite or NaN is logged and refused.
    void setRange(qreal minimum, qreal maximum);
    qreal step() const { return m_step; }
    /// Restricts the value to multiples of `step`, counted from the minimum. The maximum can always
    /// be reached. A step of zero makes the value continuous, and an arrow key then moves it by a
    /// twentieth of the range.
    void setStep(qreal step);

    bool perform(Semantics::Action action) override;

signals:
    /// Emitted for every change, including those during a drag and those made by the program.
    void valueChanged(qreal value);
    /// Emitted when the user commits a new value with a tap, a key or the end of a drag.
    void valueEdited(qreal value);
    void rangeChanged();

protected:
    /// The value starts at `minimum`.
    AbstractSlider(Part face, qreal minimum, qreal maximum, qreal step);

    /// Returns where `value` lies in the range, which is 0 at the minimum and 1 at the maximum.
    qreal shareOf(qreal value) const;
    /// Whether `event` comes from the finger that may drag the value.
    bool isHeldBy(const PointerEvent &event) const { return m_isHeld && isOwner(event); }
    /// Shows `value` during a drag. Lifting the finger commits it.
    void dragTo(qreal value);
    /// Commits `value` as the user's. Returns false if that changes nothing.
    bool edit(qreal value);
    /// Commits the next step up if `direction` is positive, or else the next one down.
    bool stepBy(int direction);

    Semantics describe() const override;
    void onHoldStarted(PointerEvent & /*event*/) override { m_isHeld = true; }
    void onHoldEnded() override;
    void onUp(PointerEvent &event) override;

private:
    qreal snapped(qreal value) const;
    qreal keyStep() const;
    void showValue(qreal value);

    qreal m_minimum = 0;
    qreal m_maximum = 0;
    qreal m_step = 0;
    qreal m_value = 0;
    std::optional<qreal> m_valueBeforeDrag;
    bool m_isHeld = false;
};

} // namespace tactus
