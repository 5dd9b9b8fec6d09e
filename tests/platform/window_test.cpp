#include <support/fixtures.h>

#include <tactus/platform/window_size.h>
#include <tactus/widgets/button.h>

#include <QAbstractEventDispatcher>
#include <QSignalSpy>

using namespace tactus;
using namespace suite;

namespace {

/// Holds everything back until it is opened.
class Gate : public InputFilter {
public:
    void open()
    {
        for (const InputEvent &event : std::exchange(m_held, {}))
            pass(event);
    }

private:
    void filter(const InputEvent &event) override { m_held.push_back(event); }

    std::vector<InputEvent> m_held;
};

class Shifter : public InputFilter {
    void filter(const InputEvent &event) override
    {
        InputEvent shifted = event;
        shifted.position.rx() += 300;
        pass(shifted);
    }
};

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void anIdleWindowHasNoTimer()
    {
        test::Stage stage;
        auto &button = stage.show<Button>(at(100, 100, 200, 100), "OK");
        QVERIFY(!stage.clock().nextDeadline());
        stage.tap(button);
        stage.mouse().click(button);
        stage.keyboard().tap(Qt::Key_Down);
        stage.keyboard().tap(Qt::Key_Down);
        stage.keyboard().tap(Qt::Key_Return);
        QVERIFY(stage.settle());
        QVERIFY(!stage.clock().nextDeadline());
        QVERIFY(QAbstractEventDispatcher::instance()->registeredTimers(&stage.window()).isEmpty());
    }

    void aPressRepaintsOnlyItsWidget()
    {
        test::Stage stage;
        auto &button = stage.show<Button>(at(100, 100, 200, 100), "OK");
        stage.show<Button>(at(300, 100, 200, 100), "Neighbour");
        QList<QRect> frames;
        connect(&stage.window(), &Window::framePainted, &button,
                [&](const Damage &damage) { frames += damage.bounds(); });
        test::Finger finger = stage.press(button);
        const Placement placement{{}, stage.scene().scale()};
        QCOMPARE(frames, QList{placement.snapped(button.sceneRect())});
        finger.moveBy({2, 2});
        QCOMPARE(frames.size(), 1);
        finger.lift();
        QVERIFY(stage.matchesFullRepaint());
    }

    void queuedInputIsAnsweredByOneFrameAndNoTimer()
    {
        Window window;
        auto &button = window.add<Button>("OK");
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        QCoreApplication::processEvents();
        int frames = 0;
        connect(&window, &Window::framePainted, &button, [&] { ++frames; });
        const std::unique_ptr<QPointingDevice> panel(QTest::createTouchDevice());
        QTest::touchEvent(&window, panel.get()).press(0, {50, 50}).commit(false);
        button.setText("Pressed");
        QCoreApplication::processEvents();
        QVERIFY(button.isPressed());
        QCOMPARE(frames, 1);

        const QSignalSpy clicks(&button, &Button::clicked);
        QTest::touchEvent(&window, panel.get()).release(0, {50, 50});
        QCOMPARE(clicks.count(), 1);
    }

    void aChangeWhilePaintingGetsItsOwnFrame()
    {
        struct Chart : Node {
            void paint(Painter &painter) const override { painter.custom(rect(), draw); }
            std::function<void(QPainter &)> draw;
        };
        Window window;
        auto &legend = window.add<Swatch>(at(100, 0, 50, 50));
        auto &chart = window.add<Chart>(at(0, 0, 50, 50));
        chart.draw = [&](QPainter &) { legend.setColor(0xff00ff00); };
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        QCoreApplication::processEvents();
        QSignalSpy frames(&window, &Window::framePainted);
        for (int round = 1; round <= 2; ++round) {
            legend.setColor(0xff0000ff);
            chart.repaint();
            QTRY_COMPARE(frames.count(), 2LL * round);
        }
    }

    void readsASizeOption()
    {
        QCOMPARE(parseWindowSize("1280X800"), QSize(1280, 800));
        for (const char *bad : {"", "800", "800x600x2", "199x600", "800x8193", "-800x600", "axb"}) {
            QString error;
            QVERIFY2(!parseWindowSize(bad, &error) && error.contains("1280x800"), bad);
        }
    }

    void resizingLaysOutAgain()
    {
        test::Stage stage({400, 300});
        auto &fill = stage.show<Swatch>();
        stage.window().resize(500, 200);
        QCoreApplication::processEvents();
        QVERIFY(stage.matchesFullRepaint());
        QCOMPARE(fill.geometry(), QRectF(0, 0, 500, 200));
        QCOMPARE(stage.scene().deviceSize(), QSize(500, 200) * stage.window().devicePixelRatio());
    }

    void aTurnedWindowTakesTouchesWhereItDraws()
    {
        test::Stage stage({400, 300});
        stage.window().setRotation(Rotation::Quarter);
        stage.show<Swatch>(at(0, 380, 20, 20));
        QCOMPARE(stage.scene().size(), QSizeF(300, 400));
        QCOMPARE(stage.screenshot().pixel(5, 5), 0xffff0000);
        QCOMPARE(stage.window().mapToScene({395, 2}), QPointF(2, 5));
    }

    void aWindowThatIsNeverShownCanBeGrabbed()
    {
        Window window;
        window.resize(120, 80);
        window.add<Swatch>();
        const QImage image = window.grab();
        QCOMPARE(image.size(), QSize(120, 80) * window.devicePixelRatio());
        QCOMPARE(image.pixel(119, 79), 0xffff0000);
    }

    void theWheelGoesToTheNearestScrollHandler()
    {
        test::Stage stage;
        Node &list = stage.show<Node>();
        list.add<Button>({.name = "row"});
        QPointF notches;
        EventTrigger::of(list).on<EventType::Scroll>(
            [&](PointerEvent &event) { notches += event.scrollDelta; });
        stage.mouse().moveTo("row");
        stage.mouse().wheel({0, -1.5});
        stage.mouse().moveTo({5, 5});
        QCOMPARE(notches, QPointF(0, -1.5));
    }

    void filtersDelayAndChangeInputInOrder()
    {
        test::Stage stage;
        auto &button = stage.show<Button>(at(300, 0, 100, 100));
        const QSignalSpy clicks(&button, &Button::clicked);
        {
            Gate gate;
            Shifter shifter;
            stage.window().addFilter(gate);
            stage.window().addFilter(shifter);
            stage.tap({50, 50});
            QCOMPARE(clicks.count(), 0);
            gate.open();
            QCOMPARE(clicks.count(), 1);
        }
        stage.tap(button);
        QCOMPARE(clicks.count(), 2);
    }

    void twoWindowsWorkAtOnce()
    {
        test::Stage till;
        auto &pay = till.show<Button>("Pay");
        const QSignalSpy payments(&pay, &Button::clicked);
        test::Finger cashier = till.press(pay);

        test::Stage display(till, {400, 300});
        auto &tip = display.show<Button>("Tip");
        display.window().requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(&display.window()));
        test::Finger customer = display.press(tip);
        QVERIFY(pay.isPressed() && tip.isPressed());
        QCOMPARE(till.events().selected(), &pay);
        display.touchscreen().cancel();
        customer.lift();
        cashier.lift();
        QCOMPARE(payments.count(), 1);
    }

    void aKeyAfterLostFocusIsDelivered()
    {
        test::Stage stage;
        auto &button = stage.show<Button>("OK");
        stage.loseFocus();
        stage.mouse().moveTo(button);
        QCOMPARE(button.state(), State::Normal);
        stage.keyboard().tap(Qt::Key_Tab);
        QCOMPARE(button.shownState(), State::Selected);
    }

    void hidingTheWindowFromAHandlerCancelsTheOtherFingers()
    {
        test::Stage stage;
        auto &held = stage.show<Button>(at(0, 0, 100, 100));
        auto &quit =
            stage.show<Button>(at(100, 0, 100, 100)).onClick(&stage.window(), &QWindow::hide);
        test::Finger finger = stage.press(held);
        stage.tap(quit);
        QVERIFY(!held.isPressed());
        finger.lift();
    }
};

TACTUS_TEST(WindowTest)
#include "window_test.moc"
