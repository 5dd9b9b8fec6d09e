#include "models.h"

#include <tactus/events/navigation_search.h>

#include <QSortFilterProxyModel>
#include <QStandardItemModel>

#include <random>

class ItemModelTest : public QObject {
    Q_OBJECT

    /// Each place in view shows the item that belongs there, and the tree has them in order.
    static QString faultOf(Stage &stage, ItemView &view, int columns)
    {
        stage.window().renderNow();
        const QAbstractItemModel &model = *view.model();
        const int lines = (model.rowCount() + columns - 1) / columns;
        if (view.maxOffset().y() != std::max(0, lines * 50 - 300))
            return "wrong length";
        if (!view.isScrolling()
            && (view.offset().y() < 0 || view.offset().y() > view.maxOffset().y()))
            return "rests past an end";
        for (int item = 0; item < model.rowCount(); ++item) {
            const QPoint cell(item % columns, item / columns);
            const QRectF place(cell.x() * 100, cell.y() * 50 - view.offset().y(), 100, 50);
            const auto *row = qobject_cast<const Button *>(view.rowOf(model.index(item, 0)));
            if (!row && place.intersects(view.rect()))
                return "no row for item " + QString::number(item);
            if (row
                && (!row->isActive() || row->text() != model.index(item, 0).data().toString()
                    || (row->sceneRect().topLeft() - place.topLeft()).manhattanLength() > 0.01))
                return "wrong row for item " + QString::number(item);
        }
        int previous = -1;
        for (const Node *row : tabStopsIn(view)) {
            if (view.indexOf(*row).row() <= std::exchange(previous, view.indexOf(*row).row()))
                return "rows out of order";
        }
        return stage.matchesFullRepaint() ? QString() : "stale pixels";
    }

private slots:
    void followsAnyChangeThroughASortingProxy_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 12; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void followsAnyChangeThroughASortingProxy()
    {
        QFETCH(int, seed);
        std::mt19937 random(seed);
        const auto below = [&](int limit) { return int(random() % std::max(1, limit)); };
        const auto anyName = [&] { return QString::number(below(10'000)); };
        const int columns = 1 + seed % 3;
        Stage stage({300, 300});
        stage.allowFingersDown();
        QStringListModel source(numbered(60));
        QSortFilterProxyModel proxy;
        proxy.setSourceModel(&source);
        QAbstractItemModel *shown = seed > 9 ? static_cast<QAbstractItemModel *>(&source) : &proxy;
        auto &view = stage.show<GridView>(
            shown, CellSpec{.columns = columns, .width = 100, .height = 50, .gap = 0});

        std::optional<Finger> finger;
        QPersistentModelIndex pressed;
        bool activatedAnother = false;
        connect(&view, &ItemView::activated,
                [&](const QModelIndex &item) { activatedAnother |= pressed != item; });
        const auto pressOrLift = [&] {
            if (finger) {
                std::exchange(finger, {})->lift();
                return;
            }
            const QPointF point(below(300), below(300));
            const Button *row = buttonAt(stage, point);
            pressed = row ? view.indexOf(*row) : QModelIndex();
            finger = stage.press(point);
        };
        const auto anyRow = [&] { return below(source.rowCount()); };
        const std::vector<std::function<void()>> steps{
            [&] { source.insertRows(anyRow(), 1 + below(12)); },
            [&] { source.removeRows(anyRow(), 1 + below(8)); },
            [&] { source.setData(source.index(anyRow()), anyName()); },
            [&] { source.setData(source.index(anyRow()), anyName()); },
            [&] { source.moveRows({}, anyRow(), 1, {}, anyRow()); },
            [&] { source.sort(0, Qt::SortOrder(below(2))); },
            [&] { proxy.sort(below(2) - 1, Qt::SortOrder(below(2))); },
            [&] { proxy.setFilterFixedString(below(2) ? QString() : QString::number(below(10))); },
            [&] { source.setStringList(numbered(below(120))); },
            [&] {
                view.scrollTo({0, qreal(below(3000))}, Scroller::Motion(below(2)));
            },
            [&] {
                finger ? finger->moveBy({0, below(300) - 150.0}, 32ms) : void();
            },
            [&] { stage.advance(below(100) * 1ms); },
            pressOrLift,
            pressOrLift,
        };
        for (int round = 0; round < 150; ++round) {
            for (int change = below(3); change >= 0; --change)
                steps[below(int(steps.size()))]();
            QCOMPARE(faultOf(stage, view, columns), QString());
            QVERIFY(!activatedAnother);
        }
    }

    void keepsWhatIsInViewInPlace()
    {
        Stage stage;
        QStringListModel model(numbered(200));
        auto &list = stage.show<ListView>(model);
        list.scrollTo({0, 100 * 56 + 20});
        const Button *row = buttonAt(stage, {400, 100});
        const QRectF place = row->sceneRect();
        const std::vector<std::function<void()>> changes{
            [&] { model.insertRows(3, 40); },
            [&] { model.removeRows(0, 25); },
            [&] { model.moveRows({}, 0, 5, {}, 190); },
            [&] { model.removeRows(list.indexOf(*row).row() + 1, 3); },
            [&] { model.insertRows(model.rowCount(), 10); },
        };
        for (const auto &change : changes) {
            change();
            QCOMPARE(buttonAt(stage, {400, 100}), row);
            QCOMPARE(row->text(), "Item 102");
            QCOMPARE(row->sceneRect(), place);
        }
    }

    void aGridKeepsItsPlaceThroughSingleInserts()
    {
        Stage stage;
        QStringListModel model(numbered(400));
        auto &grid = stage.show<GridView>(model, CellSpec{.columns = 4, .height = 100, .gap = 0});
        grid.scrollTo({0, 2000});
        for (int inserted = 0; inserted < 20; ++inserted)
            model.insertRows(0, 1);
        QCOMPARE(textAt(stage, {20, 20}), "Item 80");
    }

    void staysAtItsStartAndDoesNotChaseASort()
    {
        Stage stage;
        QStringListModel model(numbered(200));
        auto &list = stage.show<ListView>(model);
        model.insertRows(0, 3);
        QCOMPARE(list.offset().y(), 0);
        list.scrollTo({0, 560});
        stage.scene().sync();
        model.sort(0, Qt::DescendingOrder);
        stage.scene().sync();
        QCOMPARE(list.offset().y(), 560);
    }

    void aRowThatKeepsItsItemKeepsItsPress()
    {
        Stage stage;
        QStringListModel model(numbered(50));
        const Activations activations(stage.show<ListView>(model));
        Finger finger = stage.press({400, 140});
        model.setData(model.index(2), "Two of them");
        stage.advance(50ms);
        model.insertRows(0, 4);
        stage.advance(50ms);
        model.removeRows(1, 2);
        stage.advance(50ms);
        QVERIFY(buttonAt(stage, {400, 140})->isPressed());
        finger.lift();
        QCOMPARE(activations.texts, {"Two of them"});
    }

    void aRowThatIsGivenAnotherItemLosesItsPress()
    {
        for (const bool resets : {false, true}) {
            Stage stage;
            QStringListModel model(QStringList(50, "Same"));
            const Activations activations(stage.show<ListView>(model));
            const QImage untouched = stage.screenshot();
            Finger finger = stage.press({400, 140});
            if (resets)
                model.setStringList(model.stringList());
            else
                model.removeRows(2, 1);
            stage.window().renderNow();
            QCOMPARE(stage.screenshot(), untouched);
            QVERIFY(!stage.events().selected());
            finger.lift();
            QVERIFY(activations.texts.isEmpty());
            stage.advance(100ms);
            stage.tap({400, 140});
            QCOMPARE(activations.texts.size(), 1);
        }
    }

    void aDragOutlivesTheRowThatItBeganOn()
    {
        Stage stage;
        CountingModel model(100);
        auto &list = stage.show<ListView>(model);
        Finger finger = stage.press({400, 500});
        finger.moveBy({0, -110}, 100ms);
        model.reset("Other ", 100);
        finger.moveBy({0, -100}, 100ms);
        QCOMPARE(qRound(list.offset().y()), 200);
        finger.lift();
    }

    void aReceiverMayRemoveTheItemOrDeleteTheView()
    {
        Stage stage;
        QStringListModel model(numbered(5));
        const QPointer list = &stage.show<ListView>(model);
        connect(list, &ItemView::activated, [&](const QModelIndex &item) {
            model.removeRow(item.row());
            if (model.rowCount() == 3)
                delete list.data();
        });
        stage.tap({400, 20});
        stage.tap({400, 20});
        QCOMPARE(model.stringList(), numbered(5).mid(2));
        QVERIFY(!list);
    }

    void fetchesOnlyWhatIsNeeded()
    {
        Stage stage;
        CountingModel model(0, 1000);
        auto &list = stage.show<ListView>(model);
        stage.advance(500ms);
        QCOMPARE(model.rowCount(), 25);
        list.scrollTo(list.maxOffset());
        stage.advance(500ms);
        QCOMPARE(model.rowCount(), 40);
        QVERIFY(!stage.clock().nextDeadline());
    }

    void fetchesPastWhatAFilterHides()
    {
        Stage stage;
        CountingModel model(0, 100);
        QSortFilterProxyModel proxy;
        proxy.setSourceModel(&model);
        proxy.setFilterFixedString("77");
        stage.show<ListView>(proxy);
        stage.advance(1s);
        QCOMPARE(textAt(stage, {400, 20}), "Item 77");
    }

    void emptiesWhenItsModelIsDestroyed()
    {
        for (const bool throughProxy : {false, true}) {
            Stage stage;
            auto model = std::make_unique<QStringListModel>(numbered(100));
            QSortFilterProxyModel proxy;
            proxy.setSourceModel(model.get());
            auto &list = stage.show<ListView>();
            list.setModel(throughProxy ? static_cast<QAbstractItemModel *>(&proxy) : model.get());
            const Activations activations(list);
            list.scrollTo({0, 500});
            Finger finger = stage.press({400, 300});
            model.reset();
            finger.lift();
            QVERIFY(!buttonAt(stage, {400, 300}));
            QCOMPARE(list.offset().y(), 0);
            QVERIFY(activations.texts.isEmpty());
        }
    }

    void showsOnlyTheTopLevelOfATree()
    {
        Stage stage;
        QStandardItemModel model;
        for (const QString &name : numbered(100))
            model.appendRow(new QStandardItem(name));
        auto &list = stage.show<ListView>(model);
        list.scrollTo({0, 560});
        model.item(0)->appendRow(new QStandardItem("Child"));
        QCOMPARE(textAt(stage, {400, 20}), "Item 10");
        model.removeColumn(0);
        QVERIFY(!buttonAt(stage, {400, 20}));
    }
};

TACTUS_TEST(ItemModelTest)
#include "item_model_test.moc"
