#include "scenes.h"

#include <tactus/widgets/scrolling/zoom_view.h>

#include <QSignalSpy>

class ZoomViewTest : public QObject {
    Q_OBJECT

    /// Four buttons side by side, twice the size of the window in all.
    struct Plan {
        Plan()
        {
            for (int i = 0; i < 4; ++i) {
                row.add<Button>({.name = QString::number(i), .width = 400, .height = 1200})
                    .onClick(&row, [this, i] { clicks.append(i); });
            }
            stage.settle();
        }

        QPoint shownAt(QPointF point)
        {
            stage.scene().sync();
            return row.mapFromScene(point).toPoint();
        }

        QList<int> clicks;
        Stage stage;
        ZoomView &view = stage.show<ZoomView>();
        Row &row = view.content().add<Row>(Space::None);
    };

private slots:
    void theContentFitsAsEitherSizeChanges()
    {
        Plan plan;
        QCOMPARE(plan.row.sceneRect(), QRectF(0, 0, 800, 600));
        plan.view.setGeometry({0, 0, 400, 600});
        plan.stage.settle();
        QCOMPARE(plan.row.sceneRect(), QRectF(0, 150, 400, 300));
        plan.row.add<Node>({.width = 400});
        plan.stage.settle();
        QCOMPARE(plan.row.sceneRect(), QRectF(0, 180, 400, 240));
    }

    void aPinchKeepsWhatIsBetweenTheFingers()
    {
        Plan plan;
        plan.stage.pinch(QPointF(300, 200), 100, 300);
        // It starts within the drag threshold of each finger, so at a span of 100 to 120.
        QVERIFY(plan.view.zoom() >= 2.5 && plan.view.zoom() <= 3);
        QVERIFY((plan.shownAt({300, 200}) - QPoint(600, 400)).manhattanLength() < 8);
        plan.stage.pinch(QPointF(400, 300), 100, 700);
        QCOMPARE(plan.view.zoom(), 4);
        plan.stage.pinch(QPointF(400, 300), 700, 40);
        QCOMPARE(plan.row.sceneRect(), QRectF(0, 0, 800, 600));
        QVERIFY(plan.clicks.isEmpty());
    }

    void aDragPansAsFarAsTheEdges()
    {
        for (const auto direction : {Qt::LeftToRight, Qt::RightToLeft}) {
            Plan plan;
            plan.stage.window().setLayoutDirection(direction);
            plan.view.setZoom(2);
            Finger finger = plan.stage.press({400, 300});
            finger.moveBy({-100, 50});
            QCOMPARE(plan.shownAt({300, 350}), QPoint(800, 600));
            finger.moveBy({450, 0});
            finger.lift();
            dragAndRest(plan.stage, {10, 10}, {700, 500});
            QCOMPARE(plan.shownAt({0, 0}), QPoint(0, 0));
            QVERIFY(plan.stage.matchesFullRepaint());
            QVERIFY(plan.clicks.isEmpty());
        }
    }

    void noOtherFingerClicksDuringAGesture()
    {
        Plan plan;
        Finger thumb = plan.stage.press("0");
        Finger index = plan.stage.press("1");
        Finger early = plan.stage.press("2");
        index.moveBy({-60, 0}, 50ms);
        plan.stage.tap(QPointF(700, 100));
        for (Finger *finger : {&index, &thumb, &early})
            finger->lift();

        Finger pan = plan.stage.press({100, 500});
        pan.moveBy({0, -60}, 50ms);
        plan.stage.tap(QPointF(700, 500));
        pan.lift();
        QVERIFY(plan.clicks.isEmpty());
        plan.stage.tap("3");
        QCOMPARE(plan.clicks, QList{3});
    }

    void theWheelZoomsAboutTheMouse()
    {
        Plan plan;
        const QSignalSpy changes(&plan.view, &ZoomView::zoomChanged);
        plan.stage.mouse().wheel({200, 150}, {0, 3});
        QVERIFY(plan.view.zoom() > 1.5);
        QCOMPARE(plan.shownAt({200, 150}), QPoint(400, 300));
        QCOMPARE(changes.size(), 1);
    }

    void stepsAddUpAndStayWithinTheLimits()
    {
        Plan plan;
        plan.view.zoomIn();
        plan.view.zoomIn();
        plan.stage.settle();
        QCOMPARE(plan.view.zoom(), 1.6 * 1.6);
        plan.view.setMaxZoom(2);
        plan.view.setZoom(qQNaN());
        QCOMPARE(plan.view.zoom(), 2);
        plan.view.zoomOut();
        plan.view.zoomOut();
        plan.stage.settle();
        QCOMPARE(plan.view.zoom(), 1);
    }

    void keysZoomAndKeepTheSelectionInView()
    {
        Plan plan;
        for (const int key : {Qt::Key_Tab, Qt::Key_Plus})
            plan.stage.keyboard().tap(key);
        QCOMPARE(plan.view.zoom(), 1.6);
        QCOMPARE(qRound(plan.stage.find("0").sceneRect().left()), 0);
        plan.stage.keyboard().tap(Qt::Key_Backtab, Qt::ShiftModifier);
        QCOMPARE(qRound(plan.stage.find("3").sceneRect().right()), 800);
        plan.stage.keyboard().tap(Qt::Key_Minus);
        QCOMPARE(plan.view.zoom(), 1);
    }

    void untilZoomedItLeavesDragsToAScroller()
    {
        Stage stage;
        auto &page = stage.show<ScrollView>();
        auto &view = page.setContent<Column>().add<ZoomView>({.height = 2000});
        view.content().add<Node>({.width = 800, .height = 2000});
        dragAndRest(stage, {400, 400}, {0, -110});
        QCOMPARE(qRound(page.offset().y()), 100);
        view.setZoom(2);
        dragAndRest(stage, {400, 400}, {0, -110});
        QCOMPARE(qRound(page.offset().y()), 100);
    }
};

TACTUS_TEST(ZoomViewTest)
#include "zoom_view_test.moc"
