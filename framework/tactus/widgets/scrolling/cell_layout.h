#pragma once

#include <tactus/core/export.h>
#include <tactus/theme/part.h>
#include <tactus/widgets/scrolling/row_heights.h>

#include <QRectF>

namespace tactus {

/// Sets the size of the cells in a list or grid. A dimension that is left at 0 is automatic. Across
/// the scrolling direction, the cells share the available room. Along it, each row of a vertical
/// list has its own height, and other cells are as large as the largest that has been shown so far.
struct CellSpec {
    /// The number of columns in a grid. With 0, the grid has as many as fit, taking the cell width
    /// from `width`, or else from `minWidth`, or else from the widest row.
    int columns = 0;
    qreal width = 0;
    qreal height = 0;
    /// The minimum cell width. It grows with the text scale, so larger text gives fewer columns.
    qreal minWidth = 0;
    /// If set, these override the theme's gap and padding. The padding scrolls with the cells.
    std::optional<Spacing> gap{};
    std::optional<QMarginsF> padding{};

    bool operator==(const CellSpec &) const = default;
};

/// A range of items that includes `first` and excludes `end`.
struct ItemRange {
    int first = 0;
    int end = 0;

    bool contains(int item) const { return item >= first && item < end; }
    bool operator==(const ItemRange &) const = default;
};

/// Computes where each item lies, in left-to-right coordinates. Items are arranged in lines of
/// `perLine` cells, and the lines follow one another along the scrolling axis, `way`.
struct TACTUS_EXPORT CellLayout {
    Qt::Orientation way = Qt::Vertical;
    int perLine = 1;
    QSizeF cell{1, 1};
    qreal gap = 0;
    QMarginsF padding{};
    /// A vertical list sets this. `cell` then has the height of a row that has not been measured.
    const RowHeights *heights = nullptr;

    /// Returns the distance from the start of a line of typical length to the start of the next.
    qreal pitch() const;
    /// Returns the scroll offset that brings the line of `item` to the start of the view.
    qreal offsetOf(int item) const;
    /// Returns the item that begins the line at `offset`. The lines are taken to go on without end.
    int itemAt(qreal offset) const;
    /// Returns the height of the section header that lies above `item`, within its rectangle.
    qreal leadOf(int item) const;
    QRectF rectOf(int item) const;
    QSizeF sizeFor(int count) const;
    /// Returns the items in every line that is at least partly inside a view of `length`, scrolled
    /// to `offset`. `count` is the total number of items. The range is empty only if that is 0.
    ItemRange itemsIn(qreal offset, qreal length, int count) const;
    /// Returns the items that are in the same line as `item`.
    ItemRange lineOf(int item, int count) const;

    bool operator==(const CellLayout &) const = default;
};

} // namespace tactus
