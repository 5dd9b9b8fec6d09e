// A call to the surface costs more than blending the pixels of one glyph. The glyph masks of a line
// are therefore added into one mask, which is drawn in a single call. That mask is cached for a
// line that is drawn repeatedly, as a label is whenever its button changes colour.
#include <tactus/paint/text/line_painter.h>

#include <tactus/core/cache.h>
#include <tactus/paint/text/glyph_sprites.h>

#include <QtMath>

namespace tactus::text {

namespace {

constexpr qreal kHalfSubpixel = 0.5 / kSubpixels;

/// Holds how much the glyphs cover each pixel of an area, rotated as the surface is. Each row has a
/// margin of one block at both ends.
class LineMask {
public:
    void reset(const QRect &area, Rotation rotation)
    {
        m_area = area;
        m_rotation = rotation;
        m_size = turned(area.size(), rotation);
        m_stride = m_size.width() + 2 * kCoverageBlock;
        m_values.assign(size_t(m_stride) * m_size.height(), 0);
    }

    void add(const Sprite &sprite, QPoint origin)
    {
        const QRect target =
            turned(sprite.area.translated(origin - m_area.topLeft()), m_area.size(), m_rotation);
        const int top = std::max(0, -target.y());
        const int bottom = std::min(target.height(), m_size.height() - target.y());
        const int right = std::min(target.width(), m_size.width() - target.x());
        const int left = std::max(0, -target.x()) / kCoverageBlock * kCoverageBlock;
        if (top >= bottom || left >= right)
            return;
        // A block that crosses the left or right edge spills into the margin on that side.
        addCoverage({row(target.y() + top) + target.x() + left, m_stride},
                    {paddedToBlocks(right - left), bottom - top},
                    Rows<const quint8>{sprite.mask.data(), sprite.stride}.from(left, top));
    }

    void draw(Surface &surface, QPoint shift, QRgb color) const
    {
        surface.fillCoverage(m_area.translated(shift), {m_values.data() + kCoverageBlock, m_stride},
                             color);
    }

    qsizetype bytes() const { return qsizetype(sizeof(*this)) + std::ssize(m_values); }

private:
    quint8 *row(int y) { return m_values.data() + qsizetype(y) * m_stride + kCoverageBlock; }

    QRect m_area;
    Rotation m_rotation = Rotation::None;
    QSize m_size;
    int m_stride = 0;
    std::vector<quint8> m_values;
};

/// Returns the bounding rectangle of the parts of `ink` that are inside the surface's clips.
QRect visiblePart(const Surface &surface, const QRectF &ink)
{
    const QRect onSurface = (ink & QRectF(QPointF(), surface.size())).toAlignedRect();
    QRect visible;
    for (const QRect &clip : surface.clips())
        visible |= clip & onSurface;
    return visible;
}

/// Calls `use` with each tile of a glyph that overlaps `area`. The area is relative to the glyph's
/// origin.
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

/// Adds the glyphs that overlap `area` into `mask`. The area is relative to `anchor`. Colour emoji
/// cannot go into a mask, so they are drawn straight to the surface. Returns true if there were
/// none, which means that the mask holds the whole line.
bool sumGlyphs(LineMask &mask, Surface &surface, const ShapedLine &line, const QRect &area,
               QPoint anchor, QPointF offset, qreal pixelSize, QRgb color)
{
    mask.reset(area, surface.rotation());
    bool isAllMasks = true;
    const qreal left = area.left() - 1;
    const qreal right = area.right() + 2;
    qreal pen = 0;
    for (const Glyph &glyph : line.glyphs) {
        const qreal x = offset.x() + (pen + glyph.offsetX) * pixelSize + kHalfSubpixel;
        pen += glyph.advance;
        if (x < left || x > right) {
            const GlyphBounds bounds = glyph.typeface->bounds(glyph.id);
            if (x + bounds.right * pixelSize < left || x + bounds.left * pixelSize > right)
                continue;
        }
        const int column = qFloor(x);
        const QPoint origin(column, qFloor(offset.y() + glyph.offsetY * pixelSize + 0.5));
        const SpriteKey key{.typeface = glyph.typeface,
                            .pixelSize = float(pixelSize),
                            .glyph = glyph.id,
                            .subpixel = quint8((x - column) * kSubpixels),
                            .rotation = surface.rotation(),
                            .alpha = quint8(glyph.typeface->hasPictures() ? qAlpha(color) : 255)};
        forEachTile(key, area.translated(-origin), [&](const Sprite &sprite) {
            isAllMasks &= !sprite.mask.empty();
            if (sprite.mask.empty())
                surface.blit(anchor + origin + sprite.area.topLeft(), sprite.picture,
                             area.translated(anchor));
            else
                mask.add(sprite, origin);
        });
    }
    return isAllMasks;
}

/// A key holds every value that affects the mask of a whole line.
struct LineKey {
    quint64 line;
    qreal x;
    qreal y;
    qreal pixelSize;
    Rotation rotation;

    bool operator==(const LineKey &) const = default;
    friend size_t qHash(const LineKey &key, size_t seed) { return ::qHash(key.line, seed); }
};

} // namespace

void paintLine(Surface &surface, const ShapedLine &line, QPoint anchor, QPointF offset,
               qreal pixelSize, QRgb color, std::optional<quint64> id)
{
    constexpr qsizetype kMaxCachedBytes = 512 << 10;
    constexpr qreal kMaxCachedLinePixels = 32 << 10;
    static auto *const cache = new Cache<LineKey, LineMask>(kMaxCachedBytes);
    static auto *const mask = new LineMask;

    const QRectF ink = QRectF(line.ink.topLeft() * pixelSize + offset, line.ink.size() * pixelSize)
                           .adjusted(-kHalfSubpixel, -0.5, kHalfSubpixel, 0.5);
    const QRect visible = visiblePart(surface, ink.translated(anchor));
    if (line.ink.isEmpty() || visible.isEmpty())
        return;

    const bool isCacheable = id && ink.width() * ink.height() <= kMaxCachedLinePixels;
    const LineKey key{id.value_or(0), offset.x(), offset.y(), pixelSize, surface.rotation()};
    if (const LineMask *known = isCacheable ? cache->find(key) : nullptr) {
        known->draw(surface, anchor, color);
        return;
    }
    const QRect area = isCacheable ? ink.toAlignedRect() : visible.translated(-anchor);
    if (sumGlyphs(*mask, surface, line, area, anchor, offset, pixelSize, color) && isCacheable)
        cache->insert(key, *mask, mask->bytes());
    mask->draw(surface, anchor, color);
}

} // namespace tactus::text
