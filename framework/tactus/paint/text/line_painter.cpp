// A call to the surface costs more than the pixels of a glyph. So the masks of a line are summed
// into one, which is coloured and drawn in a single call.
#include <tactus/paint/text/line_painter.h>

#include <tactus/paint/text/glyph_sprites.h>

#include <QtMath>

#include <cstring>

namespace tactus::text {

namespace {

// GCC and Clang compile arithmetic on this to the vector instructions of any processor.
using MaskBlock = quint8 __attribute__((vector_size(kMaskBlock)));

MaskBlock loadBlock(const quint8 *from)
{
    MaskBlock block;
    std::memcpy(&block, from, sizeof block);
    return block;
}

void addBlock(quint8 *to, MaskBlock added)
{
    MaskBlock sum = loadBlock(to) + added;
    sum |= MaskBlock(sum < added); // Saturates.
    std::memcpy(to, &sum, sizeof sum);
}

/// The coverage of an area of the surface, turned as the surface is.
class Coverage {
public:
    void reset(const QRect &area, Rotation rotation)
    {
        m_area = area;
        m_rotation = rotation;
        m_size = turned(area.size(), rotation);
        m_stride = m_size.width() + 2 * kMaskBlock;
        m_values.assign(size_t(m_stride) * m_size.height(), 0);
    }

    void add(const Sprite &sprite, QPoint origin)
    {
        const QRect target =
            turned(sprite.area.translated(origin - m_area.topLeft()), m_area.size(), m_rotation);
        const int top = std::max(0, -target.y());
        const int bottom = std::min(target.height(), m_size.height() - target.y());
        const int right = std::min(target.width(), m_size.width() - target.x());
        const qsizetype stride = m_stride;
        const qsizetype spriteStride = sprite.stride;
        if (top >= bottom)
            return;
        // Blocks that straddle an edge spill into the margins.
        for (int x = std::max(0, -target.x()) / kMaskBlock * kMaskBlock; x < right;
             x += kMaskBlock) {
            const quint8 *from = sprite.mask.data() + top * spriteStride + x;
            quint8 *to = row(target.y() + top) + target.x() + x;
            for (int y = 0; y < bottom - top; ++y)
                addBlock(to + y * stride, loadBlock(from + y * spriteStride));
        }
    }

    void draw(Surface &surface, QRgb color)
    {
        surface.fillCoverage(m_area, {row(0), m_stride}, color);
    }

private:
    quint8 *row(int y) { return m_values.data() + qsizetype(y) * m_stride + kMaskBlock; }

    QRect m_area;
    Rotation m_rotation = Rotation::None;
    QSize m_size;
    int m_stride = 0;
    std::vector<quint8> m_values;
};

/// The part of `ink` that the clips leave open, or a rectangle around those parts.
QRect visiblePart(const Surface &surface, const QRectF &ink)
{
    const QRect onSurface = (ink & QRectF(QPointF(), surface.size())).toAlignedRect();
    QRect visible;
    for (const QRect &clip : surface.clips())
        visible |= clip & onSurface;
    return visible;
}

/// Calls `use` with each tile of a glyph that reaches into `area`, given from the glyph's origin.
void forEachTile(const SpriteKey &glyph, const QRect &area, auto use)
{
    const Sprite &first = glyphSprite(glyph);
    if (first.area == first.glyphArea) {
        if (!first.area.isEmpty())
            use(first);
        return;
    }
    const QRect wanted = (area & first.glyphArea).translated(-first.glyphArea.topLeft());
    if (wanted.isEmpty())
        return;
    SpriteKey key = glyph;
    for (key.row = wanted.top() / kTileSize; key.row <= wanted.bottom() / kTileSize; ++key.row) {
        for (key.column = wanted.left() / kTileSize; key.column <= wanted.right() / kTileSize;
             ++key.column)
            use(glyphSprite(key));
    }
}

} // namespace

void paintLine(Surface &surface, const ShapedLine &line, QPoint anchor, QPointF offset,
               qreal pixelSize, QRgb color)
{
    constexpr qreal kHalfStep = 0.5 / kSubpixels;
    const QRectF ink(line.ink.topLeft() * pixelSize + offset, line.ink.size() * pixelSize);
    const QRect area =
        visiblePart(surface, ink.adjusted(-kHalfStep, -0.5, kHalfStep, 0.5).translated(anchor));
    if (line.ink.isEmpty() || area.isEmpty())
        return;

    static auto *const coverage = new Coverage;
    coverage->reset(area, surface.rotation());
    const qreal left = area.left() - anchor.x() - 1;
    const qreal right = area.right() - anchor.x() + 2;
    qreal pen = 0;
    for (const Glyph &glyph : line.glyphs) {
        const qreal x = offset.x() + (pen + glyph.offsetX) * pixelSize + kHalfStep;
        pen += glyph.advance;
        if (x < left || x > right) {
            const GlyphBounds bounds = glyph.typeface->bounds(glyph.id);
            if (x + bounds.right * pixelSize < left || x + bounds.left * pixelSize > right)
                continue;
        }
        const int column = qFloor(x);
        const QPoint origin =
            anchor + QPoint(column, qFloor(offset.y() + glyph.offsetY * pixelSize + 0.5));
        const SpriteKey key{.typeface = glyph.typeface,
                            .pixelSize = float(pixelSize),
                            .glyph = glyph.id,
                            .subpixel = quint8((x - column) * kSubpixels),
                            .rotation = surface.rotation(),
                            .alpha = quint8(glyph.typeface->hasPictures() ? qAlpha(color) : 255)};
        forEachTile(key, area.translated(-origin), [&](const Sprite &sprite) {
            if (sprite.mask.empty())
                surface.blit(origin + sprite.area.topLeft(), sprite.picture, area);
            else
                coverage->add(sprite, origin);
        });
    }
    coverage->draw(surface, color);
}

} // namespace tactus::text
