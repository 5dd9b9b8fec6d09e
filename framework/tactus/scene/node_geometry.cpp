// Where a node is drawn and hit.
#include <tactus/scene/node_private.h>

#include <tactus/scene/view.h>

namespace tactus {

const QRectF &Node::geometry() const
{
    return d->geometry;
}

QTransform Node::transform() const
{
    return d->extras ? d->extras->transform : QTransform();
}

Pose Node::pose() const
{
    return d->extras ? d->extras->pose : Pose();
}

bool Node::isTransformed() const
{
    return d->extras && (!d->extras->transform.isIdentity() || d->extras->pose != Pose());
}

bool Node::clips() const
{
    return d->clips;
}

qreal Node::clipRadius() const
{
    return d->extras ? d->extras->clipRadius : 0;
}

QPointF Node::contentOffset() const
{
    return d->contentOffset;
}

bool Node::isHitTarget() const
{
    return d->isHitTarget();
}

QRectF Node::hitRect() const
{
    return d->extras ? rect().marginsAdded(d->extras->hitPadding) : rect();
}

bool Node::shieldsChildren() const
{
    return d->shieldsChildren;
}

void Node::setGeometry(const QRectF &geometry)
{
    if (!checkThread())
        return;
    d->setPlacing(NodePrivate::Placing::Fixed);
    d->assignGeometry(geometry);
}

void Node::setAnchors(const Anchors &anchors)
{
    if (!checkThread())
        return;
    d->setPlacing(NodePrivate::Placing::Anchored);
    if (assign(d->ensureExtras().anchors, anchors) && d->parent)
        d->parent->rearrange();
}

void Node::returnToFlow()
{
    if (checkThread())
        d->setPlacing(NodePrivate::Placing::Flow);
}

void NodePrivate::setPlacing(Placing newPlacing)
{
    if (std::exchange(placing, newPlacing) != newPlacing && parent)
        of(*parent).invalidateMeasure();
}

void NodePrivate::assignGeometry(const QRectF &newGeometry)
{
    const QRectF wanted(newGeometry.topLeft(), newGeometry.size().expandedTo({0, 0}));
    const bool moved = wanted.topLeft() != geometry.topLeft();
    const bool resized = wanted.size() != geometry.size();
    if (!moved && !resized)
        return;
    geometry = wanted;
    // A new size usually repaints only the shapes that differ. With a clip or a transform, it
    // affects every pixel of the subtree.
    const bool sizeMovesAll = clips || self.isTransformed();
    markDirty((moved || sizeMovesAll ? Moved : 0)
              | (resized ? Bounds | Record | Arrange | Resized : 0));
    if (reportsGeometry)
        reportGeometry();
}

void Node::setTransform(const QTransform &transform)
{
    if (!checkThread() || transform == this->transform())
        return;
    d->ensureExtras().transform = transform;
    d->markDirty(NodePrivate::Moved);
}

void Node::setPose(const Pose &pose)
{
    if (!checkThread() || pose == this->pose())
        return;
    d->ensureExtras().pose = pose;
    d->markDirty(NodePrivate::Moved);
    TACTUS_EMIT(poseChanged());
}

void Node::setPoseOffset(QPointF offset)
{
    Pose changed = pose();
    changed.offset = offset;
    setPose(changed);
}

void Node::setPoseScale(qreal scale)
{
    Pose changed = pose();
    changed.scale = scale;
    setPose(changed);
}

void Node::setClips(bool clips)
{
    if (assign(d->clips, clips))
        d->markDirty(NodePrivate::Moved);
}

void Node::setClipRadius(qreal radius)
{
    if (checkThread() && assign(d->ensureExtras().clipRadius, radius > 0 ? radius : 0))
        d->markDirty(NodePrivate::Moved);
}

void Node::setContentOffset(QPointF offset)
{
    if (assign(d->contentOffset, offset))
        d->markDirty(d->clips ? NodePrivate::Bounds : NodePrivate::Moved);
}

QTransform Node::sceneTransform() const
{
    QTransform total;
    for (const Node *node = this; node->d->parent; node = node->d->parent) {
        const QPointF offset = node->d->parent->d->contentOffset;
        total *= hitTransform(*node) * QTransform::fromTranslate(-offset.x(), -offset.y());
    }
    return total;
}

Qt::LayoutDirection Node::layoutDirection() const
{
    for (const Node *node = this; node; node = node->d->parent) {
        if (node->d->direction != Qt::LayoutDirectionAuto)
            return node->d->direction;
        if (d->scene && node->d->directionInScene != Qt::LayoutDirectionAuto)
            return node->d->directionInScene;
    }
    return styleSheet().environment().direction;
}

void Node::setLayoutDirection(Qt::LayoutDirection direction)
{
    if (assign(d->direction, direction))
        d->announceContext(true);
}

QRectF Node::mirrored(const QRectF &local) const
{
    if (layoutDirection() != Qt::RightToLeft)
        return local;
    return {QPointF(d->geometry.width() - local.right(), local.top()), local.size()};
}

void Node::setHitTarget(bool isTarget)
{
    if (assign(d->hitTarget, isTarget))
        d->markDirty(NodePrivate::Bounds);
}

void Node::setHitPadding(const QMarginsF &padding)
{
    if (checkThread() && assign(d->ensureExtras().hitPadding, padding))
        d->markDirty(NodePrivate::Bounds);
}

void Node::setShieldsChildren(bool shields)
{
    if (assign(d->shieldsChildren, shields))
        d->markDirty(NodePrivate::Bounds);
}

} // namespace tactus
