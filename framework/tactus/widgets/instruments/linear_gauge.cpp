#include <tactus/widgets/instruments/linear_gauge.h>

#include <tactus/widgets/instruments/readout.h>
#include <tactus/widgets/instruments/status.h>

namespace tactus {

/// Rectangles are for left to right, and are mirrored when they are painted.
struct LinearGauge::Layout {
    explicit Layout(const LinearGauge &gauge) : isVertical(gauge.orientation() == Qt::Vertical)
    {
        const QRectF area = gauge.rect();
        const QSizeF natural = naturalSize(gauge) / gauge.styleSheet().environment().textScale;
        // Length alone does not make the gauge grow, and it can lose half before it shrinks.
        const qreal byWidth = area.width() / natural.width();
        const qreal byHeight = area.height() / natural.height();
        const qreal byLength = isVertical ? byHeight : byWidth;
        scale = std::min(isVertical ? byWidth : byHeight,
                         std::max(byLength, std::min<qreal>(1, 2 * byLength)));
        const qreal textScale = gauge.styleSheet().environment().textScale;
        const qreal zoom = scale < textScale ? scale / textScale : scale;
        labels = zoomedText(gauge, gauge.style("gauge/label"), zoom);
        captionText = zoomedText(gauge, gauge.style("readout/caption"), zoom);
        readingSize = zoomedText(gauge, gauge.style("linear-gauge/reading"), zoom).font.spec().size;
        thickness = gauge.style("linear-gauge/track").minSize.height() * scale;
        scaleDepth = (gauge.style("gauge").padding.left() + gauge.style("gauge/label").gap) * scale;

        const qreal gap = gauge.style("linear-gauge").gap * scale;
        if (isVertical)
            placeUpright(gauge, gap, captionHeight(gauge, gauge.caption(), zoom));
        else
            placeLevel(gauge, gap);
        readingSize = gauge.widestReadout().sizeWithin(gauge, reading.size(), readingSize);
    }

    static QSizeF naturalSize(const LinearGauge &gauge)
    {
        const QSizeF size = gauge.style("linear-gauge").minSize.expandedTo({1, 1});
        return gauge.styleSheet().environment().textScale
            * (gauge.orientation() == Qt::Vertical ? QSizeF(1.5 * size.height(), size.width())
                                                   : size);
    }

    void placeUpright(const LinearGauge &gauge, qreal gap, qreal below)
    {
        const QRectF area = gauge.rect();
        reading = {0, 0, area.width(), readingSize};
        caption = {0, area.bottom() - below, area.width(), below};
        const qreal inset = labels.linePitch() / 2;
        const qreal top = reading.bottom() + gap + inset;
        const qreal length = std::max<qreal>(0, caption.top() - inset - top);
        qreal labelWidth = 0;
        for (const Tick &tick : gauge.ticks(length, labels, true))
            labelWidth = std::max(labelWidth, labels.layOut(tick.label).size().width());
        const qreal spare = area.width() - thickness - scaleDepth - labelWidth;
        track = {std::max<qreal>(0, spare / 2), top, thickness, length};
    }

    void placeLevel(const LinearGauge &gauge, qreal gap)
    {
        const QRectF area = gauge.rect();
        const qreal header = std::max(readingSize, captionText.linePitch());
        const qreal height = header + gap + thickness + scaleDepth + labels.font.spec().size;
        const qreal top = std::max<qreal>(0, (area.height() - height) / 2);
        const qreal wanted = std::ceil(captionText.layOut(gauge.caption()).size().width());
        caption = {0, top, std::min(wanted, area.width() / 2), header};
        reading = {caption.right(), top, area.width() - caption.right(), header};
        track = {0, top + header + gap, area.width(), thickness};
    }

    /// Returns the stretch between two shares of the scale. Sideways, it starts `offset` from the
    /// track's edge and runs `depth` towards the labels.
    QRectF strip(qreal from, qreal to, qreal offset, qreal depth) const
    {
        if (from > to)
            std::swap(from, to);
        if (isVertical)
            return {track.left() + offset, track.bottom() - to * length(), depth,
                    (to - from) * length()};
        return {track.left() + from * length(), track.top() + offset, (to - from) * length(),
                depth};
    }

    /// Returns a line of `width` across the scale. At the ends it stays within the track.
    QRectF mark(qreal share, qreal width, qreal offset, qreal depth) const
    {
        const qreal half = std::min(0.5, std::max<qreal>(1, std::round(width)) / length() / 2);
        share = std::clamp(share, half, 1 - half);
        return strip(share - half, share + half, offset, depth);
    }

    qreal length() const { return isVertical ? track.height() : track.width(); }

    bool isVertical;
    qreal scale; ///< This multiplies the theme's lengths.
    qreal thickness;
    qreal scaleDepth; ///< The room for zones and ticks between the track and the labels.
    qreal readingSize;
    TextStyle labels;
    TextStyle captionText;
    QRectF track;
    QRectF reading;
    QRectF caption;
};

LinearGauge::LinearGauge(qreal minimum, qreal maximum, Text unit, Qt::Orientation orientation)
    : AbstractGauge(minimum, maximum, std::move(unit)), m_orientation(orientation)
{
}

LinearGauge::~LinearGauge() = default;

void LinearGauge::setOrientation(Qt::Orientation orientation)
{
    if (!assign(m_orientation, orientation))
        return;
    relayout();
    TACTUS_EMIT(orientationChanged(orientation));
}

qreal LinearGauge::measureSlack(qreal maxWidth) const
{
    return m_orientation == Qt::Vertical ? instrumentSlack(*this, maxWidth) : 0;
}

QSizeF LinearGauge::measure(qreal maxWidth) const
{
    return Layout::naturalSize(*this).boundedTo({maxWidth, kUnbounded});
}

void LinearGauge::arrange()
{
    m_layout = std::make_unique<Layout>(*this);
    AbstractGauge::arrange();
}

void LinearGauge::paintFace(Painter &painter) const
{
    if (!m_layout || m_layout->track.isEmpty())
        return;
    const Layout &at = *m_layout;
    painter.box(rect(), style("linear-gauge"));
    painter.box(mirrored(at.track), style("linear-gauge/track"));
    const std::vector<Band> zones = bands();
    for (const Band &band : zones) {
        const Style &look = status::styleOf(*this, band.variant);
        painter.fill(
            mirrored(at.strip(band.from, band.to, at.thickness, look.minSize.height() * at.scale)),
            look.box.fill);
    }

    // The labels at the ends of a level scale are pushed inwards, so they need more room.
    const qreal length = at.length() * (at.isVertical ? 1 : 0.75);
    for (const Tick &tick : ticks(length, at.labels, at.isVertical)) {
        const auto covers = [&](const Band &band) {
            return tick.share >= band.from && tick.share <= band.to;
        };
        if (tick.label.isEmpty() && std::ranges::any_of(zones, covers))
            continue;
        const Style &look = style(tick.label.isEmpty() ? "gauge/minor-tick" : "gauge/tick");
        const QRectF line = at.mark(tick.share, look.minSize.width() * at.scale, at.thickness,
                                    look.minSize.height() * at.scale);
        painter.fill(mirrored(line), look.box.fill);
        const TextLayout label = at.labels.layOut(tick.label);
        QRectF box = centeredIn(line, label.size());
        if (at.isVertical) {
            box.moveLeft(line.left() + at.scaleDepth);
        } else {
            box.moveTop(line.top() + at.scaleDepth
                        - (box.height() - at.labels.font.capHeight()) / 2);
            box.moveLeft(std::max<qreal>(0, std::min(box.left(), rect().width() - box.width())));
        }
        if (box.right() <= rect().right() + 0.5)
            painter.text(mirrored(box).topLeft(), label, at.labels.color);
    }
    painter.text(mirrored(at.caption), caption(), at.captionText);
}

void LinearGauge::paintOverlay(Painter &painter) const
{
    if (!m_layout)
        return;
    const Layout &at = *m_layout;
    if (hasReading() && !at.track.isEmpty()) {
        const qreal share = shareOf(value());
        const Style &bar = styleSheet().style("linear-gauge/bar", needleVariant());
        const Style &needle = styleSheet().style("gauge/needle", needleVariant());
        painter.box(mirrored(at.strip(shareOf(0), share, 0, at.thickness)), bar);
        const qreal width = bar.minSize.width() * at.scale;
        painter.fill(mirrored(at.mark(share, width, -width, at.thickness + width)),
                     status::inkOf(needle));
    }
    readout().paint(*this, painter, mirrored(at.reading), at.readingSize,
                    at.isVertical ? TextAlign::Center : TextAlign::End);
}

} // namespace tactus
