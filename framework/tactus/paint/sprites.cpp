#include <tactus/paint/sprites.h>

#include <tactus/core/guarded_call.h>
#include <tactus/paint/boxes.h>
#include <tactus/paint/pixels.h>

namespace tactus {
namespace {

/// If a sprite would have more pixels than this, as in a deep zoom, only the part that is on the
/// surface is rendered.
constexpr qint64 kLargestSprite = qint64(3840) * 2160;

QImage paintSprite(const QRect &part, const QRect &target, const QRectF &bounds,
                   const std::function<void(QPainter &)> &paint)
{
    QImage sprite(part.size(), QImage::Format_ARGB32_Premultiplied);
    sprite.fill(0);
    QPainter painter(&sprite);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(target.topLeft() - part.topLeft());
    painter.scale(target.width() / bounds.width(), target.height() / bounds.height());
    painter.translate(-bounds.topLeft());
    callGuarded("Custom painting", [&] { paint(painter); });
    return sprite;
}

const std::shared_ptr<SpriteCache> &paintedSprites()
{
    static const auto cache = std::make_shared<SpriteCache>(16 << 20);
    return cache;
}

/// Draws the result of `paint` through the cache, and returns the key that it is cached under.
SpriteCache::Key drawPainted(Surface &surface, const QRect &target, qint64 id, const QRectF &bounds,
                             const std::function<void(QPainter &)> &paint)
{
    const QRect part =
        area(target) > kLargestSprite ? target & QRect(QPoint(), surface.size()) : target;
    if (part.isEmpty())
        return {};

    const QPoint offset = part.topLeft() - target.topLeft();
    const SpriteCache::Key key{
        id,         target.width(), target.height(), offset.x(),
        offset.y(), part.width(),   part.height(),   int(surface.rotation())};
    surface.blit(part.topLeft(), paintedSprites()->get(key, [&] {
        return turned(paintSprite(part, target, bounds, paint), surface.rotation());
    }));
    return key;
}

} // namespace

void drawPicture(Surface &surface, const QRect &target, const QImage &picture, const QRect &source,
                 int radius)
{
    const Rotation rotation = surface.rotation();
    const QImage::Format format = picture.hasAlphaChannel() || radius > 0
        ? QImage::Format_ARGB32_Premultiplied
        : surface.opaqueFormat();
    if (source.size() == target.size() && radius == 0 && rotation == Rotation::None
        && picture.format() == format && picture.devicePixelRatio() == 1) {
        surface.blit(target.topLeft() - source.topLeft(), picture, target);
        return;
    }
    if (area(target) > kLargestSprite) {
        drawPainted(surface, target, -picture.cacheKey(), source,
                    [&](QPainter &painter) { painter.drawImage(picture.rect(), picture); });
        return;
    }

    static SpriteCache cache(64 << 20);
    const SpriteCache::Key key{picture.cacheKey(), source.x(),      source.y(),
                               source.width(),     source.height(), target.width(),
                               target.height(),    radius,          int(rotation) | format << 2};
    surface.blit(target.topLeft(), cache.get(key, [&] {
        QImage sprite = (source == picture.rect() ? picture : picture.copy(source))
                            .scaled(target.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                            .convertToFormat(format);
        sprite.setDevicePixelRatio(1);
        roundCorners(sprite, radius);
        return turned(sprite, rotation);
    }));
}

PaintedSprite::PaintedSprite(std::function<void(QPainter &)> paint)
    : m_paint(std::move(paint)), m_cache(paintedSprites())
{
}

PaintedSprite::~PaintedSprite()
{
    m_cache->remove(m_key);
}

void PaintedSprite::draw(Surface &surface, const QRect &target, const QRectF &bounds)
{
    const SpriteCache::Key key =
        drawPainted(surface, target, qint64(quintptr(this)), bounds, m_paint);
    if (key != m_key)
        m_cache->remove(std::exchange(m_key, key));
}

} // namespace tactus
