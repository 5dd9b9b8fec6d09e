#pragma once

#include <tactus/core/export.h>

#include <QRgb>

namespace tactus {

// These functions take and return colours that are not premultiplied.

/// Interpolates between two colours: an `amount` of 0 gives `from`, and 1 gives `to`. Each colour
/// is weighted by its alpha, so a fade to transparent does not pass through grey.
TACTUS_EXPORT QRgb mix(QRgb from, QRgb to, qreal amount);
/// Returns the colour that results from painting `top` over `bottom`.
TACTUS_EXPORT QRgb over(QRgb top, QRgb bottom);
/// Returns the WCAG contrast ratio of two opaque colours, from 1 to 21.
TACTUS_EXPORT qreal contrast(QRgb one, QRgb other);

} // namespace tactus
