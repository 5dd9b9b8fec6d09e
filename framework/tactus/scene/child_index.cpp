#include <tactus/scene/child_index.h>

#include <algorithm>

namespace tactus {
namespace {

constexpr size_t kFanOut = 8;

/// Puts a zero before each of the low 16 bits.
quint32 spreadBits(quint32 bits)
{
    bits = (bits | bits << 8) & 0x00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f;
    bits = (bits | bits << 2) & 0x33333333;
    return (bits | bits << 1) & 0x55555555;
}

quint32 zOrder(const Extent &child, const Extent &all)
{
    const qreal side = std::max(all.right - all.left, all.bottom - all.top);
    const auto cell = [side](qreal distance) {
        const qreal fraction = distance / side;
        return fraction >= 0 && fraction <= 1 ? quint32(fraction * 0xffff) : 0;
    };
    return spreadBits(cell((child.left + child.right) / 2 - all.left))
        | spreadBits(cell((child.top + child.bottom) / 2 - all.top)) << 1;
}

} // namespace

ChildIndex::ChildIndex(std::span<const Extent> children) : m_leafOfChild(children.size())
{
    Extent all;
    for (const Extent &child : children)
        all.include(child);
    std::vector<quint64> order(children.size());
    for (size_t child = 0; child < children.size(); ++child)
        order[child] = quint64(zOrder(children[child], all)) << 32 | child;
    std::ranges::sort(order);

    std::vector<Extent> &leaves = m_levels.emplace_back();
    leaves.reserve(order.size());
    m_childOfLeaf.reserve(order.size());
    for (const quint64 entry : order) {
        const auto child = quint32(entry);
        m_leafOfChild[child] = int(leaves.size());
        m_childOfLeaf.push_back(int(child));
        leaves.push_back(children[child]);
    }
    while (m_levels.back().size() > 1) {
        const size_t level = m_levels.size();
        m_levels.emplace_back((m_levels.back().size() + kFanOut - 1) / kFanOut);
        for (size_t entry = 0; entry < m_levels[level].size(); ++entry)
            m_levels[level][entry] = uniteBelow(level, entry);
    }
}

Extent ChildIndex::uniteBelow(size_t level, size_t entry) const
{
    const std::vector<Extent> &below = m_levels[level - 1];
    Extent united;
    for (size_t i = entry * kFanOut; i < std::min(below.size(), (entry + 1) * kFanOut); ++i)
        united.include(below[i]);
    return united;
}

void ChildIndex::update(int child, const Extent &extent)
{
    size_t entry = m_leafOfChild[child];
    if (std::exchange(m_levels[0][entry], extent) == extent)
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
    collect(m_levels.size() - 1, 0, area, found);
    std::sort(found.begin(), found.end());
    return found;
}

void ChildIndex::collect(size_t level, size_t entry, const Extent &area, Found &found) const
{
    if (level == 0) {
        found.append(m_childOfLeaf[entry]);
        return;
    }
    const std::vector<Extent> &below = m_levels[level - 1];
    for (size_t i = entry * kFanOut; i < std::min(below.size(), (entry + 1) * kFanOut); ++i) {
        if (below[i].meets(area))
            collect(level - 1, i, area, found);
    }
}

} // namespace tactus
