#pragma once

#include <tactus/paint/surface.h>

#include <functional>

namespace tactus {

/// Draws the part `source` of `picture` over `target`. The picture is converted, scaled, rounded
/// and turned once, and then kept.
void drawPicture(Surface &surface, const QRect &target, const QImage &picture, const QRect &source,
                 int radius);

/// Draws what `paint` puts within `bounds` over `target`. The result is kept under `id`.
void drawPainted(Surface &surface, const QRect &target, qint64 id, const QRectF &bounds,
                 const std::function<void(QPainter &)> &paint);

/// A number that no other painted sprite has.
qint64 newSpriteId();

} // namespace tactus
