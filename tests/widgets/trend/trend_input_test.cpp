#include "chart.h"

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/scrolling/scroll_view.h>

using namespace suite;

class TrendInputTest : public QObject {
    Q_OBJECT

    /// An hour of samples whose value is their number, of which ten minutes show.
    struct Hour : Chart {
        TrendSeries &series = addHistory(3601, 1000, [](int i) { return i; });
    };

    static inline const test::Finder kLive = test::byText("Live");

private slots:
    void aDragGoesIntoThePastAndTheButtonLeadsBack()
    {
        Hour chart;
        QVERIFY(!chart.stage.has(kLive));
        const qint64 held = chart.noon - 400'000;
        const QPointF from = chart.pointAt(held);
        chart.stage.dragBy(from, {300, 0});
        QVERIFY(!chart.trend.isLive());
        QVERIFY(!chart.trend.cursorTime());
        QVERIFY(std::abs(chart.pointAt(held).x() - from.x() - 300) <= 20);

        const qint64 end = chart.trend.endTime();
        chart.series.append(chart.noon + 60'000, 7);
        QCOMPARE(chart.trend.endTime(), end);
        chart.stage.tap(kLive);
        QCOMPARE(chart.trend.endTime(), chart.noon + 60'000);
        QVERIFY(!chart.stage.has(kLive));
    }

    void aDragStopsAtBothEndsOfTheHistory()
    {
        Hour chart;
        for (int i = 0; i < 8; ++i)
            chart.stage.dragBy(QPointF(150, 250), {600, 0});
        QCOMPARE(chart.trend.startTime(), chart.series.sample(0).time);
        for (int i = 0; i < 8; ++i)
            chart.stage.dragBy(QPointF(750, 250), {-600, 0});
        QVERIFY(chart.trend.isLive());
    }

    void aShortHistoryStaysLiveWhenDragged()
    {
        Chart chart;
        chart.trend.addSeries().append(1);
        chart.stage.dragBy(QPointF(150, 250), {300, 0});
        QVERIFY(chart.trend.isLive());
    }

    void aVerticalDragDoesNotPauseIt()
    {
        Hour chart;
        chart.stage.dragBy(QPointF(300, 100), {20, 200});
        QVERIFY(chart.trend.isLive() && !chart.trend.cursorTime());
    }

    void aPinchKeepsTheTimeBetweenTheFingers()
    {
        Hour chart;
        const qint64 held = chart.noon - 300'000;
        const QPointF middle = chart.pointAt(held);
        chart.stage.pinch(middle, 100, 400);
        QVERIFY(chart.shownSpan() > 140'000 && chart.shownSpan() < 200'000);
        QVERIFY(std::abs(chart.pointAt(held).x() - middle.x()) <= 20);
        for (int i = 0; i < 4; ++i)
            chart.stage.pinch(middle, 400, 50);
        QCOMPARE(chart.shownSpan(), 3'600'000);
        chart.stage.tap(kLive);
        QCOMPARE(chart.shownSpan(), 600'000);
    }

    void theCursorIsPlacedDraggedAndRemoved()
    {
        Hour chart;
        chart.series.setDecimals(0);
        chart.stage.tap(chart.pointAt(chart.noon - 300'000));
        QVERIFY(std::abs(chart.readingOf(chart.series).remove(u',').toInt() - 3300) <= 1);
        chart.stage.drag(chart.pointAt(chart.noon - 300'000), chart.pointAt(chart.noon - 100'000));
        QVERIFY(std::abs(chart.readingOf(chart.series).remove(u',').toInt() - 3500) <= 1);
        QVERIFY(chart.trend.isLive());
        chart.stage.tap(chart.pointAt(chart.noon - 100'000));
        QCOMPARE(chart.readingOf(chart.series).remove(u','), "3600");

        chart.trend.setCursorTime(chart.noon - 500'000);
        chart.series.append(chart.noon + 200'000, 1);
        QCOMPARE(chart.readingOf(chart.series), "1");
        QVERIFY(!chart.trend.cursorTime());
    }

    void keysDoAllThatFingersDo()
    {
        Hour chart;
        test::KeyboardDevice &keys = chart.stage.keyboard();
        keys.tap(Qt::Key_Tab);
        keys.tap(Qt::Key_Plus);
        QVERIFY(chart.trend.isLive());
        QCOMPARE(chart.shownSpan(), 300'000);
        keys.tap(Qt::Key_Left);
        QCOMPARE(chart.trend.endTime(), chart.noon - 30'000);
        keys.tap(Qt::Key_Return);
        QCOMPARE(chart.trend.cursorTime(), chart.noon - 180'000);
        keys.tap(Qt::Key_Right);
        QVERIFY(std::abs(*chart.trend.cursorTime() - (chart.noon - 174'000)) <= 1);
        keys.tap(Qt::Key_Home);
        QCOMPARE(chart.trend.startTime(), chart.noon - 3'600'000);
        keys.tap(Qt::Key_End);
        QVERIFY(chart.trend.isLive());
        QCOMPARE(chart.shownSpan(), 600'000);
    }

    void aScrollerKeepsItsDragsAndItsWheel()
    {
        Hour chart;
        auto &view = chart.stage.show<ScrollView>();
        auto &page = view.setContent<Column>();
        chart.trend.moveTo(page);
        chart.trend.setHeight(390);
        page.add<Node>({.height = 1000});
        const QPointF point(400, 200);
        chart.stage.mouse().wheel(point, {0, -1});
        chart.stage.settle();
        const qreal wheeled = view.offset().y();
        QVERIFY(wheeled > 0);
        chart.stage.dragBy(point, {0, -60});
        chart.stage.settle();
        const QPointF offset = view.offset();
        QVERIFY(offset.y() > wheeled);
        QVERIFY(chart.trend.isLive() && !chart.trend.cursorTime());

        chart.stage.dragBy(point, {100, 5});
        QVERIFY(!chart.trend.isLive());
        chart.stage.mouse().click(point);
        chart.stage.mouse().wheel(point, {0, 1});
        QVERIFY(std::abs(chart.shownSpan() - 480'000) <= 1);
        chart.stage.pinch(point, 100, 300);
        QVERIFY(chart.shownSpan() < 250'000);
        QCOMPARE(view.offset(), offset);
    }

    void aDisabledTrendIgnoresFingers()
    {
        Hour chart;
        chart.trend.setInteractable(false);
        chart.stage.dragBy(QPointF(300, 200), {200, 0});
        chart.stage.pinch(QPointF(300, 200), 100, 300);
        chart.stage.tap(QPointF(300, 200));
        QVERIFY(chart.trend.isLive() && !chart.trend.cursorTime());
        QCOMPARE(chart.shownSpan(), 600'000);
    }
};

TACTUS_TEST(TrendInputTest)
#include "trend_input_test.moc"
