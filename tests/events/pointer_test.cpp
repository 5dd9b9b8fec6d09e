#include <support/fixtures.h>

using namespace tactus;
using namespace suite;
using enum EventType;

namespace {

/// Takes only drags that run along its axis.
class AxisDraggable : public Node, private DragHandler {
public:
    explicit AxisDraggable(Qt::Orientation axis) : DragHandler(this), m_axis(axis) { }

    int drags = 0;

private:
    bool acceptsDrag(const PointerEvent &event) const override
    {
        const QPointF way = event.position - event.pressPosition;
        return (std::abs(way.x()) > std::abs(way.y())) == (m_axis == Qt::Horizontal);
    }
    void onDrag(PointerEvent &) override { ++drags; }

    Qt::Orientation m_axis;
};

} // namespace

class PointerTest : public QObject {
    Q_OBJECT

private slots:
    void positionsAndDeltasAreInTheScene_data()
    {
        QTest::addColumn<int>("turns");
        for (int turns = 0; turns < 4; ++turns)
            QTest::addRow("%d degrees", turns * 90) << turns;
    }

    void positionsAndDeltasAreInTheScene()
    {
        QFETCH(int, turns);
        test::Stage stage;
        stage.window().setScale(2);
        stage.window().setRotation(Rotation(turns));
        auto &node = stage.show<Swatch>(at(20, 30, 100, 100));
        PointerEvent seen;
        EventTrigger::of(node).on<Drag>([&](PointerEvent &event) { seen = event; });
        QCOMPARE(stage.pixelAt({21, 31}), 0xffff0000);

        test::Finger finger = stage.press({21, 31});
        finger.moveTo({50, 40});
        stage.advance(20ms);
        finger.moveTo({53, 35});
        QCOMPARE(seen.pressPosition, QPointF(21, 31));
        QCOMPARE(seen.position, QPointF(53, 35));
        QCOMPARE(seen.delta, QPointF(3, -5));
        QCOMPARE(seen.time - seen.clickTime, 20ms);
        QCOMPARE(seen.pressHit.node, &node);
        QVERIFY(seen.dragging && stage.events().isPointerOverNode(0));
        finger.moveTo({200, 200});
        QVERIFY(!stage.events().isPointerOverNode(0));
        finger.lift();
    }

    void theDragThresholdIsPhysical_data()
    {
        QTest::addColumn<qreal>("dpi");
        QTest::addColumn<qreal>("threshold");
        QTest::newRow("at least 10 px") << 60.0 << 10.0;
        QTest::newRow("2.5 mm") << 254.0 << 25.0;
    }

    void theDragThresholdIsPhysical()
    {
        QFETCH(qreal, dpi);
        QFETCH(qreal, threshold);
        test::Stage stage;
        stage.setDotsPerInch(dpi);
        auto &node = stage.show<Draggable>(at(0, 0, 200, 200));
        test::Finger finger = stage.press({100, 100});
        finger.moveBy({threshold - 0.1, 0});
        QVERIFY(!node.isDragged());
        finger.moveBy({0.2, 0});
        QVERIFY(node.isDragged());
        finger.lift();
    }

    void aDeclinedDragMovesUp()
    {
        test::Stage stage;
        auto &page = stage.show<AxisDraggable>(Qt::Vertical);
        auto &strip = page.add<AxisDraggable>(at(0, 0, 400, 400, "strip"), Qt::Horizontal);
        EventLog log;
        log.watch(strip, {Down, Up, Click});
        test::Finger finger = stage.press("strip");
        finger.moveBy({5, 40});
        finger.moveBy({100, 0});
        finger.lift();
        QCOMPARE(page.drags, 2);
        QCOMPARE(strip.drags, 0);
        QCOMPARE(log.take(), "down strip, up strip");
    }

    void aDragSurvivesReparenting()
    {
        test::Stage stage;
        EventLog log;
        Node &from = log.watch(stage.show<Node>(at(0, 0, 300, 300, "from")), {Enter, Exit});
        Node &to = log.watch(stage.show<Node>(at(0, 0, 300, 300, "to")), {Enter, Exit});
        to.setHitTarget(false);
        auto &card = from.add<Draggable>(at(50, 50, 100, 100, "card"));
        log.watch(card, {BeginDrag, EndDrag, Exit});

        test::Finger finger = stage.press(card);
        finger.moveBy({20, 0});
        card.moveTo(to);
        finger.moveBy({20, 0});
        finger.lift();
        QCOMPARE(card.geometry().topLeft(), QPointF(90, 50));
        QCOMPARE(
            log.take(),
            "enter from, beginDrag card, exit from, enter to, endDrag card, exit card, exit to");
    }

    void aMoveToAnotherWindowEndsTheDrag()
    {
        test::Stage first;
        test::Stage second(first, {800, 600});
        auto &card = first.show<Draggable>(at(50, 50, 100, 100));
        test::Finger finger = first.press(card);
        finger.moveBy({20, 0});
        card.moveTo(second.scene().canvas());
        QVERIFY(card.isActive() && !card.isDragged());
        finger.moveBy({20, 0});
        finger.lift();
        QCOMPARE(card.geometry().x(), 70);
        QVERIFY(first.matchesFullRepaint() && second.matchesFullRepaint());
    }

    void aThrowingHandlerStopsNothing()
    {
        test::Stage stage;
        Node &node = stage.show<Node>(at(0, 0, 100, 100, "a"));
        EventTrigger::of(node).on<Down>([](PointerEvent &) { throw std::runtime_error("oops"); });
        EventLog log;
        log.watch(node, {Down, Up, Click});
        QTest::ignoreMessage(QtWarningMsg, "A handler threw an exception: oops");
        stage.tap("a");
        QCOMPARE(log.take(), "down a, up a, click a");
    }

    void anEventCanBeSentToOneNodeOrToTheNearest()
    {
        test::Stage stage;
        EventLog log;
        Node &outer = log.watch(stage.show<Node>({.name = "outer"}), {Submit});
        Node &hidden = log.watch(outer.add<Node>({.name = "hidden", .visible = false}), {Submit});
        Node &plain = outer.add<Node>();
        Event event;
        QVERIFY(!stage.events().send(&plain, Submit, event));
        QVERIFY(!stage.events().sendToNearest(&plain, Cancel, event));
        QCOMPARE(stage.events().nearestHandler(&plain, Submit), &outer);
        QCOMPARE(log.take(), "");
        QVERIFY(stage.events().sendToNearest(&hidden, Submit, event));
        QCOMPARE(log.take(), "submit outer");
    }

    void aClickKnowsWhatWasPressedBefore()
    {
        test::Stage stage;
        EventLog log;
        Node &first = log.watch(stage.show<Node>(at(0, 0, 100, 100)), {Click});
        Node &second = stage.show<Node>(at(100, 0, 100, 100));
        Node *before = nullptr;
        EventTrigger::of(second).on<Click>(
            [&](PointerEvent &event) { before = event.lastPressTarget; });
        stage.tap(first);
        stage.tap(second);
        QCOMPARE(before, &first);
    }

    void aTriggerTakesOnlyItsOwnEvents()
    {
        test::Stage stage;
        EventLog log;
        Node &outer = log.watch(stage.show<Node>({.name = "outer"}), {Down, Click});
        log.watch(outer.add<Node>({.name = "inner"}), {Down});
        stage.tap("inner");
        QCOMPARE(log.take(), "down inner, click outer");
        EventTrigger::of(stage.find("inner")).setHandlerEnabled(false);
        stage.tap("inner");
        QCOMPARE(log.take(), "down outer, click outer");
    }

    void cancellingFromAHandlerEndsEachPressOnce()
    {
        test::Stage stage;
        EventLog log;
        Node &page = stage.show<Node>();
        log.watch(page.add<Node>(at(0, 0, 100, 100, "a")), {Up, Click});
        Node &opener = log.watch(page.add<Node>(at(100, 0, 100, 100, "b")), {Up, Click});
        EventTrigger::of(opener).on<Down>(
            [&](PointerEvent &) { stage.events().cancelPointers(page); });
        test::Finger first = stage.press("a");
        test::Finger second = stage.press("b");
        QCOMPARE(log.take(), "up a cancelled, up b cancelled");
        first.lift();
        second.lift();
        QCOMPARE(log.take(), "");
    }

    void hoverFollowsTheSceneUnderARestingMouse()
    {
        test::Stage stage;
        EventLog log;
        Node &node = log.watch(stage.show<Node>(at(0, 0, 50, 50, "a")), {Enter, Exit});
        stage.mouse().moveTo({100, 25});
        node.setGeometry({80, 0, 50, 50});
        stage.window().renderNow();
        QCOMPARE(log.take(), "enter a");
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(&stage.window(), &leave);
        QCOMPARE(log.take(), "exit a");
    }
};

TACTUS_TEST(PointerTest)
#include "pointer_test.moc"
