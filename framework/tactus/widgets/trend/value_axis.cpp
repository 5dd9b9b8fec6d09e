#include <tactus/widgets/trend/value_axis.h>

#include <tactus/widgets/instruments/scale_ticks.h>

namespace tactus {

ValueRange fittedRange(const ValueRange &shown, const ValueRange &data)
{
    if (data.isEmpty())
        return shown;
    // A flat line gets room in proportion to its value. Other data gets a tenth to spare.
    const qreal size = std::max(std::abs(data.low), std::abs(data.high));
    const bool isFlat = data.span() <= std::max(size * 1e-9, 1e-12);
    const qreal spare = !isFlat ? data.span() / 10 : size > 1e-9 ? size / 10 : 1;
    const qreal step = roundStep(data.span() + 2 * spare, 8);
    ValueRange fitted{std::floor((data.low - spare) / step) * step,
                      std::ceil((data.high + spare) / step) * step};
    if (data.low >= 0)
        fitted.low = std::max<qreal>(fitted.low, 0);

    const bool holdsData = shown.low <= data.low && data.high <= shown.high;
    return holdsData && shown.span() <= 2.5 * fitted.span() ? shown : fitted;
}

ValueAxis::ValueAxis(const ValueRange &range, qreal height, const TextStyle &labels)
    : range(range), height(height), readingDecimals(decimalsOf(roundStep(range.span(), 1000)))
{
    // Labels are well apart if there is room. A short axis puts them closer, to have at least two.
    const qreal mostSteps = height / labels.linePitch();
    qreal step = roundStep(range.span(), std::min(mostSteps / 1.6, 10.0));
    if (ticksWithin(range.low, range.high, step).size() < 2)
        step = roundStep(range.span(), std::min(mostSteps, 5.0));
    for (const qreal value : ticksWithin(range.low, range.high, step)) {
        ticks.push_back({yOf(value), labels.layOut(numberText(value, decimalsOf(step)))});
        width = std::max(width, ticks.back().label.size().width());
    }
}

} // namespace tactus
