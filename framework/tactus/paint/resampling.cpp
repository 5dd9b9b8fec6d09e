#include <tactus/paint/resampling.h>

#include <tactus/paint/tiles.h>

#include <array>

namespace tactus {
namespace {

constexpr QSize kChunkSize(256, 32);
constexpr size_t kPixelsInChunk = size_t(kChunkSize.width()) * kChunkSize.height();

/// A part of a surface, and the order in which the frame buffer stores its pixels.
struct Chunk {
    QRect area;
    QSize size; ///< The size of `area`, turned like the frame buffer.
    QPoint first; ///< The pixel of `area` that is stored first.
    QPoint across; ///< The step from one pixel to the next in a row of the frame buffer.
    QPoint down;
};

template <typename Draw>
void forEachChunk(Surface &surface, const QRect &area, Draw draw)
{
    const Rotation back = inverse(surface.rotation());
    const QPoint across = turned(QPoint(1, 0), back);
    const QPoint down = turned(QPoint(0, 1), back);
    forEachClip(surface, area, [&](const QRect &clip) {
        forEachTile(clip, turned(kChunkSize, back), clip, [&](const QRect &tile) {
            const QSize size = turned(tile.size(), back);
            const QPoint first = tile.topLeft() + turned({0, 0, 1, 1}, size, back).topLeft();
            draw(Chunk{tile, size, first, across, down});
        });
    });
}

/// Copies a chunk out of upright `values`, whose top left value belongs at `position`.
template <typename Value>
void turnChunk(const Chunk &chunk, Rows<const Value> values, QPoint position, Value *to)
{
    const auto offsetOf = [&](QPoint step) { return step.y() * values.stride + step.x(); };
    const qsizetype across = offsetOf(chunk.across);
    for (int y = 0; y < chunk.size.height(); ++y) {
        const Value *from = values.first + offsetOf(chunk.first - position + y * chunk.down);
        for (int x = 0; x < chunk.size.width(); ++x)
            *to++ = from[x * across];
    }
}

/// Returns a chunk whose steps visit the pixels that lie opposite those of `chunk` in `area`.
Chunk mirrorChunk(Chunk chunk, const QRect &area)
{
    chunk.first.setX(area.left() + area.right() - chunk.first.x());
    chunk.across.rx() *= -1;
    chunk.down.rx() *= -1;
    return chunk;
}

void blitChunk(Surface &surface, const Chunk &chunk, const QRgb *pixels, QImage::Format format)
{
    surface.blit(chunk.area.topLeft(),
                 QImage(reinterpret_cast<const uchar *>(pixels), chunk.size.width(),
                        chunk.size.height(), format));
}

qint64 toFixedPoint(qreal pixels)
{
    constexpr qreal kLimit = 1e10;
    return std::llround(std::clamp(pixels, -kLimit, kLimit) * (1 << SampleLine::kFractionBits));
}

} // namespace

void blitUpright(Surface &surface, QPoint position, const QImage &sprite, bool mirrored)
{
    if (surface.rotation() == Rotation::None && !mirrored) {
        surface.blit(position, sprite);
        return;
    }
    const QRect area(position, sprite.size());
    forEachChunk(surface, area, [&](const Chunk &chunk) {
        std::array<QRgb, kPixelsInChunk> pixels; // NOLINT(*-member-init)
        turnChunk(mirrored ? mirrorChunk(chunk, area) : chunk, rowsOf(sprite), position,
                  pixels.data());
        blitChunk(surface, chunk, pixels.data(), sprite.format());
    });
}

void fillUprightCoverage(Surface &surface, const QRect &area, Rows<const quint8> coverage,
                         QRgb color)
{
    if (surface.rotation() == Rotation::None) {
        surface.fillCoverage(area, coverage, color);
        return;
    }
    forEachChunk(surface, area, [&](const Chunk &chunk) {
        std::array<quint8, kPixelsInChunk + 3> values; // NOLINT(*-member-init)
        turnChunk(chunk, coverage, area.topLeft(), values.data());
        surface.fillCoverage(chunk.area, {values.data(), chunk.size.width()}, color);
    });
}

void blitMapped(Surface &surface, const QRect &area, const Mapping &mapping, const QImage &pixels,
                QPoint corner)
{
    // All that follows is whole numbers, so a pixel's value does not depend on where its chunk
    // starts. Samples are counted from the centre of the picture's first pixel.
    const QTransform &map = mapping.toPicture;
    const QPointF start = map.map(QPointF(0.5, 0.5)) - QPointF(0.5, 0.5);
    const qint64 startX = toFixedPoint(start.x()) - toFixedPoint(corner.x());
    const qint64 startY = toFixedPoint(start.y()) - toFixedPoint(corner.y());
    const auto moveX = [x = toFixedPoint(map.m11()), y = toFixedPoint(map.m21())](QPoint by) {
        return by.x() * x + by.y() * y;
    };
    const auto moveY = [x = toFixedPoint(map.m12()), y = toFixedPoint(map.m22())](QPoint by) {
        return by.x() * x + by.y() * y;
    };
    forEachChunk(surface, area, [&](const Chunk &chunk) {
        std::array<QRgb, kPixelsInChunk> samples; // NOLINT(*-member-init)
        const Rows<QRgb> rows{samples.data(), chunk.size.width()};
        for (int y = 0; y < chunk.size.height(); ++y) {
            const QPoint first = chunk.first + y * chunk.down - mapping.anchor;
            samplePixels(rows[y], chunk.size.width(), rowsOf(pixels), pixels.size(),
                         {startX + moveX(first), startY + moveY(first), moveX(chunk.across),
                          moveY(chunk.across)});
        }
        blitChunk(surface, chunk, samples.data(), pixels.format());
    });
}

} // namespace tactus
