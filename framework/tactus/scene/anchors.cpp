#include <tactus/scene/anchors.h>

#include <algorithm>

namespace tactus {
namespace {

struct Span {
    qreal start;
    qreal length;
};

template <typename Preferred>
Span resolveAxis(const Anchors::Axis &axis, qreal parent, Preferred preferred)
{
    const qreal insets = axis.insetBefore + axis.insetAfter;
    if (axis.from != axis.to) {
        return {axis.from * parent + axis.insetBefore,
                std::max<qreal>(0, (axis.to - axis.from) * parent - insets)};
    }
    const qreal room = std::max<qreal>(0, parent - insets);
    const qreal length = std::min(preferred(room), room);
    return {axis.insetBefore + axis.from * (room - length), length};
}

} // namespace

Anchors Anchors::at(Qt::Alignment alignment, const QMarginsF &insets)
{
    const auto axis = [&](Qt::AlignmentFlag start, Qt::AlignmentFlag middle, Qt::AlignmentFlag end,
                          qreal before, qreal after) {
        if (!(alignment & (start | middle | end)))
            return Axis{0, 1, before, after};
        const qreal fraction = alignment & start ? 0 : alignment & middle ? 0.5 : 1;
        return Axis{fraction, fraction, before, after};
    };
    return {axis(Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight, insets.left(), insets.right()),
            axis(Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom, insets.top(), insets.bottom())};
}

QRectF Anchors::resolve(QSizeF parent, const std::function<QSizeF(qreal)> &preferredSize) const
{
    const Span x = resolveAxis(horizontal, parent.width(),
                               [&](qreal room) { return preferredSize(room).width(); });
    const Span y = resolveAxis(vertical, parent.height(),
                               [&](qreal) { return preferredSize(x.length).height(); });
    return {x.start, y.start, x.length, y.length};
}

} // namespace tactus
