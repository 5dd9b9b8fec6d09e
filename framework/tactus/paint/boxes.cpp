#include <tactus/paint/boxes.h>

#include <tactus/core/tween.h>
#include <tactus/paint/color.h>
#include <tactus/paint/pixels.h>
#include <tactus/paint/sprite_cache.h>
#include <tactus/paint/surface.h>

namespace tactus {
namespace {

SpriteCache &cornerCache()
{
    static SpriteCache cache(4 << 20);
    return cache;
}

/// Returns how many pixels the centre of pixel (x, y) lies inside the outline of a top left corner
/// of the given radius. The result is negative outside the outline.
qreal depthInCorner(int x, int y, int radius)
{
    const qreal dx = radius - (x + 0.5);
    const qreal dy = radius - (y + 0.5);
    return radius - (dx > 0 && dy > 0 ? std::sqrt(dx * dx + dy * dy) : std::max(dx, dy));
}

/// Returns the share of a pixel, from 0 to 1, that a shape covers if the pixel's centre is `depth`
/// inside its outline.
qreal coverage(qreal depth)
{
    return std::clamp<qreal>(depth + 0.5, 0, 1);
}

QRgb scaled(QRgb premultiplied, qreal amount)
{
    const auto factor = quint32(amount * 256);
    return ((premultiplied & 0xff00ff) * factor >> 8 & 0xff00ff)
        | ((premultiplied >> 8 & 0xff00ff) * factor & 0xff00ff00);
}

/// Replaces each pixel in the four corner squares of `image` by `shade(pixel, depth)`, where
/// `depth` is the result of `depthInCorner`.
template <typename Shade>
void shadeCorners(QImage &image, int cornerSize, int radius, Shade shade)
{
    const int right = image.width() - 1;
    for (int y = 0; y < cornerSize; ++y) {
        auto *top = reinterpret_cast<QRgb *>(image.scanLine(y));
        auto *bottom = reinterpret_cast<QRgb *>(image.scanLine(image.height() - 1 - y));
        for (int x = 0; x < cornerSize; ++x) {
            const qreal depth = depthInCorner(x, y, radius);
            for (QRgb *pixel : {top + x, top + right - x, bottom + x, bottom + right - x})
                *pixel = shade(*pixel, depth);
        }
    }
}

/// Renders a square with four equal corners. It looks the same however it is rotated, so one sprite
/// serves every rotation of the screen.
template <typename Shade>
QImage symmetricSprite(int halfSide, int radius, Shade shade)
{
    QImage sprite(2 * halfSide, 2 * halfSide, QImage::Format_ARGB32_Premultiplied);
    sprite.fill(0);
    shadeCorners(sprite, halfSide, radius, [&](QRgb, qreal depth) { return shade(depth); });
    return sprite;
}

/// Draws a square of `size` from each corner of `sprite` into the same corner of `rect`.
void blitCorners(Surface &surface, const QRect &rect, const QImage &sprite, int size)
{
    for (const bool right : {false, true}) {
        for (const bool bottom : {false, true}) {
            const auto inward = [&](int by) {
                return QPoint(right ? rect.right() + 1 - by : rect.left(),
                              bottom ? rect.bottom() + 1 - by : rect.top());
            };
            surface.blit(inward(sprite.width()), sprite, QRect(inward(size), QSize(size, size)));
        }
    }
}

int halfOfShorterSide(QSize size)
{
    return std::max(0, std::min(size.width(), size.height()) / 2);
}

} // namespace

DeviceBox::DeviceBox(const QRect &rect, const BoxStyle &style, qreal scale)
    : m_rect(rect),
      m_fill(style.fill),
      m_border(over(style.border, style.fill)),
      m_radius(std::clamp(snap(style.radius * scale), 0, halfOfShorterSide(rect.size())))
{
    if (style.borderWidth > 0 && qAlpha(style.border) > 0) {
        m_borderWidth =
            std::min(std::max(1, snap(style.borderWidth * scale)), halfOfShorterSide(rect.size()));
    }
}

QRect DeviceBox::opaqueArea() const
{
    return qAlpha(m_fill) == 255 ? m_rect.adjusted(0, m_radius, 0, -m_radius) : QRect();
}

QRect DeviceBox::plainArea() const
{
    return m_rect.adjusted(m_borderWidth, cornerSize(), -m_borderWidth, -cornerSize());
}

void DeviceBox::draw(Surface &surface) const
{
    surface.fill(plainArea(), m_fill);
    const int corner = cornerSize();
    if (corner == 0)
        return;

    const int border = m_borderWidth;
    const QRect across = m_rect.adjusted(corner, 0, -corner, 0);
    const QRect down = m_rect.adjusted(0, corner, 0, -corner);
    const auto rows = [&](int top, int count) {
        return QRect(across.x(), top, across.width(), count);
    };
    surface.fill(rows(m_rect.top() + border, corner - border), m_fill);
    surface.fill(rows(down.bottom() + 1, corner - border), m_fill);
    if (border > 0) {
        surface.fill(rows(m_rect.top(), border), m_border);
        surface.fill(rows(m_rect.bottom() + 1 - border, border), m_border);
        surface.fill({down.left(), down.y(), border, down.height()}, m_border);
        surface.fill({down.right() + 1 - border, down.y(), border, down.height()}, m_border);
    }
    const QImage corners = cornerCache().get({0, m_radius, border, m_fill, m_border},
                                             [this] { return renderCorners(); });
    blitCorners(surface, m_rect, corners, corner);
}

QImage DeviceBox::renderCorners() const
{
    const QRgb fill = qPremultiply(m_fill);
    const QRgb border = qPremultiply(m_border);
    return symmetricSprite(cornerSize(), m_radius, [&](qreal depth) {
        const qreal inside = coverage(depth - m_borderWidth);
        return scaled(fill, inside) + scaled(border, coverage(depth) - inside);
    });
}

void drawShadow(Surface &surface, const QRect &outer, int blur, int radius, QRgb color)
{
    // The sprite holds the four corners with a straight stretch between them, which is repeated
    // along each edge.
    constexpr int kEdgeTile = 96;
    const int corner = std::min(std::max(radius + blur, 2 * blur), halfOfShorterSide(outer.size()));
    const int outerRadius = std::min(radius + blur, corner);
    const QImage sprite = cornerCache().get({1, corner, outerRadius, blur, color}, [&] {
        const QRgb darkest = qPremultiply(color);
        return symmetricSprite(corner + kEdgeTile / 2, outerRadius, [&](qreal depth) {
            const qreal progress = std::clamp<qreal>(depth / std::max(1, 2 * blur), 0, 1);
            return scaled(darkest, ease(Easing::InOutSine, progress));
        });
    });

    const QRect inner = outer.adjusted(corner, corner, -corner, -corner);
    const QPoint bottomRightPosition =
        outer.bottomRight() - QPoint(sprite.width() - 1, sprite.height() - 1);
    blitCorners(surface, outer, sprite, corner);
    for (int x = inner.left(); x <= inner.right(); x += kEdgeTile) {
        const int length = std::min(kEdgeTile, inner.right() + 1 - x);
        surface.blit({x - corner, outer.top()}, sprite, {x, outer.top(), length, corner});
        surface.blit({x - corner, bottomRightPosition.y()}, sprite,
                     {x, inner.bottom() + 1, length, corner});
    }
    for (int y = inner.top(); y <= inner.bottom(); y += kEdgeTile) {
        const int length = std::min(kEdgeTile, inner.bottom() + 1 - y);
        surface.blit({outer.left(), y - corner}, sprite, {outer.left(), y, corner, length});
        surface.blit({bottomRightPosition.x(), y - corner}, sprite,
                     {inner.right() + 1, y, corner, length});
    }
    surface.fill(inner, color);
}

void roundCorners(QImage &image, int radius)
{
    radius = std::min(radius, halfOfShorterSide(image.size()));
    shadeCorners(image, radius, radius,
                 [](QRgb pixel, qreal depth) { return scaled(pixel, coverage(depth)); });
}

} // namespace tactus
