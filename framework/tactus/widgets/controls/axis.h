// What the controls that have a value along an axis share. Not part of the API.
#pragma once

#include <tactus/events/event.h>
#include <tactus/scene/node.h>

namespace tactus {

/// 1 if the arrow points the way in which the node's value grows, -1 if against it, and 0 if it
/// does not lie along `axis`.
inline int stepAlong(const Node &node, Qt::Orientation axis, Direction arrow)
{
    if (axis == Qt::Vertical)
        return (arrow == Direction::Up) - (arrow == Direction::Down);
    const int rightwards = (arrow == Direction::Right) - (arrow == Direction::Left);
    return node.layoutDirection() == Qt::RightToLeft ? -rightwards : rightwards;
}

/// The first `share` of `area`, from its left or its bottom.
inline QRectF leadingPart(QRectF area, qreal share, Qt::Orientation axis = Qt::Horizontal)
{
    if (axis == Qt::Horizontal)
        area.setWidth(area.width() * share);
    else
        area.setTop(area.bottom() - area.height() * share);
    return area;
}

} // namespace tactus
