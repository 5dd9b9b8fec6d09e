#include "models.h"

#include <tactus/widgets/scrolling/table_view.h>

#include <QRandomGenerator>

/// Items of differing heights that keep their identity, with every kind of change that Qt knows.
class ChangingModel : public QAbstractListModel {
public:
    static constexpr int kIdRole = Qt::UserRole;
    static constexpr int kSectionRole = Qt::UserRole + 1;
    enum class Change : quint8 { Insert, Remove, Edit, MoveAnother, Move, Shuffle, Reset };

    explicit ChangingModel(QRandomGenerator &random) : m_random(random) { insert(0, 80); }

    int rowCount(const QModelIndex & = {}) const override { return int(m_items.size()); }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Item &item = m_items.at(index.row());
        if (role == Qt::DisplayRole)
            return QString::number(item.id) + QString("\nmore").repeated(item.extraLines);
        if (role == kSectionRole)
            return "Group " + QString::number(item.id / 8);
        return role == kIdRole ? item.id : QVariant();
    }

    bool moveRows(const QModelIndex &, int from, int, const QModelIndex &, int before) override
    {
        if (!beginMoveRows({}, from, from, {}, before))
            return false;
        m_items.move(from, before > from ? before - 1 : before);
        endMoveRows();
        return true;
    }

    QModelIndex find(int id) const
    {
        return match(index(0), kIdRole, id, 1, Qt::MatchExactly).value(0);
    }

    /// Makes a random change. Half of them lie close to `near`.
    Change change(int near)
    {
        const int anywhere = m_random.bounded(rowCount());
        const int row = m_random.bounded(2)
            ? anywhere
            : std::clamp(near + m_random.bounded(-4, 5), 0, rowCount() - 1);
        const int count = std::min(1 + m_random.bounded(6), rowCount() - row);
        const int dice = rowCount() < 60 ? 0 : m_random.bounded(16);
        if (dice < 4) {
            insert(row, count);
            return Change::Insert;
        }
        if (dice < 8) {
            beginRemoveRows({}, row, row + count - 1);
            m_items.remove(row, count);
            endRemoveRows();
            return Change::Remove;
        }
        if (dice < 12) {
            m_items[row].extraLines = m_random.bounded(5);
            emit dataChanged(index(row), index(row));
            return Change::Edit;
        }
        if (dice < 14) {
            moveRow({}, row, {}, m_random.bounded(rowCount() + 1));
            return row == near ? Change::Move : Change::MoveAnother;
        }
        if (dice < 15) {
            shuffle();
            return Change::Shuffle;
        }
        beginResetModel();
        std::ranges::shuffle(m_items, m_random);
        endResetModel();
        return Change::Reset;
    }

private:
    struct Item {
        int id;
        int extraLines;
    };

    void insert(int row, int count)
    {
        beginInsertRows({}, row, row + count - 1);
        for (int i = 0; i < count; ++i)
            m_items.insert(row + i, {m_nextId++, std::max(0, m_random.bounded(-3, 5))});
        endInsertRows();
    }

    void shuffle()
    {
        emit layoutAboutToBeChanged();
        const QModelIndexList before = persistentIndexList();
        const QList<Item> old = m_items;
        std::ranges::shuffle(m_items, m_random);
        QModelIndexList after;
        for (const QModelIndex &item : before)
            after.append(find(old[item.row()].id));
        changePersistentIndexList(before, after);
        emit layoutChanged();
    }

    QRandomGenerator &m_random;
    QList<Item> m_items;
    int m_nextId = 0;
};

class ModelPropertyTest : public QObject {
    Q_OBJECT

    using Change = ChangingModel::Change;

    static ItemView &showView(Stage &stage, ChangingModel &model, const QString &kind)
    {
        if (kind.endsWith("table")) {
            auto &table = stage.show<TableView>(model);
            table.setSortRole(ChangingModel::kIdRole);
            if (kind == "sorted table")
                table.sortBy(0, Qt::DescendingOrder);
            return table;
        }
        auto &list = stage.show<ListView>(model);
        if (kind == "framed list") {
            list.setSectionRole(ChangingModel::kSectionRole);
            list.setRowActions({{"Delete", {}}});
            list.setReorderable(true);
        }
        return list;
    }

    static int idAt(Stage &stage, const ItemView &view, QPointF point)
    {
        const Node *row = stage.events().raycast(point).node;
        const QModelIndex item = row ? view.indexOf(*row) : QModelIndex();
        return item.isValid() ? item.data(ChangingModel::kIdRole).toInt() : -1;
    }

    /// Whether each row shows its own item, and the rows fill the view without overlapping.
    static bool rowsAreSound(const ItemView &view, const ChangingModel &model)
    {
        std::vector<QRectF> places;
        for (int i = 0; i < model.rowCount(); ++i) {
            const Node *row = view.rowOf(model.index(i));
            if (!row || !row->sceneRect().intersects(view.sceneRect()))
                continue;
            if (row->semantics().name != model.index(i).data())
                return false;
            places.push_back(row->sceneRect());
        }
        std::ranges::sort(places, {}, &QRectF::top);
        const auto isApart = [](const QRectF &above, const QRectF &below) {
            const qreal gap = below.top() - above.bottom(); // This may be a section's header.
            return gap < -0.01 || gap > 40;
        };
        return !places.empty() && places.front().top() <= 56 && places.back().bottom() > 440
            && std::ranges::adjacent_find(places, isApart) == places.end();
    }

    static void addRows(const QStringList &kinds)
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("seed");
        const int seeds = std::max(2, qEnvironmentVariableIntValue("TACTUS_TEST_SEEDS"));
        for (const QString &kind : kinds) {
            for (int seed = 0; seed < seeds; ++seed)
                QTest::addRow("%s %d", qPrintable(kind), seed) << kind << seed;
        }
    }

private slots:
    void aFingerKeepsItsItemOrLosesItsPress_data()
    {
        addRows({"list", "framed list", "table", "sorted table"});
        QTest::newRow("estimates reach the start before the rows do") << QString("table") << 48;
    }

    void aFingerKeepsItsItemOrLosesItsPress()
    {
        QFETCH(const QString, kind);
        QFETCH(const int, seed);
        QRandomGenerator random(seed);
        ChangingModel model(random);
        Stage stage({400, 480});
        stage.window().setReducedMotion(true);
        ItemView &view = showView(stage, model, kind);
        QList<int> activated;
        connect(&view, &ItemView::activated, this, [&](const QModelIndex &item) {
            activated.append(item.data(ChangingModel::kIdRole).toInt());
        });

        // An end of the content may push a row from under the finger.
        const auto isBetweenEnds = [&] {
            return view.offset().y() > 0 && view.offset().y() < view.maxOffset().y();
        };

        for (int round = 0; round < 60; ++round) {
            stage.advance(400ms);
            view.scrollTo(view.maxOffset() * std::max(0.0, random.bounded(1.2) - 0.1));
            QPointF point(100, 120 + random.bounded(300));
            Finger finger = stage.press(point);
            const bool drags = random.bounded(3) == 0;
            if (drags)
                finger.moveTo(point -= QPointF(0, 30), 48ms);
            const int id = idAt(stage, view, point);
            bool isUndisturbed = id >= 0;
            for (int step = random.bounded(1, 4); step > 0; --step) {
                const Node *row = view.rowOf(model.find(id));
                const qreal top = row ? row->sceneRect().top() : 0;
                // Several changes may come within one frame.
                for (int batch = random.bounded(1, 3); batch > 0; --batch) {
                    const Change change = model.change(model.find(id).row());
                    isUndisturbed &= change <= Change::MoveAnother && model.find(id).isValid()
                        && isBetweenEnds();
                }
                stage.advance(16ms);
                QVERIFY(rowsAreSound(view, model));
                isUndisturbed &= isBetweenEnds();
                if (isUndisturbed) {
                    QCOMPARE(view.rowOf(model.find(id)), row);
                    QCOMPARE(row->sceneRect().top(), top);
                    isUndisturbed = idAt(stage, view, point) == id; // It may have shrunk.
                }
            }
            stage.advance(100ms);
            finger.lift();
            const QList<int> taps = std::exchange(activated, {});
            if (drags || isUndisturbed)
                QCOMPARE(taps, drags ? QList<int>() : QList{id});
            else
                QVERIFY(taps.isEmpty() || taps == QList{id});
            if (round % 10 == 0)
                QVERIFY(stage.matchesFullRepaint());
        }
    }

    void onlyTheCarriedItemIsEverMoved_data() { addRows({"list", "framed list"}); }

    void onlyTheCarriedItemIsEverMoved()
    {
        QFETCH(const QString, kind);
        QFETCH(const int, seed);
        QRandomGenerator random(seed);
        ChangingModel model(random);
        Stage stage({400, 480});
        auto &list = static_cast<ListView &>(showView(stage, model, kind));
        list.setReorderable(true);
        list.setRowActions({});
        int carried = -1;
        int moves = 0;
        connect(&list, &ListView::rowMoved, this, [&](int, int to) {
            QCOMPARE(model.find(carried).row(), to);
            ++moves;
        });

        for (int round = 0; round < 40; ++round) {
            const qreal y = 60 + random.bounded(360);
            carried = idAt(stage, list, {100, y});
            Finger finger = stage.press({380, y});
            for (int step = 0; step < 3; ++step) {
                finger.moveTo({380, qreal(random.bounded(480))}, 64ms);
                if (random.bounded(2))
                    model.change(model.find(carried).row());
            }
            if (round % 10 == 0)
                QVERIFY(stage.matchesFullRepaint());
            finger.lift();
            QVERIFY(stage.settle());
            QVERIFY(rowsAreSound(list, model));
            QVERIFY(std::ranges::none_of(list.findChildren<Node *>(), &Node::isTransformed));
        }
        QVERIFY(moves > 0);
    }
};

TACTUS_TEST(ModelPropertyTest)
#include "model_property_test.moc"
