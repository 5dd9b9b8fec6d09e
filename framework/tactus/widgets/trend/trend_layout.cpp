// How a Trend brings its parts up to date for a frame, and what it paints around them.
#include <tactus/widgets/trend/trend.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/scene/scene.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/trend/time_ticks.h>
#include <tactus/widgets/trend/trend_plot.h>

namespace tactus {

QSizeF Trend::measure(qreal maxWidth) const
{
    const Style &frame = style(face());
    const QSizeF plot = style("trend/plot").minSize;
    const qreal width = std::min(plot.width(), frame.innerWidth(maxWidth));
    const qreal legend = m_legend->preferredSize(frame.innerWidth(maxWidth)).height();
    return frame.sizeFor(QSizeF{width, legend + frame.gap + plot.height()});
}

void Trend::arrange()
{
    const qint64 present = std::exchange(m_clockIsDue, false) ? readClock() : *m_lastClockTime;
    const qreal live = followsClock() ? qreal(present) : liveEnd();
    if (m_pausedEnd > live)
        setView(kUnbounded, m_shownSpan);
    const qreal end = m_pausedEnd.value_or(live);
    if (m_cursor && (qreal(*m_cursor) < std::floor(end - m_shownSpan) || qreal(*m_cursor) > end))
        setCursorTime({});

    placePlot(end);
    m_plot->show(end, m_shownSpan, m_cursor);
    for (TrendSeries *line : series())
        line->updateReading(qint64(live), m_cursor, m_plot->axis().readingDecimals);

    m_liveButton->setVisible(!isLive() || m_shownSpan != m_span || m_cursor);
    if (m_liveButton->isVisible()) {
        // It lies at the start of the time axis, where it does not hide the newest values.
        const QRectF plot = m_plot->geometry();
        const QSizeF size = m_liveButton->preferredSize(plot.width());
        m_liveButton->setGeometry({plot.topLeft() + QPointF(style(face()).gap, 0), size});
    }
    const bool isFarFromNow = std::abs(qreal(present) - end) > kMillisecondsInDay / 2.0;
    if (assign(m_date, isFarFromNow ? dateText(qint64(end)) : QString()))
        repaint();
    waitForNextColumn(live);

    for (Node *child : childNodes()) {
        if (child->isInFlow())
            placeIn(*child, mirrored(m_plot->geometry()), Qt::Horizontal | Qt::Vertical);
    }
}

void Trend::placePlot(qreal end)
{
    ValueRange range{minimum(), maximum()};
    if (!m_fixedRange) {
        ValueRange data;
        for (const TrendSeries *line : series()) {
            if (line->isVisible())
                data.include(line->rangeWithin(end - m_shownSpan, end + 0.5));
        }
        range = fittedRange(range, data);
    }

    const Style &frame = style(face());
    const QRectF inside = rect().marginsRemoved(frame.padding);
    const qreal legendHeight = m_legend->preferredSize(inside.width()).height();
    place(*m_legend, {inside.topLeft(), QSizeF(inside.width(), legendHeight)});

    // Time runs from left to right in every language, so the plot is not mirrored.
    const qreal top = std::ceil(inside.top() + (legendHeight > 0 ? legendHeight + frame.gap : 0));
    const qreal height = std::max<qreal>(0, std::floor(inside.bottom()) - top);
    const bool axisChanged = m_plot->setAxis(range, height);
    const qreal left = std::ceil(inside.left() + m_plot->axis().width + style("trend/axis").gap);
    const QRectF area(left, top, std::max<qreal>(0, std::floor(inside.right()) - left), height);
    if (axisChanged || area != m_plot->geometry())
        repaint();
    m_plot->setGeometry(area);
}

void Trend::waitForNextColumn(qreal live)
{
    if (!isActive() || !isLive() || !followsClock()) {
        m_nextColumn.stop();
        return;
    }
    const qreal column = columnTime();
    const qreal wait =
        std::ceil(std::min(column, (std::floor(live / column) + 1) * column - qreal(now())));
    const Clock &clock = scene()->clock();
    m_nextColumn.start(std::max(Duration(qint64(wait) * 1000), clock.nextFrame() - clock.now()),
                       [this] { moveOn(); });
}

void Trend::paint(Painter &painter) const
{
    Selectable::paint(painter);
    // These lines run along the plot's movement, so they stay valid while its pixels move.
    const QRectF plot = m_plot->geometry();
    const BoxStyle &grid = style("trend/grid").box;
    const Style &labels = style("trend/axis");
    for (const ValueAxis::Tick &tick : m_plot->axis().ticks) {
        const qreal y = plot.top() + m_plot->axisTop() + tick.y;
        const QSizeF size = tick.label.size();
        painter.fill({plot.left(), y - grid.borderWidth / 2, plot.width(), grid.borderWidth},
                     grid.border);
        painter.text({plot.left() - labels.gap - size.width(), y - size.height() / 2}, tick.label,
                     labels.text.color);
    }
}

void Trend::paintOverlay(Painter &painter) const
{
    if (!m_date.isEmpty()) {
        const Style &date = style("trend/date");
        QRectF area(QPointF(), date.sizeFor(m_date));
        area.moveTopRight(m_plot->geometry().topRight());
        painter.box(area, date);
        painter.text(area, m_date, date);
    }
    Selectable::paintOverlay(painter);
}

} // namespace tactus
