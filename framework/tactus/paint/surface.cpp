#include <tactus/paint/surface.h>

#include <tactus/paint/pixels.h>

#include <cstring>

namespace tactus {

QPoint turned(QPoint movement, Rotation rotation)
{
    for (int quarter = 0; quarter < int(rotation); ++quarter)
        movement = {-movement.y(), movement.x()};
    return movement;
}

QImage turned(const QImage &image, Rotation rotation)
{
    if (rotation == Rotation::None)
        return image;
    return image.transformed(QTransform().rotate(90 * int(rotation)));
}

Surface::Surface(QImage &target, Rotation rotation, const ScrollRing &ring)
    : m_target(target),
      m_ring(ring),
      m_rotation(rotation),
      m_size(turned(target.size(), rotation)),
      m_whole(QPoint(), m_size),
      m_clips(&m_whole, 1)
{
    if (target.format() == QImage::Format_RGB32
        || target.format() == QImage::Format_ARGB32_Premultiplied) {
        m_pixels = {reinterpret_cast<QRgb *>(target.bits()), target.bytesPerLine() / 4};
    }
}

QImage::Format Surface::opaqueFormat() const
{
    if (m_target.format() == QImage::Format_RGB16)
        return QImage::Format_RGB16;
    const bool isRedFirst = m_target.format() == QImage::Format_RGBX8888
        || m_target.format() == QImage::Format_RGBA8888
        || m_target.format() == QImage::Format_RGBA8888_Premultiplied;
    return isRedFirst ? QImage::Format_RGBX8888 : QImage::Format_RGB32;
}

QPainter &Surface::painter()
{
    if (!m_painter)
        m_painter.emplace(&m_target);
    return *m_painter;
}

template <typename Draw>
void Surface::forEachPart(const QRect &area, const QRect &source, Draw draw) const
{
    const QRect onSurface = intersection(area, m_whole);
    for (const QRect &clip : m_clips) {
        const QRect part = intersection(onSurface, clip);
        if (part.isEmpty())
            continue;
        const QRect to = turned(part, m_size, m_rotation);
        const QPoint from =
            turned(part.translated(-source.topLeft()), source.size(), m_rotation).topLeft();
        m_ring.forEachPart(to, [&](const QRect &piece, QPoint shift) {
            draw(piece.translated(shift), from + piece.topLeft() - to.topLeft());
        });
    }
}

void Surface::fill(const QRect &rect, QRgb color)
{
    if (qAlpha(color) == 0)
        return;
    const bool isOpaque = qAlpha(color) == 255;
    forEachPart(rect, rect, [&](const QRect &to, QPoint) {
        if (isOpaque && m_pixels.first) {
            fillPixels(pixelsAt(to.topLeft()), to.size(), color);
            return;
        }
        // Qt passes a tall blended fill to its thread pool, which costs several times as much CPU
        // time. Filling in strips avoids that.
        constexpr int kStrip = 64;
        for (int y = to.top(); y <= to.bottom(); y += kStrip) {
            painter().fillRect(to.x(), y, to.width(), std::min(kStrip, to.bottom() + 1 - y),
                               QColor::fromRgba(color));
        }
    });
}

void Surface::blit(QPoint position, const QImage &sprite)
{
    blit(position, sprite, m_whole);
}

void Surface::blit(QPoint position, const QImage &sprite, const QRect &area)
{
    // From this width on, QPainter is faster in spite of its set-up, because it uses wider vectors.
    constexpr int kMinWidthForQPainter = 48;
    const QRect whole(position, turned(sprite.size(), m_rotation));
    forEachPart(intersection(whole, area), whole, [&](const QRect &to, QPoint from) {
        const bool isOpaque = sprite.format() == QImage::Format_RGB32;
        if (m_pixels.first && (isOpaque || to.width() < kMinWidthForQPainter)) {
            (isOpaque ? copyPixels : blendPixels)(pixelsAt(to.topLeft()), to.size(),
                                                  rowsOf(sprite).from(from.x(), from.y()));
        } else if (to.size() != QSize(1, 1)) {
            painter().drawImage(to.topLeft(), sprite, QRect(from, to.size()));
        } else {
            // QPainter draws a one-pixel source as a fill, which rounds differently. Clipping the
            // whole sprite to that pixel gives the same value as drawing a larger part would.
            painter().setClipRect(to);
            painter().drawImage(to.topLeft() - from, sprite);
            painter().setClipping(false);
        }
    });
}

void Surface::fillCoverage(const QRect &area, Rows<const quint8> coverage, QRgb color)
{
    if (m_pixels.first) {
        const QRgb ink = qPremultiply(color);
        forEachPart(area, area, [&](const QRect &to, QPoint from) {
            blendCoverage(pixelsAt(to.topLeft()), to.size(), coverage.from(from.x(), from.y()),
                          ink);
        });
        return;
    }
    // For other pixel formats, the coverage becomes a sprite that QPainter can blend.
    QImage sprite(turned(area.size(), m_rotation), QImage::Format_ARGB32_Premultiplied);
    sprite.fill(0);
    blendCoverage({reinterpret_cast<QRgb *>(sprite.bits()), sprite.width()}, sprite.size(),
                  coverage, qPremultiply(color));
    blit(area.topLeft(), sprite);
}

void Surface::edit(const std::function<void(Rows<QRgb>, const QRect &)> &change)
{
    forEachPart(m_whole, m_whole, [&](const QRect &to, QPoint from) {
        if (m_pixels.first) {
            change(pixelsAt(to.topLeft()), {from, to.size()});
            return;
        }
        QImage copy = m_target.copy(to).convertToFormat(QImage::Format_RGB32);
        change({reinterpret_cast<QRgb *>(copy.bits()), copy.width()}, {from, to.size()});
        painter().drawImage(to.topLeft(), copy);
    });
}

Rows<QRgb> Surface::pixelsInPlace(const QRect &rect) const
{
    const QRect pixels = turned(rect, m_size, m_rotation);
    const bool isInOrder = !m_ring.isRolled() || !overlap(pixels, m_ring.area());
    if (!m_pixels.first || !isInOrder || !m_whole.contains(rect))
        return {};
    return pixelsAt(pixels.topLeft());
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
        // The rows are moved in the order that overwrites none before it has been read.
        const int row = to.y() <= from.y() ? i : to.height() - 1 - i;
        std::memmove(bits + (to.y() + row) * stride + to.x() * pixelBytes,
                     bits + (from.y() + row) * stride + from.x() * pixelBytes,
                     to.width() * pixelBytes);
    }
}

} // namespace tactus
