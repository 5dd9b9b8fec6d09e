#pragma once

#include <QRgb>

namespace tactus {

// These functions take and return colours that are not premultiplied.

/// Interpolates between two colours: an `amount` of 0 gives `from`, and 1 gives `to`. Each colour
/// is weighted by its alpha, so a fade to transparent does not pass through grey.
QRgb mix(QRgb from, QRgb to, qreal amount);
/// Returns the colour that results from painting `top` over `bottom`.
QRgb over(QRgb top, QRgb bottom);
/// Returns the WCAG contrast ratio of two opaque colours, from 1 to 21.
qreal contrast(QRgb one, QRgb other);

} // namespace tactus
