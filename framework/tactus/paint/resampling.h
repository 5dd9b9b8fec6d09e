// These functions draw pixels that were not prepared for the surface's rotation or scale. They work
// on small chunks of the clipped area, so they need no memory and no cache.
#pragma once

#include <tactus/paint/surface.h>

#include <QTransform>

namespace tactus {

/// Blends an upright sprite, with its top left corner at `position`. `mirrored` swaps its left and
/// right.
void blitUpright(Surface &surface, QPoint position, const QImage &sprite, bool mirrored = false);
/// Like `Surface::fillCoverage`, for a coverage that is upright.
void fillUprightCoverage(Surface &surface, const QRect &area, Rows<const quint8> coverage,
                         QRgb color);

/// Says which point of a picture each pixel of a surface shows.
struct Mapping {
    /// Moving this by whole pixels moves the result, and changes none of its pixels.
    QPoint anchor;
    /// Maps a position, relative to the anchor, to the picture. It must be affine.
    QTransform toPicture;
};

/// Blends a smoothly scaled or turned picture over `area`. Unlike QPainter, it gives the same
/// pixels under any clip. `pixels` holds the part of the picture whose top left corner is at
/// `corner`. It is at least 2 by 2 pixels, in RGB32 or premultiplied ARGB32, and its edges repeat
/// outwards.
void blitMapped(Surface &surface, const QRect &area, const Mapping &mapping, const QImage &pixels,
                QPoint corner = {});

} // namespace tactus
