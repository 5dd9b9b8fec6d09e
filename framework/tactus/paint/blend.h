// Loops that fill, copy and blend small areas of 32-bit pixels, whose alpha is in the top byte. For
// such areas, setting up a QPainter call costs more than the pixels do.
#pragma once

#include <tactus/core/export.h>

#include <QRgb>
#include <QSize>

namespace tactus {

/// A view of a two-dimensional array, in which each row starts `stride` values after the last.
template <typename Value>
struct Rows {
    Value *first;
    qsizetype stride;

    Value *operator[](qsizetype row) const { return first + row * stride; }
    /// Returns a view of the same array whose top left value is the one at (x, y).
    Rows from(int x, int y) const { return {first + y * stride + x, stride}; }
};

/// A straight line of points in an image, in pixels with `kFractionBits` bits after the point.
struct SampleLine {
    static constexpr int kFractionBits = 24;

    qint64 x;
    qint64 y;
    qint64 stepX;
    qint64 stepY;
};

/// `addCoverage` works on blocks of this many values.
inline constexpr int kCoverageBlock = 16;

TACTUS_EXPORT void fillPixels(Rows<QRgb> to, QSize size, QRgb color);
TACTUS_EXPORT void copyPixels(Rows<QRgb> to, QSize size, Rows<const QRgb> from);
/// Blends the premultiplied pixels of `from` over `to`, with the same rounding as QPainter.
TACTUS_EXPORT void blendPixels(Rows<QRgb> to, QSize size, Rows<const QRgb> from);
/// Blends the premultiplied `color` over each pixel, as strongly as its `coverage` from 0 to 255
/// says. It may read up to three values past the end of each row of `coverage`.
TACTUS_EXPORT void blendCoverage(Rows<QRgb> to, QSize size, Rows<const quint8> coverage,
                                 QRgb color);
/// Adds each value of `from` to that of `to`, and limits the sum to 255. The width must be a
/// multiple of `kCoverageBlock`.
TACTUS_EXPORT void addCoverage(Rows<quint8> to, QSize size, Rows<const quint8> from);
/// Moves each pixel of `to` towards that of `from`, by `amount` from 0 to 256. A pixel that is the
/// same in both stays exactly as it is.
TACTUS_EXPORT void mixPixels(Rows<QRgb> to, QSize size, Rows<const QRgb> from, int amount);
/// Fills `count` pixels with bilinear samples of `from`, which is at least 2 by 2 pixels in `size`.
/// A point outside it gets the colour of the nearest edge.
TACTUS_EXPORT void samplePixels(QRgb *to, int count, Rows<const QRgb> from, QSize size,
                                SampleLine line);

} // namespace tactus
