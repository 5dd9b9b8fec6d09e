#include "painted_words.h"

#include <tactus/core/feed.h>
#include <tactus/core/language.h>
#include <tactus/widgets/instruments/gauge.h>
#include <tactus/widgets/instruments/linear_gauge.h>
#include <tactus/widgets/instruments/scale_ticks.h>

#include <QRandomGenerator>
#include <QSignalSpy>

using namespace tactus;

class GaugeTest : public QObject {
    Q_OBJECT

    static AbstractGauge &showGauge(test::Stage &stage)
    {
        QFETCH_GLOBAL(const QString, kind);
        const Props place = suite::at(10, 10, 240, 240);
        if (kind == u"round")
            return stage.show<Gauge>(place, 0, 120, "°C");
        return stage.show<LinearGauge>(place, 0, 120, "°C",
                                       kind == u"upright" ? Qt::Vertical : Qt::Horizontal);
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char *kind : {"round", "level", "upright"})
            QTest::newRow(kind) << kind;
    }

    void cleanup() { setLanguage(QLocale(QLocale::English)); }

    void showsAndDescribesItsReading()
    {
        test::Stage stage;
        AbstractGauge &gauge = showGauge(stage);
        gauge.setCaption("Oven");
        gauge.setValue(72.4);
        QVERIFY(suite::paintedWords(gauge).contains("72"));
        QCOMPARE(gauge.semantics().name, "Oven");
        QCOMPARE(gauge.semantics().value, "72 °C");
        QCOMPARE(gauge.semantics().range, (Semantics::Range{72.4, 0, 120, 0}));
        gauge.setDecimals(1);
        setLanguage(QLocale(QLocale::German));
        stage.advance(1ms);
        QVERIFY(suite::paintedWords(gauge).contains("72,4"));
    }

    void aDoubtfulValueNeverLooksValid()
    {
        test::Stage stage;
        AbstractGauge &gauge = showGauge(stage);
        QCOMPARE(gauge.semantics().value, "no reading");
        const std::vector<std::tuple<qreal, QString, QString>> cases{
            {164, "164 °C, above the range", "keyboard_double_arrow_up"},
            {-3, "-3 °C, below the range", "keyboard_double_arrow_down"},
            {999, "999 °C, above the range", "999"},
            {qQNaN(), "no reading", "–"},
            {-qInf(), "no reading", "–"},
            {-0.2, "0 °C", "°C"}};
        for (const auto &[value, spoken, painted] : cases) {
            gauge.setValue(value);
            QCOMPARE(gauge.semantics().value, spoken);
            QCOMPARE(gauge.semantics().range.has_value(), std::isfinite(value));
            QVERIFY2(suite::paintedWords(gauge).contains(painted), qPrintable(spoken));
        }
    }

    void zonesAreToldWithoutColour()
    {
        test::Stage stage;
        AbstractGauge &gauge = showGauge(stage);
        gauge.addZone(120, 100, "danger").addZone(80, 100, "warning");
        QCOMPARE(gauge.zoneAt(79.9), "");
        QCOMPARE(gauge.zoneAt(80), "warning");
        QCOMPARE(gauge.zoneAt(100), "danger");
        gauge.setValue(120);
        QCOMPARE(gauge.semantics().value, "120 °C, danger");
        QVERIFY(suite::paintedWords(gauge).contains("report"));
        gauge.clearZones();
        QVERIFY(!suite::paintedWords(gauge).contains("report"));
    }

    void goesStaleWithItsFeed()
    {
        test::Stage stage;
        Feed<double> temperature(2s);
        AbstractGauge &gauge = showGauge(stage);
        gauge.bindValue(temperature);
        QCOMPARE(gauge.semantics().value, "no reading");
        temperature.post(0);
        stage.advance(3s);
        QCOMPARE(gauge.semantics().value, "0 °C, out of date");
        temperature.post(50);
        stage.advance(100ms);
        QCOMPARE(gauge.semantics().value, "50 °C");
        stage.advance(3s);
        QCOMPARE(gauge.semantics().value, "50 °C, out of date");
        QVERIFY(suite::paintedWords(gauge).contains("history"));
    }

    void makesNoReadingOutOfAFeedThatHasDeliveredNothing()
    {
        test::Stage stage;
        Feed<double> kelvin(2s);
        AbstractGauge &gauge = showGauge(stage);
        gauge.bindValue([&] { return kelvin.value() - 273; });
        QCOMPARE(gauge.semantics().value, "no reading");
        kelvin.post(273);
        stage.advance(3s);
        gauge.bindValue([&] { return kelvin.value() - 273; });
        QCOMPARE(gauge.semantics().value, "0 °C, out of date");

        auto silent = std::make_unique<Feed<double>>();
        gauge.bindValue(*silent);
        silent.reset();
        QCOMPARE(gauge.semantics().value, "no reading");
    }

    void refusesARangeThatHasNoScale()
    {
        test::Stage stage;
        AbstractGauge &gauge = showGauge(stage);
        for (const qreal maximum : {0.0, qQNaN(), qInf()}) {
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("cannot range"));
            gauge.setRange(0, maximum);
            QCOMPARE(gauge.maximum(), 120);
        }
        gauge.setRange(0, -1);
        QCOMPARE(gauge.minimum(), -1);
        QCOMPARE(gauge.decimals(), 2);
    }

    void aNewValueRedoesOnlyTheNeedleAndTheReading()
    {
        test::Stage stage;
        AbstractGauge &gauge = showGauge(stage);
        QList<Node *> repainted;
        connect(&stage.scene(), &Scene::nodeRepainted, &gauge,
                [&](Node *node) { repainted += node; });
        gauge.setValue(30);
        QVERIFY(!stage.scene().needsLayout());
        stage.advance(20ms);
        QCOMPARE(repainted, QList<Node *>{&gauge});
        QVERIFY(gauge.drawing().size() <= 4);

        gauge.setValue(qQNaN());
        const QSignalSpy changes(&gauge, &AbstractGauge::valueChanged);
        gauge.setValue(qQNaN());
        QCOMPARE(changes.size(), 0);
    }

    void anyChangesMatchAFullRepaint()
    {
        test::Stage stage({320, 320});
        AbstractGauge &gauge = showGauge(stage);
        QRandomGenerator random(7);
        const auto number = [&] {
            return (random.generateDouble() - 0.3) * std::pow(10, random.bounded(-12, 20));
        };
        const auto onScale = [&] {
            return std::lerp(gauge.minimum(), gauge.maximum(), 1.2 * random.generateDouble() - 0.1);
        };
        const std::vector<std::function<void()>> changes{
            [&] { gauge.setValue(onScale()); },
            [&] { gauge.setRange(number(), number()); },
            [&] { gauge.setRange(1e15, 1e15 + 1); },
            [&] { gauge.addZone(onScale(), onScale(), random.bounded(2) ? "ok" : "danger"); },
            [&] { gauge.setStale(!gauge.isStale()); },
            [&] { gauge.setCaption(QString(random.bounded(40), u'm')); },
            [&] {
                gauge.setGeometry({5, 5, qreal(random.bounded(310)), qreal(random.bounded(310))});
            },
            [&] { stage.window().setTextScale(1 + random.bounded(2)); },
            [&] { gauge.setLayoutDirection(Qt::LayoutDirection(random.bounded(2))); }};
        for (int step = 0; step < 200; ++step) {
            changes[random.bounded(int(changes.size()))]();
            stage.advance(20ms);
            QVERIFY2(stage.matchesFullRepaint(), qPrintable(QString::number(step)));
        }
    }

    void ticksAreRound()
    {
        QCOMPARE(roundStep(120, 6), 20);
        QCOMPARE(roundStep(0.7, 3), 0.5);
        QCOMPARE(roundStep(qQNaN(), 3), 0);
        QCOMPARE(ticksWithin(-7, 10, 5), (std::vector<qreal>{-5, 0, 5, 10}));
        QVERIFY(ticksWithin(0, 1, 0).empty());
        QCOMPARE(decimalsOf(0.25), 2);
        QCOMPARE(numberText(-0.04, 1), "0.0");
    }
};

TACTUS_TEST(GaugeTest)
#include "gauge_test.moc"
