#include "painted_words.h"

#include <tactus/core/feed.h>
#include <tactus/testing/audit.h>
#include <tactus/widgets/instruments/bar_chart.h>

#include <QProperty>
#include <QRandomGenerator>

using namespace tactus;

class BarChartTest : public QObject {
    Q_OBJECT

    static BarChart &showChart(test::Stage &stage, std::vector<BarChart::Bar> bars = {})
    {
        return stage.show<BarChart>(suite::at(10, 10, 400, 200), std::move(bars));
    }

    static QList<QRectF> paintedBars(BarChart &chart)
    {
        chart.scene()->sync();
        QList<QRectF> bars;
        for (const Shape &shape : chart.drawing()) {
            const auto *box = std::get_if<BoxStyle>(&shape.content);
            if (box && box->fill == chart.style("bar-chart/bar").box.fill)
                bars += shape.rect;
        }
        return bars;
    }

private slots:
    void barsGrowFromZero()
    {
        test::Stage stage;
        BarChart &chart = showChart(stage, {{"A", 30}, {"B", 0}, {"C", -10}, {"D", qQNaN()}});
        const QList<QRectF> bars = paintedBars(chart);
        QCOMPARE(bars.size(), 2);
        QCOMPARE(bars[0].bottom(), bars[1].top());
        QCOMPARE(bars[0].height(), 3 * bars[1].height());
        QVERIFY(bars[0].left() < bars[1].left());
        chart.setLayoutDirection(Qt::RightToLeft);
        QVERIFY(paintedBars(chart)[0].left() > paintedBars(chart)[1].left());
    }

    void valuesTakeTheCallersFormat()
    {
        test::Stage stage;
        BarChart &chart = showChart(stage, {{"Tea", 250}, {"Cake", qInf()}});
        chart.setFormat([](qreal cents) { return QString::asprintf("$%.2f", cents / 100); });
        QCOMPARE(suite::paintedWords(chart), (QStringList{"$2.50", "–", "Tea", "Cake"}));
        QCOMPARE(chart.semantics().value, "Tea: $2.50; Cake: no reading");
        chart.setValues({100});
        chart.setStale(true);
        QCOMPARE(chart.semantics().value, "Tea: $1.00, out of date");
        QVERIFY(suite::paintedWords(chart).contains("history"));
        chart.setBars({});
        QCOMPARE(suite::paintedWords(chart), QStringList{"No data"});
    }

    void theFormatFollowsTheProperties()
    {
        QProperty<QString> unit("kg");
        test::Stage stage;
        BarChart &chart = showChart(stage, {{"Tea", 3}});
        chart.setFormat([&](qreal value) { return QString::number(value) + unit.value(); });
        QVERIFY(suite::paintedWords(chart).contains("3kg"));
        unit = "lb";
        QVERIFY(suite::paintedWords(chart).contains("3lb"));
    }

    void labelsOutlastAFeedThatStartsEmpty()
    {
        test::Stage stage;
        Feed<QList<qreal>> sales;
        BarChart &chart = showChart(stage, {{"Tea", 0}, {"Cake", 0, "warning"}});
        chart.bindValues(sales);
        sales.post({1, 2});
        stage.advance(100ms);
        QCOMPARE(chart.semantics().value, "Tea: 1; Cake: 2, warning");
    }

    void oneSpikeAmongManyBarsStillShows()
    {
        test::Stage stage;
        BarChart &chart = showChart(stage);
        QList<qreal> values(100'000, 1);
        values[54'321] = 100;
        chart.setValues(values);
        const QList<QRectF> bars = paintedBars(chart);
        QVERIFY(bars.size() <= 400);
        QCOMPARE(std::ranges::count_if(bars, [](const QRectF &bar) { return bar.height() > 150; }),
                 1);
        QVERIFY(chart.semantics().value.endsWith("000. Lowest: 1. Highest: 100"));
    }

    void anyBarsFitAndPassTheAudit()
    {
        test::Stage stage({420, 220});
        BarChart &chart = showChart(stage);
        QRandomGenerator random(3);
        for (int round = 0; round < 100; ++round) {
            std::vector<BarChart::Bar> bars(1U << random.bounded(8));
            const qreal size = std::array{0.0, 1e-4, 1.0, 1e3, 1e9, 1.7e308}[random.bounded(6)];
            const qreal offset = random.bounded(3) / 2.0;
            for (BarChart::Bar &bar : bars)
                bar = {QString(random.bounded(1 + round % 12), u'n'),
                       (random.generateDouble() - offset) * size};
            chart.setBars(bars);
            chart.setStale(round % 7 == 0);
            test::expectAccessible(stage);
            for (const QRectF &bar : paintedBars(chart))
                QVERIFY(chart.rect().adjusted(-2, -2, 2, 2).contains(bar));
            QVERIFY(stage.matchesFullRepaint());
        }
    }
};

TACTUS_TEST(BarChartTest)
#include "bar_chart_test.moc"
