#include "chart.h"

#include <tactus/core/language.h>
#include <tactus/testing/audit.h>
#include <tactus/testing/screenshot.h>
#include <tactus/widgets/trend/time_ticks.h>

#include <QRandomGenerator>
#include <QScopeGuard>

using namespace suite;

class TrendLookTest : public QObject {
    Q_OBJECT

    static void addOven(Chart &chart)
    {
        TrendSeries &oven = chart.addHistory(36'000, 100, [](int i) {
            return i == 33'000 ? 215 : 170 + 14 * std::sin(i / 300.0) + i * 7919 % 13 / 6.0;
        });
        oven.setName("Oven");
        oven.setUnit("°C");
        TrendSeries &setpoint =
            chart.addHistory(13, 300'000, [](int i) { return i < 11 ? 150 : 190; });
        setpoint.setName("Setpoint");
        setpoint.setStepped(true);
        TrendSeries &door = chart.addHistory(
            500, 1000, [](int i) { return i / 40 == 4 ? qQNaN() : 110 + 9 * std::cos(i / 9.0); });
        door.setName("Door");
        door.setStale(true);
    }

private slots:
    void aNarrowLegendPaintsNothingUnderItsValue()
    {
        for (int width = 90; width < 260; width += 10) {
            Chart chart(10min, {width, 200});
            TrendSeries &series = chart.addHistory(2, 1000, [](int) { return -191.5; });
            series.setUnit("m³/h");
            chart.stage.scene().sync();
            const Drawing &shapes = series.drawing();
            for (const Shape &shape : shapes) {
                const auto meets = [&](const Shape &other) {
                    return other.rect.intersects(shape.rect.adjusted(2, 0, -2, 0));
                };
                QCOMPARE(std::ranges::count_if(shapes, meets), 1);
            }
        }
    }

    void itLooksAsItsReference_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::addColumn<QSize>("size");
        QTest::newRow("light") << "light" << QSize(800, 400);
        QTest::newRow("dark") << "dark" << QSize(800, 400);
        QTest::newRow("high-contrast") << "high-contrast" << QSize(800, 400);
        QTest::newRow("compact") << "compact" << QSize(400, 180);
    }

    void itLooksAsItsReference()
    {
        QFETCH(const QString, theme);
        QFETCH(const QSize, size);
        Chart chart(10min, size);
        chart.stage.scene().setLanguage(std::make_shared<Language>(QLocale("en_GB")));
        chart.stage.window().setTheme(Theme::load(theme).value());
        addOven(chart);
        if (theme == u"dark")
            chart.trend.setCursorTime(chart.noon - 200'000);
        if (theme == u"high-contrast") {
            chart.stage.window().setTextScale(2);
            chart.stage.window().setLayoutDirection(Qt::RightToLeft);
        }
        test::expectScreenshot(chart.stage, "references/trend-" + theme + ".png");
        test::expectAccessible(chart.stage);
    }

    void partialFramesEqualFullOnes_data()
    {
        QTest::addColumn<qreal>("scale");
        QTest::addColumn<int>("turns");
        QTest::newRow("plain") << 1.0 << 0;
        QTest::newRow("scaled and turned") << 1.3 << 1;
    }

    void partialFramesEqualFullOnes()
    {
        QFETCH(const qreal, scale);
        QFETCH(const int, turns);
        QRandomGenerator random(turns);
        Chart chart(20s, {420, 420});
        chart.stage.window().setScale(scale);
        chart.stage.window().setRotation(Rotation(turns));
        chart.trend.addSeries();
        for (int round = 0; round < 60; ++round) {
            for (int step = 0; step < 8; ++step) {
                const std::vector<TrendSeries *> all = chart.trend.series();
                TrendSeries &series = *all[random.bounded(int(all.size()))];
                const qint64 past = chart.trend.now() - random.bounded(15'000);
                const qint64 shift = random.bounded(-2000, 2000);
                const std::function<void()> changes[]{
                    [&] {
                        series.append(past, random.bounded(9) ? random.bounded(99.0) : qQNaN());
                    },
                    [&] { series.setStepped(random.bounded(2)); },
                    [&] { series.setStale(true); },
                    [&] { series.setVisible(random.bounded(4)); },
                    [&] { series.setCapacity(random.bounded(200)); },
                    [&] { series.setMaxGap(random.bounded(3) * 1s); },
                    [&] { all.size() < 3 ? void(chart.trend.addSeries("New")) : series.destroy(); },
                    [&] { chart.trend.setCursorTime(past); },
                    [&] { chart.trend.showTimes(past - 20'000, past); },
                    [&] { chart.trend.showTimes(past - 9'000 + shift, past); },
                    [&] { chart.trend.showLive(); },
                    [&] { chart.trend.showLive(); },
                    [&] { chart.noon += shift; }};
                if (const size_t which = random.bounded(40); which < std::size(changes))
                    changes[which]();
                else
                    series.append(random.bounded(99.0));
                chart.stage.advance(random.bounded(200) * 1ms);
            }
            QVERIFY2(chart.stage.matchesFullRepaint(), qPrintable(QString::number(round)));
        }
    }

    void timesAreWrittenAsTheLocaleDoes()
    {
        const qint64 time = QDateTime({2025, 3, 12}, {15, 4, 5, 600}).toMSecsSinceEpoch();
        const Language german(QLocale("de"));
        const Language::Scope speaking(&german);
        QCOMPARE(tickText(time, 60'000), "15:04");
        QCOMPARE(tickText(time, 5'000), "15:04:05");
        QCOMPARE(tickText(time, 200), "15:04:05,600");
        QCOMPARE(tickText(QDateTime({2025, 3, 12}, {0, 0}).toMSecsSinceEpoch(), 60'000),
                 "12.03.25");
    }

    void ticksStayOnTheLocalHourAcrossDaylightSavingTime()
    {
        const QByteArray zone = qgetenv("TZ");
        const auto restore =
            qScopeGuard([&] { zone.isNull() ? qunsetenv("TZ") : qputenv("TZ", zone); });
        qputenv("TZ", "ACST-9:30ACDT,M10.1.0,M4.1.0/3");
        constexpr qint64 kHour = 3'600'000;
        const qint64 start = QDateTime({2025, 10, 4}, {11, 0}).toMSecsSinceEpoch();
        QStringList ticks;
        for (qint64 from = start; from < start + 26 * kHour; from += 2 * kHour) {
            if (const auto tick = timeTickWithin(qreal(from), qreal(from + 2 * kHour), 6 * kHour))
                ticks.append(QDateTime::fromMSecsSinceEpoch(*tick).toString("HH:mm"));
        }
        QCOMPARE(ticks.join(u' '), "12:00 18:00 00:00 06:00 12:00");
    }
};

TACTUS_TEST(TrendLookTest)
#include "trend_look_test.moc"
