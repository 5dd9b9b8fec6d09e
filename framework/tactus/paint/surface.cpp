#include <tactus/paint/surface.h>

namespace tactus {

QSize turned(QSize size, Rotation rotation)
{
    const bool sideways = rotation == Rotation::Quarter || rotation == Rotation::ThreeQuarters;
    return sideways ? size.transposed() : size;
}

QRect turned(const QRect &rect, QSize whole, Rotation rotation)
{
    const int fromRight = whole.width() - 1 - rect.right();
    const int fromBottom = whole.height() - 1 - rect.bottom();
    switch (rotation) {
    case Rotation::Quarter:
        return {fromBottom, rect.x(), rect.height(), rect.width()};
    case Rotation::Half:
        return {fromRight, fromBottom, rect.width(), rect.height()};
    case Rotation::ThreeQuarters:
        return {rect.y(), fromRight, rect.height(), rect.width()};
    case Rotation::None:
        break;
    }
    return rect;
}

QImage turned(const QImage &image, Rotation rotation)
{
    if (rotation == Rotation::None)
        return image;
    return image.transformed(QTransform().rotate(90 * int(rotation)));
}

Surface::Surface(QImage &target, Rotation rotation)
    : m_painter(&target),
      m_rotation(rotation),
      m_size(turned(target.size(), rotation)),
      m_whole(QPoint(), m_size),
      m_clips(&m_whole, 1)
{
}

void Surface::setOpacity(qreal opacity)
{
    m_painter.setOpacity(opacity);
}

void Surface::fill(const QRect &rect, QRgb color)
{
    if (qAlpha(color) == 0 || rect.isEmpty())
        return;
    for (const QRect &clip : m_clips) {
        if (const QRect part = rect & clip; !part.isEmpty())
            m_painter.fillRect(turned(part, m_size, m_rotation), QColor::fromRgba(color));
    }
}

void Surface::blit(QPoint position, const QImage &sprite)
{
    blit(position, sprite, m_whole);
}

void Surface::blit(QPoint position, const QImage &sprite, const QRect &area)
{
    const QSize upright = turned(sprite.size(), m_rotation);
    const QRect covered = QRect(position, upright) & area;
    for (const QRect &clip : m_clips) {
        if (const QRect part = covered & clip; !part.isEmpty()) {
            m_painter.drawImage(turned(part, m_size, m_rotation).topLeft(), sprite,
                                turned(part.translated(-position), upright, m_rotation));
        }
    }
}

} // namespace tactus
