#include <tactus/widgets/instruments/gauge.h>

#include <tactus/widgets/instruments/readout.h>
#include <tactus/widgets/instruments/status.h>

#include <QPolygonF>
#include <QtMath>

namespace tactus {
namespace {

constexpr qreal kScaleSweep = 240;
/// A needle that is out of range rests this many degrees past the end of the scale.
constexpr qreal kNeedleOvershoot = 7;

qreal scaleAngle(qreal share)
{
    return 90 + kScaleSweep * (0.5 - share);
}

} // namespace

struct Gauge::Layout : RoundLayout {
    explicit Layout(const Gauge &gauge)
        : RoundLayout(gauge, gauge.caption(), gauge.style("gauge").minSize.width())
    {
        trackRadius = radius() - gauge.style("gauge").padding.left() * scale;
        // A small gauge has no labels on its scale, which leaves more room for the reading.
        const TextStyle labels = zoomedText(gauge, gauge.style("gauge/label"), zoom);
        hasLabels = radius() >= 5 * labels.font.spec().size;
        const QSizeF room = QSizeF(hasLabels ? 1.6 : 2, 0.44) * radius();
        reading = {square.center() + QPointF(-room.width() / 2, 0.52 * radius()), room};
        const qreal wanted = zoomedText(gauge, gauge.style("readout"), zoom).font.spec().size;
        readingSize = gauge.widestReadout().sizeWithin(gauge, room, wanted);
    }

    qreal trackRadius; ///< The inner edge of the track and the zones.
    bool hasLabels;
    QRectF reading;
    qreal readingSize;
};

Gauge::Gauge(qreal minimum, qreal maximum, Text unit)
    : AbstractGauge(minimum, maximum, std::move(unit))
{
}

Gauge::~Gauge() = default;

qreal Gauge::measureSlack(qreal maxWidth) const
{
    return instrumentSlack(*this, maxWidth);
}

QSizeF Gauge::measure(qreal maxWidth) const
{
    return measureRound(*this, caption(), style("gauge").minSize.width(), maxWidth);
}

void Gauge::arrange()
{
    m_layout = std::make_unique<Layout>(*this);
    AbstractGauge::arrange();
}

void Gauge::paintFace(Painter &painter) const
{
    if (!m_layout)
        return;
    const Layout &at = *m_layout;
    const auto paintBand = [&](qreal from, qreal to, const Style &look) {
        const qreal width = look.minSize.height() * at.scale;
        painter.arc(at.circle(at.trackRadius + width / 2), scaleAngle(from),
                    scaleAngle(to) - scaleAngle(from), {look.box.fill, width});
    };
    painter.box(rect(), style("gauge"));
    paintBand(0, 1, style("gauge/track"));
    for (const Band &band : bands())
        paintBand(band.from, band.to, status::styleOf(*this, band.variant));

    const TextStyle text = zoomedText(*this, style("gauge/label"), at.zoom);
    const qreal labelEdge = at.trackRadius
        - (style("gauge/tick").minSize.height() + style("gauge/label").gap) * at.scale;
    const qreal length = qDegreesToRadians(kScaleSweep) * (labelEdge - text.font.spec().size);
    for (const Tick &tick : ticks(at.hasLabels ? length : 2 * length, text)) {
        const Style &look = style(tick.label.isEmpty() ? "gauge/minor-tick" : "gauge/tick");
        const qreal angle = scaleAngle(tick.share);
        painter.line(at.pointAt(angle, at.trackRadius),
                     at.pointAt(angle, at.trackRadius - look.minSize.height() * at.scale),
                     {look.box.fill, std::max<qreal>(1, look.minSize.width() * at.scale)});
        if (tick.label.isEmpty() || !at.hasLabels)
            continue;
        // The label moves inwards until its outline touches the circle inside the ticks.
        const TextLayout label = text.layOut(tick.label);
        const QPointF way = at.pointAt(angle, 1) - at.square.center();
        const qreal depth =
            std::abs(way.x()) * label.size().width() + std::abs(way.y()) * text.font.capHeight();
        const QPointF middle = at.pointAt(angle, labelEdge - depth / 2);
        painter.text(centeredIn({middle, middle}, label.size()).topLeft(), label, text.color);
    }
    at.paintCaption(*this, painter, caption());
}

void Gauge::paintOverlay(Painter &painter) const
{
    if (!m_layout)
        return;
    const Layout &at = *m_layout;
    const Readout shown = readout();
    const Style &needle = styleSheet().style("gauge/needle", needleVariant());
    const qreal width = std::max<qreal>(3, needle.minSize.width() * at.scale);
    if (hasReading()) {
        const qreal angle = scaleAngle(shareOf(value())) - excess() * kNeedleOvershoot;
        const QPointF centre = at.square.center();
        const QPointF tip = at.pointAt(angle, at.trackRadius - width / 4);
        const QPointF side = at.pointAt(angle + 90, width / 2) - centre;
        painter.polygon(QPolygonF({centre + side, tip + side / 4, tip - side / 4, centre - side}),
                        needle.box.fill,
                        {needle.box.border, needle.box.borderWidth * std::max<qreal>(1, at.scale)});
    }
    painter.box(at.circle(width), BoxStyle{.fill = status::inkOf(needle), .radius = width});
    shown.paint(*this, painter, at.reading, at.readingSize);
}

} // namespace tactus
