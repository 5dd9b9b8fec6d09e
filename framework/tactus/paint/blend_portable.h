// The loops of blend.h in standard C++, for compilers that cannot build the vector versions. Both
// versions give exactly the same pixels.
#pragma once

#include <tactus/core/export.h>
#include <tactus/paint/blend.h>

#include <algorithm>

namespace tactus::portable {

TACTUS_EXPORT void fillPixels(Rows<QRgb> to, QSize size, QRgb color);
TACTUS_EXPORT void blendPixels(Rows<QRgb> to, QSize size, Rows<const QRgb> from);
TACTUS_EXPORT void blendCoverage(Rows<QRgb> to, QSize size, Rows<const quint8> coverage,
                                 QRgb color);
TACTUS_EXPORT void addCoverage(Rows<quint8> to, QSize size, Rows<const quint8> from);
TACTUS_EXPORT void mixPixels(Rows<QRgb> to, QSize size, Rows<const QRgb> from, int amount);
TACTUS_EXPORT void samplePixels(QRgb *to, int count, Rows<const QRgb> from, QSize size,
                                SampleLine line);

/// Returns the pixel that lies `amount`, from 0 to 256, of the way from `one` to `other`.
inline QRgb between(QRgb one, QRgb other, quint32 amount)
{
    const auto mixed = [=](int shift) {
        return (one >> shift & 0xff00ff) * (256 - amount) + (other >> shift & 0xff00ff) * amount;
    };
    return (mixed(0) >> 8 & 0xff00ff) | (mixed(8) & 0xff00ff00);
}

/// Calls `sample(to, topLeft, across, down)` for each point of `line`. `topLeft` is the first of
/// the four pixels around the point, and the point lies 0 to 255 across and down from it.
template <typename Sample>
void forEachSample(QRgb *to, int count, Rows<const QRgb> from, QSize size, SampleLine line,
                   Sample sample)
{
    constexpr int kBits = SampleLine::kFractionBits;
    const qint64 lastX = (qint64(size.width() - 1) << kBits) - 1;
    const qint64 lastY = (qint64(size.height() - 1) << kBits) - 1;
    for (int i = 0; i < count; ++i, line.x += line.stepX, line.y += line.stepY) {
        const qint64 x = std::clamp<qint64>(line.x, 0, lastX);
        const qint64 y = std::clamp<qint64>(line.y, 0, lastY);
        sample(to[i], from[y >> kBits] + (x >> kBits), quint8(x >> (kBits - 8)),
               quint8(y >> (kBits - 8)));
    }
}

} // namespace tactus::portable
