#pragma once

#include <tactus/core/export.h>

#include <optional>
#include <vector>

namespace tactus {

/// Remembers the heights of the rows that a list has shown. The list takes every other row to have
/// the typical height, so neither time nor memory grows with the number of items.
class TACTUS_EXPORT RowHeights {
public:
    struct Height {
        qreal total = 0;
        qreal lead = 0; ///< This much of the total is a section header above the row.

        bool operator==(const Height &) const = default;
    };

    /// The median of the first rows that were measured, or 0 before there are any.
    qreal typical() const { return m_typical; }
    std::optional<Height> find(int item) const;
    /// Returns the summed heights of the items before `item`, with `guess` for each unknown one.
    qreal sumBefore(int item, qreal guess) const;

    /// Records a height, and returns whether that is news. If too many are known, those furthest
    /// from `item` are forgotten.
    bool set(int item, Height height);
    /// These two renumber the items after `count` rows were inserted or removed at `first`.
    void insert(int first, int count);
    void remove(int first, int count);

private:
    struct Entry {
        int item;
        Height height;
        qreal sum = 0; // The heights of this entry and of those before it.
    };

    /// Returns the index of the first entry that is not before `item`.
    size_t indexFor(int item) const;
    void sumFrom(size_t index);

    std::vector<Entry> m_entries;
    std::vector<qreal> m_firstHeights; // These are sorted.
    qreal m_typical = 0;
};

} // namespace tactus
