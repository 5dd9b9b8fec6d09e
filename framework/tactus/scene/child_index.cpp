#include <tactus/scene/child_index.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace tactus {
namespace {

constexpr size_t kFanOut = 8;
/// How much of each piece of a footprint is fetched.
constexpr size_t kBytesThatAHitReads = 192;

/// Starts bringing memory into the processor's cache. It is harmless for any address.
void prefetch([[maybe_unused]] const void *start, [[maybe_unused]] size_t bytes)
{
#if defined(__GNUC__)
    constexpr size_t kCacheLine = 64;
    for (size_t offset = 0; start && offset <= bytes; offset += kCacheLine)
        __builtin_prefetch(static_cast<const char *>(start) + offset);
#endif
}

/// Whether any of the four sides is greater than its limit.
bool exceedsAny(const std::array<float, 4> &sides, const std::array<float, 4> &limits)
{
#if defined(__GNUC__)
    using Vector = float __attribute__((vector_size(sizeof(sides))));
    const auto beyond = std::bit_cast<std::array<quint64, 2>>(std::bit_cast<Vector>(sides)
                                                              > std::bit_cast<Vector>(limits));
    return beyond[0] | beyond[1];
#else
    return !std::ranges::equal(sides, limits, std::less_equal());
#endif
}

/// How far along the Hilbert curve a cell of a 65,536-cell square lies. Cells that are near on the
/// curve are near in the square, so the boxes of a level hardly overlap.
quint32 hilbertDistance(quint32 x, quint32 y)
{
    quint32 distance = 0;
    for (int bit = 15; bit >= 0; --bit) {
        const quint32 isRight = x >> bit & 1;
        const quint32 isLow = y >> bit & 1;
        distance = distance << 2 | (3 * isRight ^ isLow);
        // The curve runs through the upper quarters transposed, and through one of them backwards.
        const quint32 flip = -(isRight & ~isLow);
        const quint32 swap = (x ^ y) & (isLow - 1);
        x ^= flip ^ swap;
        y ^= flip ^ swap;
    }
    return distance;
}

quint32 placeOnCurve(const Extent &child, const Extent &all)
{
    const qreal side = std::max(all.right - all.left, all.bottom - all.top);
    const auto cell = [side](qreal distance) {
        const qreal fraction = distance / side;
        return fraction >= 0 && fraction <= 1 ? quint32(fraction * 0xffff) : 0;
    };
    return hilbertDistance(cell((child.left + child.right) / 2 - all.left),
                           cell((child.top + child.bottom) / 2 - all.top));
}

} // namespace

ChildIndex::ChildIndex(std::span<const Extent> children, std::span<const Footprint> footprints)
    : m_leafOfChild(children.size())
{
    Extent all;
    for (const Extent &child : children)
        all.include(child);
    std::vector<quint64> order(children.size());
    for (size_t child = 0; child < children.size(); ++child)
        order[child] = quint64(placeOnCurve(children[child], all)) << 32 | child;
    std::ranges::sort(order);

    std::vector<Box> &leaves = m_levels.emplace_back();
    leaves.reserve(order.size());
    m_leaves.reserve(order.size());
    for (const quint64 entry : order) {
        const auto child = quint32(entry);
        m_leafOfChild[child] = int(leaves.size());
        m_leaves.push_back({int(child), footprints[child]});
        leaves.push_back(boxAround(children[child]));
    }
    while (m_levels.size() == 1 || m_levels.back().size() > 1) {
        const size_t level = m_levels.size();
        m_levels.emplace_back((m_levels.back().size() + kFanOut - 1) / kFanOut);
        for (size_t entry = 0; entry < m_levels[level].size(); ++entry)
            m_levels[level][entry] = uniteBelow(level, entry);
    }
}

ChildIndex::Box ChildIndex::boxAround(const Extent &extent)
{
    const auto below = [](qreal value) {
        const auto nearest = float(value);
        return nearest > value ? std::nextafter(nearest, -HUGE_VALF) : nearest;
    };
    return {below(extent.left), below(extent.top), below(-extent.right), below(-extent.bottom)};
}

Extent ChildIndex::extent() const
{
    const Box &all = m_levels.back().front();
    return all[0] > -all[2] ? Extent() : QRectF(QPointF(all[0], all[1]), -QPointF(all[2], all[3]));
}

ChildIndex::Box ChildIndex::uniteBelow(size_t level, size_t entry) const
{
    const std::vector<Box> &below = m_levels[level - 1];
    Box united = below[entry * kFanOut];
    for (size_t i = entry * kFanOut; i < std::min(below.size(), (entry + 1) * kFanOut); ++i) {
        for (size_t side = 0; side < united.size(); ++side)
            united[side] = std::min(united[side], below[i][side]);
    }
    return united;
}

void ChildIndex::update(int child, const Extent &extent)
{
    size_t entry = m_leafOfChild[child];
    if (const Box box = boxAround(extent); std::exchange(m_levels[0][entry], box) == box)
        return;
    ++m_updates;
    for (size_t level = 1; level < m_levels.size(); ++level) {
        entry /= kFanOut;
        m_levels[level][entry] = uniteBelow(level, entry);
    }
}

ChildIndex::Found ChildIndex::find(const Extent &area) const
{
    Found found;
    collect(m_levels.size() - 1, 0, boxAround(area), found);
    if (found.size() > 1)
        std::sort(found.begin(), found.end());
    return found;
}

void ChildIndex::collect(size_t level, size_t entry, const Box &area, Found &found) const
{
    const Box limits{-area[2], -area[3], -area[0], -area[1]};
    const std::vector<Box> &below = m_levels[level - 1];
    if (level == 1)
        prefetch(&m_leaves[entry * kFanOut], kFanOut * sizeof(Leaf));
    const size_t end = std::min(below.size(), (entry + 1) * kFanOut);
    for (size_t i = entry * kFanOut; i < end; ++i) {
        if (exceedsAny(below[i], limits))
            continue;
        if (level == 1) {
            for (const void *piece : m_leaves[i].footprint)
                prefetch(piece, kBytesThatAHitReads);
            found.append(m_leaves[i].child);
        } else {
            collect(level - 1, i, area, found);
        }
    }
}

} // namespace tactus
