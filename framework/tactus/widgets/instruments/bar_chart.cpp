#include <tactus/widgets/instruments/bar_chart.h>

#include <tactus/widgets/instruments/readout.h>
#include <tactus/widgets/instruments/scale_ticks.h>
#include <tactus/widgets/instruments/status.h>

namespace tactus {

/// Lays out and paints a chart once. Rectangles are for left to right until they are painted.
class BarChart::Plot {
public:
    Plot(const BarChart &chart, Painter &painter)
        : m_chart(chart),
          m_painter(painter),
          m_count(std::ssize(chart.m_bars)),
          m_label(zoomedText(chart, chart.style("bar-chart/label"), zoom())),
          m_value(zoomedText(chart, chart.style("bar-chart/value"), zoom())),
          m_gap(chart.style("bar-chart").gap),
          m_area(chart.rect().marginsRemoved(chart.style("bar-chart").padding))
    {
    }

    void paint()
    {
        const bool showsValues = valuesFit();
        const qreal line = m_value.linePitch();
        if (std::ranges::any_of(m_chart.m_bars, [](const Bar &bar) { return bar.label != Text(); }))
            m_labelHeight = m_label.linePitch() + m_gap / 2;
        const qreal below = showsValues && m_chart.m_lowest < 0 ? line
            : showsValues || m_labelHeight > 0                  ? 0
                                                                : line / 2;
        m_labelTop = m_area.bottom() - m_label.linePitch();
        const QRectF icon(m_area.right() - line, m_area.top(), line, line);
        m_area.adjust(0, showsValues ? line : line / 2, m_chart.m_isStale ? -line : 0,
                      -m_labelHeight - below);
        if (m_chart.m_isStale) {
            m_painter.icon(m_chart.mirrored(icon), status::iconOf(status::kStale),
                           status::inkOf(status::styleOf(m_chart, status::kStale)));
        }
        if (m_area.isEmpty())
            return;
        if (!showsValues)
            paintAxis();
        paintBars();
        paintRule(0, "bar-chart/baseline");
        if (showsValues)
            paintValues();
        if (m_labelHeight > 0)
            paintLabels();
    }

private:
    /// Text shrinks only in a chart of under half its natural size. It grows more slowly than the
    /// chart, so that a large one has more labels.
    qreal zoom() const
    {
        const QSizeF natural = m_chart.measure(kUnbounded).expandedTo({1, 1});
        const QSizeF size = m_chart.rect().size();
        const qreal ratio =
            std::min(size.width() / natural.height(), size.height() / natural.height());
        return ratio < 1 ? std::min(1.0, 2 * ratio) : std::sqrt(ratio);
    }

    /// A number runs left to right in any layout, or its minus sign would end up behind it.
    void paintNumber(qreal value, const TextStyle &style, QPointF anchor, qreal shareBeforeAnchor)
    {
        const TextLayout number = style.layOut(m_chart.textOf(value));
        const QPointF shift(shareBeforeAnchor * number.size().width(), 0);
        m_painter.text(m_chart.mirrored({anchor - shift, number.size()}).topLeft(), number,
                       style.color);
    }

    qreal slot() const { return m_area.width() / qreal(m_count); }
    qreal widthOf(const QString &words, const TextStyle &style) const
    {
        return std::ceil(style.layOut(words).size().width());
    }

    qreal yOf(qreal value) const
    {
        // The numbers are halved, so that the distance between two huge ones stays finite.
        const qreal span = m_chart.m_highest / 2 - m_chart.m_lowest / 2;
        return m_area.bottom()
            - (span > 0 ? (value / 2 - m_chart.m_lowest / 2) / span * m_area.height() : 0);
    }

    bool valuesFit() const
    {
        // The margin is the same with and without the icon, so going stale keeps the layout.
        const qreal room = (m_area.width() - m_value.linePitch()) / qreal(m_count) - m_gap;
        return std::ranges::all_of(m_chart.m_bars, [&](const Bar &bar) {
            return widthOf(m_chart.textOf(bar.value), m_value) <= room;
        });
    }

    void paintRule(qreal value, Part part)
    {
        const Style &rule = m_chart.style(part);
        m_painter.box(m_chart.mirrored({m_area.left(), std::round(yOf(value)), m_area.width(),
                                        rule.minSize.height()}),
                      rule);
    }

    void paintAxis()
    {
        const qreal step = roundStep(m_chart.m_highest - m_chart.m_lowest,
                                     m_area.height() / (1.5 * m_label.linePitch()));
        std::vector<qreal> ticks = ticksWithin(m_chart.m_lowest, m_chart.m_highest,
                                               std::max(step, std::pow(10, -m_chart.m_decimals)));
        if (ticks.size() < 2)
            ticks = {m_chart.m_lowest, m_chart.m_highest};
        qreal width = 0;
        for (const qreal tick : ticks)
            width = std::max(width, widthOf(m_chart.textOf(tick), m_label));
        if (width > m_area.width() / 2)
            return;
        const qreal left = m_area.left();
        m_area.setLeft(left + width + m_gap);
        ticks.erase(std::unique(ticks.begin(), ticks.end()), ticks.end());
        for (const qreal tick : ticks) {
            paintRule(tick, "bar-chart/grid");
            paintNumber(tick, m_label, {left + width, yOf(tick) - m_label.linePitch() / 2}, 1);
        }
    }

    void paintBars()
    {
        const Style &shape = m_chart.style("bar-chart/bar");
        const auto columns = qsizetype(std::clamp<qreal>(m_area.width(), 1, qreal(m_count)));
        const qreal pitch = m_area.width() / qreal(columns);
        const qreal width = pitch < 4 ? pitch : pitch - std::max(1.0, pitch / 4);
        for (qsizetype column = 0; column < columns; ++column) {
            qreal low = 0;
            qreal high = 0;
            QString variant;
            for (qsizetype i = column * m_count / columns; i < (column + 1) * m_count / columns;
                 ++i) {
                const Bar &bar = m_chart.m_bars[size_t(i)];
                if (!std::isfinite(bar.value))
                    continue;
                low = std::min(low, bar.value);
                high = std::max(high, bar.value);
                if (!bar.variant.isEmpty())
                    variant = bar.variant;
            }
            // A value that is not zero always gets a bar that can be seen.
            const qreal zero = yOf(0);
            const qreal least = shape.minSize.height();
            const qreal top = high > 0 ? std::min(yOf(high), zero - least) : zero;
            const qreal bottom = low < 0 ? std::max(yOf(low), zero + least) : zero;
            const QRectF bar(m_area.left() + (qreal(column) + 0.5) * pitch - width / 2, top, width,
                             bottom - top);
            paintBar(m_chart.mirrored(bar), shape, m_chart.m_isStale ? status::kStale : variant);
        }
    }

    void paintBar(const QRectF &bar, const Style &shape, const QString &variant)
    {
        const Style &look = variant.isEmpty() ? shape : status::styleOf(m_chart, variant);
        BoxStyle box = look.box;
        box.radius = std::min(shape.box.radius, bar.width() / 4);
        m_painter.box(bar, box);
        const qreal side = std::min(shape.iconSize, bar.width());
        if (variant != status::kStale && side >= shape.iconSize / 2
            && bar.height() >= side + m_gap) {
            m_painter.icon({bar.left(), bar.top() + m_gap / 2, bar.width(), side},
                           status::iconOf(variant), look.text.color);
        }
    }

    void paintValues()
    {
        TextStyle text = m_value;
        if (m_chart.m_isStale)
            text.color = status::inkOf(status::styleOf(m_chart, status::kStale));
        for (qsizetype i = 0; i < m_count; ++i) {
            const qreal value = m_chart.m_bars[size_t(i)].value;
            const qreal end = yOf(std::isfinite(value) ? value : 0);
            const qreal top = std::isfinite(value) && value < 0 ? end : end - text.linePitch();
            paintNumber(value, value == 0 ? m_label : text,
                        {m_area.left() + (qreal(i) + 0.5) * slot(), top}, 0.5);
        }
    }

    void paintLabels()
    {
        // A long label is elided, rather than crowding out its neighbours.
        constexpr qsizetype kMostMeasured = 100;
        qreal widest = 0;
        for (qsizetype i = m_count - 1; i >= 0; i -= m_count / kMostMeasured + 1)
            widest = std::max(widest, widthOf(m_chart.m_bars[size_t(i)].label.toString(), m_label));
        widest = std::min(widest, 4 * m_label.font.spec().size);
        const qreal every = std::max(1.0, std::ceil((widest + m_gap) / slot()));
        const qreal room = every * slot() - m_gap;
        for (qsizetype i = 0; i < m_count; i += qsizetype(every)) {
            const qreal middle = m_area.left() + (qreal(i) + 0.5) * slot();
            const TextLayout label = m_label.layOut(m_chart.m_bars[size_t(i)].label.toString(),
                                                    room, m_chart.layoutDirection());
            const QRectF box({middle - label.size().width() / 2, m_labelTop}, label.size());
            if (box.left() >= 0 && box.right() <= m_chart.rect().right())
                m_painter.text(m_chart.mirrored(box).topLeft(), label, m_label.color);
        }
    }

    const BarChart &m_chart;
    Painter &m_painter;
    const qsizetype m_count;
    const TextStyle m_label;
    const TextStyle m_value;
    const qreal m_gap;
    QRectF m_area; ///< Where the bars go. Each thing around them takes its room from this.
    qreal m_labelHeight = 0;
    qreal m_labelTop = 0;
};

BarChart::BarChart(std::vector<Bar> bars)
{
    setBars(std::move(bars));
}

void BarChart::setBars(std::vector<Bar> bars)
{
    if (!checkThread())
        return;
    m_givenBars = bars;
    showBars(std::move(bars));
}

void BarChart::showBars(std::vector<Bar> bars)
{
    m_bars = std::move(bars);
    m_lowest = m_highest = 0;
    m_decimals = 0;
    for (const Bar &bar : m_bars) {
        if (std::isfinite(bar.value)) {
            m_lowest = std::min(m_lowest, bar.value);
            m_highest = std::max(m_highest, bar.value);
            m_decimals = std::max(m_decimals, decimalsOf(bar.value));
        }
    }
    m_decimals = std::min(m_decimals, decimalsResolving((m_highest - m_lowest) / 1000));
    repaint();
    TACTUS_EMIT(barsChanged());
}

QList<qreal> BarChart::values() const
{
    QList<qreal> result;
    for (const Bar &bar : m_bars)
        result.append(bar.value);
    return result;
}

void BarChart::setValues(const QList<qreal> &values)
{
    if (!checkThread() || values == this->values())
        return;
    std::vector<Bar> bars = m_givenBars;
    bars.resize(size_t(values.size()));
    for (qsizetype i = 0; i < values.size(); ++i)
        bars[size_t(i)].value = values[i];
    showBars(std::move(bars));
}

void BarChart::bindValues(Source<QList<qreal>> source)
{
    bindSetter(&BarChart::setValues, std::move(source), &BarChart::setStale);
}

void BarChart::setFormat(Format format)
{
    if (!checkThread())
        return;
    m_format = std::move(format);
    followProperties();
    repaint();
}

void BarChart::setStale(bool stale)
{
    if (!assign(m_isStale, stale))
        return;
    repaint();
    TACTUS_EMIT(staleChanged(stale));
}

QString BarChart::textOf(qreal value) const
{
    if (!std::isfinite(value))
        return QStringLiteral("–");
    return m_format ? m_format(value) : numberText(value, m_decimals);
}

qreal BarChart::measureSlack(qreal maxWidth) const
{
    return instrumentSlack(*this, maxWidth);
}

QSizeF BarChart::measure(qreal maxWidth) const
{
    const QSizeF size = style("bar-chart").minSize * styleSheet().environment().textScale;
    return size.boundedTo({maxWidth, kUnbounded});
}

void BarChart::paint(Painter &painter) const
{
    painter.box(rect(), style("bar-chart"));
    if (m_bars.empty())
        painter.text(rect(), tr("No data"), style("bar-chart/label"));
    else
        Plot(*this, painter).paint();
}

Semantics BarChart::describe() const
{
    constexpr size_t kMostSpoken = 50;
    const auto wordsFor = [this](const Bar &bar) {
        const QString label = bar.label.toString();
        const QString value = std::isfinite(bar.value)
            ? status::described(textOf(bar.value), bar.variant)
            : status::described({}, status::kNoReading);
        return label.isEmpty() ? value : label + ": " + value;
    };
    QStringList parts;
    if (m_bars.empty()) {
        parts.append(tr("No data"));
    } else if (m_bars.size() <= kMostSpoken) {
        std::ranges::transform(m_bars, std::back_inserter(parts), wordsFor);
    } else {
        const auto orElse = [](qreal missing) {
            return [=](const Bar &bar) { return std::isfinite(bar.value) ? bar.value : missing; };
        };
        parts.append(
            tr("Bars: %1. Lowest: %2. Highest: %3")
                .arg(numberText(qreal(m_bars.size()), 0),
                     wordsFor(*std::ranges::min_element(m_bars, {}, orElse(kUnbounded))),
                     wordsFor(*std::ranges::max_element(m_bars, {}, orElse(-kUnbounded)))));
    }
    return {QAccessible::Chart, tr("Bar chart"),
            status::described(parts.join(u"; "), m_isStale ? status::kStale : QString())};
}

} // namespace tactus
