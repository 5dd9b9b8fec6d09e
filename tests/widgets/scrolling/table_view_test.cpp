#include "models.h"

#include <tactus/testing/audit.h>
#include <tactus/widgets/scrolling/table_view.h>

#include <QProperty>
#include <QSignalSpy>
#include <QStandardItemModel>

using test::byText;

/// A model that cannot sort itself. Row n has the columns "Pump n", a number and a message.
class PumpModel : public QAbstractTableModel {
public:
    explicit PumpModel(int count) : m_count(count) { }

    int rowCount(const QModelIndex & = {}) const override { return m_count; }
    int columnCount(const QModelIndex & = {}) const override { return 3; }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        if (index.column() == 0)
            return "Pump " + QString::number(index.row());
        if (index.column() == 1)
            return index.row() * 7 % 13;
        return QString("The pressure is too high. ").repeated(1 + index.row() % 3 * 3).trimmed();
    }

    QVariant headerData(int section, Qt::Orientation, int role) const override
    {
        return role == Qt::DisplayRole ? QStringList{"Unit", "Level", "Message"}[section]
                                       : QVariant();
    }

private:
    int m_count;
};

class TableViewTest : public QObject {
    Q_OBJECT

    static int rowAt(Stage &stage, const TableView &table, QPointF point)
    {
        const Node *hit = stage.events().raycast(point).node;
        return hit ? table.indexOf(*hit).row() : -1;
    }

private slots:
    void showsTheModelsHeadersAndWrapsItsText()
    {
        Stage stage;
        PumpModel model(1'000'000);
        auto &table = stage.show<TableView>(model);
        QVERIFY(stage.has(byText("Message")));
        QCOMPARE(table.maxOffset().x(), 0);
        QCOMPARE(table.rowOf(model.index(0, 0))->sceneRect(), QRectF(0, 56, 800, 56));
        QVERIFY(table.rowOf(model.index(2, 0))->rect().height() > 56);
        test::expectAccessible(stage);

        table.scrollTo(table.maxOffset());
        stage.scene().sync();
        QCOMPARE(table.rowOf(model.index(999'999, 0))->sceneRect().bottom(), 600);
        QVERIFY(stage.matchesFullRepaint());
    }

    void givesColumnsTheirWidths()
    {
        Stage stage;
        PumpModel model(5);
        auto &table = stage.show<TableView>(model).setColumns(
            {{"Time", 110}, {.title = "Text", .grow = 1, .source = 2}, {.width = 90, .source = 1}});
        QCOMPARE(stage.find(byText("Text")).sceneRect(), QRectF(110, 0, 600, 56));
        stage.window().setTextScale(2);
        stage.window().setLayoutDirection(Qt::RightToLeft);
        QCOMPARE(stage.find(byText("Time")).sceneRect().left(), 800 - 220);
        QCOMPARE(stage.find(byText("Level")).sceneRect().left(), 0);
        table.setColumns(
            {{"Odd", qQNaN(), qInf()}, {.title = "Missing", .width = -4, .source = 9}});
        QVERIFY(stage.has(byText("Missing")));
        QVERIFY(stage.matchesFullRepaint());
    }

    void sortsAModelThatCannotSortItself()
    {
        Stage stage;
        PumpModel model(100);
        auto &table = stage.show<TableView>(model);
        const Activations activations(table);
        table.setSelectedRow(98);
        stage.tap(byText("Unit"));
        QCOMPARE(rowAt(stage, table, {400, 80}), 0);
        stage.tap(byText("Unit"));
        QCOMPARE(table.sortOrder(), Qt::DescendingOrder);
        QCOMPARE(table.selectedRow(), 98);
        stage.tap({400, 80});
        QCOMPARE(activations.texts, {"Pump 99"});
        QCOMPARE(table.selectedRow(), 99);
        QCOMPARE(table.model(), &model);

        table.sortBy(1, Qt::DescendingOrder);
        QCOMPARE(model.index(rowAt(stage, table, {400, 80}), 1).data(), 12);
        table.ensureVisible(model.index(0, 2));
        stage.scene().sync();
        QVERIFY(table.rowOf(model.index(0, 0)));
    }

    void letsAModelSortItself()
    {
        Stage stage;
        QStringListModel model({"b", "c", "a"});
        stage.show<TableView>(model).setColumns({{"Name"}});
        stage.tap(byText("Name"));
        QCOMPARE(model.stringList(), QStringList({"a", "b", "c"}));
    }

    void keepsTheFirstColumnWhileTheOthersScroll()
    {
        for (const qreal way : {1, -1}) {
            Stage stage({480, 272});
            stage.window().setLayoutDirection(way > 0 ? Qt::LeftToRight : Qt::RightToLeft);
            PumpModel model(100);
            auto &table =
                stage.show<TableView>(model).setColumns({{{}, 120}, {{}, 200}, {{}, 400}});
            const QRectF unit = stage.find(byText("Pump 0")).sceneRect();
            const QRectF level = stage.find(byText("Level")).sceneRect();
            dragAndRest(stage, {240, 150}, {-110 * way, -20});
            QCOMPARE(table.offset().y(), 0);
            QVERIFY(table.offset().x() > 90);
            QCOMPARE(stage.find(byText("Pump 0")).sceneRect(), unit);
            QCOMPARE(stage.find(byText("Level")).sceneRect(),
                     level.translated(-way * table.offset().x(), 0));
            QVERIFY(stage.matchesFullRepaint());
            test::expectAccessible(stage);

            table.setFirstColumnFrozen(false);
            QCOMPARE(stage.find(byText("Pump 0")).sceneRect(),
                     unit.translated(-way * table.offset().x(), 0));
            QVERIFY(stage.matchesFullRepaint());
        }
    }

    void isOperatedByKeys()
    {
        Stage stage({480, 272});
        PumpModel model(100);
        auto &table = stage.show<TableView>(model).setColumns({{{}, 120}, {{}, 200}, {{}, 300}});
        for (int i = 0; i < 3; ++i)
            stage.keyboard().tap(Qt::Key_Tab);
        QVERIFY(stage.settle());
        QCOMPARE(selectedText(stage), "Message");
        QCOMPARE(table.offset().x(), 140);
        stage.keyboard().tap(Qt::Key_Tab);
        for (int i = 0; i < 9; ++i)
            stage.keyboard().tap(Qt::Key_Down);
        stage.keyboard().tap(Qt::Key_Return);
        QCOMPARE(table.selectedRow(), 9);
        QCOMPARE(table.offset().x(), 140);
        stage.keyboard().tap(Qt::Key_Left);
        stage.keyboard().tap(Qt::Key_Left);
        QVERIFY(stage.settle());
        QCOMPARE(table.offset().x(), 0);
        stage.keyboard().tap(Qt::Key_End);
        stage.keyboard().tap(Qt::Key_Return);
        QCOMPARE(table.selectedRow(), 99);
    }

    void aSelectionFollowsItsItems()
    {
        Stage stage;
        QStringListModel model(numbered(20));
        auto &table = stage.show<TableView>(model);
        QProperty<int> chosen(3);
        table.bindSelectedRow(chosen);
        stage.scene().sync();
        QCOMPARE(table.selectedRow(), 3);
        model.insertRows(0, 2);
        stage.advance(20ms);
        QCOMPARE(chosen.value(), 5);
        model.removeRow(5);
        stage.advance(20ms);
        QCOMPARE(chosen.value(), -1);

        table.bindSelectedRow({});
        table.setSelectionMode(TableView::SelectionMode::Multiple);
        const QSignalSpy changes(&table, &TableView::selectionChanged);
        for (const int row : {4, 1, 2, 4})
            stage.tap(*table.rowOf(model.index(row)));
        QCOMPARE(table.selectedRows(), QList({1, 2}));
        QCOMPARE(changes.size(), 4);
    }

    void showsCellsOfYourOwn()
    {
        Stage stage;
        PumpModel model(100);
        auto &table = stage.show<TableView>(model);
        const Activations activations(table);
        int clickedRow = -1;
        table.setColumnCells(
            1,
            [&] {
                auto button = std::make_unique<Button>();
                button->onClick(
                    this, [&, own = button.get()] { clickedRow = table.indexOf(*own).row(); });
                return button;
            },
            [](Button &cell, const QModelIndex &item) {
                cell.setText("Reset " + QString::number(item.row()));
            });
        table.sortBy(0, Qt::DescendingOrder);
        stage.tap(byText("Reset 97"));
        QCOMPARE(clickedRow, 97);
        QVERIFY(activations.texts.isEmpty());
        QCOMPARE(table.selectedRow(), -1);
    }

    void followsColumnsThatComeLaterAndFetchesMore()
    {
        Stage stage;
        QStandardItemModel growing;
        auto &table = stage.show<TableView>(growing);
        growing.setHorizontalHeaderLabels({"Guest", "Room"});
        growing.appendRow({new QStandardItem("Ada"), new QStandardItem("101")});
        QVERIFY(stage.has(byText("Room")) && stage.has(byText("101")));

        CountingModel lazy(0, 1000);
        table.setModel(&lazy);
        stage.advance(500ms);
        QVERIFY(stage.has(byText("Item 8")) && !stage.has(byText("Room")));
        QVERIFY(lazy.rowCount() < 40);
    }
};

TACTUS_TEST(TableViewTest)
#include "table_view_test.moc"
