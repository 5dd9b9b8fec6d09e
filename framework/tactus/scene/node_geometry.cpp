// Where a node is drawn and hit.
#include <tactus/scene/node.h>

#include <tactus/scene/scene.h>
#include <tactus/scene/view.h>

namespace tactus {

void Node::setGeometry(const QRectF &geometry)
{
    setPlacing(Placing::Fixed);
    assignGeometry(geometry);
}

void Node::setAnchors(const Anchors &anchors)
{
    setPlacing(Placing::Anchored);
    if (std::exchange(extras().anchors, anchors) != anchors && m_parent)
        m_parent->rearrange();
}

void Node::returnToFlow()
{
    setPlacing(Placing::Flow);
}

void Node::setPlacing(Placing placing)
{
    if (std::exchange(m_placing, placing) != placing && m_parent)
        m_parent->invalidateMeasure();
}

void Node::assignGeometry(const QRectF &geometry)
{
    const QRectF wanted(geometry.topLeft(), geometry.size().expandedTo({0, 0}));
    const bool moved = wanted.topLeft() != m_geometry.topLeft();
    const bool resized = wanted.size() != m_geometry.size();
    if (!moved && !resized)
        return;
    m_geometry = wanted;
    // Otherwise a new size is like any change of look, and only the shapes that differ repaint.
    const bool sizeMovesAll = m_clips || isTransformed();
    markDirty((moved || sizeMovesAll ? Retained::Moved : 0)
              | (resized
                     ? Retained::Bounds | Retained::Record | Retained::Arrange | Retained::Resized
                     : 0));
}

void Node::setTransform(const QTransform &transform)
{
    if (transform == this->transform())
        return;
    extras().transform = transform;
    markDirty(Retained::Moved);
}

void Node::setPose(const Pose &pose)
{
    if (pose == this->pose())
        return;
    extras().pose = pose;
    markDirty(Retained::Moved);
}

bool Node::isTransformed() const
{
    return m_extras && (!m_extras->transform.isIdentity() || m_extras->pose != Pose());
}

void Node::setClips(bool clips)
{
    if (std::exchange(m_clips, clips) != clips)
        markDirty(Retained::Moved);
}

void Node::setContentOffset(QPointF offset)
{
    if (std::exchange(m_contentOffset, offset) != offset)
        markDirty(m_clips ? Retained::Bounds : Retained::Moved);
}

QTransform Node::sceneTransform() const
{
    QTransform total;
    for (const Node *node = this; node->m_parent; node = node->m_parent) {
        const QPointF offset = node->m_parent->m_contentOffset;
        total *= hitTransform(*node) * QTransform::fromTranslate(-offset.x(), -offset.y());
    }
    return total;
}

Qt::LayoutDirection Node::layoutDirection() const
{
    const Node *node = this;
    while (node->m_direction == Qt::LayoutDirectionAuto && node->m_parent)
        node = node->m_parent;
    return node->m_direction == Qt::LayoutDirectionAuto ? styleSheet().environment().direction
                                                        : node->m_direction;
}

void Node::setLayoutDirection(Qt::LayoutDirection direction)
{
    if (std::exchange(m_direction, direction) != direction)
        announceContext(true);
}

QRectF Node::mirrored(const QRectF &local) const
{
    if (layoutDirection() != Qt::RightToLeft)
        return local;
    return {QPointF(m_geometry.width() - local.right(), local.top()), local.size()};
}

void Node::setHitTarget(bool isTarget)
{
    if (std::exchange(m_isHitTarget, isTarget) != isTarget)
        markDirty(Retained::Bounds);
}

void Node::setHitPadding(const QMarginsF &padding)
{
    if (std::exchange(extras().hitPadding, padding) != padding)
        markDirty(Retained::Bounds);
}

QRectF Node::hitRect() const
{
    return m_extras ? rect().marginsAdded(m_extras->hitPadding) : rect();
}

void Node::setShieldsChildren(bool shields)
{
    if (std::exchange(m_shieldsChildren, shields) != shields)
        markDirty(Retained::Bounds);
}

} // namespace tactus
