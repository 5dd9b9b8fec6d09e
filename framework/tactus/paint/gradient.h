#pragma once

#include <tactus/core/export.h>

#include <QPointF>
#include <QRgb>

#include <vector>

namespace tactus {

/// A fill whose colour changes across a box. Its geometry follows the gradients of CSS.
struct TACTUS_EXPORT Gradient {
    struct Stop {
        qreal position; ///< From 0 at the start of the gradient to 1 at its end.
        QRgb color;

        bool operator==(const Stop &) const = default;
    };

    /// The positions must rise. A gradient without stops is transparent.
    std::vector<Stop> stops;
    bool isRadial = false;
    /// The direction of a linear gradient in degrees: 0 runs upwards, and 90 to the right.
    qreal angle = 180;
    /// Where a radial gradient starts, in fractions of the box. It ends at the farthest corner.
    QPointF center{0.5, 0.5};

    QRgb colorAt(qreal position) const;
    QRgb averageColor() const;

    bool operator==(const Gradient &) const = default;
};

/// Blends two gradients. A gradient with one stop is a plain colour.
TACTUS_EXPORT Gradient mix(const Gradient &from, const Gradient &to, qreal amount);

} // namespace tactus
