#include "models.h"

#include <tactus/events/event_trigger.h>
#include <tactus/widgets/label.h>

#include <QSignalSpy>

class ItemViewTest : public QObject {
    Q_OBJECT

    static CellSpec sixColumns()
    {
        return {.columns = 6,
                .width = 236,
                .height = 228,
                .gap = 12,
                .padding = QMarginsF(6, 12, 6, 0)};
    }

private slots:
    void aMillionItemsTakeAsManyNodesAsAHundred()
    {
        QList<qsizetype> nodes;
        for (const int count : {100, 1'000'000}) {
            Stage stage;
            CountingModel model(count);
            auto &list = stage.show<ListView>(model);
            const Activations activations(list);
            fling(stage, {400, 500}, {0, -200});
            QVERIFY(stage.settle());
            list.ensureVisible(model.index(count - 1));
            dragAndRest(stage, {400, 500}, {0, -30});
            QVERIFY(stage.settle());
            stage.tap({400, 590});
            QCOMPARE(activations.texts, {"Item " + QString::number(count - 1)});
            QVERIFY(stage.matchesFullRepaint());
            QVERIFY(model.trackedItems() <= 12);
            nodes.append(list.findChildren<Node *>().size());
        }
        QCOMPARE(nodes[0], nodes[1]);
        QVERIFY(nodes[0] < 20);
    }

    void prefersItsContentUpToTheSizeOfTheScene()
    {
        Stage stage;
        CountingModel model(3);
        auto &list = stage.show<Column>().add<ListView>({.align = Align::Start}, model);
        stage.scene().sync();
        QCOMPARE(list.geometry().height(), 3 * 56);
        QCOMPARE(list.geometry().width(), list.rowOf(model.index(0))->preferredSize().width());
        model.reset("Item ", 1'000'000);
        stage.scene().sync();
        QCOMPARE(list.geometry().height(), 600);
    }

    void saysSoWhenTheContentIsTooLongToDraw()
    {
        Stage stage;
        CountingModel model(std::numeric_limits<int>::max());
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("\"huge\" has room for only"));
        auto &list = stage.show<ListView>({.name = "huge"});
        list.setCells({.height = 100});
        list.setModel(&model);
        list.scrollTo({0, kUnbounded});
        QCOMPARE(textAt(stage, {400, 590}), "Item 9999999");
    }

    void placesGivenCellsExactly()
    {
        Stage stage({1488, 1000});
        CountingModel model(1000);
        auto &grid = stage.show<GridView>(model, sixColumns());
        QCOMPARE(grid.rowOf(model.index(8))->sceneRect(), QRectF(502, 252, 236, 228));
        QVERIFY(grid.rowOf(model.index(29)) && !grid.rowOf(model.index(30)));
        stage.window().setLayoutDirection(Qt::RightToLeft);
        stage.scene().sync();
        QCOMPARE(grid.rowOf(model.index(0))->sceneRect(), QRectF(1246, 12, 236, 228));
    }

    void aStepTouchesOnlyTheRowsThatComeIn()
    {
        Stage stage({1488, 1000});
        CountingModel model(1000);
        auto &grid = stage.show<GridView>(model, sixColumns());
        grid.setIndicator(Scroller::Indicator::Never);
        grid.scrollTo({0, 12});
        stage.scene().sync();
        const QSignalSpy repaints(&stage.scene(), &Scene::nodeRepainted);
        for (int step = 2; step <= 17; ++step) {
            grid.scrollTo({0, 12.0 * step});
            stage.window().renderNow();
        }
        QCOMPARE(repaints.size(), 0);
        for (int step = 18; step <= 60; ++step) {
            grid.scrollTo({0, 12.0 * step});
            stage.window().renderNow();
        }
        QVERIFY(repaints.size() >= 18 && repaints.size() <= 19);
        QVERIFY(stage.matchesFullRepaint());
    }

    void aResetRebindsEachRowOnceWhereItIs()
    {
        Stage stage({1488, 1000});
        CountingModel model(1000);
        auto &grid = stage.show<GridView>(model, sixColumns());
        QList<Node *> bound;
        int hidings = 0;
        grid.setRows(
            [&] {
                auto row = std::make_unique<Button>();
                connect(row.get(), &Node::activeChanged, &grid,
                        [&](bool isActive) { hidings += !isActive; });
                return row;
            },
            [&](Button &row, const QModelIndex &item) {
                row.setText(item.data().toString());
                bound.append(&row);
            });
        stage.scene().sync();
        const QList<Node *> before = std::exchange(bound, {});
        QCOMPARE(before.size(), 30);

        model.reset("Other ", 500);
        grid.scrollTo({});
        stage.window().renderNow();
        QCOMPARE(bound, before);
        QCOMPARE(hidings, 0);
        QCOMPARE(textAt(stage, {300, 300}), "Other 7");
        QVERIFY(stage.matchesFullRepaint());
    }

    void rebindingKeepsThePress()
    {
        Stage stage;
        CountingModel model(100);
        auto &list = stage.show<ListView>(model);
        QString stock = "Ten left";
        list.setRows<Button>([&](Button &row, const QModelIndex &) { row.setText(stock); });
        int activations = 0;
        connect(&list, &ItemView::activated, this, [&] { ++activations; });
        Finger finger = stage.press({400, 30});
        stock = "Nine left";
        list.rebindRows();
        stage.window().renderNow();
        QCOMPARE(textAt(stage, {400, 30}), "Nine left");
        finger.lift();
        QCOMPARE(activations, 1);
    }

    void reflowsAtALargerTextScaleAroundWhatIsInView()
    {
        Stage stage;
        CountingModel model(1000);
        auto &grid = stage.show<GridView>(model, CellSpec{.minWidth = 180});
        const QSizeF small = grid.rowOf(model.index(0))->rect().size();
        QCOMPARE(small.width(), 188);
        grid.scrollTo({0, 50 * (small.height() + 16)});
        QCOMPARE(textAt(stage, {20, 20}), "Item 200");

        stage.window().setTextScale(2);
        QCOMPARE(textAt(stage, {20, 20}), "Item 200");
        QCOMPARE(buttonAt(stage, {20, 20})->rect().width(), 392);
        QVERIFY(buttonAt(stage, {20, 20})->rect().height() > small.height());
        stage.window().setTextScale(1);
        QCOMPARE(buttonAt(stage, {20, 20})->sceneRect(), QRectF({0, 0}, small));
        QCOMPARE(textAt(stage, {20, 20}), "Item 200");
    }

    void aTallRowAtTheEndIsRevealedExactly()
    {
        Stage stage;
        QStringListModel model(numbered(100));
        model.setData(model.index(99), "One\nTwo\nThree\nFour");
        auto &list = stage.show<ListView>(model);
        list.setRows<Label>(
            [](Label &row, const QModelIndex &item) { row.setText(item.data().toString()); });
        list.ensureVisible(model.index(99));
        stage.scene().sync();
        const Node *last = list.rowOf(model.index(99));
        QVERIFY(last && last->rect().height() >= last->preferredSize(800).height());
        QCOMPARE(last->sceneRect().bottom(), 600);

        const Activations activations(list);
        stage.tap(*list.rowOf(model.index(98)));
        QCOMPARE(activations.texts, {"Item 98"});
    }

    void aHorizontalListRunsEitherWay()
    {
        Stage stage;
        stage.window().setLayoutDirection(Qt::RightToLeft);
        CountingModel model(1000);
        auto &strip = stage.show<Column>().add<ListView>(model, Qt::Horizontal);
        strip.setCells({.width = 200});
        strip.setSnap(Scroller::Snap::Items);
        QCOMPARE(textAt(stage, {790, 20}), "Item 0");
        QCOMPARE(strip.geometry().height(), 56);
        dragAndRest(stage, {100, 20}, {380, 0});
        QVERIFY(stage.settle());
        QCOMPARE(strip.rowOf(model.index(2))->sceneRect(), QRectF(600, 0, 200, 56));
    }

    void aHiddenViewRevealsAnItemWhenItShows()
    {
        Stage stage;
        CountingModel model(1000);
        auto &list = stage.show<ListView>({.visible = false}, model);
        list.ensureVisible(model.index(700));
        list.setVisible(true);
        stage.advance(20ms);
        QVERIFY(list.rowOf(model.index(700)));
    }

    void replacesARowThatTheApplicationDestroys()
    {
        Stage stage;
        CountingModel model(100);
        auto &list = stage.show<ListView>(model);
        list.rowOf(model.index(1))->destroy();
        delete list.rowOf(model.index(2));
        list.scrollTo({0, 56});
        QCOMPARE(textAt(stage, {400, 20}), "Item 1");
        QCOMPARE(textAt(stage, {400, 80}), "Item 2");
    }
};

TACTUS_TEST(ItemViewTest)
#include "item_view_test.moc"
