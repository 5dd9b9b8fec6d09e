// Loops over 32-bit pixels with alpha in the top byte, for areas so small that a call of QPainter
// would cost more than their pixels. They round as QPainter does.
#pragma once

#include <QRgb>
#include <QSize>

namespace tactus {

/// Rows of values that lie `stride` values apart.
template <typename Value>
struct Rows {
    Value *first;
    qsizetype stride;

    Value *operator[](qsizetype row) const { return first + row * stride; }
    Rows from(int x, int y) const { return {first + y * stride + x, stride}; }
};

void fillPixels(Rows<QRgb> to, QSize size, QRgb color);
void copyPixels(Rows<QRgb> to, QSize size, Rows<const QRgb> from);
/// `from` is premultiplied.
void blendPixels(Rows<QRgb> to, QSize size, Rows<const QRgb> from);
/// Blends `color`, which is premultiplied, as far as `coverage` says. Reads up to three values
/// past the end of each row of that.
void blendCoverage(Rows<QRgb> to, QSize size, Rows<const quint8> coverage, QRgb color);

} // namespace tactus
