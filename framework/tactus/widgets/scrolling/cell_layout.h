#pragma once

#include <tactus/core/export.h>
#include <tactus/theme/part.h>

#include <QRectF>

namespace tactus {

/// The size of a list's or grid's cells, which are all alike. What is left at 0 is worked out:
/// across the view, cells share the room; along it, they are as large as the largest row yet shown.
struct CellSpec {
    /// Of a grid. With 0, as many as fit: of `width`, of `minWidth`, or else of the widest row.
    int columns = 0;
    qreal width = 0;
    qreal height = 0;
    /// Grows with the text scale, so that larger text means fewer columns.
    qreal minWidth = 0;
    /// These two replace what the theme says. The padding scrolls with the cells.
    std::optional<Spacing> gap{};
    std::optional<QMarginsF> padding{};

    bool operator==(const CellSpec &) const = default;
};

/// Items `first` up to, but without, `end`.
struct ItemRange {
    int first = 0;
    int end = 0;

    bool contains(int item) const { return item >= first && item < end; }
    bool operator==(const ItemRange &) const = default;
};

/// Where each item lies, left to right. Items fill a line, and lines follow one another `way`.
struct TACTUS_EXPORT CellLayout {
    Qt::Orientation way = Qt::Vertical;
    int perLine = 1;
    QSizeF cell{1, 1};
    qreal gap = 0;
    QMarginsF padding{};

    /// From the start of one line to that of the next.
    qreal pitch() const;
    /// The offset at which the line of `item` lies where the first does at rest.
    qreal offsetOf(int item) const;
    QRectF rectOf(int item) const;
    QSizeF sizeFor(int count) const;
    /// The whole lines, of `count` items, that show in a view of `length`. Never none of some.
    ItemRange itemsIn(qreal offset, qreal length, int count) const;
    /// The line of `item`.
    ItemRange lineOf(int item, int count) const;

    bool operator==(const CellLayout &) const = default;
};

} // namespace tactus
