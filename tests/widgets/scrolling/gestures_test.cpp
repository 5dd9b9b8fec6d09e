#include "scenes.h"

#include <tactus/widgets/scrolling/drag_and_drop.h>
#include <tactus/widgets/scrolling/pinch.h>
#include <tactus/widgets/scrolling/swipe.h>

#include <QSignalSpy>

class GesturesTest : public QObject {
    Q_OBJECT

    /// A list on the left whose third button can be dragged, and a bin on the right.
    struct Desk {
        Desk()
        {
            source.setPayload("tea");
            connect(&target, &DropTarget::dropped,
                    [this](const QVariant &payload) { log << payload.toString(); });
            connect(&source, &DragSource::finished,
                    [this](bool wasDropped) { log << (wasDropped ? "dropped" : "returned"); });
        }

        Finger carryToBin()
        {
            Finger finger = stage.press("b2");
            finger.moveTo({650, 300}, 200ms);
            return finger;
        }

        QStringList log;
        Stage stage;
        ButtonScroller &list = stage.show<ButtonScroller>({.geometry = QRectF(0, 0, 200, 600)});
        Node &bin = stage.show<Node>({.geometry = QRectF(500, 0, 300, 600)});
        DragSource &source = DragSource::of(stage.find("b2"));
        DropTarget &target = DropTarget::of(bin);
    };

private slots:
    void aSwipeIsFarOrFastAndNeverClicks()
    {
        Stage stage;
        auto &view = stage.show<ButtonScroller>();
        Swipe &swipe = Swipe::of(stage.find("b2"));
        QStringList log;
        connect(&swipe, &Swipe::swiped, [&](Direction direction) { log << nameOf(direction); });
        connect(&swipe, &Swipe::cancelled, [&] { log << "no"; });

        dragAndRest(stage, {400, 250}, {-150, 10});
        dragAndRest(stage, {400, 250}, {50, 0});
        fling(stage, {400, 250}, {50, 0}, 48ms);
        Finger finger = stage.press({100, 250});
        finger.moveBy({600, 0}, 200ms);
        QVERIFY(!stage.find<Button>("b2").isPressed());
        finger.moveBy({-200, 0}, 150ms);
        finger.lift();
        stage.press({300, 250}).moveBy({300, 0}, 100ms);
        stage.touchscreen().cancel();
        stage.press({100, 250}).moveBy({300, 0}, 100ms);
        view.setVisible(false);
        view.setVisible(true);
        stage.touchscreen().cancel();
        const QStringList expected{
            nameOf(Direction::Left), "no", nameOf(Direction::Right), "no", "no", "no"};
        QCOMPARE(log, expected);
        QVERIFY(view.clicks.isEmpty());

        stage.tap("b2");
        QCOMPARE(view.clicks, {2});
        dragAndRest(stage, {400, 250}, {20, -110});
        QVERIFY(view.offset().y() > 90);
        QCOMPARE(log, expected);
    }

    void twoFingersPinchAndOneScrolls()
    {
        Stage stage;
        auto &view = stage.show<ButtonScroller>();
        Pinch &pinch = Pinch::of(*view.content());
        Pinch::Change last;
        connect(&pinch, &Pinch::changed, [&](const Pinch::Change &change) { last = change; });
        const QSignalSpy starts(&pinch, &Pinch::started);
        const QSignalSpy ends(&pinch, &Pinch::finished);

        Finger thumb = stage.press({300, 250});
        Finger index = stage.press({400, 250});
        Finger third = stage.press({700, 550});
        index.moveBy({100, 0});
        QCOMPARE(last.scale, 2);
        third.moveBy({0, -100}, 100ms);
        index.moveTo({300, 300}, 100ms);
        QCOMPARE(last.scale, 0.5);
        QCOMPARE(last.rotation, 90);
        QCOMPARE(last.center, QPointF(300, 275));
        QCOMPARE(last.translation, QPointF(-50, 25));
        for (Finger *finger : {&third, &thumb, &index})
            finger->lift();
        QCOMPARE(view.offset().y(), 0);
        QVERIFY(view.clicks.isEmpty());

        stage.advance(100ms);
        dragAndRest(stage, {400, 500}, {0, -110});
        QCOMPARE(qRound(view.offset().y()), 100);
        QCOMPARE(starts.size(), 1);
        QCOMPARE(ends.size(), 1);
        QCOMPARE(ends[0][0], false);
    }

    void aPinchMayBeginLateAndEndsOnceWhenInterrupted()
    {
        for (const bool isHidden : {false, true}) {
            Stage stage;
            auto &map = stage.show<Node>();
            const QSignalSpy ends(&Pinch::of(map), &Pinch::finished);
            Finger thumb = stage.press({300, 250});
            thumb.moveBy({-50, 0}, 50ms);
            stage.press({400, 250}).moveBy({50, 0}, 50ms);
            map.setVisible(!isHidden);
            stage.touchscreen().cancel();
            QCOMPARE(ends.size(), 1);
            QCOMPARE(ends[0][0], true);
        }
    }

    void aGhostFollowsTheFingerToATarget()
    {
        Desk desk;
        const QImage before = desk.stage.screenshot();
        const QRgb bare = desk.stage.pixelAt({780, 30});
        Finger finger = desk.carryToBin();
        QVERIFY(desk.target.isHovered());
        QVERIFY(desk.stage.pixelAt({780, 30}) != bare);
        QCOMPARE(desk.stage.screenshot().copy(570, 260, 160, 80), before.copy(20, 210, 160, 80));
        QVERIFY(desk.stage.matchesFullRepaint());
        finger.lift();
        QCOMPARE(desk.log, QStringList({"tea", "dropped"}));
        QVERIFY(desk.list.clicks.isEmpty() && desk.stage.settle());
        QCOMPARE(desk.stage.screenshot(), before);
    }

    void alongAListADragLiftsOnlyAfterAHold()
    {
        Desk desk;
        dragAndRest(desk.stage, {100, 250}, {0, -60});
        QVERIFY(desk.log.isEmpty());
        Finger finger = desk.stage.press("b2");
        desk.stage.advance(500ms);
        finger.moveBy({0, 200}, 100ms);
        QVERIFY(desk.source.isDragging());
        finger.lift();
        QCOMPARE(desk.log, {"returned"});
        QCOMPARE(qRound(desk.list.offset().y()), 50);
    }

    void aRefusedPayloadGoesToTheTargetAround()
    {
        Desk desk;
        DropTarget &inner = DropTarget::of(desk.bin.add<Node>());
        inner.setFilter([](const QVariant &payload) { return payload == "coffee"; });
        Finger finger = desk.carryToBin();
        QVERIFY(desk.target.isHovered() && !inner.isHovered());
        finger.lift();
        QCOMPARE(desk.log, QStringList({"tea", "dropped"}));
    }

    void anInterruptedDragDropsNothingAndLeavesNoTrace()
    {
        const std::vector<std::function<void(Desk &)>> interruptions{
            [](Desk &desk) { desk.stage.loseFocus(); },
            [](Desk &desk) { desk.stage.events().cancelPointers(desk.list); },
            [](Desk &desk) { desk.stage.find("b2").destroy(); },
            [](Desk &desk) { delete &desk.list; },
            [](Desk &desk) { desk.source.setEnabled(false); },
            [](Desk &desk) { desk.list.setGroup({.interactable = false}); },
            [](Desk &desk) { desk.bin.setVisible(false); },
            [](Desk &desk) { delete &desk.bin; },
        };
        for (const auto &interrupt : interruptions) {
            Desk desk;
            const QRect right(250, 0, 550, 600);
            const QImage before = desk.stage.screenshot().copy(right);
            Finger finger = desk.carryToBin();
            interrupt(desk);
            finger.lift();
            QVERIFY(!desk.log.contains("tea") && !desk.log.contains("dropped"));
            QCOMPARE(desk.stage.screenshot().copy(right), before);
        }
    }
};

TACTUS_TEST(GesturesTest)
#include "gestures_test.moc"
