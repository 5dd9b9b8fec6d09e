#include "painted_words.h"

#include <tactus/core/feed.h>
#include <tactus/widgets/instruments/lamp.h>

using namespace tactus;

class LampTest : public QObject {
    Q_OBJECT

    static Lamp &showAlarm(test::Stage &stage, qreal y = 0)
    {
        return stage.show<Lamp>({.variant = "danger", .geometry = QRectF(0, y, 200, 40)}, "Fire");
    }

    static bool looksLit(Lamp &lamp) { return suite::paintedWords(lamp).contains("report"); }

private slots:
    void isToldWithoutColour()
    {
        test::Stage stage;
        Lamp &lamp = showAlarm(stage);
        QCOMPARE(lamp.semantics().value, "off");
        QVERIFY(!looksLit(lamp));
        lamp.setOn(true);
        QCOMPARE(lamp.semantics().value, "on, danger");
        QVERIFY(looksLit(lamp));
        QVERIFY(stage.matchesFullRepaint());
    }

    void lampsBlinkInStepOnceASecond()
    {
        test::Stage stage;
        Lamp &first = showAlarm(stage);
        Lamp &second = showAlarm(stage, 50);
        first.setBlinking(true);
        stage.advance(730ms);
        second.setBlinking(true);
        int changes = 0;
        for (int step = 0; step < 30; ++step) {
            const bool before = looksLit(first);
            stage.advance(100ms);
            changes += looksLit(first) != before;
            QCOMPARE(looksLit(second), looksLit(first));
        }
        QCOMPARE(changes, 6);
        QVERIFY(stage.matchesFullRepaint());
    }

    void noTimerRunsWhileItIsHiddenOrSteady()
    {
        test::Stage stage;
        Lamp &lamp = showAlarm(stage);
        const auto wakes = [&] {
            stage.advance(100ms);
            return stage.clock().nextDeadline().has_value();
        };
        lamp.setBlinking(true);
        QVERIFY(wakes());
        lamp.setVisible(false);
        QVERIFY(!wakes());
        lamp.setVisible(true);
        QVERIFY(wakes());
        lamp.setBlinking(false);
        QVERIFY(!wakes());
    }

    void anAlarmStandsOutWithReducedMotion()
    {
        test::Stage stage;
        Lamp &lamp = showAlarm(stage);
        lamp.setOn(true);
        const QImage steady = stage.screenshot();
        lamp.setBlinking(true);
        stage.advance(600ms);
        stage.window().setReducedMotion(true);
        stage.advance(100ms);
        QVERIFY(looksLit(lamp));
        QVERIFY(stage.screenshot() != steady);
        QVERIFY(!stage.clock().nextDeadline());
    }

    void goesStaleWithTheFeedOfItsBlinkingOrItsColour()
    {
        test::Stage stage;
        Feed<bool> isUnacknowledged(1s);
        Feed<QString> severity(3s);
        Lamp &lamp = showAlarm(stage);
        lamp.bindBlinking(isUnacknowledged);
        lamp.bindVariant(severity);
        isUnacknowledged.post(false);
        severity.post("ok");
        stage.advance(100ms);
        QCOMPARE(lamp.semantics().value, "off");
        stage.advance(2s);
        QCOMPARE(lamp.semantics().value, "off, out of date");
        lamp.bindBlinking({});
        QVERIFY(!lamp.isStale());
        stage.advance(2s);
        QVERIFY(lamp.isStale());
    }

    void goesStaleWithItsFeed()
    {
        test::Stage stage;
        Feed<bool> fire(1s);
        Lamp &lamp = showAlarm(stage);
        lamp.bindValue(fire);
        fire.post(false);
        stage.advance(100ms);
        QCOMPARE(lamp.semantics().value, "off");
        stage.advance(2s);
        QCOMPARE(lamp.semantics().value, "off, out of date");
        QVERIFY(suite::paintedWords(lamp).contains("history"));
    }
};

TACTUS_TEST(LampTest)
#include "lamp_test.moc"
