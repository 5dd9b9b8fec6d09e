#pragma once

#include <tactus/widgets/trend/sample_log.h>

#include <QPolygonF>

namespace tactus {

/// What a line does within one column of pixels. All numbers are y coordinates.
struct LineColumn {
    qreal entry; ///< Where the line crosses the column's left edge, or NaN if it does not.
    ValueRange reach; ///< All that the line covers in the column. It is empty in a gap.
};

/// Returns the outline of each unbroken piece of a line that is `width` thick. Column i lies
/// between x = `left` + i and the next whole pixel.
///
/// An outline has two points for each column, however many samples lie there. Filling it is much
/// quicker than stroking a line that goes up and down in every column.
std::vector<QPolygonF> lineOutlines(std::span<const LineColumn> columns, qreal left, qreal width);

} // namespace tactus
