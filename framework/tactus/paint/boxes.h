#pragma once

#include <tactus/paint/style.h>

namespace tactus {

class Surface;

/// A rounded box in device pixels, drawn as four cached corners and plain fills.
class DeviceBox {
public:
    DeviceBox(const QRect &rect, const BoxStyle &style, qreal scale);

    /// A large part that hides what is behind it; empty if the fill lets anything through.
    QRect opaqueArea() const;
    /// A large part that is all one colour.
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

/// Draws the shadow of a rounded box, which fades out towards the edges of `outer`.
void drawShadow(Surface &surface, const QRect &outer, int blur, int radius, QRgb color);

/// Makes the corners of a premultiplied image transparent.
void roundCorners(QImage &image, int radius);

} // namespace tactus
