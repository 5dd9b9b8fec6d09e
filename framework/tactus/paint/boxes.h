#pragma once

#include <tactus/paint/style.h>

namespace tactus {

class Surface;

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
    QImage renderCorners() const;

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
