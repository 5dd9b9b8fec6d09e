#include "scenes.h"

#include <tactus/testing/monkey.h>
#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/scrolling/item_map.h>
#include <tactus/widgets/scrolling/zoom_view.h>

namespace {

/// Rows of four tables, 100 pixels apart. Table 3 is disabled.
class FloorPlan : public ItemMap {
public:
    FloorPlan()
    {
        connect(this, &ItemMap::activated, this, [this](int index) { picks.append(index); });
    }

    int itemCount() const override { return count; }
    Item item(int index) const override
    {
        const QPoint cell(index % 4, index / 4);
        return {QRectF(QPointF(10, 10) + cell * 100, QSizeF(80, 80)), QString::number(index),
                picks.count(index) % 2 == 1, index != 3};
    }
    QPointF at(int index) const { return mapToScene(item(index).rect.center()); }

    int count = 12;
    QList<int> picks;
};

} // namespace

class ItemMapTest : public QObject {
    Q_OBJECT

private slots:
    void eachItemActsAsAButton()
    {
        Stage stage;
        auto &map = stage.show<FloorPlan>();
        stage.tapTogether({map.at(0), map.at(5), map.at(5) + QPointF(20, 0), map.at(3)});
        stage.tap(QPointF(100, 100));
        stage.drag(map.at(1), map.at(2));
        stage.mouse().click(map.at(6), Qt::RightButton);
        stage.press(map.at(7));
        stage.touchscreen().cancel();
        std::ranges::sort(map.picks);
        QCOMPARE(map.picks, QList({0, 5}));
    }

    void aPressShowsOnlyWhileItCouldActivate()
    {
        Stage stage;
        auto &map = stage.show<FloorPlan>();
        const QPointF corner = map.at(1) + QPointF(25, 25);
        const QRgb resting = stage.pixelAt(corner);
        Finger finger = stage.press(map.at(1));
        QVERIFY(stage.pixelAt(corner) != resting);
        finger.moveTo(map.at(2));
        QCOMPARE(stage.pixelAt(corner), resting);
        finger.moveTo(map.at(1));
        QVERIFY(stage.pixelAt(corner) != resting);
        map.setVisible(false);
        map.setVisible(true);
        finger.lift();
        QCOMPARE(stage.pixelAt(corner), resting);
        QVERIFY(map.picks.isEmpty());
    }

    void aMapThatMovedOrIsDisabledActivatesNothing()
    {
        Stage stage;
        auto &map = stage.show<FloorPlan>();
        Finger finger = stage.press(map.at(1));
        map.setGeometry({5, 5, 400, 300});
        finger.lift();
        map.setGroup({.interactable = false});
        stage.tap(map.at(2));
        QVERIFY(!map.perform(Semantics::Action::Press));
        QVERIFY(map.picks.isEmpty());
    }

    void whatCoversOrClipsTheMapDoesSoForItsItems()
    {
        Stage stage;
        auto &frame = stage.scene().addCanvas(5).add<Node>(
            {.geometry = QRectF(0, 0, 200, 600), .clips = true});
        auto &map = frame.add<FloorPlan>({.geometry = QRectF(0, 0, 400, 300)});
        auto &cover = frame.add<Button>({.geometry = QRectF(0, 0, 100, 100)});
        QCOMPARE(stage.events().raycast(map.at(0)).node, &cover);
        QCOMPARE(stage.events().raycast(map.at(1)).item, 1);
        QVERIFY(!stage.events().raycast(map.at(2)).node);
        Dialog::tell(frame, "Closed", "Until six");
        stage.settle();
        QVERIFY(stage.events().raycast(map.at(1)).node != &map);
    }

    void arrowsMoveAmongTheItemsAndThenOut()
    {
        Stage stage;
        auto &column = stage.show<Column>();
        auto &map = column.add<FloorPlan>();
        column.add<Button>({.name = "next"}, "Next");
        for (const int key : {Qt::Key_Tab, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right,
                              Qt::Key_Return, Qt::Key_Down, Qt::Key_Return, Qt::Key_Down})
            stage.keyboard().tap(key);
        QCOMPARE(map.picks, QList{7});
        QCOMPARE(stage.events().selected()->sceneRect(), map.item(11).rect);
        stage.keyboard().tap(Qt::Key_Down);
        QCOMPARE(selectedName(stage), "next");
    }

    void assistiveTechnologyStepsThroughTheItems()
    {
        Stage stage;
        auto &view = stage.show<ZoomView>();
        auto &map = view.content().add<FloorPlan>();
        view.setZoom(4);
        QAccessibleInterface *whole = QAccessible::queryAccessibleInterface(&map);
        whole->valueInterface()->setCurrentValue(11);
        QAccessibleInterface *cursor = whole->child(0);
        QCOMPARE(cursor->text(QAccessible::Name), "11");
        QVERIFY(view.rect().contains(map.at(11)));
        cursor->actionInterface()->doAction(QAccessibleActionInterface::toggleAction());
        QCOMPARE(map.picks, QList{11});
        QVERIFY(cursor->state().checked);
    }

    void itemsMayGoAway()
    {
        Stage stage;
        auto &map = stage.show<FloorPlan>();
        Finger finger = stage.press(map.at(11));
        map.count = 0;
        map.relayout();
        finger.lift();
        for (const int key : {Qt::Key_Tab, Qt::Key_Left, Qt::Key_Return})
            stage.keyboard().tap(key);
        QCOMPARE(map.currentItem(), -1);
        QVERIFY(map.picks.isEmpty());
    }

    void survivesTheMonkeyInAZoomView()
    {
        test::expectSurvivesMonkey(
            {.steps = 2000, .repaintCheckInterval = 5}, [](test::Monkey &monkey) {
                Stage stage({500, 300});
                auto &view = stage.show<ZoomView>();
                const auto &plan = view.content().add<FloorPlan>();
                const Node &map = plan;
                const QList<int> &picks = plan.picks;
                monkey.play(stage, [&] {
                    const QRectF shown = map.sceneRect().adjusted(-0.01, -0.01, 0.01, 0.01);
                    const bool fills = shown.top() <= 0 && shown.bottom() >= 300;
                    return fills && !picks.contains(3) ? QString() : "The map left its bounds";
                });
            });
    }
};

TACTUS_TEST(ItemMapTest)
#include "item_map_test.moc"
