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
    View inner{placement, clip, opacityOf(child)};
    inner.placement.origin = placement.map(child.geometry().topLeft());
    if (child.isTransformed()) {
        const QTransform transform = drawTransform(child);
        inner.placement = {placement.map({transform.dx(), transform.dy()}),
                           placement.scale * transform.m11(),
                           placement.isZoomed || transform.m11() != 1};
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

int View::clipRadiusOf(const Node &node) const
{
    return node.clips() ? snap(node.clipRadius() * placement.scale) : 0;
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

Layer::Layer(const Node &node, const View &outer)
{
    const QTransform transform = drawTransform(node);
    const qreal longest = std::max(std::hypot(transform.m11(), transform.m12()),
                                   std::hypot(transform.m21(), transform.m22()));
    const qreal shortest = std::abs(transform.determinant()) / longest;
    // A squashed node loses some sharpness, or else each pixel would need countless upright ones.
    constexpr qreal kMaxSquash = 16;
    const qreal zoom = qFuzzyCompare(longest, 1) && shortest * kMaxSquash >= 1
        ? 1
        : std::min(longest, shortest * kMaxSquash);
    constexpr qreal kLeastVisible = 1e-6;
    if (!std::isfinite(shortest) || shortest < kLeastVisible)
        return;

    const QPointF origin = steady(outer.placement.map({transform.dx(), transform.dy()}));
    m_mapping.anchor = {snap(origin.x()), snap(origin.y())};
    const QPointF rest = origin - m_mapping.anchor;
    m_toOuter = {transform.m11() / zoom,
                 transform.m12() / zoom,
                 transform.m21() / zoom,
                 transform.m22() / zoom,
                 rest.x(),
                 rest.y()};
    m_mapping.toPicture = m_toOuter.inverted();
    m_upright = {{{}, outer.placement.scale * zoom, outer.placement.isZoomed || zoom != 1},
                 uprightPixels(outer.clip)};
}

QRect Layer::uprightPixels(const QRect &outer) const
{
    return Placement().around(
        m_mapping.toPicture.mapRect(QRectF(outer.translated(-m_mapping.anchor))));
}

Circle Layer::uprightPixels(const Circle &outer) const
{
    const QTransform &map = m_mapping.toPicture;
    // This is the most that the mapping stretches a line in any direction.
    const qreal stretch = (std::hypot(map.m11() + map.m22(), map.m12() - map.m21())
                           + std::hypot(map.m11() - map.m22(), map.m12() + map.m21()))
        / 2;
    return {map.map(outer.center - m_mapping.anchor),
            outer.radius * stretch + Placement::kAntialiasingMargin};
}

QRect Layer::outerPixels(const QRect &upright) const
{
    // A sample blends the upright pixels up to one pixel away.
    const QRectF reach = upright.adjusted(-1, -1, 1, 1);
    return Placement{m_mapping.anchor}.around(m_toOuter.mapRect(reach));
}

} // namespace tactus
