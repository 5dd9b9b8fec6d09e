#include <tactus/paint/shape.h>

#include <tactus/paint/boxes.h>
#include <tactus/paint/sprites.h>

namespace tactus {
namespace {

QRect clipped(const Shape &shape, const Placement &placement, const QRect &pixels)
{
    return shape.clip ? intersection(pixels, placement.snapped(*shape.clip)) : pixels;
}

} // namespace

bool Shape::Picture::operator==(const Picture &other) const
{
    return image.cacheKey() == other.image.cacheKey() && source == other.source
        && radius == other.radius;
}

QRect Shape::pixels(const Placement &placement) const
{
    const bool isText = std::holds_alternative<Words>(content);
    return clipped(*this, placement, isText ? placement.around(rect) : placement.snapped(rect));
}

QRect Shape::opaquePixels(const Placement &placement) const
{
    QRect opaque;
    if (const auto *box = std::get_if<BoxStyle>(&content)) {
        opaque = DeviceBox(placement.snapped(rect), *box, placement.scale).opaqueArea();
    } else if (const auto *picture = std::get_if<Picture>(&content);
               picture && !picture->image.hasAlphaChannel()) {
        const int radius = snap(picture->radius * placement.scale);
        opaque = placement.snapped(rect).adjusted(0, radius, 0, -radius);
    }
    return clipped(*this, placement, opaque);
}

QRect Shape::plainPixels(const Placement &placement) const
{
    const auto *box = std::get_if<BoxStyle>(&content);
    if (!box)
        return {};
    return clipped(*this, placement,
                   DeviceBox(placement.snapped(rect), *box, placement.scale).plainArea());
}

bool Shape::mayOutgrowCache(const Placement &placement) const
{
    // These limits are in pixels. The cache of custom painting holds 16 MB, and the cache of
    // pictures holds 64 MB.
    constexpr qint64 kSafeForCustom = 1 << 18;
    constexpr qint64 kSafeForPicture = 1 << 22;
    if (std::holds_alternative<Custom>(content))
        return area(placement.snapped(rect)) > kSafeForCustom;
    return std::holds_alternative<Picture>(content)
        && area(placement.snapped(rect)) > kSafeForPicture;
}

void Shape::draw(Surface &surface, const Placement &placement) const
{
    const qreal scale = placement.scale;
    if (const auto *words = std::get_if<Words>(&content)) {
        words->layout.draw(surface, steady(placement.map(words->origin)), scale, words->color);
        return;
    }
    const QRect target = placement.snapped(rect);
    if (const auto *box = std::get_if<BoxStyle>(&content)) {
        DeviceBox(target, *box, scale).draw(surface);
    } else if (const auto *picture = std::get_if<Picture>(&content)) {
        drawPicture(surface, target, picture->image, picture->source,
                    snap(picture->radius * scale));
    } else if (const auto *shadow = std::get_if<Shadow>(&content)) {
        drawShadow(surface, target, snap(shadow->blur * scale), snap(shadow->radius * scale),
                   shadow->color);
    } else if (const auto *custom = std::get_if<Custom>(&content)) {
        custom->sprite->draw(surface, target, rect);
    }
}

} // namespace tactus
