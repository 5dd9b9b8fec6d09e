#include "failures.h"

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/controls/spinner.h>
#include <tactus/widgets/scrolling/scroll_view.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <QSignalSpy>

using namespace tactus;
using namespace suite;

class GesturesTest : public QObject {
    Q_OBJECT

private slots:
    void tapsOfEveryKind()
    {
        using enum EventType;
        test::Stage stage({400, 200}, (1LL << 32) * 1ms - 120ms);
        EventLog log;
        Node &left = log.watch(stage.show<Swatch>(at(0, 0, 100, 100, "a")), {Down, Up});
        log.watch(stage.show<Swatch>(at(200, 0, 100, 100, "b")), {Down, Up});
        QList<int> counts;
        EventTrigger::of(left).on<Click>([&](PointerEvent &event) { counts += event.clickCount; });

        stage.doubleTap("a"); // Across the wrap of the timestamps.
        QCOMPARE(counts, QList({1, 2}));
        log.take();
        stage.tapTogether({"a", "b"});
        QCOMPARE(log.take(), "down a, down b, up a, up b");

        Duration liftedAt{};
        EventTrigger::of(left).on<Up>([&](PointerEvent &) { liftedAt = stage.clock().now(); });
        const Duration start = stage.clock().now();
        stage.longPress("a", 2s);
        QVERIFY(liftedAt - start == 2s);
    }

    void aDragStopsWhereItLiftsAndAFlingGoesOn()
    {
        test::Stage stage({300, 400});
        auto &view = stage.show<ScrollView>();
        view.setContent<Column>().add<Swatch>({.height = 9000});
        stage.dragBy(view, {0, -100});
        QVERIFY(!view.isScrolling());
        const qreal dragged = view.offset().y();
        QVERIFY(dragged > 80 && dragged <= 100);
        stage.fling(view, {0, -1500});
        QVERIFY(view.isScrolling());
        QVERIFY(stage.settle());
        const qreal flung = view.offset().y();
        QVERIFY(flung > dragged + 300);
        stage.mouse().wheel(view, {0, 1});
        stage.settle();
        QVERIFY(view.offset().y() < flung);
    }

    void aPinchMovesTwoFingersApart()
    {
        test::Stage stage({400, 400});
        std::map<int, QPointF> fingers;
        auto &map = stage.show<Swatch>();
        EventTrigger::of(map).on<EventType::Drag>(
            [&](PointerEvent &event) { fingers[event.id] = event.position; });
        stage.pinch(map, 40, 240);
        QCOMPARE(fingers[0], QPointF(80, 200));
        QCOMPARE(fingers[1], QPointF(320, 200));
    }

    void typesOnTheOnScreenKeyboard()
    {
        test::Stage stage;
        auto &field = stage.show<Column>().add<TextField>("Name");
        VERIFY_CONTAINS(failureOf([&] { stage.typeOnScreen("a"); }), "keyboard is not open");
        stage.tap(field);
        stage.typeOnScreen("aBC 4$+d");
        QCOMPARE(field.text(), "aBC 4$+d");
        VERIFY_CONTAINS(failureOf([&] { stage.typeOnScreen("ж"); }), "has no key \"ж\"");
    }

    void aScanIsQuickKeysAndEnter()
    {
        test::Stage stage;
        QStringList keys;
        auto &node = stage.show<Node>();
        EventTrigger::of(node).on<EventType::Key>([&](KeyEvent &event) {
            keys += QString::number(stage.clock().now() / 1ms) + ':' + event.text;
        });
        stage.events().select(&node);
        stage.scan("4A");
        QCOMPARE(keys, QStringList({"0:4", "5:A", "10:\r"}));
    }

    void waitingIsBounded()
    {
        test::Stage stage({100, 100});
        bool hasReplied = false;
        QTimer::singleShot(0, this, [&] { hasReplied = true; });
        QVERIFY(stage.waitUntil([&] { return hasReplied; }));
        QVERIFY(!stage.waitUntil([] { return false; }, 1ms));
        QVERIFY(stage.clock().now() == Duration());
        stage.show<Spinner>();
        QVERIFY(!stage.settle(100ms));
    }

    void timePaintsEveryWindowOfTheClock()
    {
        VirtualClock clock;
        Window own(&clock);
        own.resize(200, 100);
        test::Stage till(own);
        test::Stage display(till, {100, 100});
        auto &swatch = display.show<Swatch>();
        till.show<Button>("Pay").onClick(this, [&] { swatch.setColor(0xff00ff00); });
        int frames = 0;
        connect(&display.window(), &Window::framePainted, this, [&] { ++frames; });
        till.tap(test::byText("Pay"));
        QCOMPARE(frames, 1);
        QCOMPARE(display.pixelAt(swatch), 0xff00ff00);

        Window onRealTime;
        VERIFY_CONTAINS(failureOf([&] { const test::Stage stage(onRealTime); }), "VirtualClock");
    }
};

TACTUS_TEST(GesturesTest)
#include "gestures_test.moc"
