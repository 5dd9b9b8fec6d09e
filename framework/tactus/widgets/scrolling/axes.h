// Helpers that let the same code handle both the horizontal and the vertical axis.
#pragma once

#include <QRectF>

#include <array>

namespace tactus::axes {

inline constexpr std::array kBoth{Qt::Horizontal, Qt::Vertical};

inline qreal along(Qt::Orientation axis, QPointF point)
{
    return axis == Qt::Horizontal ? point.x() : point.y();
}

inline qreal along(Qt::Orientation axis, QSizeF size)
{
    return axis == Qt::Horizontal ? size.width() : size.height();
}

inline QPointF pointOn(Qt::Orientation axis, qreal distance)
{
    return axis == Qt::Horizontal ? QPointF(distance, 0) : QPointF(0, distance);
}

/// Returns the axis along which `travel` moves further.
inline Qt::Orientation nearest(QPointF travel)
{
    return std::abs(travel.x()) > std::abs(travel.y()) ? Qt::Horizontal : Qt::Vertical;
}

} // namespace tactus::axes
