#include <tactus/paint/surface.h>

#include <tactus/paint/pixels.h>

#include <cstring>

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
    : m_target(target),
      m_painter(&target),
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
        if (const QRect part = intersection(rect, clip); !part.isEmpty())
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
    const QRect covered = intersection(QRect(position, upright), area);
    for (const QRect &clip : m_clips) {
        const QRect part = intersection(covered, clip);
        if (part.isEmpty())
            continue;
        const QRect to = turned(part, m_size, m_rotation);
        const QRect from = turned(part.translated(-position), upright, m_rotation);
        if (part.size() != QSize(1, 1)) {
            m_painter.drawImage(to.topLeft(), sprite, from);
        } else { // QPainter would turn a single pixel into a fill, which rounds another way.
            m_painter.setClipRect(to);
            m_painter.drawImage(to.topLeft() - from.topLeft(), sprite);
            m_painter.setClipping(false);
        }
    }
}

void Surface::scroll(const QRect &rect, QPoint by)
{
    const QRect area = intersection(rect, m_whole);
    const QRect landing = intersection(area, area.translated(by));
    if (landing.isEmpty())
        return;
    const QRect to = turned(landing, m_size, m_rotation);
    const QRect from = turned(landing.translated(-by), m_size, m_rotation);
    const qsizetype pixelBytes = m_target.depth() / 8;
    const qsizetype stride = m_target.bytesPerLine();
    uchar *bits = m_target.bits();
    for (int i = 0; i < to.height(); ++i) {
        const int row = to.y() <= from.y() ? i : to.height() - 1 - i;
        std::memmove(bits + (to.y() + row) * stride + to.x() * pixelBytes,
                     bits + (from.y() + row) * stride + from.x() * pixelBytes,
                     to.width() * pixelBytes);
    }
}

} // namespace tactus
