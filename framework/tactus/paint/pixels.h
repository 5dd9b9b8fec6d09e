#pragma once

#include <QRect>

#include <algorithm>
#include <cmath>

namespace tactus {

/// Rounds a coordinate to the nearest whole pixel. A small bias makes an exact half always round
/// up, in spite of floating-point error, so a drawing that moves by whole pixels keeps its shape.
inline int snap(qreal coordinate)
{
    constexpr qreal kLimit = 1e9;
    const qreal shifted = std::clamp(coordinate, -kLimit, kLimit) + (0.5 + 1e-5);
    const int truncated = int(shifted);
    return truncated - (shifted < truncated);
}

/// Rounds a point to 1/64 of a pixel, so that floating-point error cannot change where within a
/// pixel something is drawn.
inline QPointF steady(QPointF point)
{
    const auto coordinate = [](qreal value) { return std::floor(value * 64 + 0.501) / 64; };
    return {coordinate(point.x()), coordinate(point.y())};
}

inline qint64 area(const QRect &rect)
{
    return rect.isEmpty() ? 0 : qint64(rect.width()) * rect.height();
}

/// Returns the same area as `one & other`, but faster, because it does not normalise the
/// rectangles. If they do not overlap, the result is empty but may not be null.
inline QRect intersection(const QRect &one, const QRect &other)
{
    return {QPoint(std::max(one.left(), other.left()), std::max(one.top(), other.top())),
            QPoint(std::min(one.right(), other.right()), std::min(one.bottom(), other.bottom()))};
}

inline bool overlap(const QRect &one, const QRect &other)
{
    return !intersection(one, other).isEmpty();
}

/// Calls `take` with the parts of `rect` that lie outside `hole`. There are at most four: the
/// full-width parts above and below the hole, and then those to its left and right.
template <typename Take>
void subtract(QRect rect, QRect hole, Take take)
{
    hole = intersection(hole, rect);
    if (hole.isEmpty()) {
        if (!rect.isEmpty())
            take(rect);
        return;
    }
    if (hole.top() > rect.top())
        take(QRect(rect.topLeft(), QPoint(rect.right(), hole.top() - 1)));
    if (hole.bottom() < rect.bottom())
        take(QRect(QPoint(rect.left(), hole.bottom() + 1), rect.bottomRight()));
    if (hole.left() > rect.left())
        take(QRect(QPoint(rect.left(), hole.top()), QPoint(hole.left() - 1, hole.bottom())));
    if (hole.right() < rect.right())
        take(QRect(QPoint(hole.right() + 1, hole.top()), QPoint(rect.right(), hole.bottom())));
}

/// Maps a node's coordinates to device pixels. Those are upright, which means that the rotation of
/// the screen has not been applied yet.
struct Placement {
    QPointF origin;
    qreal scale = 1;
    /// Whether a pose or a transform is part of `scale`, which may then change in every frame.
    bool isZoomed = false;

    QPointF map(QPointF point) const { return origin + point * scale; }

    /// Maps `rect` and rounds each edge to the nearest pixel, so that adjacent rectangles have
    /// neither a gap nor an overlap.
    QRect snapped(const QRectF &rect) const
    {
        const QPointF from = map(rect.topLeft());
        const QPointF to = map(rect.bottomRight());
        return {QPoint(snap(from.x()), snap(from.y())), QPoint(snap(to.x()) - 1, snap(to.y()) - 1)};
    }

    /// Returns all the pixels that drawing within `rect` can touch, allowing for rounding and
    /// antialiasing.
    QRect around(const QRectF &rect) const
    {
        return rect.isEmpty() ? QRect()
                              : snapped(rect).adjusted(-kAntialiasingMargin, -kAntialiasingMargin,
                                                       kAntialiasingMargin, kAntialiasingMargin);
    }

    /// This is the reverse of `around`. It returns a rectangle in the node's coordinates that
    /// overlaps everything whose drawing can touch `pixels`.
    QRectF reaching(const QRect &pixels) const
    {
        const QRectF wider = pixels.adjusted(-kAntialiasingMargin - 1, -kAntialiasingMargin - 1,
                                             kAntialiasingMargin + 1, kAntialiasingMargin + 1);
        return {(wider.topLeft() - origin) / scale, wider.size() / scale};
    }

    bool operator==(const Placement &) const = default;

    /// Drawing can reach this many pixels outside its rounded rectangle.
    static constexpr int kAntialiasingMargin = 2;
};

} // namespace tactus
