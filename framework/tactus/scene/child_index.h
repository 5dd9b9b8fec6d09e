#pragma once

#include <QRectF>
#include <QVarLengthArray>

#include <array>
#include <limits>
#include <span>
#include <vector>

namespace tactus {

/// A bounding box. Unlike a QRectF, its edges count as inside, and it can be absent: including an
/// absent extent in another changes nothing.
struct Extent {
    static constexpr qreal kFar = std::numeric_limits<qreal>::infinity();

    qreal left = kFar;
    qreal top = kFar;
    qreal right = -kFar;
    qreal bottom = -kFar;

    Extent() = default;
    Extent(const QRectF &rect)
    {
        if (rect.width() >= 0 && rect.height() >= 0) {
            left = rect.left();
            top = rect.top();
            right = rect.right();
            bottom = rect.bottom();
        }
    }

    bool isAbsent() const { return left > right; }
    QRectF toRect() const
    {
        return isAbsent() ? QRectF() : QRectF(left, top, right - left, bottom - top);
    }

    bool meets(const Extent &other) const
    {
        return left <= other.right && other.left <= right && top <= other.bottom
            && other.top <= bottom;
    }

    void include(const Extent &other)
    {
        left = std::min(left, other.left);
        top = std::min(top, other.top);
        right = std::max(right, other.right);
        bottom = std::max(bottom, other.bottom);
    }

    bool operator==(const Extent &) const = default;
};

/// Finds which of many siblings lie in an area, in logarithmic time: a packed R-tree, with leaves
/// along a Hilbert curve.
class ChildIndex {
public:
    using Found = QVarLengthArray<int, 64>;

    /// The pieces of memory that a hit on a child goes on to read. Among thousands of children they
    /// are not in the processor's cache, so all are fetched at once when the child is found. They
    /// are never read here, and may be null or out of date.
    using Footprint = std::array<const void *, 3>;

    ChildIndex(std::span<const Extent> children, std::span<const Footprint> footprints);

    /// The area that the children cover, or a little more.
    Extent extent() const;
    void update(int child, const Extent &extent);
    /// Whether so many children have moved that building a new index is worth its cost.
    bool needsRebuild() const { return m_updates > 4 * std::ssize(m_leaves); }

    /// The children that meet `area`, and perhaps some that nearly do, in rising order.
    Found find(const Extent &area) const;

private:
    /// An extent as four floats, rounded outwards: left, top, negated right and negated bottom.
    using Box = std::array<float, 4>;

    struct Leaf {
        int child;
        Footprint footprint;
    };

    static Box boxAround(const Extent &extent);
    Box uniteBelow(size_t level, size_t entry) const;
    void collect(size_t level, size_t entry, const Box &area, Found &found) const;

    std::vector<std::vector<Box>> m_levels; // The levels of the tree, starting with the leaves.
    std::vector<Leaf> m_leaves;
    std::vector<int> m_leafOfChild;
    qsizetype m_updates = 0;
};

} // namespace tactus
