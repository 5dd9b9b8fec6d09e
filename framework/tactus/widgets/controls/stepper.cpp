#include <tactus/widgets/controls/stepper.h>

#include <tactus/core/language.h>
#include <tactus/widgets/controls/axis.h>

namespace tactus {

Stepper::Stepper(int minimum, int maximum)
    : Selectable("stepper"),
      ClickHandler(this),
      m_value(minimum),
      m_decrease(addButton("remove", LAZY(tr("Decrease")), -1)),
      m_increase(addButton("add", LAZY(tr("Increase")), 1))
{
    setAlign(Align::Center);
    setRange(minimum, maximum);
    connect(this, &Selectable::stateChanged, this, &Stepper::updateButtons);
}

Button &Stepper::addButton(const QString &icon, const Text &name, int direction)
{
    auto &button = addPart<Button>({.accessibleName = name}, Text(), "stepper/button");
    button.setIcon(icon);
    button.setNavigation({.mode = Navigation::Mode::None});
    button.setAutoRepeat(Button::AutoRepeat());
    return button.onClick(this, [this, direction] { stepBy(direction); });
}

void Stepper::setValue(int value)
{
    if (!checkThread())
        return;
    value = std::clamp(value, m_minimum, m_maximum);
    const bool changed = std::exchange(m_value, value) != value;
    updateButtons();
    if (changed) {
        repaint();
        TACTUS_EMIT(valueChanged(value));
    }
}

void Stepper::setRange(int minimum, int maximum)
{
    if (!checkThread())
        return;
    maximum = std::max(minimum, maximum);
    const bool differs = minimum != m_minimum || maximum != m_maximum;
    const LimitChange change(*this);
    m_minimum = minimum;
    m_maximum = maximum;
    setValue(m_value);
    if (differs) {
        relayout();
        TACTUS_EMIT(rangeChanged());
    }
}

void Stepper::setStep(int step)
{
    if (!checkThread())
        return;
    m_step = std::max(1, step);
    repaint();
}

bool Stepper::stepBy(int direction)
{
    const auto next =
        int(std::clamp<qint64>(m_value + qint64(direction) * m_step, m_minimum, m_maximum));
    if (next == m_value || !canAct())
        return false;
    setValue(next);
    TACTUS_EMIT(valueEdited(m_value));
    return true;
}

void Stepper::updateButtons()
{
    m_decrease.setInteractable(isInteractable() && m_value > m_minimum);
    m_increase.setInteractable(isInteractable() && m_value < m_maximum);
}

bool Stepper::perform(Semantics::Action action)
{
    return action != Semantics::Action::Press
        && stepBy(action == Semantics::Action::Increase ? 1 : -1);
}

void Stepper::onMove(MoveEvent &event)
{
    if (const int direction = stepAlong(*this, Qt::Horizontal, event.direction))
        stepBy(direction);
    else
        Selectable::onMove(event);
}

void Stepper::onContextChanged()
{
    m_decrease.setVariant(variant());
    m_increase.setVariant(variant());
    Selectable::onContextChanged();
}

void Stepper::paint(Painter &painter) const
{
    const Style current = look(face());
    painter.box(rect(), current);
    painter.text(rect(), currentLocale().toString(m_value), current);
}

QSizeF Stepper::measure(qreal) const
{
    // Reserve room for the widest value, so that the buttons do not move as the number changes.
    const Style &resting = style(face());
    const auto sizeOf = [&](int value) {
        return resting.text.layOut(currentLocale().toString(value)).size();
    };
    const QSizeF number = sizeOf(m_minimum).expandedTo(sizeOf(m_maximum));
    const QSizeF button = m_increase.preferredSize();
    return resting.sizeFor(QSizeF(number.width() + 2 * (button.width() + resting.gap),
                                  std::max(number.height(), button.height())));
}

void Stepper::arrange()
{
    const QRectF content = rect().marginsRemoved(padding());
    QRectF button(content.topLeft(), QSizeF(m_increase.preferredSize().width(), content.height()));
    place(m_decrease, button);
    button.moveRight(content.right());
    place(m_increase, button);
}

Semantics Stepper::describe() const
{
    Semantics meaning = Selectable::describe();
    meaning.role = QAccessible::SpinBox;
    meaning.name = tr("Quantity");
    meaning.value = currentLocale().toString(m_value);
    meaning.range = {qreal(m_value), qreal(m_minimum), qreal(m_maximum), qreal(m_step)};
    return meaning;
}

void Stepper::bindValue(Source<int> source)
{
    bindInput(&Stepper::setValue, std::move(source), &Stepper::value, &Stepper::valueChanged);
}

} // namespace tactus
