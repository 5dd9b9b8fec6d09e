#include <tactus/paint/boxes.h>

#include <tactus/core/tween.h>
#include <tactus/paint/color.h>
#include <tactus/paint/pixels.h>
#include <tactus/paint/resampling.h>
#include <tactus/paint/saved_pixels.h>
#include <tactus/paint/sprite_cache.h>
#include <tactus/paint/tiles.h>

namespace tactus {
namespace {

SpriteCache &cornerCache()
{
    static auto *const cache = new SpriteCache(4 << 20);
    return *cache;
}

/// Larger corners, as in a deep zoom, are not cached. Only their visible pixels are computed.
constexpr int kLargestCachedCorner = 256;

QRgb scaled(QRgb premultiplied, qreal amount)
{
    const auto factor = quint32(amount * 256);
    return ((premultiplied & 0xff00ff) * factor >> 8 & 0xff00ff)
        | ((premultiplied >> 8 & 0xff00ff) * factor & 0xff00ff00);
}

/// Replaces each pixel in the four corner squares of `image` by `shade(pixel, depth)`, where
/// `depth` is the result of `depthIn`.
template <typename Shade>
void shadeCorners(QImage &image, int cornerSize, int radius, Shade shade)
{
    const int right = image.width() - 1;
    for (int y = 0; y < cornerSize; ++y) {
        auto *top = reinterpret_cast<QRgb *>(image.scanLine(y));
        auto *bottom = reinterpret_cast<QRgb *>(image.scanLine(image.height() - 1 - y));
        for (int x = 0; x < cornerSize; ++x) {
            const qreal depth = depthIn(image.rect(), radius, {x, y});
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

/// Blends `shade(depth)` over the visible pixels of `area`, which is a part of the rounded `rect`.
template <typename Shade>
void shadeArea(Surface &surface, const QRect &area, const QRect &rect, int radius, Shade shade)
{
    forEachClip(surface, area, [&](const QRect &clip) {
        forEachTile(clip, {256, 64}, clip, [&](const QRect &tile) {
            QImage sprite(tile.size(), QImage::Format_ARGB32_Premultiplied);
            for (int y = 0; y < tile.height(); ++y) {
                auto *row = reinterpret_cast<QRgb *>(sprite.scanLine(y));
                for (int x = 0; x < tile.width(); ++x)
                    row[x] = shade(depthIn(rect, radius, tile.topLeft() + QPoint(x, y)));
            }
            blitUpright(surface, tile.topLeft(), sprite);
        });
    });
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
    const auto shade = [this](qreal depth) {
        const qreal inside = coverage(depth - m_borderWidth);
        return scaled(qPremultiply(m_fill), inside)
            + scaled(qPremultiply(m_border), coverage(depth) - inside);
    };
    if (corner > kLargestCachedCorner) {
        for (const QRect &square : cornersOf(m_rect, corner))
            shadeArea(surface, square, m_rect, m_radius, shade);
        return;
    }
    const QImage corners =
        cornerCache().get({SpriteId::Corners, {m_radius, border, m_fill, m_border}},
                          [&] { return symmetricSprite(corner, m_radius, shade); });
    blitCorners(surface, m_rect, corners, corner);
}

void drawShadow(Surface &surface, const QRect &outer, int blur, int radius, QRgb color)
{
    // The sprite holds the four corners with a straight stretch between them, which is repeated
    // along each edge.
    constexpr int kEdgeTile = 96;
    const int corner = std::min(std::max(radius + blur, 2 * blur), halfOfShorterSide(outer.size()));
    const int outerRadius = std::min(radius + blur, corner);
    const auto shade = [blur, darkest = qPremultiply(color)](qreal depth) {
        const qreal progress = std::clamp<qreal>(depth / std::max(1, 2 * blur), 0, 1);
        return scaled(darkest, ease(Easing::InOutSine, progress));
    };
    const QRect inner = outer.adjusted(corner, corner, -corner, -corner);
    surface.fill(inner, color);
    if (corner > kLargestCachedCorner) {
        subtract(outer, inner,
                 [&](const QRect &edge) { shadeArea(surface, edge, outer, outerRadius, shade); });
        return;
    }
    const QImage sprite =
        cornerCache().get({SpriteId::Shadow, {corner, outerRadius, blur, color}}, [&] {
            return symmetricSprite(corner + kEdgeTile / 2, outerRadius, shade);
        });

    const QPoint bottomRightPosition =
        outer.bottomRight() - QPoint(sprite.width() - 1, sprite.height() - 1);
    blitCorners(surface, outer, sprite, corner);
    const QRect shown = intersection(outer, {QPoint(), surface.size()});
    for (int x = std::max(inner.left(), shown.left()); x <= std::min(inner.right(), shown.right());
         x += kEdgeTile) {
        const int length = std::min(kEdgeTile, inner.right() + 1 - x);
        surface.blit({x - corner, outer.top()}, sprite, {x, outer.top(), length, corner});
        surface.blit({x - corner, bottomRightPosition.y()}, sprite,
                     {x, inner.bottom() + 1, length, corner});
    }
    for (int y = std::max(inner.top(), shown.top()); y <= std::min(inner.bottom(), shown.bottom());
         y += kEdgeTile) {
        const int length = std::min(kEdgeTile, inner.bottom() + 1 - y);
        surface.blit({outer.left(), y - corner}, sprite, {outer.left(), y, corner, length});
        surface.blit({bottomRightPosition.x(), y - corner}, sprite,
                     {inner.right() + 1, y, corner, length});
    }
}

void roundCorners(QImage &image, int radius)
{
    radius = std::min(radius, halfOfShorterSide(image.size()));
    shadeCorners(image, radius, radius,
                 [](QRgb pixel, qreal depth) { return scaled(pixel, coverage(depth)); });
}

} // namespace tactus
