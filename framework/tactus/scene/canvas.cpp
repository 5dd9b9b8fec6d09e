#include <tactus/scene/canvas.h>

#include <tactus/scene/node_private.h>
#include <tactus/scene/scene.h>
#include <tactus/scene/view.h>

namespace tactus {
namespace {

/// The right and bottom edges are left out, so a point on a shared edge lies in only one neighbour.
bool holds(const QRectF &rect, QPointF point)
{
    return point.x() >= rect.left() && point.x() < rect.right() && point.y() >= rect.top()
        && point.y() < rect.bottom();
}

} // namespace

Canvas *Node::canvas() const
{
    auto *node = const_cast<Node *>(this);
    while (node && !qobject_cast<Canvas *>(node))
        node = node->parentNode();
    return static_cast<Canvas *>(node);
}

void Canvas::findTargets(QPointF point, std::vector<Node *> &targets)
{
    if (isActive() && holds(QRectF(QPointF(), scene()->size()), point))
        findTargets(*this, point, true, targets);
}

void Canvas::findTargets(Node &node, QPointF point, bool inBlockingGroups,
                         std::vector<Node *> &targets)
{
    const NodePrivate &state = NodePrivate::of(node);
    QPointF local = point - state.geometry.topLeft();
    if (state.extras && node.isTransformed()) {
        bool isInvertible = false;
        local = hitTransform(node).inverted(&isInvertible).map(point);
        if (!isInvertible)
            return;
    }

    const Group &group = state.group;
    const bool blocks = group.blocksRaycasts && (inBlockingGroups || group.ignoreParentGroups);
    if (blocks && state.isHitTarget() && holds(node.hitRect(), local)) {
        callGuarded("isHitAt", [&] {
            if (node.isHitAt(local))
                targets.push_back(&node);
        });
    }

    if (state.children.empty() || state.shieldsChildren
        || (state.clips && !holds(node.rect(), local)))
        return;
    const QPointF inner = local + state.contentOffset;
    for (const int child : state.childrenMeeting(QRectF(inner, QSizeF(0, 0))))
        findTargets(*state.children[child], inner, blocks, targets);
}

} // namespace tactus
