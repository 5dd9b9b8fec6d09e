#include <tactus/paint/pictures.h>

#include <tactus/paint/boxes.h>
#include <tactus/paint/resampling.h>
#include <tactus/paint/saved_pixels.h>
#include <tactus/paint/sprite_cache.h>
#include <tactus/paint/tiles.h>

namespace tactus {
namespace {

/// Returns the `source` part of the picture, without copying its pixels if the format allows that.
QImage sourceOf(const Shape::Picture &picture)
{
    const QImage &image = picture.image;
    const QRect &source = picture.source;
    if (source == image.rect() && image.devicePixelRatio() == 1)
        return image;
    if (image.depth() != 32)
        return image.copy(source);
    return {reinterpret_cast<const uchar *>(rowsOf(image)[source.y()] + source.x()), source.width(),
            source.height(), image.bytesPerLine(), image.format()};
}

QImage cachedSprite(const Shape::Picture &picture, QSize size, int radius, Rotation rotation,
                    QImage::Format format)
{
    const QRect &source = picture.source;
    const SpriteId id{SpriteId::Picture,
                      {picture.image.cacheKey(), source.x(), source.y(), source.width(),
                       source.height(), size.width(), size.height(), radius,
                       int(rotation) | format << 2}};
    return SpriteCache::large().get(id, [&] {
        QImage sprite = size == source.size()
            ? picture.image.copy(source)
            : sourceOf(picture).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        sprite.convertTo(format);
        sprite.setDevicePixelRatio(1);
        roundCorners(sprite, radius);
        return turned(sprite, rotation);
    });
}

/// Halves `length` for as long as it stays at least as long as `shown`. Bilinear sampling skips
/// pixels of anything that it shrinks by more than half.
int halvedFor(int length, int shown)
{
    while (length / 2 >= shown)
        length /= 2;
    return std::max(2, length);
}

void drawZoomed(Surface &surface, const QRect &target, const Shape::Picture &picture)
{
    const QSize size(halvedFor(picture.source.width(), target.width()),
                     halvedFor(picture.source.height(), target.height()));
    const QImage::Format format = picture.image.hasAlphaChannel()
        ? QImage::Format_ARGB32_Premultiplied
        : QImage::Format_RGB32;
    const QImage pixels = size == picture.source.size() && picture.image.format() == format
        ? sourceOf(picture)
        : cachedSprite(picture, size, 0, Rotation::None, format);
    const QTransform toPicture = QTransform::fromScale(qreal(size.width()) / target.width(),
                                                       qreal(size.height()) / target.height());
    if (!pixels.isNull())
        blitMapped(surface, target, {target.topLeft(), toPicture}, pixels);
}

void drawFrame(Surface &surface, const QRect &target, const Shape::Picture &picture)
{
    const QImage pixels = sourceOf(picture);
    if (pixels.size() == target.size()) {
        blitUpright(surface, target.topLeft(), pixels, picture.isMirrored);
        return;
    }
    QTransform toPicture = QTransform::fromScale(qreal(pixels.width()) / target.width(),
                                                 qreal(pixels.height()) / target.height());
    if (picture.isMirrored)
        toPicture *= QTransform(-1, 0, 0, 1, pixels.width(), 0);
    blitMapped(surface, target, {target.topLeft(), toPicture}, pixels);
}

} // namespace

void drawPicture(Surface &surface, const QRect &target, const Shape::Picture &picture,
                 const Placement &placement)
{
    const QImage &image = picture.image;
    const int radius = snap(picture.radius * placement.scale);
    const QImage::Format format = image.hasAlphaChannel() || radius > 0
        ? QImage::Format_ARGB32_Premultiplied
        : surface.opaqueFormat();
    if (picture.isFrame && std::min(picture.source.width(), picture.source.height()) >= 2) {
        drawRounded(surface, target, radius, [&] { drawFrame(surface, target, picture); });
    } else if (picture.source.size() == target.size() && radius == 0
               && surface.rotation() == Rotation::None && image.format() == format
               && image.devicePixelRatio() == 1) {
        surface.blit(target.topLeft() - picture.source.topLeft(), image, target);
    } else if (placement.isZoomed || cacheTileSize(target.size(), placement) != target.size()) {
        drawRounded(surface, target, radius, [&] { drawZoomed(surface, target, picture); });
    } else {
        surface.blit(target.topLeft(),
                     cachedSprite(picture, target.size(), radius, surface.rotation(), format));
    }
}

} // namespace tactus
