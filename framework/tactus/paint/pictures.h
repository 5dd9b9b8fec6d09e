#pragma once

#include <tactus/paint/shape.h>

namespace tactus {

/// Draws a picture stretched over `target`.
///
/// Normally the converted, scaled and rotated image is cached, so drawing it again is only a copy.
/// A zoomed or huge picture, or a frame of a video, is scaled as it is drawn, which costs only as
/// much as is visible.
void drawPicture(Surface &surface, const QRect &target, const Shape::Picture &picture,
                 const Placement &placement);

} // namespace tactus
