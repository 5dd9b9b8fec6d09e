#include <tactus/widgets/controls/abstract_slider.h>

#include <tactus/core/language.h>
#include <tactus/core/logging.h>

namespace tactus {
namespace {

constexpr int kKeyStepsWithoutStep = 20;

/// Rounds away floating-point error, so that three steps of 0.1 equal 0.3.
qreal withoutRoundingNoise(qreal value)
{
    constexpr qreal kPrecision = 1e9;
    constexpr qreal kLargest = 1e6;
    return std::abs(value) < kLargest ? std::round(value * kPrecision) / kPrecision + 0.0 : value;
}

} // namespace

AbstractSlider::AbstractSlider(Part face, qreal minimum, qreal maximum, qreal step)
    : Selectable(face), DragHandler(this)
{
    setRange(minimum, maximum);
    setStep(step);
    m_value = m_minimum;
}

void AbstractSlider::setValue(qreal value)
{
    if (!checkThread() || std::isnan(value))
        return;
    // A model may hand the dragged value straight back, perhaps as a float. That is not a value of
    // the program's own, so it must not take the place of the one from before the drag.
    const qreal echoError = std::abs(m_value) * std::numeric_limits<float>::epsilon();
    if (!m_valueBeforeDrag)
        showValue(value);
    else if (std::abs(snapped(value) - m_value) > echoError)
        m_valueBeforeDrag = snapped(value);
}

void AbstractSlider::bindValue(Source<qreal> source)
{
    // The finger may lift without moving after the program has changed the source.
    bindInput(&AbstractSlider::setValue, std::move(source), &AbstractSlider::value,
              &AbstractSlider::valueChanged, &AbstractSlider::valueEdited);
}

void AbstractSlider::showValue(qreal value)
{
    value = snapped(value);
    if (std::exchange(m_value, value) != value) {
        repaint();
        TACTUS_EMIT(valueChanged(value));
    }
}

void AbstractSlider::setRange(qreal minimum, qreal maximum)
{
    if (!checkThread())
        return;
    if (!std::isfinite(maximum - minimum)) {
        qCWarning(logGeneral, "The slider \"%s\" cannot range from %g to %g.",
                  qUtf8Printable(objectName()), minimum, maximum);
        return;
    }
    maximum = std::max(minimum, maximum);
    if (minimum == m_minimum && maximum == m_maximum)
        return;
    const LimitChange change(*this);
    m_minimum = minimum;
    m_maximum = maximum;
    repaint();
    showValue(m_value);
    TACTUS_EMIT(rangeChanged());
}

void AbstractSlider::setStep(qreal step)
{
    if (!checkThread())
        return;
    const LimitChange change(*this);
    m_step = std::isfinite(step) && step > 0 ? step : 0;
    repaint();
    showValue(m_value);
}

qreal AbstractSlider::snapped(qreal value) const
{
    value = std::clamp(value, m_minimum, m_maximum);
    if (m_step == 0)
        return value;
    const qreal nearest =
        withoutRoundingNoise(m_minimum + std::round((value - m_minimum) / m_step) * m_step);
    const bool endIsNearer = m_maximum - value <= std::abs(nearest - value);
    return endIsNearer ? m_maximum : std::clamp(nearest, m_minimum, m_maximum);
}

qreal AbstractSlider::keyStep() const
{
    return m_step > 0 ? m_step : (m_maximum - m_minimum) / kKeyStepsWithoutStep;
}

bool AbstractSlider::stepBy(int direction)
{
    const qreal step = keyStep();
    if (step == 0 || m_isHeld)
        return false;
    // Move to the next multiple of the step. Adding a whole step would skip a multiple if the value
    // lies between two.
    const qreal position = withoutRoundingNoise((m_value - m_minimum) / step);
    const qreal next = direction > 0 ? std::floor(position) + 1 : std::ceil(position) - 1;
    return edit(withoutRoundingNoise(m_minimum + next * step));
}

bool AbstractSlider::edit(qreal value)
{
    if (!canAct() || snapped(value) == m_value)
        return false;
    setValue(value);
    TACTUS_EMIT(valueEdited(m_value));
    return true;
}

bool AbstractSlider::perform(Semantics::Action action)
{
    return action != Semantics::Action::Press
        && stepBy(action == Semantics::Action::Increase ? 1 : -1);
}

qreal AbstractSlider::shareOf(qreal value) const
{
    const qreal span = m_maximum - m_minimum;
    return span > 0 ? (value - m_minimum) / span : 0;
}

void AbstractSlider::dragTo(qreal value)
{
    if (!m_valueBeforeDrag)
        m_valueBeforeDrag = m_value;
    showValue(value);
}

void AbstractSlider::onUp(PointerEvent &event)
{
    std::optional<qreal> before;
    if (isHeldBy(event) && !event.cancelled)
        before = std::exchange(m_valueBeforeDrag, std::nullopt);
    Selectable::onUp(event);
    if (before && *before != m_value)
        TACTUS_EMIT(valueEdited(m_value));
}

void AbstractSlider::onHoldEnded()
{
    m_isHeld = false;
    if (const std::optional<qreal> before = std::exchange(m_valueBeforeDrag, std::nullopt))
        setValue(*before);
}

Semantics AbstractSlider::describe() const
{
    Semantics meaning = Selectable::describe();
    meaning.role = QAccessible::Slider;
    // Screen readers get a continuous value rounded to about a tenth of one key step.
    const qreal unit =
        m_step > 0 || keyStep() == 0 ? 0 : std::pow(10, std::floor(std::log10(keyStep())) - 1);
    constexpr int kDigits = 12;
    meaning.value = currentLocale().toString(unit > 0 ? std::round(m_value / unit) * unit : m_value,
                                             'g', kDigits);
    meaning.range = {m_value, m_minimum, m_maximum, keyStep()};
    return meaning;
}

} // namespace tactus
