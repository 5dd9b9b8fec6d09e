#include <tactus/paint/outline.h>

#include <tactus/core/cache.h>
#include <tactus/paint/resampling.h>
#include <tactus/paint/tiles.h>

#include <cstring>

namespace tactus {

struct Outline::Mask {
    static constexpr int kSide = ChangedBlocks::kSide;

    struct Block {
        /// Blocks are sorted by this, which is the top and then the left edge of their square.
        std::pair<int, int> square;
        QRect ink; ///< The smallest rectangle around the pixels that are covered at all.
        size_t firstValue;
    };

    /// Keeps the blocks of an Alpha8 image that are not empty. Its sides are multiples of `kSide`.
    Mask(const QImage &image, QPoint corner);
    Mask() = default;

    Rows<const quint8> coverageOf(const Block &block) const
    {
        return {&values[block.firstValue], block.ink.width()};
    }

    std::vector<Block> blocks;
    std::vector<quint8> values;
};

namespace {

using Mask = Outline::Mask;
using MaskId = std::pair<qint64, QPoint>;

Cache<MaskId, std::shared_ptr<const Mask>> &maskCache()
{
    static auto *const cache = new Cache<MaskId, std::shared_ptr<const Mask>>;
    return *cache;
}

/// Returns the smallest rectangle around the values of a block that are not 0.
QRect inkIn(Rows<const quint8> block)
{
    using Row = std::array<quint64, Mask::kSide / 8>;
    Row columns{};
    int top = Mask::kSide;
    int bottom = 0;
    for (int y = 0; y < Mask::kSide; ++y) {
        Row row;
        std::memcpy(row.data(), block[y], sizeof row);
        if ((row[0] | row[1] | row[2] | row[3]) == 0)
            continue;
        std::ranges::transform(columns, row, columns.begin(), std::bit_or());
        top = std::min(top, y);
        bottom = y;
    }
    if (top > bottom)
        return {};
    const std::string_view inked(reinterpret_cast<const char *>(columns.data()), sizeof columns);
    return {QPoint(int(inked.find_first_not_of('\0')), top),
            QPoint(int(inked.find_last_not_of('\0')), bottom)};
}

/// Rounds down to the edge of a block.
int blockStart(int pixel)
{
    return pixel & -Mask::kSide;
}

} // namespace

Outline::Mask::Mask(const QImage &image, QPoint corner)
{
    const Rows<const quint8> all{image.constBits(), image.bytesPerLine()};
    forEachTile(image.rect(), {kSide, kSide}, image.rect(), [&](const QRect &square) {
        const QRect ink = inkIn(all.from(square.x(), square.y())).translated(square.topLeft());
        if (ink.isEmpty())
            return;
        blocks.push_back({{corner.y() + square.y(), corner.x() + square.x()},
                          ink.translated(corner),
                          values.size()});
        for (int y = ink.top(); y <= ink.bottom(); ++y)
            values.insert(values.end(), all[y] + ink.left(), all[y] + ink.right() + 1);
    });
    values.resize(values.size() + 3); // Surface::fillCoverage reads a little past the end.
}

Outline::Outline(QPainterPath path, std::optional<Stroke> stroke)
    : m_path(std::move(path)),
      m_stroke(stroke),
      m_bounds(m_path.boundingRect()),
      m_id(newTileOwnerId())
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

void Outline::paint(QPainter &painter, QRgb color) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    if (!m_stroke) {
        painter.fillPath(m_path, QColor::fromRgba(color));
        return;
    }
    painter.strokePath(m_path,
                       QPen(QColor::fromRgba(color), m_stroke->width, m_stroke->dashes,
                            m_stroke->cap, m_stroke->join));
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

    QImage image(tile.size(), QImage::Format_Alpha8);
    image.fill(0);
    QPainter painter(&image);
    painter.translate(m_placement.origin - tile.topLeft());
    painter.scale(m_placement.scale, m_placement.scale);
    paint(painter, 0xffffffff);
    painter.end();

    const auto mask = std::make_shared<const Mask>(image, tile.topLeft());
    if (std::ranges::find(m_tiles, tile.topLeft()) == m_tiles.end())
        m_tiles.push_back(tile.topLeft());
    constexpr size_t kOverhead = 256;
    const size_t bytes =
        mask->values.capacity() + mask->blocks.capacity() * sizeof(Mask::Block) + kOverhead;
    return maskCache().insert({m_id, tile.topLeft()}, mask, qsizetype(bytes));
}

} // namespace tactus
