#include "gestures.h"

#include <tactus/widgets/controls/hold_button.h>

using namespace tactus;
using namespace tactus::test;

class HoldButtonTest : public QObject {
    Q_OBJECT

    struct Voiding {
        Stage stage;
        HoldButton &button = stage.show<HoldButton>(placedAt(100, 100), "Hold to void");
        QSignalSpy confirmed{&button, &HoldButton::confirmed};
    };

private slots:
    void confirmsOnceAtTheHoldTime()
    {
        auto [stage, button, confirmed] = Voiding();
        stage.window().setReducedMotion(true);
        const QImage before = stage.screenshot();
        stage.tap(button);
        Finger finger = stage.press(button);
        stage.advance(799ms);
        QCOMPARE(confirmed.size(), 0);
        QVERIFY(stage.matchesFullRepaint());
        stage.advance(1ms);
        QCOMPARE(confirmed.size(), 1);
        stage.advance(5s);
        finger.lift();
        QCOMPARE(confirmed.size(), 1);
        QCOMPARE(stage.screenshot(), before);
    }

    void fillsFromWhereTheWritingStarts()
    {
        auto [stage, button, confirmed] = Voiding();
        const QRgb empty = stage.pixelAt({130, 130});
        stage.allowFingersDown();
        stage.press(button);
        stage.advance(400ms);
        const QRgb filled = stage.pixelAt({130, 130});
        QVERIFY(filled != empty && filled != stage.pixelAt({470, 130}));
        stage.window().setLayoutDirection(Qt::RightToLeft);
        QCOMPARE(stage.pixelAt({470, 130}), filled);
    }

    void aDropoutNeverConfirmsAgain()
    {
        auto [stage, button, confirmed] = Voiding();
        Finger finger = stage.press(button);
        stage.advance(900ms);
        dropOut(stage, finger);
        stage.advance(3s);
        finger.lift();
        QCOMPARE(confirmed.size(), 1);
    }

    void twoAreHeldAtOnceButNotInRelay()
    {
        auto [stage, button, confirmed] = Voiding();
        auto &other = stage.show<HoldButton>(placedAt(100, 300));
        const QSignalSpy otherConfirmed(&other, &HoldButton::confirmed);
        stage.allowFingersDown();
        Finger first = stage.press(button);
        stage.press(other);
        stage.advance(400ms);
        QVERIFY(button.isPressed() && other.isPressed());
        stage.press({150, 130});
        first.lift();
        stage.advance(3s);
        QCOMPARE(confirmed.size(), 0);
        QCOMPARE(otherConfirmed.size(), 1);
    }

    void slidingOffAbandonsTheHold()
    {
        auto [stage, button, confirmed] = Voiding();
        stage.allowFingersDown();
        Finger finger = stage.press(button);
        finger.moveBy({0, 100}, 200ms);
        finger.moveTo(button, 200ms);
        stage.advance(3s);
        QCOMPARE(button.progress(), 0);
        QCOMPARE(confirmed.size(), 0);
    }

    void anInterruptionAbandonsTheHold_data() { addInterruptionRows(); }

    void anInterruptionAbandonsTheHold()
    {
        QFETCH(int, how);
        auto [stage, button, confirmed] = Voiding();
        Finger finger = stage.press(button);
        stage.advance(790ms);
        interrupt(stage, button, finger, Interruption(how));
        QCOMPARE(confirmed.size(), 0);
        QVERIFY(stage.settle());
    }

    void aSecondPressConfirmsUnlessItIsATremor()
    {
        auto [stage, button, confirmed] = Voiding();
        stage.keyboard().tap(Qt::Key_Tab);
        stage.keyboard().tap(Qt::Key_Return);
        stage.keyboard().tap(Qt::Key_Return);
        QCOMPARE(confirmed.size(), 0);
        QCOMPARE(button.semantics().value, "Press again to confirm");
        stage.advance(1s);
        QVERIFY(button.perform(Semantics::Action::Press));
        QCOMPARE(confirmed.size(), 1);
        QVERIFY(!button.isArmed());
    }

    void aHeldKeyConfirmsOnce()
    {
        auto [stage, button, confirmed] = Voiding();
        stage.keyboard().tap(Qt::Key_Tab);
        stage.keyboard().press(Qt::Key_Space);
        for (Duration held = 100ms; held < 3s; held += 100ms) {
            stage.advance(100ms);
            QKeyEvent repeat(QEvent::KeyPress, Qt::Key_Space, {}, " ", true);
            stage.send(repeat);
            QCOMPARE(confirmed.size(), held >= 800ms ? 1 : 0);
        }
        QVERIFY(!button.isArmed());
    }

    void isDisarmedByAnythingElse()
    {
        Voiding v;
        v.stage.show<HoldButton>(placedAt(100, 300));
        v.stage.keyboard().tap(Qt::Key_Tab);
        const std::vector<std::function<void()>> ways{
            [&] { v.stage.keyboard().tap(Qt::Key_Escape); },
            [&] { v.stage.keyboard().tap(Qt::Key_Tab); },
            [&] { v.stage.advance(20s); },
            [&] { v.stage.tap(v.button); },
            [&] { v.button.setInteractable(false); },
            [&] { v.button.setVisible(false); },
        };
        for (const auto &disarm : ways) {
            v.button.setInteractable(true);
            v.button.select();
            v.button.click();
            QVERIFY(v.button.isArmed());
            disarm();
            QVERIFY(!v.button.isArmed());
        }
        QCOMPARE(v.confirmed.size(), 0);
    }
};

TACTUS_TEST(HoldButtonTest)
#include "hold_button_test.moc"
