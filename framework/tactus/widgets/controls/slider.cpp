#include <tactus/widgets/controls/slider.h>

#include <tactus/core/language.h>
#include <tactus/core/logging.h>
#include <tactus/widgets/controls/axis.h>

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

Slider::Slider(qreal minimum, qreal maximum, qreal step)
    : Selectable("slider"), ClickHandler(this), DragHandler(this)
{
    setRange(minimum, maximum);
    setStep(step);
    m_value = m_minimum;
}

void Slider::setValue(qreal value)
{
    if (!checkThread() || std::isnan(value))
        return;
    if (m_grab && m_grab->valueBeforeDrag)
        m_grab->valueBeforeDrag = snapped(value);
    else
        showValue(value);
}

void Slider::showValue(qreal value)
{
    value = snapped(value);
    if (std::exchange(m_value, value) != value) {
        repaint();
        TACTUS_EMIT(valueChanged(value));
    }
}

void Slider::setRange(qreal minimum, qreal maximum)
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

void Slider::setStep(qreal step)
{
    if (!checkThread())
        return;
    const LimitChange change(*this);
    m_step = std::isfinite(step) && step > 0 ? step : 0;
    repaint();
    showValue(m_value);
}

void Slider::setOrientation(Qt::Orientation orientation)
{
    if (assign(m_orientation, orientation))
        relayout();
}

qreal Slider::snapped(qreal value) const
{
    value = std::clamp(value, m_minimum, m_maximum);
    if (m_step == 0)
        return value;
    const qreal nearest =
        withoutRoundingNoise(m_minimum + std::round((value - m_minimum) / m_step) * m_step);
    const bool endIsNearer = m_maximum - value <= std::abs(nearest - value);
    return endIsNearer ? m_maximum : std::clamp(nearest, m_minimum, m_maximum);
}

qreal Slider::keyStep() const
{
    return m_step > 0 ? m_step : (m_maximum - m_minimum) / kKeyStepsWithoutStep;
}

bool Slider::stepBy(int direction)
{
    const qreal step = keyStep();
    if (step == 0 || m_grab)
        return false;
    // Move to the next multiple of the step. Adding a whole step would skip a multiple if the value
    // lies between two.
    const qreal position = withoutRoundingNoise((m_value - m_minimum) / step);
    const qreal next = direction > 0 ? std::floor(position) + 1 : std::ceil(position) - 1;
    return edit(withoutRoundingNoise(m_minimum + next * step));
}

bool Slider::edit(qreal value)
{
    if (!canAct() || snapped(value) == m_value)
        return false;
    setValue(value);
    TACTUS_EMIT(valueEdited(m_value));
    return true;
}

bool Slider::perform(Semantics::Action action)
{
    return action != Semantics::Action::Press
        && stepBy(action == Semantics::Action::Increase ? 1 : -1);
}

void Slider::onMove(MoveEvent &event)
{
    if (const int direction = stepAlong(*this, m_orientation, event.direction))
        stepBy(direction);
    else
        Selectable::onMove(event);
}

QLineF Slider::travel() const
{
    const qreal inset = style("slider/thumb").minSize.width() / 2 + padding().left();
    const QRectF area = rect();
    const QPointF middle = area.center();
    if (!isHorizontal())
        return {middle.x(), area.bottom() - inset, middle.x(), inset};
    const QPointF left(inset, middle.y());
    const QPointF right(area.right() - inset, middle.y());
    return layoutDirection() == Qt::RightToLeft ? QLineF(right, left) : QLineF(left, right);
}

QPointF Slider::positionOf(qreal value) const
{
    const qreal span = m_maximum - m_minimum;
    return travel().pointAt(span > 0 ? (value - m_minimum) / span : 0);
}

qreal Slider::valueAt(QPointF local) const
{
    const QLineF path = travel();
    const qreal length = along(path.p2() - path.p1());
    if (length == 0)
        return m_value;
    return std::lerp(m_minimum, m_maximum, along(local - path.p1()) / length);
}

bool Slider::isOnThumb(QPointF local) const
{
    return std::abs(along(local - positionOf(m_value)))
        <= style("slider/thumb").minSize.width() / 2;
}

void Slider::onHoldStarted(PointerEvent &event)
{
    const QPointF local = mapFromScene(event.position);
    m_grab = Grab{isOnThumb(local) ? local - positionOf(m_value) : QPointF()};
}

bool Slider::acceptsDrag(const PointerEvent &event) const
{
    // A second finger's drag is also accepted, and then ignored. Otherwise it could scroll the
    // slider out from under the first finger.
    const QPointF way = mapFromScene(event.position) - mapFromScene(event.pressPosition);
    return isInteractable() && 2 * std::abs(along(way)) > way.manhattanLength();
}

void Slider::onDrag(PointerEvent &event)
{
    if (!m_grab || !isOwner(event))
        return;
    if (!m_grab->valueBeforeDrag)
        m_grab->valueBeforeDrag = m_value;
    showValue(valueAt(mapFromScene(event.position) - m_grab->offset));
}

void Slider::onUp(PointerEvent &event)
{
    std::optional<qreal> before;
    if (m_grab && isOwner(event) && !event.cancelled)
        before = std::exchange(m_grab->valueBeforeDrag, std::nullopt);
    Selectable::onUp(event);
    if (before && *before != m_value)
        TACTUS_EMIT(valueEdited(m_value));
}

void Slider::onHoldEnded()
{
    const std::optional<Grab> grab = std::exchange(m_grab, std::nullopt);
    if (grab && grab->valueBeforeDrag)
        setValue(*grab->valueBeforeDrag);
}

void Slider::onClick(PointerEvent &event)
{
    // If the finger moved at right angles to the track, the slider declined the drag and is no
    // longer its target. That does not count as a tap.
    const bool isTap = !event.dragging && event.dragTarget == this;
    const QPointF local = mapFromScene(event.position);
    if (isTap && event.button == PointerButton::Left && !isOnThumb(local))
        edit(valueAt(local));
}

void Slider::paint(Painter &painter) const
{
    Selectable::paint(painter);
    const auto paintBar = [&](Part part, QPointF from, QPointF to) {
        const Style bar = look(part);
        const qreal half = bar.minSize.height() / 2;
        painter.box(QRectF(from, to).normalized().adjusted(-half, -half, half, half), bar);
    };
    const QLineF path = travel();
    const QPointF middle = positionOf(m_value);
    paintBar("slider/track", path.p1(), path.p2());
    paintBar("slider/fill", path.p1(), middle);

    const QRectF thumb = centeredIn({middle, middle}, thumbSize());
    const Style halo = look("slider/halo");
    painter.box(thumb.marginsAdded(halo.padding), halo);
    painter.box(thumb, look("slider/thumb"));
}

QSizeF Slider::measure(qreal maxWidth) const
{
    const QSizeF size(style("slider/track").minSize.width(), style(face()).minSize.height());
    return oriented(size).boundedTo({maxWidth, kUnbounded});
}

Semantics Slider::describe() const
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

void Slider::bindValue(Source<qreal> source)
{
    // The finger may lift without moving after the program has changed the source.
    bindInput(&Slider::setValue, std::move(source), &Slider::value, &Slider::valueChanged,
              &Slider::valueEdited);
}

} // namespace tactus
