#include "panel.h"

#include <tactus/tactus.h>
#include <tactus/testing/audit.h>

#include <QTest>

using namespace tactus;
using test::byText;

/// The panel on a 7-inch screen, with an oven that runs on the test's clock.
struct Bakery {
    Bakery()
    {
        stage.window().setPanelSize({152, 91});
        run(1s);
    }

    void run(Duration span)
    {
        for (Duration passed{}; passed < span; passed += 250ms) {
            oven.step(250ms);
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

    QString state() { return stage.find<Label>("state").text(); }

    double beltSpeed()
    {
        run(250ms);
        return oven.beltSpeed.value();
    }

    Oven oven;
    test::Stage stage{{800, 480}};
    Node &panel = showPanel(stage.window(), oven);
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
    }

    void theFanIsSwitchedInThePicture()
    {
        Bakery bakery;
        bakery.stage.tap(test::byRole(QAccessible::Button, "Fan"));
        bakery.run(1s);
        QVERIFY(!bakery.oven.isFanOn.value());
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
        QCOMPARE(bakery.beltSpeed(), Oven::kBakingSpeed);
        Dialog::tell(bakery.panel, "Clean the belt", "It was last cleaned a week ago.");
        test::Finger finger = bakery.stage.press(byText("Stop"));
        QCOMPARE(bakery.beltSpeed(), 0);
        finger.lift();
    }

    void aSilentControllerLooksStale()
    {
        Bakery bakery;
        bakery.stage.advance(2s);
        QCOMPARE(bakery.state(), "No signal from the controller");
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
        bakery.oven.start();
        QVERIFY(bakery.stage.waitUntil([&] { return bakery.state() == "Heating up"; }, 30s));
        bakery.stage.tap(byText("Stop"));
        QVERIFY(bakery.stage.waitUntil([&] { return bakery.state() == "Stopped"; }, 30s));
    }
};

TACTUS_TEST_MAIN(PanelTest)
#include "panel_test.moc"
