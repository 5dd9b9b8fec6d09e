// The loops of blend.h in standard C++, for compilers that cannot build the vector versions. Both
// versions give exactly the same pixels.
#pragma once

#include <tactus/core/export.h>
#include <tactus/paint/blend.h>

namespace tactus::portable {

TACTUS_EXPORT void fillPixels(Rows<QRgb> to, QSize size, QRgb color);
TACTUS_EXPORT void blendPixels(Rows<QRgb> to, QSize size, Rows<const QRgb> from);
TACTUS_EXPORT void blendCoverage(Rows<QRgb> to, QSize size, Rows<const quint8> coverage,
                                 QRgb color);
TACTUS_EXPORT void addCoverage(Rows<quint8> to, QSize size, Rows<const quint8> from);

} // namespace tactus::portable
