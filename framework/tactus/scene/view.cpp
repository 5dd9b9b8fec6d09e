#include <tactus/scene/view.h>

#include <tactus/scene/node.h>

namespace tactus {
namespace {

QTransform aboutCenter(const Node &node, const QTransform &transform)
{
    const QPointF local = node.rect().center();
    const QPointF center = node.geometry().center();
    return QTransform::fromTranslate(-local.x(), -local.y()) * transform
        * QTransform::fromTranslate(center.x(), center.y());
}

} // namespace

QTransform hitTransform(const Node &node)
{
    if (!node.isTransformed())
        return QTransform::fromTranslate(node.geometry().x(), node.geometry().y());
    return aboutCenter(node, node.transform());
}

QTransform drawTransform(const Node &node)
{
    const Pose pose = node.pose();
    const QTransform posed(pose.scale, 0, 0, pose.scale, pose.offset.x(), pose.offset.y());
    return aboutCenter(node, posed * node.transform());
}

bool needsLayer(const Node &node)
{
    if (!node.isTransformed())
        return false;
    const QTransform transform = drawTransform(node);
    return transform.m12() != 0 || transform.m21() != 0 || transform.m11() != transform.m22()
        || transform.m11() <= 0;
}

View View::into(const Node &child) const
{
    View inner{
        {placement.map(child.geometry().topLeft()), placement.scale}, clip, opacityOf(child)};
    if (child.isTransformed()) {
        const QTransform transform = drawTransform(child);
        inner.placement = {placement.map({transform.dx(), transform.dy()}),
                           placement.scale * transform.m11()};
    }
    return inner;
}

View View::among(const Node &node) const
{
    View inner = *this;
    if (node.clips())
        inner.clip = intersection(clip, placement.snapped(node.rect()));
    if (!node.contentOffset().isNull())
        inner.placement.origin += shiftFor(node.contentOffset());
    return inner;
}

qreal View::opacityOf(const Node &child) const
{
    const Group &group = child.group();
    return (group.ignoreParentGroups ? 1 : opacity) * group.opacity * child.pose().opacity;
}

QPoint View::shiftFor(QPointF contentOffset) const
{
    return {-snap(contentOffset.x() * placement.scale), -snap(contentOffset.y() * placement.scale)};
}

} // namespace tactus
