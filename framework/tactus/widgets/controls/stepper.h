#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/button.h>

namespace tactus {

/// A whole number between a minus and a plus button, which repeat while held and are disabled at
/// the limits. Keys select it as one control, and Left and Right step it.
class TACTUS_EXPORT Stepper : public Selectable, private ClickHandler {
    Q_OBJECT

public:
    /// Starts at `minimum`.
    explicit Stepper(int minimum = 0, int maximum = 99);

    int value() const { return m_value; }
    /// Held to the range.
    void setValue(int value);

    int minimum() const { return m_minimum; }
    int maximum() const { return m_maximum; }
    /// A maximum below the minimum counts as the minimum.
    void setRange(int minimum, int maximum);
    /// At least 1. The last step before a limit may be shorter.
    void setStep(int step);

    /// To give one another icon, name or repeat rate.
    Button &decreaseButton() const { return m_decrease; }
    Button &increaseButton() const { return m_increase; }

    bool perform(Semantics::Action action) override;

signals:
    void valueChanged(int value);
    /// After `valueChanged`, if it was the user who changed it.
    void valueEdited(int value);

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    QSizeF minimumSize() const override { return measure(kUnbounded); }
    void arrange() override;
    Semantics describe() const override;
    void onContextChanged() override;
    void onMove(MoveEvent &event) override;

private:
    /// A tap on the number must not click the row that the stepper lies in.
    void onClick(PointerEvent & /*event*/) override { }

    Button &addButton(const QString &icon, const Text &name, int direction);
    bool stepBy(int direction);
    void updateButtons();

    int m_minimum = 0;
    int m_maximum = 0;
    int m_step = 1;
    int m_value;
    Button &m_decrease;
    Button &m_increase;
};

} // namespace tactus
