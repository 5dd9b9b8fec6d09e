#pragma once

#include <tactus/paint/painter.h>

namespace tactus {

/// Where the painter of `paintPlaced` draws.
struct PainterPlace {
    QTransform toPixels; ///< Maps what the function draws to the pixels of the image.
    qreal pixelRatio; ///< What the function is told about the density of those pixels.
    QSize size; ///< The painter's window and viewport.
    QRegion clip; ///< In the pixels of the image.
};

/// Calls `function` with a painter on `target`, which starts with no transform of its own, as a
/// QWidget's does. Neither `setTransform` nor `setClipRect` can take it out of its place.
void paintPlaced(QImage &target, const PainterPlace &place, const PaintFunction &function);

} // namespace tactus
