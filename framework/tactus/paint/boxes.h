#pragma once

#include <tactus/paint/style.h>

#include <cmath>

namespace tactus {

class Surface;

inline int halfOfShorterSide(QSize size)
{
    return std::max(0, std::min(size.width(), size.height()) / 2);
}

/// Returns how many pixels the centre of `pixel` lies inside the outline of a rounded rectangle.
/// The result is negative outside the outline.
inline qreal depthIn(const QRect &rect, int radius, QPoint pixel)
{
    const qreal dx = radius - 0.5 - std::min(pixel.x() - rect.left(), rect.right() - pixel.x());
    const qreal dy = radius - 0.5 - std::min(pixel.y() - rect.top(), rect.bottom() - pixel.y());
    return radius - (dx > 0 && dy > 0 ? std::sqrt(dx * dx + dy * dy) : std::max(dx, dy));
}

/// Returns the share of a pixel, from 0 to 1, that a shape covers if the pixel's centre is `depth`
/// inside its outline.
inline qreal coverage(qreal depth)
{
    return std::clamp<qreal>(depth + 0.5, 0, 1);
}

/// A rounded box in device pixels. It is drawn as four cached corners and a few plain fills, which
/// is much faster than filling a path.
class DeviceBox {
public:
    DeviceBox(const QRect &rect, const BoxStyle &style, qreal scale);

    /// Returns a large part of the box that hides whatever is behind it. The result is empty if the
    /// fill is translucent.
    QRect opaqueArea() const;
    /// Returns a large part of the box in which every pixel has the fill colour.
    QRect plainArea() const;

    void draw(Surface &surface) const;

private:
    int cornerSize() const { return std::max(m_radius, m_borderWidth); }

    QRect m_rect;
    QRgb m_fill;
    QRgb m_border;
    int m_borderWidth = 0;
    int m_radius;
};

/// Draws the shadow of a rounded box. `outer` is the box grown by `blur` on each side, and the
/// shadow fades to nothing at its edges.
void drawShadow(Surface &surface, const QRect &outer, int blur, int radius, QRgb color);

/// Rounds the corners of a premultiplied image by making them transparent.
void roundCorners(QImage &image, int radius);

} // namespace tactus
