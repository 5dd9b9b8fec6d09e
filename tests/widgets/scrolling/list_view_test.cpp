#include "models.h"

#include <tactus/testing/audit.h>

#include <QIcon>
#include <QSignalSpy>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>

using test::byText;

/// Groups its items in tens: "Item 12" lies in the section "Group 1".
class GroupedModel : public QStringListModel {
public:
    using QStringListModel::QStringListModel;

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role != Qt::UserRole)
            return QStringListModel::data(index, role);
        return "Group " + QString::number(index.data().toString().mid(5).toInt() / 10);
    }
};

class ListViewTest : public QObject {
    Q_OBJECT

    static QRectF placeOf(Stage &stage, const ListView &list, int item)
    {
        stage.scene().sync();
        const Node *row = list.rowOf(list.model()->index(item, 0));
        return row ? row->sceneRect() : QRectF();
    }

    static QPointF handleOf(Stage &stage, const ListView &list, int item)
    {
        return {placeOf(stage, list, item).right() + 28, placeOf(stage, list, item).center().y()};
    }

    static void pressKeys(Stage &stage, std::initializer_list<Qt::Key> keys)
    {
        for (const Qt::Key key : keys) {
            stage.keyboard().tap(key);
            QVERIFY(stage.settle());
        }
    }

    static void addDelete(ListView &list, QAbstractItemModel &model)
    {
        list.setRowActions(
            {{.text = "Delete",
              .run = [&model](const QModelIndex &item) { model.removeRow(item.row()); },
              .icon = "delete",
              .variant = "danger",
              .appliesTo = [](const QModelIndex &item) { return item.data() != "Item 5"; }}});
    }

private slots:
    void aTallRowLeavesTheOthersAndTheFingerAlone()
    {
        Stage stage;
        QStringList names = numbered(100);
        names[12] = names[0] = "One\ntwo\nthree\nfour\nfive";
        QStringListModel model(names);
        auto &list = stage.show<ListView>(model);
        Finger finger = stage.press(placeOf(stage, list, 8).center());
        finger.moveBy({0, -20}, 32ms);
        const QRectF held = placeOf(stage, list, 8);
        finger.moveBy({0, -400}, 400ms);
        QCOMPARE(placeOf(stage, list, 8), held.translated(0, -400));
        QVERIFY(placeOf(stage, list, 12).height() > 120);
        QCOMPARE(placeOf(stage, list, 13).height(), 56);
        finger.lift();
    }

    void aHeldRowStaysWhenItsNeighbourMovesPastIt()
    {
        Stage stage;
        QStringListModel model(numbered(100));
        auto &list = stage.show<ListView>(model);
        list.scrollTo({0, 560});
        const QRectF held = placeOf(stage, list, 15);
        Finger finger = stage.press(held.center());
        model.moveRow({}, 14, {}, 16);
        QCOMPARE(placeOf(stage, list, 14), held);
        finger.lift();
    }

    void aMillionRowsFitEvenIfTheFirstFillsTheView()
    {
        Stage stage({1920, 1080});
        CountingModel model(1'000'000);
        auto &list = stage.show<ListView>(model);
        list.setRows<Button>([](Button &row, const QModelIndex &item) {
            row.setText(item.data().toString());
            row.setHeight(item.row() == 0 ? 3000 : 56);
        });
        stage.scene().sync();
        list.scrollTo(list.maxOffset());
        QCOMPARE(textAt(stage, {400, 1070}), "Item 999999");
    }

    void showsIconsAndPixmaps()
    {
        Stage stage;
        QPixmap pixmap(48, 48);
        pixmap.fill(Qt::red);
        QStandardItemModel model(2, 1);
        model.setData(model.index(0, 0), pixmap, Qt::DecorationRole);
        model.setData(model.index(1, 0), QIcon(pixmap), Qt::DecorationRole);
        stage.show<ListView>(model);
        QCOMPARE(stage.screenshot().pixelColor(28, 28), Qt::red);
        QCOMPARE(stage.screenshot().pixelColor(28, 84), Qt::red);
    }

    void shadesEachEdgeBeyondWhichThereIsMore()
    {
        Stage stage;
        CountingModel model(100);
        auto &list = stage.show<ListView>(model);
        const auto shadedEdges = [&] {
            const QImage screen = stage.screenshot();
            const QRgb plain = screen.pixel(400, 300);
            return std::pair(screen.pixel(400, 0) != plain, screen.pixel(400, 599) != plain);
        };
        QCOMPARE(shadedEdges(), std::pair(false, true));
        list.scrollTo({0, 100});
        QCOMPARE(shadedEdges(), std::pair(true, true));
        list.scrollTo(list.maxOffset());
        QCOMPARE(shadedEdges(), std::pair(true, false));
    }

    void aSectionsHeaderStaysUntilTheNextPushesItOut()
    {
        Stage stage;
        GroupedModel model(numbered(100));
        auto &list = stage.show<ListView>(model);
        const Activations activations(list);
        list.setSectionRole(Qt::UserRole);
        list.setIndicator(Scroller::Indicator::Never);
        const int header = int(placeOf(stage, list, 0).top());
        QVERIFY(header > 20);
        QCOMPARE(placeOf(stage, list, 9).top(), header + 9 * 56);
        const QImage title = stage.screenshot().copy(0, 0, 800, header);

        list.scrollTo({0, 330});
        QCOMPARE(stage.screenshot().copy(0, 0, 800, header), title);
        stage.tap({400, 10});
        QVERIFY(activations.texts.isEmpty());
        test::expectAccessible(stage);

        list.scrollTo({0, 10 * 56 + 10});
        QCOMPARE(stage.screenshot().copy(0, 0, 800, header - 10),
                 title.copy(0, 10, 800, header - 10));
        QVERIFY(stage.matchesFullRepaint());

        list.ensureVisible(model.index(4));
        QVERIFY(placeOf(stage, list, 4).top() >= header);
        QVERIFY(placeOf(stage, list, 4).top() < header + 56);
    }

    void sectionsFollowTheModel()
    {
        Stage stage;
        GroupedModel model({"Item 1", "Item 2", "Item 11"});
        stage.show<ListView>(model).setSectionRole(Qt::UserRole);
        const auto headers = [&] { return stage.count(test::byRole(QAccessible::Heading)); };
        QCOMPARE(headers(), 2);
        model.setData(model.index(1), "Item 25");
        QCOMPARE(headers(), 3);
        model.setData(model.index(1), "Item 12");
        QCOMPARE(headers(), 2);
        model.removeRows(0, 2);
        QCOMPARE(headers(), 1);
        QVERIFY(stage.has(test::byRole(QAccessible::Heading, "Group 1")));
    }

    void aSwipeShowsTheActionsOfOneRow()
    {
        for (const qreal way : {1, -1}) {
            Stage stage;
            stage.window().setLayoutDirection(way > 0 ? Qt::LeftToRight : Qt::RightToLeft);
            QStringListModel model(numbered(50));
            auto &list = stage.show<ListView>(model);
            const Activations activations(list);
            addDelete(list, model);
            const auto swipe = [&](int item, qreal distance) {
                dragAndRest(stage, {400, 56.0 * item + 28}, {way * distance, 0});
                QVERIFY(stage.settle());
            };
            for (const auto &[item, distance] : {std::pair(1, 150), {1, -20}, {5, -150}})
                swipe(item, distance);
            QVERIFY(!stage.has(byText("Delete")));

            swipe(1, -150);
            QVERIFY(stage.matchesFullRepaint());
            test::expectAccessible(stage);
            stage.tap({400, 84});
            QVERIFY(stage.settle());
            QVERIFY(!stage.has(byText("Delete")));

            swipe(1, -150);
            swipe(2, -150);
            QCOMPARE(stage.count(byText("Delete")), 1);
            model.insertRows(0, 1);
            stage.tap(byText("Delete"));
            QCOMPARE(model.stringList().mid(1, 3), QStringList({"Item 0", "Item 1", "Item 3"}));
            QVERIFY(!stage.has(byText("Delete")));

            swipe(3, -150);
            dragAndRest(stage, {400, 400}, {0, -40});
            QVERIFY(stage.settle());
            QVERIFY(!stage.has(byText("Delete")));
            QVERIFY(activations.texts.isEmpty());
        }
    }

    void aDoubleTapOnTheButtonRunsNoAction()
    {
        for (const bool reducesMotion : {false, true}) {
            Stage stage;
            stage.window().setReducedMotion(reducesMotion);
            QStringListModel model({QString("A long name. ").repeated(7), "Other"});
            addDelete(stage.show<ListView>(model), model);
            stage.tap({772, 28});
            stage.advance(200ms);
            stage.tap({772, 28});
            QCOMPARE(model.rowCount(), 2);
            stage.advance(1s);
            test::expectAccessible(stage);
            stage.tap({772, 28});
            QCOMPARE(model.stringList(), {"Other"});
        }
    }

    void keysReachTheActions()
    {
        Stage stage;
        QStringListModel model(numbered(50));
        addDelete(stage.show<ListView>(model), model);
        pressKeys(stage, {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Return});
        QCOMPARE(selectedText(stage), "Delete");
        pressKeys(stage, {Qt::Key_Escape});
        QVERIFY(!stage.has(byText("Delete")));
        pressKeys(stage, {Qt::Key_Down, Qt::Key_Return, Qt::Key_Return});
        QCOMPARE(model.stringList().mid(0, 2), QStringList({"Item 0", "Item 2"}));
        // The selection has passed to the row that took the place of the deleted one.
        pressKeys(stage, {Qt::Key_Return, Qt::Key_Return});
        QCOMPARE(model.stringList().mid(0, 2), QStringList({"Item 0", "Item 3"}));
    }

    void aRowMovesInTheModelBehindAFilter()
    {
        Stage stage;
        QStringListModel model({"a1", "b", "a2", "c", "a3"});
        QSortFilterProxyModel filter;
        filter.setSourceModel(&model);
        filter.setFilterFixedString("a");
        auto &list = stage.show<ListView>(filter);
        list.setReorderable(true);
        stage.dragBy(handleOf(stage, list, 0), {0, 60});
        QCOMPARE(model.stringList(), QStringList({"b", "a2", "a1", "c", "a3"}));
        stage.dragBy(handleOf(stage, list, 2), {0, -120});
        QCOMPARE(model.stringList(), QStringList({"b", "a3", "a2", "a1", "c"}));
    }

    void aDraggedRowMovesWhenItIsDropped()
    {
        Stage stage;
        QStringListModel model(numbered(50));
        auto &list = stage.show<ListView>(model);
        list.setReorderable(true);
        const QSignalSpy moves(&list, &ListView::rowMoved);
        Finger finger = stage.press(handleOf(stage, list, 1));
        finger.moveBy({0, 2 * 56 + 10}, 200ms);
        QVERIFY(stage.settle());
        QCOMPARE(model.stringList(), numbered(50));
        QVERIFY(stage.matchesFullRepaint());
        finger.lift();
        QCOMPARE(moves.size(), 1);
        QCOMPARE(moves[0], QVariantList({1, 3}));
        QCOMPARE(textAt(stage, {400, 3 * 56 + 28}), "Item 1");

        const QImage before = stage.screenshot();
        Finger cancelled = stage.press(handleOf(stage, list, 5));
        cancelled.moveBy({0, -150}, 200ms);
        stage.touchscreen().cancel();
        QVERIFY(stage.settle());
        QCOMPARE(moves.size(), 1);
        QCOMPARE(stage.screenshot(), before);
    }

    void aRowHeldAtAnEdgeScrollsTheList()
    {
        Stage stage;
        QStringListModel model(numbered(60));
        auto &list = stage.show<ListView>(model);
        list.setReorderable(true);
        Finger down = stage.press(handleOf(stage, list, 0));
        down.moveTo({772, 598}, 300ms);
        QVERIFY(stage.settle());
        down.lift();
        QCOMPARE(model.stringList().back(), "Item 0");
        QCOMPARE(textAt(stage, {400, 590}), "Item 0");

        Finger up = stage.press(handleOf(stage, list, 59));
        up.moveTo({772, 10}, 300ms);
        stage.advance(300ms);
        up.moveTo({772, 300}, 100ms);
        const QPointF offset = list.offset();
        QVERIFY(offset.y() > 0 && offset.y() < list.maxOffset().y() - 200);
        stage.advance(300ms);
        up.lift();
        QCOMPARE(textAt(stage, {400, 300}), "Item 0");
        QCOMPARE(list.offset(), offset);
    }

    void aRowStaysInItsSection()
    {
        Stage stage;
        GroupedModel model(numbered(100));
        auto &list = stage.show<ListView>(model);
        list.setSectionRole(Qt::UserRole);
        list.setReorderable(true);
        Finger finger = stage.press(handleOf(stage, list, 0));
        finger.moveTo({772, 598}, 300ms);
        QVERIFY(stage.settle());
        finger.lift();
        QCOMPARE(model.stringList().indexOf("Item 0"), 9);
        QVERIFY(list.offset().y() < 100);
    }

    void keysAndAssistiveTechnologyMoveARow()
    {
        Stage stage({480, 272});
        QStandardItemModel model;
        for (const QString &name : numbered(30))
            model.appendRow(new QStandardItem(name));
        auto &list = stage.show<ListView>(model);
        list.setReorderable(true);
        pressKeys(stage, {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Return, Qt::Key_Down, Qt::Key_Escape});
        QCOMPARE(model.item(0)->text(), "Item 0");
        pressKeys(stage, {Qt::Key_Return});
        for (int i = 0; i < 9; ++i)
            pressKeys(stage, {Qt::Key_Down});
        pressKeys(stage, {Qt::Key_Return});
        QCOMPARE(model.item(9)->text(), "Item 0");
        QVERIFY(list.sceneRect().contains(placeOf(stage, list, 9)));

        Node *handle = stage.events().selected();
        QVERIFY(handle);
        QCOMPARE(handle->semantics().value, "10");
        QVERIFY(handle->perform(Semantics::Action::Decrease));
        QCOMPARE(model.item(8)->text(), "Item 0");
    }

    void saysSoWhenTheModelCannotMoveRows()
    {
        Stage stage;
        CountingModel model(20);
        auto &list = stage.show<ListView>(model);
        list.setReorderable(true);
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("moveRows"));
        dragAndRest(stage, handleOf(stage, list, 0), {0, 100});
        QCOMPARE(textAt(stage, {400, 28}), "Item 0");
    }
};

TACTUS_TEST(ListViewTest)
#include "list_view_test.moc"
