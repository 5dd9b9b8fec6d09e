#pragma once

#include <tactus/core/export.h>
#include <tactus/paint/pixels.h>

#include <QTransform>

namespace tactus {

class Node;

/// Maps a node's coordinates to those in which its parent places it. Hits use this.
QTransform hitTransform(const Node &node);
/// The same mapping for drawing. Unlike `hitTransform`, it includes the node's pose.
TACTUS_EXPORT QTransform drawTransform(const Node &node);
/// Whether the node is drawn turned, sheared or squashed, which a Placement cannot express.
bool needsLayer(const Node &node);

/// Says how local coordinates map to the screen at one level of a walk down the tree.
struct TACTUS_EXPORT View {
    Placement placement;
    QRect clip;
    qreal opacity = 1;

    /// The view inside `child`, given the view in which it is placed. It must not need a layer.
    View into(const Node &child) const;
    /// The view in which the children of `node` are placed, given the view inside `node`.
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
