#pragma once

#include <tactus/widgets/trend/sample_log.h>

namespace tactus {

/// Returns the range that an automatic axis should have to show `data`. That is `shown` for as long
/// as it holds the data and is not far too large, so the axis seldom changes.
ValueRange fittedRange(const ValueRange &shown, const ValueRange &data);

/// A trend's vertical scale, with its labels laid out.
struct ValueAxis {
    struct Tick {
        qreal y;
        TextLayout label;
    };

    ValueAxis() = default;
    ValueAxis(const ValueRange &range, qreal height, const TextStyle &labels);

    /// Returns how far below the top of the axis `value` lies.
    qreal yOf(qreal value) const { return (range.high - value) / range.span() * height; }

    ValueRange range{0, 1};
    qreal height = -1;
    qreal width = 0; ///< The width of the widest label.
    int readingDecimals = 0; ///< This many decimals resolve a thousandth of the range.
    std::vector<Tick> ticks;
};

} // namespace tactus
