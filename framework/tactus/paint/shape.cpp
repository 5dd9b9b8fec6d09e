#include <tactus/paint/shape.h>

#include <tactus/paint/boxes.h>
#include <tactus/paint/outline.h>
#include <tactus/paint/painting.h>
#include <tactus/paint/pictures.h>
#include <tactus/paint/saved_pixels.h>

namespace tactus {
namespace {

QRect clipped(const Shape &shape, const Placement &placement, const QRect &pixels)
{
    return shape.clip ? intersection(pixels, placement.snapped(*shape.clip)) : pixels;
}

/// Returns a large part of `pixels` that is well inside the clip, away from its rounded corners.
QRect whollyShown(const Shape &shape, const Placement &placement, const QRect &pixels)
{
    if (!shape.clip)
        return pixels;
    const int radius = snap(shape.clipRadius * placement.scale);
    return intersection(pixels, placement.snapped(*shape.clip).adjusted(0, radius, 0, -radius));
}

void drawContent(const Shape &shape, Surface &surface, const Placement &placement)
{
    const qreal scale = placement.scale;
    const auto *content = &shape.content;
    if (const auto *words = std::get_if<Shape::Words>(content)) {
        words->layout.draw(surface, steady(placement.map(words->origin)), scale, words->color);
        return;
    }
    const QRect target = placement.snapped(shape.rect);
    if (const auto *box = std::get_if<BoxStyle>(content)) {
        DeviceBox(target, *box, scale).draw(surface);
    } else if (const auto *picture = std::get_if<Shape::Picture>(content)) {
        drawPicture(surface, target, *picture, placement);
    } else if (const auto *shadow = std::get_if<Shape::Shadow>(content)) {
        drawShadow(surface, target, snap(shadow->blur * scale), snap(shadow->radius * scale),
                   shadow->color);
    } else if (const auto *figure = std::get_if<Shape::Figure>(content)) {
        figure->outline->draw(surface, placement, figure->color);
    } else if (const auto *custom = std::get_if<Shape::Custom>(content)) {
        custom->painting->draw(surface, placement);
    }
}

} // namespace

bool Shape::Picture::operator==(const Picture &other) const
{
    return image.cacheKey() == other.image.cacheKey() && source == other.source
        && radius == other.radius && isFrame == other.isFrame && isMirrored == other.isMirrored;
}

bool Shape::Figure::operator==(const Figure &other) const
{
    return color == other.color && outline->equals(*other.outline);
}

bool Shape::Custom::operator==(const Custom &other) const
{
    return painting->equals(*other.painting);
}

QRect Shape::pixels(const Placement &placement) const
{
    const bool isSmooth =
        std::holds_alternative<Words>(content) || std::holds_alternative<Figure>(content);
    return clipped(*this, placement, isSmooth ? placement.around(rect) : placement.snapped(rect));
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
    } else if (const auto *custom = std::get_if<Custom>(&content);
               custom && custom->painting->isOpaque()) {
        opaque = placement.snapped(rect);
    }
    return whollyShown(*this, placement, opaque);
}

QRect Shape::plainPixels(const Placement &placement) const
{
    const auto *box = std::get_if<BoxStyle>(&content);
    if (!box)
        return {};
    return whollyShown(*this, placement,
                       DeviceBox(placement.snapped(rect), *box, placement.scale).plainArea());
}

void Shape::draw(Surface &surface, const Placement &placement) const
{
    if (clip && clipRadius > 0) {
        drawRounded(surface, placement.snapped(*clip), snap(clipRadius * placement.scale),
                    [&] { drawContent(*this, surface, placement); });
    } else {
        drawContent(*this, surface, placement);
    }
}

} // namespace tactus
