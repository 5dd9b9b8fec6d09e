#pragma once

#include <tactus/paint/sprite_cache.h>
#include <tactus/paint/surface.h>

#include <functional>
#include <memory>

namespace tactus {

/// Draws the part `source` of `picture` over `target`. The picture is converted, scaled, rounded
/// and turned once, and then kept.
void drawPicture(Surface &surface, const QRect &target, const QImage &picture, const QRect &source,
                 int radius);

/// What a function paints. Its pixels are kept, as room allows, for no longer than it lives.
class PaintedSprite {
public:
    explicit PaintedSprite(std::function<void(QPainter &)> paint);
    ~PaintedSprite();
    Q_DISABLE_COPY_MOVE(PaintedSprite)

    void paint(QPainter &painter) const { m_paint(painter); }
    /// Draws what it paints within `bounds` over `target`.
    void draw(Surface &surface, const QRect &target, const QRectF &bounds);

private:
    std::function<void(QPainter &)> m_paint;
    std::shared_ptr<SpriteCache> m_cache; // A static window may outlive a static cache.
    SpriteCache::Key m_key{};
};

} // namespace tactus
