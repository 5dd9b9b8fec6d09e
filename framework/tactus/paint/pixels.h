#pragma once

#include <QRect>

#include <algorithm>
#include <cmath>

namespace tactus {

/// The nearest whole pixel. The bias keeps rounding noise from deciding an exact half, so that a
/// picture moved by whole pixels is the same picture.
inline int snap(qreal coordinate)
{
    constexpr qreal kLimit = 1e9;
    const qreal shifted = std::clamp(coordinate, -kLimit, kLimit) + (0.5 + 1e-5);
    const int truncated = int(shifted);
    return truncated - (shifted < truncated);
}

/// To 1/64 pixel, so that rounding noise never picks another position within a pixel.
inline QPointF steady(QPointF point)
{
    const auto coordinate = [](qreal value) { return std::floor(value * 64 + 0.501) / 64; };
    return {coordinate(point.x()), coordinate(point.y())};
}

inline qint64 area(const QRect &rect)
{
    return rect.isEmpty() ? 0 : qint64(rect.width()) * rect.height();
}

/// `one & other` without Qt's normalising: empty, though not null, where they do not meet.
inline QRect intersection(const QRect &one, const QRect &other)
{
    return {QPoint(std::max(one.left(), other.left()), std::max(one.top(), other.top())),
            QPoint(std::min(one.right(), other.right()), std::min(one.bottom(), other.bottom()))};
}

inline bool overlap(const QRect &one, const QRect &other)
{
    return !intersection(one, other).isEmpty();
}

/// Passes `take` what is left of `rect` without `hole`: at most four rectangles, wide ones first.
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

/// Takes a node's coordinates to upright device pixels.
struct Placement {
    QPointF origin;
    qreal scale = 1;

    QPointF map(QPointF point) const { return origin + point * scale; }

    /// Each edge goes to its nearest pixel, so that neighbours neither part nor overlap.
    QRect snapped(const QRectF &rect) const
    {
        const QPointF from = map(rect.topLeft());
        const QPointF to = map(rect.bottomRight());
        return {QPoint(snap(from.x()), snap(from.y())), QPoint(snap(to.x()) - 1, snap(to.y()) - 1)};
    }

    /// Every pixel that drawing within `rect` can touch, snapping and antialiasing included.
    QRect around(const QRectF &rect) const
    {
        return rect.isEmpty() ? QRect() : snapped(rect).adjusted(-kSpill, -kSpill, kSpill, kSpill);
    }

    /// The reverse: a rectangle that meets whatever can touch `pixels`.
    QRectF reaching(const QRect &pixels) const
    {
        const QRectF wider = pixels.adjusted(-kSpill - 1, -kSpill - 1, kSpill + 1, kSpill + 1);
        return {(wider.topLeft() - origin) / scale, wider.size() / scale};
    }

    static constexpr int kSpill = 2;
};

} // namespace tactus
