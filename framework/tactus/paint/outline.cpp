#include <tactus/paint/outline.h>

#include <tactus/core/cache.h>
#include <tactus/paint/resampling.h>
#include <tactus/paint/tiles.h>

#include <cstring>

namespace tactus {

namespace {

using Mask = CoverageMask;
using MaskId = std::pair<qint64, QPoint>;

Cache<MaskId, std::shared_ptr<const Mask>> &maskCache()
{
    static auto *const cache = new Cache<MaskId, std::shared_ptr<const Mask>>;
    return *cache;
}

/// Rounds down to the edge of a block.
int blockStart(int pixel)
{
    return pixel & -Mask::kSide;
}

} // namespace

Outline::Outline(const QPainterPath &path, std::optional<Stroke> stroke)
    : m_path(path), m_stroke(stroke), m_bounds(m_path.boundingRect()), m_id(newTileOwnerId())
{
    if (m_stroke) {
        m_stroke->color = 0;
        // The corner of a square cap reaches furthest, and a mitre further still.
        const qreal reach = stroke->width * (stroke->join == Qt::MiterJoin ? 2.1 : 0.71);
        m_bounds.adjust(-reach, -reach, reach, reach);
    }
}

Outline::~Outline()
{
    dropMasks();
}

bool Outline::equals(const Outline &other) const
{
    if (this == &other)
        return true;
    // QPainterPath's own comparison overlooks small differences, which can still change a pixel.
    const QPainterPath &path = other.m_path;
    bool isEqual = m_stroke == other.m_stroke && m_path.fillRule() == path.fillRule()
        && m_path.elementCount() == path.elementCount();
    for (int i = 0; isEqual && i < path.elementCount(); ++i) {
        const QPainterPath::Element mine = m_path.elementAt(i);
        const QPainterPath::Element theirs = path.elementAt(i);
        isEqual = mine.type == theirs.type && mine.x == theirs.x && mine.y == theirs.y;
    }
    return isEqual;
}

std::vector<QRect> Outline::differences(Outline *before, Outline *after, const Placement &placement)
{
    QPoint origin;
    QRect bounds;
    bool isTiled = false;
    for (Outline *outline : {before, after}) {
        if (outline) {
            origin = outline->fitTo(placement);
            bounds |= placement.around(outline->m_bounds);
            isTiled |= outline->m_tileSize != outline->m_area.size();
        }
    }
    if (isTiled)
        return {bounds};

    const auto wholeMask = [](Outline *outline) {
        return outline ? outline->maskOf(outline->m_area) : std::make_shared<const Mask>();
    };
    const std::shared_ptr<const Mask> was = wholeMask(before);
    const std::shared_ptr<const Mask> now = wholeMask(after);
    ChangedBlocks changed;
    auto old = was->blocks.begin();
    for (const Mask::Block &block : now->blocks) {
        for (; old != was->blocks.end() && old->square < block.square; ++old)
            changed.add(old->ink.translated(origin));
        const bool isPaired = old != was->blocks.end() && old->square == block.square;
        if (!isPaired) {
            changed.add(block.ink.translated(origin));
        } else if (old->ink != block.ink
                   || std::memcmp(was->coverageOf(*old).first, now->coverageOf(block).first,
                                  area(block.ink))
                       != 0) {
            changed.add((old->ink | block.ink).translated(origin));
        }
        old += isPaired;
    }
    for (; old != was->blocks.end(); ++old)
        changed.add(old->ink.translated(origin));
    return changed.take();
}

void Outline::draw(Surface &surface, const Placement &placement, QRgb color)
{
    const QPoint origin = fitTo(placement);
    forEachClip(surface, m_area.translated(origin), [&](const QRect &clip) {
        const QRect needed = clip.translated(-origin);
        forEachTile(m_area, m_tileSize, needed, [&](const QRect &tile) {
            const std::shared_ptr<const Mask> mask = maskOf(tile);
            auto block = std::ranges::lower_bound(
                mask->blocks, std::pair(blockStart(needed.top()), blockStart(needed.left())), {},
                &Mask::Block::square);
            for (; block != mask->blocks.end() && block->square.first <= needed.bottom(); ++block) {
                if (overlap(block->ink, needed))
                    fillUprightCoverage(surface, block->ink.translated(origin),
                                        mask->coverageOf(*block), color);
            }
        });
    });
}

QPainterPath Outline::filledPath(qreal scale) const
{
    if (!m_stroke)
        return m_path;
    QPainterPathStroker stroker(
        QPen(Qt::black, m_stroke->width, m_stroke->dashes, m_stroke->cap, m_stroke->join));
    // The threshold is a share of the width, and keeps the edges within a fifth of a pixel.
    stroker.setCurveThreshold(std::clamp(0.2 / (scale * m_stroke->width), 0.0005, 0.25));
    return stroker.createStroke(m_path);
}

QPoint Outline::fitTo(const Placement &placement)
{
    const QPointF exact = steady(placement.origin);
    const QPoint origin(snap(exact.x()), snap(exact.y()));
    const Placement relative{exact - origin, placement.scale, placement.isZoomed};
    if (relative != m_placement) {
        dropMasks();
        m_placement = relative;
        const QRect pixels = relative.around(m_bounds);
        m_area = {QPoint(blockStart(pixels.left()), blockStart(pixels.top())),
                  QPoint(pixels.right() | (Mask::kSide - 1), pixels.bottom() | (Mask::kSide - 1))};
        m_tileSize = cacheTileSize(m_area.size(), placement);
    }
    return origin;
}

void Outline::dropMasks()
{
    for (const QPoint tile : std::exchange(m_tiles, {}))
        maskCache().take({m_id, tile});
}

std::shared_ptr<const Mask> Outline::maskOf(const QRect &tile)
{
    if (const auto *known = maskCache().find({m_id, tile.topLeft()}))
        return *known;

    const auto mask =
        std::make_shared<const Mask>(filledPath(m_placement.scale), m_placement, tile);
    if (std::ranges::find(m_tiles, tile.topLeft()) == m_tiles.end())
        m_tiles.push_back(tile.topLeft());
    constexpr size_t kOverhead = 256;
    const size_t bytes =
        mask->values.capacity() + mask->blocks.capacity() * sizeof(Mask::Block) + kOverhead;
    return maskCache().insert({m_id, tile.topLeft()}, mask, qsizetype(bytes));
}

} // namespace tactus
