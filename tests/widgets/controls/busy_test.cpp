#include "gestures.h"

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>

using namespace tactus;
using namespace tactus::test;

class BusyTest : public QObject {
    Q_OBJECT

    struct Till {
        Till()
        {
            pay.onAttempt(&pay, 30s, [this](const auto &attempt) { payments.push_back(attempt); });
        }

        Stage stage;
        Row &row = stage.show<Row>({.anchors = Anchors::at(Qt::AlignCenter)});
        Button &pay = row.add<Button>("Pay for it all");
        std::vector<Button::Attempt> payments;
        QSignalSpy unknown{&pay, &Button::resultUnknown};
    };

private slots:
    void twoQuickTapsPayOnce()
    {
        Till till;
        const QSignalSpy changes(&till.pay, &Button::busyChanged);
        for (int tap = 0; tap < 2; ++tap) {
            Finger finger = till.stage.press(till.pay);
            till.stage.advance(40ms);
            finger.lift();
            till.stage.advance(40ms);
        }
        till.stage.advance(2s);
        QCOMPARE(till.payments.size(), 1);
        QVERIFY(till.pay.semantics().state.busy);

        QVERIFY(till.payments[0].finish());
        QVERIFY(!till.payments[0].finish());
        QCOMPARE(changes, (QList<QVariantList>{{true}, {false}}));
        till.stage.advance(1min);
        QCOMPARE(till.unknown.size(), 0);
        till.stage.tap(till.pay);
        QCOMPARE(till.payments.size(), 2);
    }

    void twoFingersPayOnce()
    {
        for (const bool inOrder : {true, false}) {
            Till till;
            Finger first = till.stage.press(till.pay);
            Finger second = till.stage.press(first.position() + QPointF(40, 0));
            (inOrder ? first : second).lift();
            (inOrder ? second : first).lift();
            QCOMPARE(till.payments.size(), 1);
        }
    }

    void aPressThatOutlastsTheAttemptDoesNothing()
    {
        Till till;
        till.stage.tap(till.pay);
        Finger impatient = till.stage.press(till.pay);
        till.payments[0].finish();
        impatient.lift();
        QCOMPARE(till.payments.size(), 1);

        till.stage.advance(100ms);
        Finger early = till.stage.press(till.pay);
        till.pay.click();
        till.payments[1].finish();
        early.lift();
        QCOMPARE(till.payments.size(), 2);
    }

    void swallowsEveryKindOfInput()
    {
        Till till;
        const QSignalSpy clicks(&till.pay, &Button::clicked);
        const QSignalSpy doubleClicks(&till.pay, &Button::doubleClicked);
        const QSignalSpy longPresses(&till.pay, &Button::longPressed);
        till.stage.keyboard().tap(Qt::Key_Tab);
        till.stage.keyboard().tap(Qt::Key_Return);
        till.stage.keyboard().tap(Qt::Key_Space);
        QVERIFY(!till.pay.perform(Semantics::Action::Press));
        QVERIFY(!till.pay.beginAttempt(1s));
        till.pay.click();
        till.stage.mouse().click(till.pay);
        till.stage.mouse().click(till.pay);
        till.stage.allowFingersDown();
        till.stage.press(till.pay);
        till.stage.advance(2s);
        QCOMPARE(clicks.size(), 1);
        QCOMPARE(doubleClicks.size() + longPresses.size(), 0);
        QVERIFY(till.pay.isSelected());
    }

    void spinsWithoutChangingSizeOrName()
    {
        Till till;
        const QImage before = till.stage.screenshot();
        const QRectF place = till.pay.sceneRect();
        till.stage.tap(till.pay);
        till.stage.advance(1s);
        const QImage busy = till.stage.screenshot();
        till.stage.advance(100ms);
        QVERIFY(busy != till.stage.screenshot());
        QVERIFY(till.stage.matchesFullRepaint());
        QCOMPARE(till.pay.sceneRect(), place);
        QCOMPARE(till.pay.semantics().name, "Pay for it all");

        till.payments[0].finish();
        QVERIFY(till.stage.settle());
        QCOMPARE(till.stage.screenshot(), before);
    }

    void aLateResultNeverEndsALaterAttempt()
    {
        Till till;
        till.pay.click();
        till.stage.advance(30s - 1ms);
        QCOMPARE(till.unknown.size(), 0);
        till.stage.advance(1ms);
        QCOMPARE(till.unknown.size(), 1);
        till.stage.tap(unchecked(till.pay));
        QCOMPARE(till.payments.size(), 1);
        QVERIFY(till.pay.finishAttempt());
        QVERIFY(!till.pay.isBusy());

        till.pay.click();
        QVERIFY(!till.payments[0].finish());
        QVERIFY(till.pay.isBusy());
        QVERIFY(till.payments[1].finish());
    }

    void aLateResultUnlocksTheButton()
    {
        Till till;
        till.pay.click();
        till.stage.clock().advance(1min);
        QVERIFY(till.pay.isBusy());
        QVERIFY(till.payments[0].finish());
        QVERIFY(!till.pay.isBusy());
    }

    void theDeadlineRunsWhileHidden()
    {
        Till till;
        till.pay.click();
        till.stage.advance(10s);
        till.row.setVisible(false);
        QVERIFY(till.stage.settle(1s));
        till.stage.advance(10s);
        till.row.setVisible(true);
        till.row.setVisible(false);
        QVERIFY(till.pay.isBusy());
        till.stage.advance(10s);
        QCOMPARE(till.unknown.size(), 1);
    }

    void anAttemptMayBeginBeforeTheScene()
    {
        Stage stage;
        auto button = std::make_unique<Button>();
        button->beginAttempt(1s);
        const QSignalSpy unknown(button.get(), &Button::resultUnknown);
        stage.scene().canvas().adopt(std::move(button));
        stage.advance(1s);
        QCOMPARE(unknown.size(), 1);
    }

    void aReceiverMayDeleteTheButton()
    {
        Till till;
        till.pay.click();
        connect(&till.pay, &Button::resultUnknown, this, [&] { delete &till.pay; });
        till.stage.advance(30s);
        QVERIFY(till.row.childNodes().empty());
        QVERIFY(!till.payments[0].finish());
    }
};

TACTUS_TEST(BusyTest)
#include "busy_test.moc"
