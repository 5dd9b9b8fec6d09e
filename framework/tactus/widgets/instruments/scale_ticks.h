#pragma once

#include <tactus/core/language.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace tactus {

/// No instrument shows more digits than this after the decimal point.
inline constexpr int kMostDecimals = 9;

/// Returns the smallest round step, 1, 2 or 5 times a power of ten, that divides `span` into no
/// more than `mostSteps` pieces. The result is zero unless `span` is positive and finite.
inline qreal roundStep(qreal span, qreal mostSteps)
{
    const qreal least = span / (mostSteps > 1 ? mostSteps : 1);
    if (!std::isnormal(least) || least < 0)
        return 0;
    const qreal power = std::pow(10, std::floor(std::log10(least)));
    const qreal digit = least / power - 1e-9;
    const qreal step = power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
    return std::isfinite(step) ? step : 0;
}

/// Returns the multiples of `step` from `minimum` to `maximum`, in rising order. The result is
/// empty if there would be more than a thousand, or if a double could not tell them apart.
inline std::vector<qreal> ticksWithin(qreal minimum, qreal maximum, qreal step)
{
    const qreal first = std::ceil(minimum / step - 1e-9);
    const qreal count = std::floor(maximum / step + 1e-9) - first + 1;
    std::vector<qreal> ticks;
    if (step > 0 && count <= 1000 && std::abs(first) < 1e15) {
        for (int i = 0; i < count; ++i)
            ticks.push_back((first + i) * step);
    }
    return ticks;
}

/// Returns how many decimals it takes to write `number`, and so all its multiples, exactly.
inline int decimalsOf(qreal number)
{
    int decimals = 0;
    while (decimals < kMostDecimals
           && std::abs(number - std::round(number)) > 1e-9 * std::abs(number)) {
        number *= 10;
        ++decimals;
    }
    return decimals;
}

/// Returns how many decimals it takes to show a change of `amount`.
inline int decimalsResolving(qreal amount)
{
    return amount > 0
        ? int(std::clamp<qreal>(std::ceil(-std::log10(amount) - 1e-9), 0, kMostDecimals))
        : 0;
}

/// Writes a finite number in the current locale. It never writes "-0", and it uses an exponent for
/// a number of more than twelve digits.
inline QString numberText(qreal number, int decimals)
{
    decimals = std::clamp(decimals, 0, kMostDecimals);
    if (std::abs(number) >= 1e12)
        return currentLocale().toString(number, 'g', 4);
    const bool roundsToZero = std::abs(number) * std::pow(10, decimals) < 0.5;
    return currentLocale().toString(roundsToZero ? 0.0 : number, 'f', decimals);
}

} // namespace tactus
