#include "motor.h"

#include <support/fixtures.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/controls/slider.h>
#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/pages/page_stack.h>
#include <tactus/widgets/text_entry/money_pad.h>
#include <tactus/widgets/text_entry/number_pad.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <QSignalSpy>

using namespace tactus;

class NoiseTest : public QObject {
    Q_OBJECT

private slots:
    void aTremblingGhostIsResting()
    {
        test::Stage stage;
        auto &button = stage.show<Button>("Pay");
        const QSignalSpy clicks(&button, &Button::clicked);
        test::Finger ghost = stage.press({100, 100});
        for (int second = 0; second < 31; ++second) {
            ghost.moveTo({100.0 + 2 * (second % 2), 100});
            stage.advance(1s);
        }
        stage.tap({400, 300});
        ghost.lift();
        QCOMPARE(clicks.size(), 1);
    }

    void aReleaseInACornerIsWhereTheFingerWas()
    {
        test::Stage stage;
        auto &button = stage.show<Button>(suite::at(300, 300, 200, 100), "Pay");
        auto &slider = stage.show<Slider>(suite::at(0, 100, 800, 60));
        const QSignalSpy clicks(&button, &Button::clicked);
        for (const QPointF lift : {QPointF(0, 0), QPointF(799, 599), QPointF(100, 500)}) {
            stage.press(button).liftAt(lift);
            stage.advance(1s);
        }
        QCOMPARE(clicks.size(), 2);

        test::Finger finger = stage.press(slider.mapToScene(slider.positionOf(0)));
        finger.moveTo(slider.mapToScene(slider.positionOf(80)), 100ms);
        finger.liftAt({0, 0});
        QCOMPARE(qRound(slider.value()), 80);
    }

    void theFingerKeepsASliderThatTheProgramSets()
    {
        test::Stage stage;
        auto &slider = stage.show<Slider>(suite::at(0, 0, 800, 60), 0, 100, 1);
        const QSignalSpy edits(&slider, &Slider::valueEdited);
        for (const bool isCancelled : {false, true}) {
            slider.setValue(20);
            test::Finger finger = stage.press(slider.positionOf(20));
            finger.moveTo(slider.positionOf(80), 100ms);
            slider.setValue(35);
            QCOMPARE(slider.value(), 80);
            if (isCancelled)
                stage.touchscreen().cancel();
            else
                finger.lift();
            QCOMPARE(slider.value(), isCancelled ? 35 : 80);
            QCOMPARE(edits, QList<QVariantList>{{80.0}});
        }
    }

    void reformattingTheTextKeepsTheCaret()
    {
        test::Stage stage;
        auto &field = stage.show<TextField>();
        connect(&field, &TextField::edited, this,
                [&](const QString &text) { field.setText(text.toUpper()); });
        field.setText("ADEF");
        field.startEditing();
        field.setSelection(1, 1);
        stage.keyboard().type("bc");
        QCOMPARE(field.text(), "ABCDEF");
    }

    void theFirstKeyReplacesAPresetValue()
    {
        test::Stage stage;
        auto &numbers = stage.show<NumberPad>(2);
        connect(&numbers, &NumberPad::textChanged, &numbers, &NumberPad::setText);
        numbers.setText("1");
        stage.tap(test::byText("5"));
        stage.keyboard().type("6");
        QCOMPARE(numbers.text(), "56");
        numbers.setText("12");
        stage.keyboard().tap(Qt::Key_Backspace);
        stage.keyboard().type(".5");
        QCOMPARE(numbers.text(), "1.5");
        numbers.destroy();

        auto &money = stage.show<MoneyPad>();
        money.setAmount(1250);
        stage.keyboard().type("50");
        QCOMPARE(money.amount(), 50);
    }

    void aStopButtonIsAlwaysAvailable()
    {
        test::Stage stage;
        auto &pages = stage.show<PageStack>();
        auto &stop = stage.show<Button>(suite::at(0, 0, 100, 60), "Stop");
        auto &other = stage.show<Button>(suite::at(700, 0, 100, 60), "Start");
        stop.setAlwaysAvailable(true);
        const QSignalSpy stops(&stop, &Button::clicked);
        const QSignalSpy starts(&other, &Button::clicked);

        test::Finger onStop = stage.press(stop);
        test::Finger onOther = stage.press(other);
        const QPointer<Dialog> dialog = &Dialog::tell(pages, "Overheated", {});
        onStop.lift();
        onOther.lift();
        stage.advance(100ms);
        stage.tap(stop);
        stage.settle();
        stage.tap(stop);
        QVERIFY(dialog->isOpen());
        dialog->close();
        stage.tap(stop);
        stage.tap(test::unchecked(other));
        QCOMPARE(stops.size(), 4);
        QCOMPARE(starts.size(), 0);
    }

    void aRepeatingCallbackKeepsItsState()
    {
        test::Stage stage;
        Timer timer = stage.show<Node>().makeTimer();
        QList<int> beats;
        timer.startRepeating(1s, 1s, [&beats, count = 0]() mutable { beats += ++count; });
        stage.advance(3s);
        QCOMPARE(beats, QList({1, 2, 3}));
    }

    void theLongestDurationIsNever()
    {
        bool isRunning = false;
        test::Stage stage({800, 600}, 1h);
        auto &page = stage.show<Column>();
        test::Finger finger = stage.press(page.add<suite::MotorButton>(isRunning));
        auto &pay = page.add<Button>("Pay");
        const QSignalSpy unknown(&pay, &Button::resultUnknown);
        pay.beginAttempt(Duration::max());
        pay.setVisible(false);
        stage.advance(1000h);
        QVERIFY(isRunning && unknown.isEmpty());
        QVERIFY(!stage.clock().nextDeadline());
        finger.lift();
    }

    void aLampBlinksWheneverItShows()
    {
        test::Stage stage;
        auto &pages = stage.show<PageStack>(PageStack::Transition::None);
        Timer blink = pages.push<Node>().makeTimer();
        int beats = 0;
        blink.startWhileActive(1s, [&] { ++beats; });
        stage.advance(2s);
        pages.push<Node>();
        stage.advance(10s);
        QCOMPARE(beats, 2);
        pages.pop();
        stage.advance(3s);
        QCOMPARE(beats, 5);
    }
};

TACTUS_TEST(NoiseTest)
#include "noise_test.moc"
