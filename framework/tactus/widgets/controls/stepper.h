#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/button.h>

namespace tactus {

/// Shows a whole number between a minus and a plus button. The buttons repeat while held, and are
/// disabled at the limits. On a keyboard the stepper is a single tab stop, and the Left and Right
/// keys change its value.
class TACTUS_EXPORT Stepper : public Selectable, private ClickHandler {
    Q_OBJECT
    Q_PROPERTY(int value READ value WRITE setValue NOTIFY valueChanged)
    Q_PROPERTY(int minimum READ minimum NOTIFY rangeChanged)
    Q_PROPERTY(int maximum READ maximum NOTIFY rangeChanged)

public:
    /// The value starts at `minimum`.
    explicit Stepper(int minimum = 0, int maximum = 99);

    int value() const { return m_value; }
    /// Sets the value, clamped to the range.
    void setValue(int value);
    void bindValue(Source<int> source);

    int minimum() const { return m_minimum; }
    int maximum() const { return m_maximum; }
    /// Sets the limits. A maximum below the minimum is raised to the minimum.
    void setRange(int minimum, int maximum);
    /// Sets how much each click changes the value, which is at least 1. The last step before a
    /// limit may be shorter.
    void setStep(int step);

    /// Use these to change a button's icon, accessible name or repeat rate.
    Button &decreaseButton() const { return m_decrease; }
    Button &increaseButton() const { return m_increase; }

    bool perform(Semantics::Action action) override;

signals:
    void valueChanged(int value);
    /// Emitted after `valueChanged` if the change was made by the user.
    void valueEdited(int value);
    void rangeChanged();

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    QSizeF minimumSize() const override { return measure(kUnbounded); }
    void arrange() override;
    Semantics describe() const override;
    void onContextChanged() override;
    void onMove(MoveEvent &event) override;

private:
    /// Swallows taps on the number, so that they do not click a list row that holds the stepper.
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
