#include <screens/staff/hour_chart.h>

#include <tactus/paint/painter.h>

using namespace tactus;

namespace kiosk {

constexpr qsizetype kFewestBars = 10;

HourChart::HourChart(const QList<HourTally> &hours) : m_hours(hours)
{
    // Drop hours without sales from each end in turn, which keeps a short day near the centre.
    const auto canDrop = [this](const HourTally &hour) {
        return m_hours.size() > kFewestBars && hour.sales.orders == 0;
    };
    while (!m_hours.isEmpty() && (canDrop(m_hours.first()) || canDrop(m_hours.last()))) {
        if (canDrop(m_hours.first()))
            m_hours.removeFirst();
        if (canDrop(m_hours.last()))
            m_hours.removeLast();
    }
}

QSizeF HourChart::measure(qreal) const
{
    return style("chart").minSize;
}

void HourChart::paint(Painter &painter) const
{
    const Style &chart = style("chart");
    const Style &bar = style("chart/bar");
    const Style &label = style("chart/label");
    const QSizeF labelSize = label.sizeFor("00");
    const qreal floor = rect().height() - labelSize.height() - chart.gap;
    const qreal step = rect().width() / qreal(std::max<qsizetype>(m_hours.size(), 1));
    const int labelEvery = int(std::ceil((labelSize.width() + chart.gap) / std::max(step, 1.0)));
    qint64 most = 1;
    for (const HourTally &hour : m_hours)
        most = std::max(most, hour.sales.amount.minor);

    painter.box({0, floor, rect().width(), 1}, chart);
    for (int i = 0; i < m_hours.size(); ++i) {
        const HourTally &hour = m_hours[i];
        const qreal share = qreal(hour.sales.amount.minor) / qreal(most);
        const qreal height = std::max(share * floor, bar.minSize.height());
        if (hour.sales.orders > 0) {
            painter.box(
                mirrored({i * step + chart.gap / 2, floor - height, step - chart.gap, height}),
                bar);
        }
        if (i % labelEvery == 0) {
            painter.text(mirrored({(i + 0.5) * step - labelSize.width(), floor + chart.gap,
                                   2 * labelSize.width(), labelSize.height()})
                             .intersected(rect()),
                         QString::number(hour.hour), label);
        }
    }
}

} // namespace kiosk
