#include <tactus/paint/saved_pixels.h>

#include <tactus/paint/blend_portable.h>
#include <tactus/paint/boxes.h>

namespace tactus {

SavedPixels::SavedPixels(Surface &surface)
{
    qint64 count = 0;
    for (const QRect &clip : surface.clips())
        count += area(intersection(clip, {QPoint(), surface.size()}));
    m_pixels.reserve(count);
    surface.edit([this](Rows<QRgb> pixels, const QRect &part) {
        for (int y = 0; y < part.height(); ++y)
            m_pixels.insert(m_pixels.end(), pixels[y], pixels[y] + part.width());
    });
}

void SavedPixels::forEachPart(Surface &surface, auto change) const
{
    const QRgb *next = m_pixels.data();
    surface.edit([&](Rows<QRgb> pixels, const QRect &part) {
        change(pixels, part, Rows<const QRgb>{next, part.width()});
        next += area(part);
    });
}

void SavedPixels::fade(Surface &surface, qreal opacity) const
{
    forEachPart(surface, [&](Rows<QRgb> pixels, const QRect &part, Rows<const QRgb> saved) {
        mixPixels(pixels, part.size(), saved, 256 - qRound(opacity * 256));
    });
}

void SavedPixels::roundCorners(Surface &surface, const QRect &rect, int radius) const
{
    const QRect box = turned(rect, surface.size(), surface.rotation());
    radius = cornersOf(rect, radius)[0].width();
    forEachPart(surface, [&](Rows<QRgb> pixels, const QRect &part, Rows<const QRgb> saved) {
        for (int y = 0; y < part.height(); ++y) {
            for (int x = 0; x < part.width(); ++x) {
                const qreal kept = coverage(depthIn(box, radius, part.topLeft() + QPoint(x, y)));
                pixels[y][x] = portable::between(saved[y][x], pixels[y][x], quint32(kept * 256));
            }
        }
    });
}

std::array<QRect, 4> cornersOf(const QRect &rect, int radius)
{
    const int side = std::clamp(radius, 0, halfOfShorterSide(rect.size()));
    const int right = rect.right() + 1 - side;
    const int bottom = rect.bottom() + 1 - side;
    return {QRect(rect.x(), rect.y(), side, side), QRect(right, rect.y(), side, side),
            QRect(rect.x(), bottom, side, side), QRect(right, bottom, side, side)};
}

void drawRounded(Surface &surface, const QRect &rect, int radius, const std::function<void()> &draw)
{
    const std::span<const QRect> clips = surface.clips();
    std::vector<QRect> corners;
    for (const QRect &corner : cornersOf(rect, radius)) {
        for (const QRect &clip : clips) {
            if (overlap(corner, clip))
                corners.push_back(intersection(corner, clip));
        }
    }
    surface.setClips(corners);
    const SavedPixels saved(surface);
    surface.setClips(clips);
    draw();
    surface.setClips(corners);
    saved.roundCorners(surface, rect, radius);
    surface.setClips(clips);
}

} // namespace tactus
