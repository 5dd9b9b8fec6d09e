#include <tactus/paint/gradient.h>

#include <tactus/paint/color.h>

#include <algorithm>

namespace tactus {

QRgb Gradient::colorAt(qreal position) const
{
    if (stops.empty())
        return 0;
    const auto after = std::ranges::upper_bound(stops, position, {}, &Stop::position);
    if (after == stops.begin() || after == stops.end())
        return after == stops.begin() ? stops.front().color : stops.back().color;
    const Stop &before = *(after - 1);
    return mix(before.color, after->color,
               (position - before.position) / (after->position - before.position));
}

QRgb Gradient::averageColor() const
{
    constexpr int kSamples = 8;
    QRgb average = 0;
    for (int i = 0; i < kSamples; ++i)
        average = mix(average, colorAt((i + 0.5) / kSamples), 1.0 / (i + 1));
    return average;
}

Gradient mix(const Gradient &from, const Gradient &to, qreal amount)
{
    const bool areAlike =
        from.isRadial == to.isRadial && from.angle == to.angle && from.center == to.center;
    if (!areAlike && from.stops.size() > 1 && to.stops.size() > 1) {
        // One gradient cannot run two ways, so the first evens out before the second appears.
        const Gradient halfway{{{0, mix(from.averageColor(), to.averageColor(), 0.5)}}};
        return amount < 0.5 ? mix(from, halfway, 2 * amount) : mix(halfway, to, 2 * amount - 1);
    }
    Gradient result = to.stops.size() > 1 ? to : from;
    result.stops.clear();
    std::ranges::set_union(from.stops, to.stops, std::back_inserter(result.stops), {},
                           &Gradient::Stop::position, &Gradient::Stop::position);
    for (auto &[position, color] : result.stops)
        color = mix(from.colorAt(position), to.colorAt(position), amount);
    return result;
}

} // namespace tactus
