#pragma once

#include <tactus/paint/sprite_cache.h>
#include <tactus/paint/surface.h>

#include <functional>
#include <memory>

namespace tactus {

/// Draws the `source` part of `picture` stretched over `target`, with corners of `radius`. The
/// converted, scaled and rotated image is cached, so drawing it again is only a copy.
void drawPicture(Surface &surface, const QRect &target, const QImage &picture, const QRect &source,
                 int radius);

/// Holds a custom painting function and caches the pixels that it paints. The pixels are dropped
/// when this object is destroyed, or earlier if the cache is full.
class PaintedSprite {
public:
    explicit PaintedSprite(std::function<void(QPainter &)> paint);
    ~PaintedSprite();
    Q_DISABLE_COPY_MOVE(PaintedSprite)

    void paint(QPainter &painter) const { m_paint(painter); }
    /// Draws the area `bounds` of the function's painting, stretched over `target`.
    void draw(Surface &surface, const QRect &target, const QRectF &bounds);

private:
    std::function<void(QPainter &)> m_paint;
    // The cache is shared because a window in a static variable may be destroyed after the other
    // statics.
    std::shared_ptr<SpriteCache> m_cache;
    SpriteCache::Key m_key{};
};

} // namespace tactus
