#include "models.h"

#include <tactus/events/navigation_search.h>

class ScrollKeysTest : public QObject {
    Q_OBJECT

    static bool selectionShowsIn(Stage &stage, const Node &view)
    {
        return stage.settle() && view.sceneRect().contains(stage.events().selected()->sceneRect());
    }

private slots:
    void keysScrollTheSelectionIntoViewAndLeaveOnlyAtTheEnd()
    {
        Stage stage;
        auto &column = stage.show<Column>(Space::None);
        auto &view = column.add<ButtonScroller>({.grow = 1}, 12);
        column.add<Button>({.name = "below"}, "Pay");
        for (int i = 0; i < 12; ++i) {
            stage.keyboard().tap(Qt::Key_Down);
            QCOMPARE(selectedName(stage), "b" + QString::number(i));
            QVERIFY(selectionShowsIn(stage, view));
        }
        stage.keyboard().tap(Qt::Key_Down);
        QCOMPARE(selectedName(stage), "below");
    }

    void anArrowFromOutsideReachesOnlyWhatShows()
    {
        Stage stage;
        auto &column = stage.show<Column>(Space::None);
        auto &above = column.add<Button>({.name = "above", .height = 100}, "Back");
        auto &view = column.add<ButtonScroller>({.height = 300});
        column.add<Button>({.name = "below"}, "Pay");
        view.scrollTo({0, 2000});
        stage.scene().sync();
        QCOMPARE(findNeighbour(above, Direction::Up), nullptr);
        QCOMPARE(findNeighbour(above, Direction::Down)->objectName(), "b20");
        QCOMPARE(findNeighbour(stage.find<Button>("below"), Direction::Down), nullptr);
        QCOMPARE(findNeighbour(stage.find<Button>("below"), Direction::Up)->objectName(), "b22");
    }

    void aTapDoesNotScrollButTheKeyAfterItDoes()
    {
        Stage stage;
        auto &view = stage.show<ButtonScroller>();
        view.scrollTo({0, 50});
        stage.tap({400, 580});
        QVERIFY(stage.settle());
        QCOMPARE(view.offset().y(), 50);
        stage.keyboard().tap(Qt::Key_Down);
        QCOMPARE(selectedName(stage), "b6");
        QVERIFY(selectionShowsIn(stage, view));
    }

    void arrowsScrollContentWithoutControls()
    {
        for (const int key : {Qt::Key_Down, Qt::Key_Tab}) {
            Stage stage;
            auto &column = stage.show<Column>();
            column.add<Button>("Back");
            auto &view = column.add<ScrollView>({.height = 300});
            view.setContent<Node>({.height = 400});
            column.add<Button>({.name = "below"}, "Accept");
            stage.keyboard().tap(key);
            stage.keyboard().tap(key);
            for (const qreal offset : {56, 100}) {
                stage.keyboard().tap(Qt::Key_Down);
                QCOMPARE(view.offset().y(), offset);
            }
            stage.keyboard().tap(key);
            QCOMPARE(selectedName(stage), "below");
        }
    }

    void arrowsReachTextBeyondTheLastControlAndComeBack()
    {
        Stage stage;
        auto &view = stage.show<ScrollView>();
        auto &column = view.setContent<Column>();
        column.add<Button>({.name = "top"}, "Print");
        column.add<Node>({.height = 1000});
        for (int press = 0; press < 14; ++press)
            stage.keyboard().tap(Qt::Key_Down);
        QCOMPARE(view.offset(), view.maxOffset());
        for (int press = 0; press < 14; ++press)
            stage.keyboard().tap(Qt::Key_Up);
        QCOMPARE(selectedName(stage), "top");
    }

    void pageKeysCarryTheSelection()
    {
        Stage stage;
        CountingModel model(1'000'000);
        auto &list = stage.show<ListView>(model);
        stage.keyboard().tap(Qt::Key_Down);
        const QList<std::pair<int, QString>> steps{{Qt::Key_PageDown, "Item 10"},
                                                   {Qt::Key_PageUp, "Item 0"},
                                                   {Qt::Key_End, "Item 999999"},
                                                   {Qt::Key_Home, "Item 0"}};
        for (const auto &[key, text] : steps) {
            stage.keyboard().tap(key);
            QCOMPARE(selectedText(stage), text);
            QVERIFY(selectionShowsIn(stage, list));
        }
    }

    void tabWalksThroughEveryItemAndWraps()
    {
        Stage stage({400, 200});
        CountingModel model(40);
        auto &grid = stage.show<GridView>(model, CellSpec{.columns = 3});
        for (int step = 0; step <= 40; ++step) {
            stage.keyboard().tap(Qt::Key_Tab);
            QCOMPARE(selectedText(stage), "Item " + QString::number(step % 40));
        }
        for (int item = 39; item > 20; --item) {
            stage.keyboard().tap(Qt::Key_Backtab);
            QCOMPARE(selectedText(stage), "Item " + QString::number(item));
        }
        QVERIFY(selectionShowsIn(stage, grid));
    }

    void arrowsKeepTheirColumnAndPassDisabledItems()
    {
        Stage stage({400, 200});
        CountingModel model(300);
        model.disabled = {30, 90};
        auto &grid = stage.show<GridView>(model, CellSpec{.columns = 3});
        const Activations activations(grid);
        stage.keyboard().tap(Qt::Key_Right);
        stage.keyboard().tap(Qt::Key_Right);
        for (int item = 4; item < 120; item += item == 28 ? 63 : 3) {
            stage.keyboard().tap(Qt::Key_Down);
            QCOMPARE(selectedText(stage), "Item " + QString::number(item));
        }
        stage.keyboard().tap(Qt::Key_Right);
        stage.keyboard().tap(Qt::Key_Return);
        QCOMPARE(activations.texts, {"Item 119"});
        QVERIFY(selectionShowsIn(stage, grid));
    }

    void theSelectionSurvivesBeingScrolledAway()
    {
        Stage stage;
        CountingModel model(1000);
        auto &list = stage.show<ListView>(model);
        stage.keyboard().tap(Qt::Key_Down);
        list.scrollTo({0, 20'000});
        stage.keyboard().tap(Qt::Key_Down);
        QCOMPARE(selectedText(stage), "Item 1");
        QVERIFY(selectionShowsIn(stage, list));
    }
};

TACTUS_TEST(ScrollKeysTest)
#include "scroll_keys_test.moc"
