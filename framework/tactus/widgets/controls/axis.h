// Helpers for controls whose value runs along an axis. This header is not part of the public API.
#pragma once

#include <tactus/events/event.h>
#include <tactus/scene/node.h>

namespace tactus {

/// Returns 1 if the arrow key should increase the node's value, -1 if it should decrease it, and 0
/// if the arrow does not point along `axis`.
inline int stepAlong(const Node &node, Qt::Orientation axis, Direction arrow)
{
    if (axis == Qt::Vertical)
        return (arrow == Direction::Up) - (arrow == Direction::Down);
    const int rightwards = (arrow == Direction::Right) - (arrow == Direction::Left);
    return node.layoutDirection() == Qt::RightToLeft ? -rightwards : rightwards;
}

/// Returns the fraction `share` of `area`, starting from its left edge, or from its bottom edge if
/// `axis` is vertical.
inline QRectF leadingPart(QRectF area, qreal share, Qt::Orientation axis = Qt::Horizontal)
{
    if (axis == Qt::Horizontal)
        area.setWidth(area.width() * share);
    else
        area.setTop(area.bottom() - area.height() * share);
    return area;
}

} // namespace tactus
