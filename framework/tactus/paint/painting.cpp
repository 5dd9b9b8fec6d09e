#include <tactus/paint/painting.h>

#include <tactus/paint/placed_painter.h>
#include <tactus/paint/resampling.h>
#include <tactus/paint/tiles.h>

#include <cstring>

namespace tactus {
namespace {

/// Adds to a region, but keeps it simple enough for QPainter to clip to quickly.
void addRoughly(QRegion &region, const QRect &rect)
{
    constexpr int kMaxRects = 32;
    region += rect;
    if (region.rectCount() > kMaxRects)
        region = region.boundingRect();
}

/// Returns the areas in which two images of the same size differ.
std::vector<QRect> differences(const QImage &one, const QImage &other)
{
    constexpr int kSide = ChangedBlocks::kSide;
    const Rows<const QRgb> left = rowsOf(one);
    const Rows<const QRgb> right = rowsOf(other);
    ChangedBlocks changed;
    std::vector<char> differs((one.width() + kSide - 1) / kSide);
    forEachTile(one.rect(), {one.width(), kSide}, one.rect(), [&](const QRect &band) {
        // Reading along whole rows is much faster than reading one block at a time.
        std::ranges::fill(differs, false);
        for (int y = band.top(); y <= band.bottom(); ++y) {
            const auto isSame = [&](auto from, auto to) {
                const qsizetype x = (from - differs.begin()) * kSide;
                const qsizetype count = std::min<qsizetype>((to - from) * kSide, band.width() - x);
                return std::memcmp(left[y] + x, right[y] + x, count * sizeof(QRgb)) == 0;
            };
            for (auto from = std::ranges::find(differs, false); from != differs.end();) {
                const auto to = std::find(from, differs.end(), true);
                for (auto block = isSame(from, to) ? to : from; block != to; ++block)
                    *block = !isSame(block, block + 1);
                from = std::find(to, differs.end(), false);
            }
        }
        forEachTile(band, {kSide, kSide}, band, [&](const QRect &block) {
            if (differs[block.x() / kSide])
                changed.add(block);
        });
    });
    return changed.take();
}

} // namespace

Painting::Painting(const QRectF &bounds, PaintKey key, PaintFunction function, Opaque opaque)
    : m_bounds(bounds),
      m_key(std::move(key)),
      m_function(std::move(function)),
      m_opaque(opaque),
      m_id(newTileOwnerId())
{
}

Painting::~Painting()
{
    dropTiles();
}

bool Painting::equals(const Painting &other) const
{
    return this == &other || (m_opaque == other.m_opaque && m_key.matches(other.m_key));
}

void Painting::takeOver(Painting &old)
{
    std::swap(m_id, old.m_id);
    std::swap(m_tiles, old.m_tiles);
    m_size = old.m_size;
    m_tileSize = old.m_tileSize;
    m_rotation = old.m_rotation;
    m_changed = old.m_changed;
    m_couldBeDirect = old.m_couldBeDirect;
    m_isDrawnInParts = old.m_isDrawnInParts;
    m_isReplaced = old.m_isReplaced || !equals(old);
    m_stale = m_isReplaced ? whole() : old.m_stale;
}

void Painting::invalidate(const QRectF &rect)
{
    addRoughly(m_stale, pixelsOf(rect));
    m_isReplaced |= !m_size.isEmpty() && pixelsOf(rect) == whole();
    if (!m_isReplaced)
        m_changed += m_stale;
}

void Painting::drawOver(const QRectF &rect, const PaintFunction &function)
{
    const QRect pixels = pixelsOf(rect);
    addRoughly(m_changed, pixels);
    forEachTile(whole(), m_tileSize, pixels, [&](const QRect &tile) {
        if (QImage image = takeTile(idOf(tile)); !image.isNull()) {
            run(function, image, tile, pixels & tile);
            keepTile(idOf(tile), image);
        }
    });
}

std::vector<QRect> Painting::takeChanges(const Placement &placement, const QRect &visible,
                                         bool isInLayer)
{
    // Comparing does not pay for a small tile, or for one that is mostly out of sight.
    constexpr qint64 kWorthComparing = qint64(96) * 96;
    // A clip saves little on a small tile, and it shifts the dashes of QPainter's curves.
    constexpr qint64 kWorthClipping = qint64(256) * 256;
    const QRect target = fitTo(placement);
    const QRect shown = intersection(visible.translated(-target.topLeft()), whole());
    const bool isReplaced = std::exchange(m_isReplaced, false);
    const QRegion changed = std::exchange(m_changed, {});
    m_isDirect = isReplaced && m_couldBeDirect && !isInLayer;
    if (m_isDirect)
        return {visible};
    std::vector<QRect> changes(changed.begin(), changed.end());
    forEachTile(whole(), m_tileSize, shown, [&](const QRect &tile) {
        const QRect part = tile & shown;
        const bool mayCompare =
            !m_isWidget && area(part) > std::max(kWorthComparing, area(tile) * 3 / 4);
        if (isReplaced && mayCompare && redrawAndCompare(tile, changes))
            return;
        if (isReplaced)
            changes.push_back(part);
        if (SpriteCache::large().find(idOf(tile)))
            currentTile(tile, part, area(tile) > kWorthClipping ? part : tile);
    });
    for (QRect &change : changes)
        change = intersection(change, shown).translated(target.topLeft());
    return changes;
}

void Painting::draw(Surface &surface, const Placement &placement)
{
    const QRect target = fitTo(placement);
    const Rotation rotation = m_isWidget ? surface.rotation() : Rotation::None;
    if (std::exchange(m_rotation, rotation) != rotation)
        dropTiles();
    m_isReplaced = false;
    m_couldBeDirect =
        m_isWidget && isOpaque() && m_tileSize == m_size && surface.pixelsInPlace(target).first;
    if (std::exchange(m_isDirect, false) && m_couldBeDirect) {
        drawDirectly(surface, target);
        return;
    }
    forEachClip(surface, target, [&](const QRect &clip) {
        const QRect needed = clip.translated(-target.topLeft());
        forEachTile(whole(), m_tileSize, needed, [&](const QRect &tile) {
            const QPoint corner = target.topLeft() + tile.topLeft();
            if (const QImage image = currentTile(tile, needed, tile); m_isWidget)
                surface.blit(corner, image);
            else
                blitUpright(surface, corner, image);
        });
    });
}

void Painting::drawDirectly(Surface &surface, const QRect &target)
{
    QRegion region;
    for (const QRect &clip : surface.clips())
        region += (clip & target).translated(-target.topLeft());
    const Rows<QRgb> pixels = surface.pixelsInPlace(target);
    const QSize size = turned(m_size, m_rotation);
    QImage image(reinterpret_cast<uchar *>(pixels.first), size.width(), size.height(),
                 pixels.stride * qsizetype(sizeof(QRgb)), format());
    m_isDrawnInParts |= region != whole();
    if (!region.isEmpty())
        run(m_function, image, whole(), region);
}

QImage::Format Painting::format() const
{
    return isOpaque() ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied;
}

QRect Painting::fitTo(const Placement &placement)
{
    const QRect target = placement.snapped(m_bounds);
    const QSize tileSize = cacheTileSize(target.size(), placement);
    if (target.size() != m_size || tileSize != m_tileSize) {
        dropTiles();
        m_size = target.size();
        m_tileSize = tileSize;
        m_stale = {};
    }
    return target;
}

void Painting::dropTiles()
{
    for (const SpriteId &id : std::exchange(m_tiles, {}))
        SpriteCache::large().take(id);
}

QRect Painting::pixelsOf(const QRectF &rect) const
{
    const QRectF inside = (rect & m_bounds).translated(-m_bounds.topLeft());
    if (!inside.isValid())
        return {};
    const QTransform toPixels = QTransform::fromScale(m_size.width() / m_bounds.width(),
                                                      m_size.height() / m_bounds.height());
    // The extra pixel is for antialiasing.
    return toPixels.mapRect(inside).toAlignedRect().adjusted(-1, -1, 1, 1) & whole();
}

SpriteId Painting::idOf(const QRect &tile, bool isSpare) const
{
    return {SpriteId::PaintingTile, {m_id, tile.x(), tile.y(), isSpare}};
}

QImage Painting::takeTile(const SpriteId &id) const
{
    const std::unique_ptr<QImage> image = SpriteCache::large().take(id);
    return image ? *image : QImage();
}

QImage Painting::keepTile(const SpriteId &id, const QImage &image)
{
    if (std::ranges::find(m_tiles, id) == m_tiles.end())
        m_tiles.push_back(id);
    return SpriteCache::large().keep(id, image);
}

QImage Painting::currentTile(const QRect &tile, const QRect &needed, const QRect &worthDrawing)
{
    const SpriteId id = idOf(tile);
    if (const QImage *kept = SpriteCache::large().find(id);
        kept && !m_stale.intersects(needed & tile))
        return *kept;
    QImage image = takeTile(id);
    redraw(image, tile, image.isNull() ? tile : m_stale & worthDrawing);
    return keepTile(id, image);
}

bool Painting::redrawAndCompare(const QRect &tile, std::vector<QRect> &changes)
{
    const QImage old = takeTile(idOf(tile));
    if (old.isNull())
        return false;
    QImage image = takeTile(idOf(tile, true));
    redraw(image, tile, tile);
    for (const QRect &change : differences(old, image))
        changes.push_back(
            turned(change, image.size(), inverse(m_rotation)).translated(tile.topLeft()));
    // The old image is kept to draw the next change into, since fresh memory is slow to touch.
    keepTile(idOf(tile, true), old);
    keepTile(idOf(tile), image);
    return true;
}

void Painting::redraw(QImage &image, const QRect &tile, const QRegion &region)
{
    if (image.isNull()) {
        image = QImage(turned(tile.size(), m_rotation), format());
        image.fill(0);
    } else if (!isOpaque()) {
        const Rows<QRgb> rows{reinterpret_cast<QRgb *>(image.bits()), image.width()};
        for (const QRect &rect : inImage(tile, region))
            fillPixels(rows.from(rect.x(), rect.y()), rect.size(), 0);
    }
    m_stale -= region;
    m_isDrawnInParts |= region != tile;
    run(m_function, image, tile, region);
}

QRegion Painting::inImage(const QRect &tile, const QRegion &region) const
{
    QRegion result;
    for (const QRect &rect : region)
        result += turned(rect.translated(-tile.topLeft()), tile.size(), m_rotation);
    return result;
}

void Painting::run(const PaintFunction &function, QImage &image, const QRect &tile,
                   const QRegion &region) const
{
    const qreal scaleX = m_size.width() / m_bounds.width();
    const qreal scaleY = m_size.height() / m_bounds.height();
    QTransform toPixels =
        QImage::trueMatrix(QTransform().rotate(90 * int(m_rotation)), tile.width(), tile.height());
    toPixels.translate(-tile.x(), -tile.y()).scale(scaleX, scaleY);
    toPixels.translate(-m_bounds.x(), -m_bounds.y());
    // QPainter ignores a pixel ratio below 1.
    paintPlaced(
        image,
        {toPixels, std::max<qreal>(1, scaleX), m_bounds.size().toSize(), inImage(tile, region)},
        function);
}

} // namespace tactus
