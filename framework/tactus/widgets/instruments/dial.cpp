#include <tactus/widgets/instruments/dial.h>

#include <tactus/widgets/instruments/readout.h>
#include <tactus/widgets/instruments/scale_ticks.h>
#include <tactus/widgets/instruments/status.h>

namespace tactus {
namespace {

constexpr qreal kDialSweep = 270;

qreal dialAngle(qreal share)
{
    return 90 + kDialSweep * (0.5 - share);
}

} // namespace

struct Dial::Layout : RoundLayout {
    explicit Layout(const Dial &dial)
        : RoundLayout(dial, dial.caption(), dial.style("dial/knob").minSize.width())
    {
    }

    /// Returns the radius that is left inside the padding of `style`.
    qreal inside(const Style &style) const { return radius() - style.padding.left() * scale; }
    /// Near the centre, the slightest move of a finger would be a large turn.
    bool isNearCentre(QPointF local) const
    {
        return QLineF(square.center(), local).length() < radius() / 4;
    }
};

Dial::Dial(qreal minimum, qreal maximum, qreal step, Text unit)
    : Painted("dial", minimum, maximum, step), m_unit(std::move(unit))
{
}

void Dial::bindValue(Source<qreal> source)
{
    // An input's binding does not report staleness, so a second one does.
    bindSetter(&Dial::ignoreValue, source, &Dial::setStale);
    AbstractSlider::bindValue(std::move(source));
}

void Dial::setStale(bool stale)
{
    if (!assign(m_isStale, stale))
        return;
    repaint();
    TACTUS_EMIT(staleChanged(stale));
}

void Dial::setUnit(const Text &unit)
{
    if (!assign(m_unit, unit))
        return;
    repaint();
    TACTUS_EMIT(labelsChanged());
}

void Dial::setCaption(const Text &caption)
{
    if (!assign(m_caption, caption))
        return;
    relayout();
    TACTUS_EMIT(labelsChanged());
}

QPointF Dial::positionOf(qreal value) const
{
    const Layout at(*this);
    return at.pointAt(dialAngle(shareOf(value)), 0.9 * at.inside(style("dial/knob")));
}

bool Dial::isHitAt(QPointF local) const
{
    const Layout at(*this);
    const qreal reach = std::max(at.radius(), minimumSize().width() / 2);
    return QLineF(at.square.center(), local).length() <= reach;
}

void Dial::onHoldStarted(PointerEvent &event)
{
    AbstractSlider::onHoldStarted(event);
    m_finger = mapFromScene(event.position);
    m_turnedTo.reset();
}

DragBid Dial::bidForDrag(const PointerEvent &event) const
{
    if (!isInteractable())
        return DragBid::Decline;
    // A second finger's drag is taken and then ignored, so that it cannot scroll the dial away.
    if (isPressed() && !isOwner(event))
        return DragBid::Take;
    const Layout at(*this);
    const QPointF start = mapFromScene(event.pressPosition);
    const qreal slant =
        QLineF(at.square.center(), start).angleTo({start, mapFromScene(event.position)});
    const bool goesRound = std::abs(std::remainder(slant, 180)) > 45;
    return goesRound && !at.isNearCentre(start) ? DragBid::Take : DragBid::LastResort;
}

void Dial::onDrag(PointerEvent &event)
{
    if (!isHeldBy(event))
        return;
    const Layout at(*this);
    const QPointF to = mapFromScene(event.position);
    const QPointF from = std::exchange(m_finger, to);
    const QPointF centre = at.square.center();
    const qreal clockwise = std::remainder(QLineF(centre, to).angleTo({centre, from}), 360);
    // More than a quarter turn between two events means that the finger cut across the knob.
    if (at.isNearCentre(from) || at.isNearCentre(to) || std::abs(clockwise) > 90)
        return;
    const qreal turned =
        m_turnedTo.value_or(value()) + clockwise / kDialSweep * (maximum() - minimum());
    m_turnedTo = std::clamp(turned, minimum(), maximum());
    dragTo(*m_turnedTo);
}

void Dial::onMove(MoveEvent &event)
{
    if (event.direction == Direction::Left || event.direction == Direction::Right)
        stepBy(event.direction == Direction::Right ? 1 : -1);
    else
        AbstractSlider::onMove(event);
}

void Dial::draw(QPainter &painter) const
{
    const Layout at(*this);
    const auto usePenOf = [&](const Style &part) {
        QPen pen = part.pen();
        pen.setWidthF(std::max<qreal>(1, pen.widthF() * at.scale));
        pen.setCapStyle(Qt::RoundCap);
        painter.setPen(pen);
    };
    const auto drawArcTo = [&](qreal share, const Style &part) {
        usePenOf(part);
        painter.drawArc(at.circle(at.inside(part)), qRound(16 * dialAngle(0)),
                        qRound(-16 * kDialSweep * share));
    };
    const qreal share = shareOf(value());
    drawArcTo(1, look("dial/track"));
    drawArcTo(share, look(m_isStale ? "dial/track" : "dial/fill"));

    const Style knob = look("dial/knob");
    usePenOf(knob);
    painter.setBrush(knob.brush());
    painter.drawEllipse(at.circle(at.inside(knob)));

    const Style pointer = look("dial/pointer");
    usePenOf(m_isStale ? look("dial/track") : pointer);
    painter.drawLine(
        at.pointAt(dialAngle(share), at.inside(pointer)),
        at.pointAt(dialAngle(share), at.inside(pointer) - pointer.minSize.height() * at.scale));
}

void Dial::paintOverlay(Painter &painter) const
{
    const Layout at(*this);
    const Style &pointer = style("dial/pointer");
    const qreal free =
        at.inside(pointer) - (pointer.minSize.height() + pointer.box.borderWidth / 2) * at.scale;
    const QRectF box = centeredIn(at.square, {2 * free, free});
    // A small dial has no room for the unit.
    const qreal least = style("readout").minSize.height();
    const qreal wanted = zoomedText(*this, style("readout"), at.zoom).font.spec().size;
    const QString low = textOf(minimum());
    const QString high = textOf(maximum());
    Readout shown{low.size() > high.size() ? low : high, unit()};
    if (shown.sizeWithin(*this, box.size(), wanted) < least)
        shown.unit.clear();
    const qreal size = shown.sizeWithin(*this, box.size(), wanted);
    shown.number = textOf(value());
    shown.status = m_isStale ? status::kStale : QString();
    shown.paint(*this, painter, box, size);
    at.paintCaption(*this, painter, caption());
    AbstractSlider::paintOverlay(painter);
}

QString Dial::textOf(qreal value) const
{
    if (step() == 0)
        return numberText(value, decimalsResolving((maximum() - minimum()) / 100));
    return numberText(value,
                      std::max({decimalsOf(step()), decimalsOf(minimum()), decimalsOf(maximum())}));
}

qreal Dial::measureSlack(qreal maxWidth) const
{
    return instrumentSlack(*this, maxWidth);
}

QSizeF Dial::measure(qreal maxWidth) const
{
    return measureRound(*this, caption(), style("dial/knob").minSize.width(), maxWidth);
}

Semantics Dial::describe() const
{
    Semantics meaning = AbstractSlider::describe();
    meaning.role = QAccessible::Dial;
    meaning.name = caption();
    meaning.value =
        Readout{textOf(value()), unit(), m_isStale ? status::kStale : QString()}.description();
    return meaning;
}

} // namespace tactus
