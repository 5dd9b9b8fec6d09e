#pragma once

#include <QRgb>

namespace tactus {

// Colours are QRgb values that are not premultiplied.

/// From `from` at 0 to `to` at 1. Fading to transparent does not pass through grey.
QRgb mix(QRgb from, QRgb to, qreal amount);
/// What shows when `top` is painted over `bottom`.
QRgb over(QRgb top, QRgb bottom);
/// The WCAG contrast ratio of two opaque colours, from 1 to 21.
qreal contrast(QRgb one, QRgb other);

} // namespace tactus
