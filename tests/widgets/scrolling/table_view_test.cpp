#include "models.h"

#include <tactus/core/language.h>
#include <tactus/testing/audit.h>
#include <tactus/widgets/scrolling/table_view.h>

#include <QProperty>
#include <QSignalSpy>
#include <QSortFilterProxyModel>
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

    /// The names of the rows that have nodes, from the top down.
    static QStringList shownRows(Stage &stage, const TableView &table)
    {
        stage.advance(20ms);
        QMap<qreal, QString> names;
        for (int i = 0; i < table.model()->rowCount(); ++i) {
            if (const Node *row = table.rowOf(table.model()->index(i, 0)))
                names[row->sceneRect().top()] = row->semantics().name;
        }
        return names.values();
    }

    static void append(QStandardItemModel &model, const QStringList &rows)
    {
        for (const QString &row : rows) {
            QList<QStandardItem *> items;
            for (const QString &text : row.split(", "))
                items.append(new QStandardItem(text));
            model.appendRow(items);
        }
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
        QSortFilterProxyModel proxy;
        proxy.setSourceModel(&model);
        auto &table = stage.show<TableView>(proxy).setColumns({{"Name"}});
        stage.tap(byText("Name"));
        QCOMPARE(proxy.index(0, 0).data(), "a");
        table.sortBy(-1);
        QCOMPARE(shownRows(stage, table), model.stringList());
    }

    void keepsQtsOwnModelsSortedAsTheyChange()
    {
        Stage stage;
        QStandardItemModel model;
        append(model, {"9", "10"});
        auto &table = stage.show<TableView>(model);
        table.sortBy(0, Qt::DescendingOrder);
        append(model, {"11"});
        QCOMPARE(shownRows(stage, table), QStringList({"11", "10", "9"}));
        model.clear();
        stage.advance(20ms);
        append(model, {"1", "3", "2"});
        QCOMPARE(shownRows(stage, table), QStringList({"3", "2", "1"}));
        table.sortBy(-1);
        QCOMPARE(shownRows(stage, table), QStringList({"1", "3", "2"}));
    }

    void theRowsAreInTheOrderThatTheHeaderShows()
    {
        Stage stage;
        QStandardItemModel model;
        auto &table = stage.show<TableView>();
        table.sortBy(0);
        table.setModel(&model);
        append(model, {"z, 1", "ä, 2", "b, 3"});
        QCOMPARE(shownRows(stage, table), QStringList({"ä, 2", "b, 3", "z, 1"}));
        stage.scene().setLanguage(std::make_shared<Language>(QLocale("sv_SE")));
        QCOMPARE(shownRows(stage, table), QStringList({"b, 3", "z, 1", "ä, 2"}));
        table.setColumns({{.source = 1}});
        QCOMPARE(shownRows(stage, table), QStringList({"1", "2", "3"}));
        table.setColumns({});
        stage.advance(20ms);
        model.removeColumn(0);
        QCOMPARE(shownRows(stage, table), QStringList({"1", "2", "3"}));
    }

    void aSelectionWaitsForItsRowAndOutlastsANewColumn()
    {
        Stage stage;
        QStandardItemModel model;
        QProperty<int> chosen(1);
        auto &table = stage.show<TableView>(model);
        table.bindSelectedRow(chosen);
        stage.advance(20ms);
        append(model, {"a", "b"});
        stage.advance(20ms);
        QCOMPARE(table.selectedRow(), 1);
        model.insertColumn(0);
        stage.advance(20ms);
        QVERIFY(table.rowOf(model.index(1, 0))->semantics().state.selected);

        table.setVisible(false);
        model.insertRow(0);
        QCOMPARE(chosen.value(), 2);
        table.sortBy(1);
        model.removeRow(0);
        QCOMPARE(chosen.value(), 1);
    }

    void aLiveValueNeverNarrowsItsColumn()
    {
        Stage stage;
        QStandardItemModel model;
        append(model, {"1, Pump"});
        stage.show<TableView>(model);
        model.setData(model.index(0, 0), 1234567890);
        const QRectF wide = stage.find(byText("Pump")).sceneRect();
        model.setData(model.index(0, 0), 7);
        QCOMPARE(stage.find(byText("Pump")).sceneRect(), wide);
        stage.scene().setLanguage(std::make_shared<Language>(QLocale("ar_EG")));
        QVERIFY(stage.has(byText("٧")));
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
