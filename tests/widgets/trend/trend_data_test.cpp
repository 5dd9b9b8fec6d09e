#include "chart.h"

#include <tactus/core/feed.h>

#include <QProperty>
#include <QRegularExpression>
#include <QSignalSpy>

using namespace suite;

class TrendDataTest : public QObject {
    Q_OBJECT

    static void deliver(Chart &chart, Feed<double> &feed, double value)
    {
        feed.post(value);
        chart.stage.advance(1s);
    }

private slots:
    void historyFromAClockThatIsAheadDoesNotHideTheLiveValue()
    {
        Chart chart;
        Feed<double> level(2s);
        TrendSeries &series = chart.trend.addSeries(level);
        series.setDecimals(0);
        series.append(std::vector<TrendSample>{{chart.noon + 60'000, 99}});
        level.post(8);
        chart.stage.advance(100ms);
        QCOMPARE(chart.readingOf(series), "8");
        chart.stage.advance(5s);
        QCOMPARE(chart.readingOf(series), "8, out of date");
        QVERIFY(std::isnan(series.valueAt(chart.trend.now())));
    }

    void aLateSampleDoesNotMakeAStaleSeriesFresh()
    {
        Chart chart;
        TrendSeries &series = chart.addHistory(3, 1000, [](int i) { return i; });
        series.setStale(true);
        series.append(chart.noon - 500, 7);
        QVERIFY(series.isStale());
        series.append(chart.noon + 500, 7);
        QVERIFY(!series.isStale());
    }

    void aSteadySetpointComesBackAfterAClear()
    {
        const QProperty<double> setpoint(180);
        Chart chart;
        TrendSeries &series = chart.trend.addSeries(setpoint);
        chart.stage.advance(1s);
        series.clear();
        chart.stage.advance(1s);
        QVERIFY(std::isnan(series.valueAt(chart.noon + 500)));
        QCOMPARE(series.valueAt(chart.trend.now()), 180);
    }

    void theCursorStaysOnItsValueWhenTheClockIsSetBack()
    {
        Chart chart;
        TrendSeries &series = chart.trend.addSeries("Level");
        series.append(5);
        chart.trend.setCursorTime(chart.noon);
        chart.stage.advance(1s);
        chart.noon -= 3'600'000;
        series.append(6);
        chart.stage.advance(1s);
        QCOMPARE(chart.trend.cursorTime().value_or(0), series.sample(0).time);
    }

    void oneSampleInAMillionShowsAtEveryZoom()
    {
        Chart chart(1000s);
        chart.trend.setRange(0, 100);
        constexpr int kSpike = 654'321;
        TrendSeries &series =
            chart.addHistory(1'000'000, 1, [](int i) { return i == kSpike ? 95 : 10 + i % 7; });
        QCOMPARE(series.count(), 1'000'000);
        const qint64 time = series.sample(kSpike).time;
        for (qint64 span = 1'000'000; span >= 100; span /= 7) {
            chart.trend.showTimes(time - span * 2 / 3, time + span / 3);
            const QRectF plot = chart.plot();
            const QRect tip = chart.inkOf(series, {200, 0, 600, plot.top() + plot.height() / 8});
            QVERIFY(!tip.isEmpty());
            QVERIFY(std::abs(QRectF(tip).center().x() - chart.pointAt(time).x()) <= 2);
        }
    }

    void aFeedIsRecordedAndHasAGapWhileItIsStale()
    {
        Chart chart(1min);
        auto feed = std::make_unique<Feed<double>>(2s);
        TrendSeries &series = chart.trend.addSeries(*feed, "Pressure");
        series.setUnit("bar");
        series.setDecimals(1);
        QCOMPARE(chart.readingOf(series), "– bar, out of date");
        for (int i = 0; i < 10; ++i)
            deliver(chart, *feed, 3.2);
        QCOMPARE(chart.readingOf(series), "3.2 bar");
        QVERIFY(chart.hasLineAt(series, chart.trend.now() - 200));

        chart.stage.advance(10s);
        QCOMPARE(chart.readingOf(series), "3.2 bar, out of date");
        deliver(chart, *feed, 3.3);
        QCOMPARE(chart.readingOf(series), "3.3 bar");
        QVERIFY(chart.hasLineAt(series, chart.noon + 5'000));
        QVERIFY(!chart.hasLineAt(series, chart.noon + 15'000));
        QVERIFY(chart.hasLineAt(series, chart.noon + 20'500));

        feed.reset();
        QCOMPARE(chart.readingOf(series), "3.3 bar, out of date");
        QVERIFY(chart.stage.matchesFullRepaint());
    }

    void aPropertyIsRecordedWhileTheTrendIsHidden()
    {
        Chart chart(1min);
        QProperty<int> setpoint(180);
        const TrendSeries &series = chart.trend.addSeries(setpoint);
        chart.trend.setVisible(false);
        chart.stage.advance(10s);
        setpoint = 200;
        QCOMPARE(series.valueAt(chart.noon + 9'999), 180);
        QCOMPARE(series.valueAt(chart.noon + 10'000), 200);
    }

    void aHiddenTrendRecordsButNeitherWakesNorPaints()
    {
        Chart chart(1min);
        TrendSeries &series = chart.trend.addSeries();
        series.append(1);
        chart.trend.setVisible(false);
        chart.stage.advance(1s);
        const QSignalSpy frames(&chart.stage.scene(), &Scene::frameNeeded);
        for (int i = 0; i < 20; ++i) {
            series.append(i);
            chart.stage.advance(1s);
            QVERIFY(!chart.stage.clock().nextDeadline());
        }
        QCOMPARE(frames.count(), 0);
        chart.trend.setVisible(true);
        QVERIFY(chart.hasLineAt(series, chart.noon + 10'000));
        QVERIFY(chart.stage.matchesFullRepaint());
    }

    void itWakesOnceForEachPixelThatItMovesAndNotWhilePaused()
    {
        Chart chart;
        TrendSeries &series = chart.addHistory(2000, 1000, [](int i) { return i % 50; });
        QVERIFY(!chart.stage.clock().nextDeadline());
        series.append(1);
        chart.stage.advance({});
        int wakeups = 0;
        for (VirtualClock &clock = chart.stage.clock(); clock.now() < 1min; ++wakeups)
            chart.stage.advance(clock.nextDeadline().value() - clock.now());
        QVERIFY(std::abs(wakeups - chart.plot().width() / 10) <= 1.5);

        chart.trend.showTimes(chart.noon - 900'000, chart.noon - 300'000);
        chart.stage.advance(1s);
        QVERIFY(!chart.stage.clock().nextDeadline());
    }

    void aStepPaintsOnlyTheNewestTiles()
    {
        Chart chart;
        TrendSeries &series = chart.addHistory(10'000, 60, [](int i) { return i % 50; });
        const QSignalSpy painted(&chart.stage.scene(), &Scene::nodeRepainted);
        for (int i = 1; i <= 100; ++i) {
            series.append(chart.noon + i * qint64(800), i % 50);
            chart.stage.advance({});
        }
        QVERIFY(painted.count() < 500);
        QVERIFY(chart.stage.matchesFullRepaint());
    }

    void notANumberAndLongSilencesLeaveGaps()
    {
        Chart chart(100s);
        TrendSeries &series = chart.addHistory(100, 1000, [](int i) {
            return i == 20 ? qQNaN() : i == 40 ? qInf() : 5;
        });
        QVERIFY(!chart.hasLineAt(series, series.sample(20).time));
        QVERIFY(!chart.hasLineAt(series, series.sample(40).time));
        QVERIFY(chart.hasLineAt(series, series.sample(30).time));

        series.append(chart.noon + 20'000, 5);
        QVERIFY(chart.hasLineAt(series, chart.noon + 10'000));
        series.setMaxGap(5s);
        QVERIFY(!chart.hasLineAt(series, chart.noon + 10'000));
        QVERIFY(!chart.readingOf(series).endsWith("out of date"));
        chart.trend.addSeries().append(chart.noon + 30'000, 1);
        QVERIFY(chart.readingOf(series).endsWith("out of date"));
    }

    void theOldestSamplesMakeRoom()
    {
        Chart chart;
        TrendSeries &series = chart.addHistory(500, 1000, [](int i) { return i; });
        series.setCapacity(100);
        for (int i = 1; i <= 30; ++i)
            series.append(chart.noon + i * qint64(1000), 499 + i);
        QCOMPARE(series.count(), 100);
        QCOMPARE(series.sample(0).value, 430);
        QVERIFY(chart.stage.matchesFullRepaint());
    }

    void lateSamplesArePutInTheirPlaces()
    {
        Chart chart;
        TrendSeries &series = chart.trend.addSeries();
        for (const int second : {50, 10, 40, 20})
            series.append(chart.noon + second * qint64(1000), second);
        series.append({{{chart.noon + 30'000, 30}, {chart.noon, 0}}});
        for (int i = 0; i < 6; ++i)
            QCOMPARE(series.sample(i).value, 10 * i);
        QCOMPARE(series.valueAt(chart.noon + 15'000), 15);
        series.setDecimals(0);
        QCOMPARE(chart.readingOf(series), "50");
    }

    void historyMovesWithAClockThatIsSetBack()
    {
        Chart chart(1min);
        TrendSeries &series = chart.trend.addSeries();
        for (int i = 0; i < 20; ++i) {
            chart.noon -= i == 10 ? 3'600'000 : 0;
            series.append(i);
            chart.stage.advance(1s);
        }
        for (int i = 0; i < 20; ++i) {
            QCOMPARE(series.sample(i).value, i);
            QVERIFY(std::abs(series.sample(i).time - (chart.noon + i * qint64(1000))) <= 1000);
        }
        QVERIFY(chart.stage.matchesFullRepaint());
    }

    void aSourceWhoseClockIsSetBackDoesNotFreezeTheView()
    {
        Chart chart;
        TrendSeries &series = chart.addHistory(600, 1000, [](int) { return 1; });
        const qint64 earlier = chart.noon - 300'000;
        for (int i = 0; i < 10; ++i)
            series.append(earlier + i * qint64(1000), 2);
        QCOMPARE(chart.trend.endTime(), earlier + 9000);
        QCOMPARE(series.valueAt(earlier + 4500), 2);
        QCOMPARE(series.valueAt(earlier - 4500), 1);
        QVERIFY(chart.stage.matchesFullRepaint());
    }

    void anAutomaticAxisHoldsTheDataAndStandsStill()
    {
        Chart chart(1min);
        TrendSeries &series = chart.trend.addSeries();
        int changes = 0;
        std::pair range(0.0, 0.0);
        for (int i = 0; i < 400; ++i) {
            const qreal value = i == 100 ? 900 : 50 + 10 * std::sin(i) + i % 7;
            series.append(chart.noon + i * qint64(1000), value);
            chart.stage.scene().sync();
            const std::pair now(chart.trend.minimum(), chart.trend.maximum());
            QVERIFY(now.first <= value && value <= now.second);
            changes += std::exchange(range, now) != now && i > 20;
        }
        QCOMPARE(changes, 2); // It grows for the spike, and shrinks when that has left the view.
        QVERIFY(range.second - range.first <= 50);
    }

    void badInputIsRefusedOrShownSensibly()
    {
        Chart chart(0s, {90, 70});
        QCOMPARE(chart.trend.span(), 100ms);
        TrendSeries &series = chart.trend.addSeries("Flow");
        for (const auto &[low, high] : {std::pair(5.0, 5.0), {9, 1}, {0, qInf()}, {qQNaN(), 1}}) {
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("cannot range"));
            chart.trend.setRange(low, high);
        }
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("not a date"));
        series.append(QDateTime(), 1);
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("not a date"));
        series.append(std::numeric_limits<qint64>::min(), 1);
        QCOMPARE(series.count(), 0);

        qint64 time = -5;
        for (const qreal value : {0.0, 1e-320, 1e15, 1e15 + 1, 1.7e308, -1.7e308, qQNaN()}) {
            series.append(time += 30, value);
            QVERIFY(chart.stage.matchesFullRepaint());
            QVERIFY(chart.trend.minimum() < chart.trend.maximum());
        }
        chart.trend.setSpan(Duration::max());
        QVERIFY(chart.stage.matchesFullRepaint());
    }
};

TACTUS_TEST(TrendDataTest)
#include "trend_data_test.moc"
