#include "panel.h"

#include <tactus/tactus.h>
#include <tactus/testing/audit.h>

#include <QTest>

using namespace tactus;
using test::byText;

/// The panel on a 7-inch screen, with an oven that runs on the test's clock.
struct Bakery {
    explicit Bakery(const QString &theme = "dark") : panel(show(theme))
    {
        stage.window().setPanelSize({152, 91});
        run(1s);
    }

    Node &show(const QString &theme)
    {
        stage.window().setTheme(Theme::combine({theme, ":/oven.json"}).value());
        return showPanel(stage.window(), oven);
    }

    void run(Duration span)
    {
        for (Duration passed{}; passed < span; passed += 250ms) {
            oven.step(250ms);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
            stage.advance(250ms);
        }
    }

    void start()
    {
        stage.tap(byText("Start"));
        run(1s);
        stage.tap(byText("Start the oven"));
        run(1s);
    }

    void showTab(int index)
    {
        stage.tap(test::byRole(QAccessible::PageTab).nth(index));
        run(1s);
    }

    QString state() { return stage.find<Label>("state").text(); }

    double beltSpeed()
    {
        run(250ms);
        return oven.beltSpeed.value();
    }

    Oven oven{QDateTime({2027, 3, 10}, {4, 29})};
    test::Stage stage{{800, 480}};
    Node &panel;
};

class PanelTest : public QObject {
    Q_OBJECT

private slots:
    void heatsToTheSetpoint()
    {
        Bakery bakery;
        QCOMPARE(bakery.state(), "Stopped");
        bakery.start();
        QCOMPARE(bakery.state(), "Heating up");
        bakery.run(90s);
        QCOMPARE(bakery.state(), "Baking");
        QCOMPARE(qRound(bakery.stage.find<Gauge>("temperature").value()), 220);
        QVERIFY(bakery.stage.has(byText("Golden crust")));
        QVERIFY(bakery.stage.matchesFullRepaint());
        test::expectAccessible(bakery.stage, {.targetMillimetres = 9});
    }

    void tooHighASetpointRaisesTheAlarm()
    {
        Bakery bakery;
        auto &dial = bakery.stage.find<Dial>("setpoint");
        test::Finger finger = bakery.stage.press(dial.mapToScene(dial.positionOf(220)));
        for (const int value : {240, 260, 275})
            finger.moveTo(dial.mapToScene(dial.positionOf(value)), 50ms);
        finger.lift();
        QCOMPARE(bakery.oven.setpoint.value(), 275);

        bakery.start();
        QVERIFY(!bakery.stage.find<Lamp>("alarm").isBlinking());
        bakery.run(60s);
        QVERIFY(bakery.stage.find<Lamp>("alarm").isBlinking());

        bakery.showTab(1);
        QVERIFY(bakery.stage.has(byText("Too hot")) && bakery.stage.has(byText("New")));
        bakery.stage.tap(byText("Acknowledge all"));
        QVERIFY(bakery.stage.has(byText("Acknowledged")));
        QVERIFY(!bakery.stage.find<Lamp>("alarm").isBlinking());
    }

    void onlyASetpointWithinItsLimitsReachesTheOven()
    {
        Bakery bakery;
        bakery.start();
        bakery.showTab(2);
        bakery.stage.tap(test::byRole(QAccessible::EditableText, "Belt speed"));
        for (const auto &[typed, speed] : {std::pair("25\n", 1.2), {"2,5\n", 2.5}}) {
            bakery.stage.keyboard().tap(Qt::Key_A, Qt::ControlModifier);
            bakery.stage.keyboard().type(typed);
            QCOMPARE(bakery.beltSpeed(), speed);
        }
    }

    void theScheduleHeatsAndStopsButNeverStartsTheBelt()
    {
        Bakery bakery;
        bakery.showTab(3);
        bakery.stage.tap(test::byType<Switch>());
        bakery.oven.stopTime = QTime(4, 31);
        bakery.run(55s);
        QCOMPARE(bakery.state(), "Stopped");
        bakery.run(5s);
        QCOMPARE(bakery.state(), "Preheating");
        QCOMPARE(bakery.beltSpeed(), 0);
        bakery.start();
        bakery.run(60s);
        QCOMPARE(bakery.state(), "Stopped");
    }

    void everyScreenPassesTheAudit_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::addColumn<int>("textScale");
        QTest::addColumn<QString>("language");
        for (const char *theme : {"light", "dark", "high-contrast"})
            QTest::newRow(theme) << theme << 1 << "en_GB";
        QTest::newRow("large") << "light" << 2 << "en_GB";
        QTest::newRow("arabic") << "dark" << 1 << "ar";
        QTest::newRow("large-arabic") << "high-contrast" << 2 << "ar";
    }

    void everyScreenPassesTheAudit()
    {
        QFETCH(const QString, theme);
        QFETCH(const int, textScale);
        QFETCH(const QString, language);
        setLanguage(QLocale(language), {":/words/oven"});
        QCOMPARE(Oven::tr("Stop") != "Stop", language == "ar");
        Bakery bakery(theme);
        bakery.stage.window().setTextScale(textScale);
        bakery.stage.window().setLayoutDirection(QLocale().textDirection());
        const auto look = [&](const QString &screen) {
            bakery.run(1s);
            // Set OVEN_PICTURES to a folder to get a picture of each screen.
            if (const QString folder = qEnvironmentVariable("OVEN_PICTURES"); !folder.isEmpty())
                bakery.stage.screenshot().save(folder + '/' + QTest::currentDataTag() + '-' + screen
                                               + ".png");
            test::expectAccessible(bakery.stage, {.targetMillimetres = 9, .allowsElision = false});
        };
        bakery.stage.tap(byText(Oven::tr("Start")));
        look("start");
        bakery.stage.tap(byText(Oven::tr("Start the oven")));
        bakery.oven.alarmLimit = 120;
        bakery.run(20s);
        bakery.oven.wantsFan = false;
        for (int tab = 0; tab < 4; ++tab) {
            bakery.showTab(tab);
            look(QString::number(tab));
            bakery.stage.mouse().wheel(QPointF(400, 280), {0, -1200});
            look(QString::number(tab) + "-end");
        }
        bakery.stage.find<TimeField>(test::byType<TimeField>().nth(0)).click();
        look("time");
        bakery.stage.keyboard().tap(Qt::Key_Escape);
        bakery.run(1s);
        bakery.showTab(2);
        bakery.stage.find<NumberField>(test::byType<NumberField>().nth(0)).startEditing();
        look("number");
    }

    void cleanup() { setLanguage(QLocale("en_GB")); }

    void theFanIsSwitchedInThePicture()
    {
        Bakery bakery;
        bakery.stage.tap(test::byRole(QAccessible::Button, "Fan"));
        bakery.run(1s);
        QVERIFY(!bakery.oven.wantsFan);
    }

    void aJogEndsWithItsPress_data()
    {
        using Loss = void (*)(Bakery &, test::Finger &);
        QTest::addColumn<Loss>("lose");
        const auto row = [](const char *name, Loss lose) { QTest::newRow(name) << lose; };
        row("lifted", [](Bakery &, test::Finger &finger) { finger.lift(); });
        row("slid off", [](Bakery &, test::Finger &finger) { finger.moveBy({0, -100}); });
        row("cancelled", [](Bakery &it, test::Finger &) { it.stage.touchscreen().cancel(); });
        row("unplugged", [](Bakery &it, test::Finger &) { it.stage.touchscreen().unplug(); });
        row("focus lost", [](Bakery &it, test::Finger &) { it.stage.loseFocus(); });
        row("dialog", [](Bakery &it, test::Finger &) { it.stage.tap(byText("Start")); });
        row("stop", [](Bakery &it, test::Finger &) { it.stage.tap(byText("Stop")); });
        row("no signal", [](Bakery &it, test::Finger &) { it.stage.advance(2s); });
        row("hidden", [](Bakery &it, test::Finger &) { it.panel.setVisible(false); });
        row("deleted", [](Bakery &it, test::Finger &) { delete &it.panel; });
    }

    void aJogEndsWithItsPress()
    {
        using Loss = void (*)(Bakery &, test::Finger &);
        QFETCH(Loss, lose);
        Bakery bakery;
        bakery.stage.allowFingersDown();
        test::Finger finger = bakery.stage.press(byText("Jog back"));
        QCOMPARE(bakery.beltSpeed(), -Oven::kJogSpeed);
        lose(bakery, finger);
        QCOMPARE(bakery.beltSpeed(), 0);
    }

    void stopActsAsTheFingerLandsEvenBehindADialog()
    {
        Bakery bakery;
        bakery.start();
        QCOMPARE(bakery.beltSpeed(), 1.2);
        Dialog::tell(bakery.panel, "Clean the belt", "It was last cleaned a week ago.");
        test::Finger finger = bakery.stage.press(byText("Stop"));
        QCOMPARE(bakery.beltSpeed(), 0);
        finger.lift();
    }

    void aSilentControllerLooksStale()
    {
        Bakery bakery;
        bakery.stage.advance(2s);
        QCOMPARE(bakery.state(), "No signal");
        QVERIFY(bakery.stage.find<Gauge>("temperature").isStale());
        QVERIFY(!bakery.stage.find<Button>(byText("Start")).isInteractable());
        QVERIFY(bakery.stage.find<Button>(byText("Stop")).isInteractable());
        QVERIFY(bakery.stage.matchesFullRepaint());
        bakery.run(1s);
        QCOMPARE(bakery.state(), "Stopped");
    }

    void theControllerRunsOnItsOwnThread()
    {
        Bakery bakery;
        bakery.oven.switchOn();
        bakery.oven.setMode(Oven::Mode::Running);
        QVERIFY(bakery.stage.waitUntil([&] { return bakery.state() == "Heating up"; }, 30s));
        bakery.stage.tap(byText("Stop"));
        QVERIFY(bakery.stage.waitUntil([&] { return bakery.state() == "Stopped"; }, 30s));
    }
};

TACTUS_TEST_MAIN(PanelTest)
#include "panel_test.moc"
