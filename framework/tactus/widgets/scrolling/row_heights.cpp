#include <tactus/widgets/scrolling/row_heights.h>

#include <algorithm>

namespace tactus {
namespace {

constexpr size_t kMostHeightsKept = 2048;
/// The typical height stops changing after this many rows, so that offsets keep their meaning.
constexpr size_t kHeightsForMedian = 31;

} // namespace

size_t RowHeights::indexFor(int item) const
{
    return std::ranges::lower_bound(m_entries, item, {}, &Entry::item) - m_entries.begin();
}

std::optional<RowHeights::Height> RowHeights::find(int item) const
{
    const size_t index = indexFor(item);
    if (index == m_entries.size() || m_entries[index].item != item)
        return std::nullopt;
    return m_entries[index].height;
}

qreal RowHeights::sumBefore(int item, qreal guess) const
{
    const size_t known = indexFor(item);
    return (known > 0 ? m_entries[known - 1].sum : 0) + (item - qreal(known)) * guess;
}

bool RowHeights::set(int item, Height height)
{
    size_t index = indexFor(item);
    if (index < m_entries.size() && m_entries[index].item == item) {
        if (std::exchange(m_entries[index].height, height) == height)
            return false;
    } else {
        m_entries.insert(m_entries.begin() + qsizetype(index), {item, height});
    }
    if (m_firstHeights.size() < kHeightsForMedian) {
        m_firstHeights.insert(std::ranges::upper_bound(m_firstHeights, height.total), height.total);
        m_typical = m_firstHeights[(m_firstHeights.size() - 1) / 2];
    }
    if (m_entries.size() > kMostHeightsKept) {
        const auto quarter = qsizetype(kMostHeightsKept / 4);
        const auto first =
            index > kMostHeightsKept / 2 ? m_entries.begin() : m_entries.end() - quarter;
        m_entries.erase(first, first + quarter);
        index = 0;
    }
    sumFrom(index);
    return true;
}

void RowHeights::insert(int first, int count)
{
    for (size_t i = indexFor(first); i < m_entries.size(); ++i)
        m_entries[i].item += count;
}

void RowHeights::remove(int first, int count)
{
    const size_t index = indexFor(first);
    m_entries.erase(m_entries.begin() + qsizetype(index),
                    m_entries.begin() + qsizetype(indexFor(first + count)));
    insert(first, -count);
    sumFrom(index);
}

void RowHeights::sumFrom(size_t index)
{
    qreal sum = index > 0 ? m_entries[index - 1].sum : 0;
    for (; index < m_entries.size(); ++index) {
        sum += m_entries[index].height.total;
        m_entries[index].sum = sum;
    }
}

} // namespace tactus
