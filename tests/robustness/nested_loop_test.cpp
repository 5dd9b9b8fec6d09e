#include "motor.h"

#include <support/fixtures.h>

#include <tactus/kiosk/terminal.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/controls/hold_button.h>
#include <tactus/widgets/controls/slider.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/scrolling/list_view.h>
#include <tactus/widgets/text_entry/number_pad.h>
#include <tactus/widgets/text_entry/on_screen_keyboard.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <QEventLoop>
#include <QSignalSpy>
#include <QStringListModel>
#include <QTouchEvent>

using namespace tactus;

namespace {

/// Waits in an event loop, as a handler might, while `user` acts from inside that loop.
void waitWhile(const std::function<void()> &user)
{
    QEventLoop loop;
    QTimer::singleShot(0, &loop, [&] {
        callGuarded("The user", user);
        loop.quit();
    });
    loop.exec();
}

} // namespace

class NestedLoopTest : public QObject {
    Q_OBJECT

private slots:
    void aPayButtonThatWaitsChargesOnce_data()
    {
        QTest::addColumn<QString>("lock");
        for (const char *lock : {"none", "attempt", "disabled"})
            QTest::newRow(lock) << lock;
    }
    void aPayButtonThatWaitsChargesOnce()
    {
        QFETCH(const QString, lock);
        test::Stage stage;
        auto &pay = stage.show<Button>(suite::at(0, 0, 200, 100), "Pay");
        int charges = 0;
        int laterClicks = 0;
        std::optional<test::Finger> held;
        pay.onClick(this, [&] {
            if (++charges > 1)
                return;
            const auto attempt = lock == u"attempt" ? pay.beginAttempt(60s) : std::nullopt;
            pay.setInteractable(lock != u"disabled");
            waitWhile([&] {
                for (int tap = 0; tap < 3; ++tap) {
                    stage.tap({50, 50});
                    stage.tap({300, 50});
                }
                held = stage.press({50, 50});
            });
            pay.setInteractable(true);
            if (attempt)
                attempt->finish();
            stage.window().add<Button>(suite::at(250, 0, 200, 100)).onClick(this, [&] {
                ++laterClicks;
            });
        });
        stage.tap(pay);
        held.value().lift();
        QCOMPARE(charges, 1);
        QCOMPARE(laterClicks, 0);
        QVERIFY(!pay.isPressed());
        stage.advance(1s);
        stage.tap(pay);
        QCOMPARE(charges, 2);
    }

    void tapsThatQueueWhileAHandlerBlocksDoNothing_data()
    {
        QTest::addColumn<bool>("isQueued");
        QTest::newRow("direct") << false;
        QTest::newRow("queued") << true;
    }
    void tapsThatQueueWhileAHandlerBlocksDoNothing()
    {
        QFETCH(const bool, isQueued);
        test::Stage stage;
        int charges = 0;
        const auto charge = [&] {
            ++charges;
            stage.clock().advance(1500ms);
        };
        connect(&stage.show<Button>("Pay"), &Button::clicked, this, charge,
                isQueued ? Qt::QueuedConnection : Qt::DirectConnection);
        const auto clickStamped = [&](Duration time) {
            for (const auto type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
                const auto held = type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton;
                QMouseEvent event(type, QPointF(50, 50), QPointF(50, 50), Qt::LeftButton, held, {});
                event.setTimestamp((time += 50ms) / 1ms);
                QCoreApplication::sendEvent(&stage.window(), &event);
            }
        };
        int chargesAfterStall = 0;
        waitWhile([&] {
            for (const Duration time : {1000ms, 1400ms, 1800ms, 2200ms}) {
                clickStamped(time);
                QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
            }
            chargesAfterStall = charges;
            clickStamped(2700ms);
            QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
        });
        QCOMPARE(chargesAfterStall, 1);
        QCOMPARE(charges, 2);
    }

    void nothingIsConfirmedAgainWhileItsReceiverWaits()
    {
        test::Stage stage;
        auto &page = stage.show<Column>();
        auto &hold = page.add<HoldButton>("Void");
        auto &pad = page.add<NumberPad>();
        int confirmations = 0;
        const auto confirm = [&] {
            if (++confirmations > 2)
                return;
            waitWhile([&] {
                if (confirmations == 1)
                    stage.longPress(hold.sceneRect().topLeft() + QPointF(20, 20));
                else
                    stage.keyboard().tap(Qt::Key_Return);
            });
        };
        connect(&hold, &HoldButton::confirmed, this, confirm);
        connect(&pad, &NumberPad::submitted, this, confirm);
        stage.longPress(hold);
        QCOMPARE(confirmations, 1);
        stage.keyboard().type("5");
        stage.keyboard().tap(Qt::Key_Return);
        QCOMPARE(confirmations, 2);
    }

    void aDialogThatIsWaitedForInADeselectTakesTheKeys()
    {
        test::Stage stage;
        auto &page = stage.show<Column>();
        auto &pay = page.add<Button>("Pay");
        page.add<Button>("Next");
        const QSignalSpy payments(&pay, &Button::clicked);
        stage.keyboard().tap(Qt::Key_Tab);
        bool isAnswered = false;
        EventTrigger::of(pay).on(EventType::Deselect, [&](Event &) {
            Dialog::ask(page, "Sure?", {}, {{"Yes", [&] { isAnswered = true; }}});
            waitWhile([&] {
                stage.settle();
                stage.keyboard().tap(Qt::Key_Tab);
                stage.keyboard().tap(Qt::Key_Return);
            });
        });
        stage.keyboard().tap(Qt::Key_Tab);
        QVERIFY(isAnswered && payments.isEmpty());
    }

    void aLiftNeverOvertakesItsPress()
    {
        bool isRunning = false;
        test::Stage stage;
        const Terminal terminal(stage.window());
        stage.show<suite::MotorButton>(isRunning);
        stage.mouse().moveTo({400, 300});
        connect(
            &terminal, &Terminal::activity, this,
            [&] { waitWhile([&] { stage.mouse().release(); }); }, Qt::SingleShotConnection);
        stage.mouse().press();
        QVERIFY(!isRunning);
    }

    void whatComesAndGoesDuringAWaitIsFreed()
    {
        test::Stage stage;
        auto &page = stage.show<Column>();
        qsizetype labels = -1;
        bool dialogEnded = false;
        stage.tap(page.add<Button>("Wait").onClick(this, [&] {
            Dialog &dialog = Dialog::open(page, {});
            connect(&dialog, &QObject::destroyed, this, [&] { dialogEnded = true; });
            dialog.close();
            for (int turn = 0; turn < 30; ++turn) {
                QCoreApplication::processEvents();
                page.add<Label>("Still waiting").destroy();
                stage.clock().advance(20ms);
            }
            QCoreApplication::processEvents();
            labels = dialogEnded ? page.findChildren<Label *>().size() : -1;
        }));
        QCOMPARE(labels, 0);
    }

    void aDialogCanBeWaitedFor_data()
    {
        QTest::addColumn<QString>("opener");
        for (const char *opener : {"finger", "mouse", "key", "timer"})
            QTest::newRow(opener) << opener;
    }
    void aDialogCanBeWaitedFor()
    {
        QFETCH(const QString, opener);
        test::Stage stage;
        auto &button = stage.show<Button>("Void");
        int answer = -1;
        QString reason;
        bool keyboardOpened = false;
        button.onClick(this, [&] {
            const QPointer<Dialog> dialog = &Dialog::ask(button, "Sure?", {}, {{"No"}, {"Yes"}});
            auto &field = dialog->content().add<TextField>("Reason");
            connect(dialog, &Dialog::answered, this, [&](int index) { answer = index; });
            waitWhile([&] {
                stage.settle();
                stage.tap(field);
                keyboardOpened = OnScreenKeyboard::of(stage.scene()).isOpen();
                stage.keyboard().type("cold");
                stage.keyboard().tap(Qt::Key_Return);
                stage.settle();
                stage.tap(test::byText("Yes"));
                stage.settle();
            });
            // The dialog has gone, but what this handler refers to is still there.
            reason = dialog ? "still open" : field.text();
        });
        Timer timer = button.makeTimer();
        if (opener == u"finger") {
            stage.tap(button);
        } else if (opener == u"mouse") {
            stage.mouse().click(button);
        } else if (opener == u"key") {
            stage.keyboard().tap(Qt::Key_Tab);
            stage.keyboard().tap(Qt::Key_Return);
        } else {
            timer.start(1s, [&] { button.click(); });
            stage.advance(1s);
        }
        QCOMPARE(answer, 1);
        QCOMPARE(reason, "cold");
        QVERIFY(keyboardOpened && !button.isPressed());
    }

    void anotherFingersHoldEndsWhileADialogIsWaitedFor()
    {
        bool isRunning = false;
        bool ranDuringWait = true;
        test::Stage stage;
        auto &page = stage.show<Column>();
        test::Finger finger = stage.press(page.add<suite::MotorButton>(isRunning));
        stage.tap(page.add<Button>("Help").onClick(this, [&] {
            Dialog::tell(page, "Help", {});
            QCoreApplication::processEvents();
            ranDuringWait = isRunning;
        }));
        finger.lift();
        QVERIFY(!ranDuringWait);
    }

    void processEventsInAnyHandlerCostsATapNothing()
    {
        test::Stage stage;
        auto &button = stage.show<Button>("Add");
        connect(&button, &Button::stateChanged, this, [] { QCoreApplication::processEvents(); });
        const QSignalSpy clicks(&button, &Button::clicked);
        stage.tap(button);
        QCOMPARE(clicks.size(), 1);
    }

    void aDragGoesOnWhileItsReceiverWaits()
    {
        test::Stage stage;
        auto &slider = stage.show<Slider>(suite::at(0, 0, 800, 60));
        const QSignalSpy edits(&slider, &Slider::valueEdited);
        test::Finger finger = stage.press(slider.positionOf(0));
        connect(
            &slider, &Slider::valueChanged, this,
            [&] {
                waitWhile([&] {
                    finger.moveTo(slider.positionOf(100));
                    finger.lift();
                });
            },
            Qt::SingleShotConnection);
        finger.moveTo(slider.positionOf(50));
        QCOMPARE(slider.value(), 100);
        QCOMPARE(edits.size(), 1);
        QVERIFY(!slider.isPressed());
    }

    void cancelInputFromACancelEndsTheOtherPresses()
    {
        bool isRunning = false;
        test::Stage stage;
        auto &page = stage.show<Column>();
        auto &first = page.add<Button>("First");
        test::Finger one = stage.press(first);
        test::Finger other = stage.press(page.add<suite::MotorButton>(isRunning));
        EventTrigger::of(first).on(EventType::Up, [&](Event &) { stage.window().cancelInput(); });
        stage.events().cancelPointers(first);
        QVERIFY(!isRunning);
        one.lift();
        other.lift();
    }

    void scrollingRunsNoBindInsideASignal()
    {
        QStringListModel model(QStringList(50, "Tea"));
        test::Stage stage;
        auto &list = stage.show<ListView>(model);
        int binds = 0;
        list.setRows<Button>([&](Button &, const QModelIndex &) { ++binds; });
        stage.advance({});
        connect(&model, &QStringListModel::rowsInserted, this, [&] { list.scrollTo({0, 1e9}); });
        binds = 0;
        model.insertRows(50, 50);
        QCOMPARE(binds, 0);
        stage.advance({});
        QCOMPARE(list.offset(), list.maxOffset());
        QVERIFY(list.rowOf(model.index(99)));
    }

    void frameTasksRunInTheirPhases()
    {
        test::Stage stage;
        auto &page = stage.show<Column>();
        auto &button = page.add<Button>("Add");
        QStringList log;
        FrameTask afterInput(page, Phase::AfterInput);
        FrameTask afterLayout(page, Phase::AfterLayout);
        afterInput.schedule([&] { log += "replaced"; });
        afterInput.schedule([&] {
            log += "input";
            button.setHeight(200);
            afterLayout.schedule([&] { log += QString::number(button.rect().height()); });
        });
        page.setVisible(false);
        stage.advance(1s);
        QCOMPARE(log, QStringList());
        page.setVisible(true);
        stage.window().renderNow();
        QCOMPARE(log, QStringList({"input", "200"}));
    }
};

TACTUS_TEST(NestedLoopTest)
#include "nested_loop_test.moc"
