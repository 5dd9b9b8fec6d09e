#pragma once

#include <tactus/core/export.h>
#include <tactus/paint/pixels.h>
#include <tactus/paint/resampling.h>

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
    qreal opacity = 1; ///< The product of the opacities from the root down to here.

    /// The view inside `child`, given the view in which it is placed. It must not need a layer.
    View into(const Node &child) const;
    /// The view in which the children of `node` are placed, given the view inside `node`.
    View among(const Node &node) const;
    /// The radius of the corners to which `node` clips its children, given the view inside it.
    int clipRadiusOf(const Node &node) const;
    qreal opacityOf(const Node &child) const;
    /// A content offset in whole device pixels, so that scrolled pixels can be reused.
    QPoint shiftFor(QPointF contentOffset) const;

    /// The pixels that drawing within `bounds` can touch.
    QRect pixelsAround(const QRectF &bounds) const
    {
        return intersection(placement.around(bounds), clip);
    }
};

struct Circle {
    QPointF center;
    qreal radius;

    static Circle around(const QRectF &rect)
    {
        return {rect.center(), std::hypot(rect.width(), rect.height()) / 2};
    }
    QRect bounds() const
    {
        return Placement{center}.around({-radius, -radius, 2 * radius, 2 * radius});
    }
};

/// Says how a node that needs a layer is drawn. Its subtree is rendered upright, in pixels of about
/// the final size, and those are then mapped to the outer view.
class Layer {
public:
    /// `outer` is the view in which the node is placed.
    Layer(const Node &node, const View &outer);

    /// The view inside the node. Its clip is empty if the node is squashed to nothing.
    const View &upright() const { return m_upright; }
    const Mapping &mapping() const { return m_mapping; }
    /// The upright pixels that can affect the given outer ones.
    QRect uprightPixels(const QRect &outer) const;
    Circle uprightPixels(const Circle &outer) const;
    /// The outer pixels that the given upright ones can affect.
    QRect outerPixels(const QRect &upright) const;

private:
    View m_upright;
    Mapping m_mapping;
    QTransform m_toOuter;
};

} // namespace tactus
