#include <tactus/widgets/controls/slider.h>

#include <tactus/widgets/controls/axis.h>

namespace tactus {

Slider::Slider(qreal minimum, qreal maximum, qreal step)
    : AbstractSlider("slider", minimum, maximum, step), ClickHandler(this)
{
}

void Slider::setOrientation(Qt::Orientation orientation)
{
    if (assign(m_orientation, orientation))
        relayout();
}

void Slider::onMove(MoveEvent &event)
{
    if (const int direction = stepAlong(*this, m_orientation, event.direction))
        stepBy(direction);
    else
        AbstractSlider::onMove(event);
}

QLineF Slider::travel() const
{
    const qreal inset = style("slider/thumb").minSize.width() / 2 + padding().left();
    const QRectF area = rect();
    const QPointF middle = area.center();
    if (!isHorizontal())
        return {middle.x(), area.bottom() - inset, middle.x(), inset};
    const QPointF left(inset, middle.y());
    const QPointF right(area.right() - inset, middle.y());
    return layoutDirection() == Qt::RightToLeft ? QLineF(right, left) : QLineF(left, right);
}

QPointF Slider::positionOf(qreal value) const
{
    return travel().pointAt(shareOf(value));
}

qreal Slider::valueAt(QPointF local) const
{
    const QLineF path = travel();
    const qreal length = along(path.p2() - path.p1());
    if (length == 0)
        return value();
    return std::lerp(minimum(), maximum(), along(local - path.p1()) / length);
}

bool Slider::isOnThumb(QPointF local) const
{
    return std::abs(along(local - positionOf(value())))
        <= style("slider/thumb").minSize.width() / 2;
}

void Slider::onHoldStarted(PointerEvent &event)
{
    const QPointF local = mapFromScene(event.position);
    m_grabOffset = isOnThumb(local) ? local - positionOf(value()) : QPointF();
    AbstractSlider::onHoldStarted(event);
}

bool Slider::acceptsDrag(const PointerEvent &event) const
{
    // A second finger's drag is also accepted, and then ignored. Otherwise it could scroll the
    // slider out from under the first finger.
    const QPointF way = mapFromScene(event.position) - mapFromScene(event.pressPosition);
    return isInteractable() && 2 * std::abs(along(way)) > way.manhattanLength();
}

void Slider::onDrag(PointerEvent &event)
{
    if (isHeldBy(event))
        dragTo(valueAt(mapFromScene(event.position) - m_grabOffset));
}

void Slider::onClick(PointerEvent &event)
{
    // If the finger moved at right angles to the track, the slider declined the drag and is no
    // longer its target. That does not count as a tap.
    const bool isTap = !event.dragging && event.dragTarget == this;
    const QPointF local = mapFromScene(event.position);
    if (isTap && event.button == PointerButton::Left && !isOnThumb(local))
        edit(valueAt(local));
}

void Slider::paint(Painter &painter) const
{
    AbstractSlider::paint(painter);
    const auto paintBar = [&](Part part, QPointF from, QPointF to) {
        const Style bar = look(part);
        const qreal half = bar.minSize.height() / 2;
        painter.box(QRectF(from, to).normalized().adjusted(-half, -half, half, half), bar);
    };
    const QLineF path = travel();
    const QPointF middle = positionOf(value());
    paintBar("slider/track", path.p1(), path.p2());
    paintBar("slider/fill", path.p1(), middle);

    const QRectF thumb = centeredIn({middle, middle}, thumbSize());
    const Style halo = look("slider/halo");
    painter.box(thumb.marginsAdded(halo.padding), halo);
    painter.box(thumb, look("slider/thumb"));
}

QSizeF Slider::measure(qreal maxWidth) const
{
    const QSizeF size(style("slider/track").minSize.width(), style(face()).minSize.height());
    return oriented(size).boundedTo({maxWidth, kUnbounded});
}

} // namespace tactus
