// The code of docs/trends.md.
#include <tactus/core/feed.h>
#include <tactus/widgets/trend/trend.h>

using namespace tactus;

void addPressureTrend(Node &page, const Feed<double> &pressure)
{
    auto &trend = page.add<Trend>({.grow = 1}, 10min);
    trend.addSeries(pressure, "Pressure").setUnit("bar");
}

void addFlow(Trend &trend, const std::vector<TrendSample> &history, const QDateTime &measuredAt)
{
    TrendSeries &flow = trend.addSeries("Flow");
    flow.append(history);
    flow.append(measuredAt, 41.5);
}
