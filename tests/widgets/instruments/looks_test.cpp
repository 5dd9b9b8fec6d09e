#include <support/fixtures.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/testing/audit.h>
#include <tactus/testing/screenshot.h>
#include <tactus/widgets/instruments/bar_chart.h>
#include <tactus/widgets/instruments/dial.h>
#include <tactus/widgets/instruments/gauge.h>
#include <tactus/widgets/instruments/lamp.h>
#include <tactus/widgets/instruments/linear_gauge.h>

using namespace tactus;

class LooksTest : public QObject {
    Q_OBJECT

    /// Shows one of each instrument in a row of squares. Each row is in another condition.
    static void showRow(test::Stage &stage, qreal top, qreal side, qreal value, bool isStale)
    {
        qreal left = 8;
        const auto cell = [&] {
            return suite::at(std::exchange(left, left + side + 8), top, side, side);
        };
        const std::array<AbstractGauge *, 3> gauges{
            &stage.show<Gauge>(cell(), -20, 120, "°C"),
            &stage.show<LinearGauge>(cell(), -20, 120, "°C"),
            &stage.show<LinearGauge>(cell(), -20, 120, "°C", Qt::Vertical)};
        for (AbstractGauge *gauge : gauges) {
            gauge->addZone(40, 80, "ok").addZone(80, 100, "warning").addZone(100, 120, "danger");
            gauge->setCaption("Oven");
            gauge->setValue(value);
            gauge->setStale(isStale);
        }
        auto &dial = stage.show<Dial>(cell(), -20, 120, 1, "°C");
        dial.setCaption("Set");
        dial.setValue(value);
        dial.setStale(isStale);
        auto &chart = stage.show<BarChart>(
            cell(), std::vector<BarChart::Bar>{{"A", value}, {"B", -30, "danger"}, {"C", 50}});
        chart.setStale(isStale);
        auto &lamp = stage.show<Lamp>(cell());
        lamp.setVariant(value > 100 ? "danger" : "warning");
        lamp.setOn(true);
        lamp.setBlinking(value > 100);
        lamp.setStale(isStale);
    }

private slots:
    void eachLooksAsItsReference_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::addColumn<bool>("isLargeAndMirrored");
        QTest::newRow("light") << "light" << false;
        QTest::newRow("dark") << "dark" << false;
        QTest::newRow("high-contrast") << "high-contrast" << true;
    }

    void eachLooksAsItsReference()
    {
        QFETCH(const QString, theme);
        QFETCH(const bool, isLargeAndMirrored);
        test::Stage stage({1136, 590});
        stage.window().setTheme(Theme::load(theme).value());
        stage.window().setReducedMotion(true);
        stage.window().setTextScale(isLargeAndMirrored ? 2 : 1);
        stage.window().setLayoutDirection(isLargeAndMirrored ? Qt::RightToLeft : Qt::LeftToRight);
        showRow(stage, 8, 180, 86, false);
        showRow(stage, 204, 130, 164, false);
        showRow(stage, 350, 130, 60, true);
        showRow(stage, 500, 80, 86, false);
        test::expectScreenshot(stage, "references/instruments-" + theme + ".png");
        test::expectAccessible(stage);
    }

    void shrinkToFitASmallPanel()
    {
        test::Stage stage({480, 272});
        auto &page = stage.show<Column>();
        auto &row = page.add<Row>();
        for (int i = 0; i < 3; ++i)
            row.add<Gauge>({.grow = 1}).setCaption("Zone");
        row.add<Dial>({.grow = 1}).setCaption("Speed");
        auto &chart = page.add<BarChart>();
        chart.setValues({1, 2});
        test::expectAccessible(stage);
        QVERIFY(chart.sceneRect().bottom() <= 272);
        QVERIFY(row.childNodes().back()->sceneRect().right() <= 480);
    }

    void textFitsAtEverySize()
    {
        for (const qreal textScale : {1, 2}) {
            for (const int side : {80, 100, 117, 160, 250, 400, 720}) {
                test::Stage stage({6 * side + 56, side + 16});
                stage.window().setTextScale(textScale);
                showRow(stage, 8, side, -18, false);
                test::expectAccessible(stage);
            }
        }
    }
};

TACTUS_TEST(LooksTest)
#include "looks_test.moc"
