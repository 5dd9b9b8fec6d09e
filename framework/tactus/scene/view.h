#pragma once

#include <tactus/paint/pixels.h>

#include <QTransform>

namespace tactus {

class Node;

/// From a node's coordinates to those of its parent's children, for hits.
QTransform hitTransform(const Node &node);
/// The same for drawing, which the pose changes too.
QTransform drawTransform(const Node &node);
/// Whether it is drawn turned, sheared or squashed, which a Placement cannot express.
bool needsLayer(const Node &node);

/// How the coordinates at one point of a walk down the tree reach the screen.
struct View {
    Placement placement;
    QRect clip;
    qreal opacity = 1;

    /// From among a parent's children into `child`, which must not need a layer.
    View into(const Node &child) const;
    /// From `node` to among its children.
    View among(const Node &node) const;
    qreal opacityOf(const Node &child) const;
    /// A content offset in whole device pixels, so that scrolled pixels can be reused.
    QPoint shiftFor(QPointF contentOffset) const;

    /// The pixels that drawing within `bounds` can touch.
    QRect pixelsAround(const QRectF &bounds) const
    {
        return intersection(placement.around(bounds), clip);
    }
};

} // namespace tactus
