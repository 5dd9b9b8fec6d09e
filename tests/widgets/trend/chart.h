#pragma once

#include <support/fixtures.h>

#include <tactus/widgets/trend/trend.h>

#include <QDateTime>

namespace suite {

using namespace tactus;

/// A trend that fills its stage. Its clock starts at noon, local time, and follows the stage's.
struct Chart {
    explicit Chart(Duration span = 10min, QSize size = {800, 400})
        : stage(size), trend(stage.show<Trend>(span))
    {
        trend.setWallClock([this] { return noon + stage.clock().now() / 1ms; });
    }

    /// Adds a series of `count` samples, `interval` milliseconds apart, the last of them at noon.
    TrendSeries &addHistory(int count, qint64 interval, const std::function<qreal(int)> &valueOf)
    {
        std::vector<TrendSample> samples;
        samples.reserve(size_t(count));
        for (int i = 0; i < count; ++i)
            samples.push_back({noon - (count - 1 - i) * interval, valueOf(i)});
        TrendSeries &series = trend.addSeries("Level");
        series.append(samples);
        stage.advance({});
        return series;
    }

    /// The area of the lines and the time axis.
    QRectF plot()
    {
        stage.scene().sync();
        return trend.allChildNodes().front()->sceneRect();
    }

    QPointF pointAt(qint64 time)
    {
        const QRectF area = plot();
        const qreal fraction = qreal(time - trend.startTime()) / shownSpan();
        return {area.left() + fraction * area.width(), area.center().y()};
    }

    qreal shownSpan() const { return qreal(trend.endTime() - trend.startTime()); }

    /// Returns the bounds of the pixels within `area` of the plot that have the colour of `series`.
    QRect inkOf(const TrendSeries &series, const QRectF &area = {0, 0, 9999, 9999})
    {
        const QImage screen = stage.screenshot();
        const QRgb color = series.style("trend/series").text.color;
        const QRect searched = (area & plot()).toRect();
        QRect ink;
        for (int y = searched.top(); y <= searched.bottom(); ++y) {
            for (int x = searched.left(); x <= searched.right(); ++x) {
                if (screen.pixel(x, y) == color)
                    ink |= QRect(x, y, 1, 1);
            }
        }
        return ink;
    }

    bool hasLineAt(const TrendSeries &series, qint64 time)
    {
        return !inkOf(series, {pointAt(time).x() - 1, 0, 3, 9999}).isEmpty();
    }

    QString readingOf(const TrendSeries &series)
    {
        stage.scene().sync();
        return series.semantics().value;
    }

    qint64 noon = QDateTime({2025, 3, 12}, {12, 0}).toMSecsSinceEpoch();
    test::Stage stage;
    Trend &trend;
};

} // namespace suite
