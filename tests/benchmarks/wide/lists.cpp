// Workloads for lists and tables, each on a small and a large model.
#include <benchmarks/wide/meter.h>
#include <benchmarks/wide/workloads.h>

#include <tactus/widgets/scrolling/list_view.h>
#include <tactus/widgets/scrolling/table_view.h>

using namespace tactus;

namespace bench {
namespace {

constexpr QRectF kViewArea(0, 0, 800, 480);

/// Rows of one to four lines, in sections of fifty.
class LongLog : public QAbstractTableModel {
public:
    LongLog(int rows, int columns) : m_ids(rows), m_columns(columns)
    {
        std::iota(m_ids.begin(), m_ids.end(), 0);
    }

    int rowCount(const QModelIndex & = {}) const override { return int(m_ids.size()); }
    int columnCount(const QModelIndex & = {}) const override { return m_columns; }

    QVariant data(const QModelIndex &item, int role) const override
    {
        const int id = m_ids[item.row()];
        if (role == Qt::UserRole)
            return "Shift " + QString::number(id / 50);
        if (role != Qt::DisplayRole)
            return {};
        if (item.column() == 0)
            return "Alarm " + QString::number(id) + QString("\nToo hot").repeated(id % 7 % 4);
        return int(qHash(id, item.column()) % 100'000);
    }

    void prepend()
    {
        beginInsertRows({}, 0, 0);
        m_ids.prepend(rowCount());
        endInsertRows();
    }

private:
    QList<int> m_ids;
    int m_columns;
};

void timeDrag(test::Stage &stage, QPointF from, QPointF step, const QString &name)
{
    Meter meter(stage);
    test::Finger finger = stage.press(from);
    finger.moveBy(3 * step);
    for (int frame = 0; frame < 30; ++frame)
        meter.sample([&] { finger.moveBy(step); });
    meter.report(name);
    stage.touchscreen().cancel();
    stage.advance(2s);
}

void timeList()
{
    for (const int rows : {1000, 1'000'000}) {
        test::Stage stage(kScreen);
        LongLog log(rows, 1);
        auto &list = stage.show<ListView>({.geometry = kViewArea}, log);
        list.setSectionRole(Qt::UserRole);
        list.setRowActions({{"Delete", {}}});
        list.setReorderable(true);
        const QString among = QStringLiteral(" among %1 rows").arg(rows);
        timeDrag(stage, {400, 200}, {-4, 0}, "swipe a row" + among);
        timeDrag(stage, {716, 80}, {0, 8}, "carry a row" + among);
        list.scrollTo(list.maxOffset() / 2);
        timeDrag(stage, {400, 460}, {0, -12}, "scroll under a sticky header" + among);

        Meter meter(stage);
        for (int round = 0; round < 20; ++round)
            meter.sample([&] { log.prepend(); });
        meter.report("insert a row" + among);
    }
}

void timeTable()
{
    for (const auto &[rows, columns] : {std::pair(1000, 4), {1'000'000, 4}, {1000, 100}}) {
        test::Stage stage(kScreen);
        LongLog log(rows, columns);
        auto &table = stage.show<TableView>({.geometry = kViewArea}, log);
        const QString size = QStringLiteral(" a table of %1 x %2").arg(rows).arg(columns);
        Meter meter(stage);
        for (int round = 1; round <= 9; ++round)
            meter.sample([&] { table.scrollTo({0, table.maxOffset().y() * round / 10}); });
        meter.report("jump in" + size);
        timeDrag(stage, {400, 460}, {0, -12}, "scroll" + size);
        if (table.maxOffset().x() > 0)
            timeDrag(stage, {780, 300}, {-12, 0}, "scroll sideways in" + size);
    }
}

void timeSorting()
{
    for (const int rows : {1000, 100'000}) {
        test::Stage stage(kScreen);
        LongLog log(rows, 4);
        auto &table = stage.show<TableView>({.geometry = kViewArea}, log);
        Meter meter(stage);
        for (const int column : {1, 0}) {
            meter.sample([&] { table.sortBy(column); });
            meter.report(QStringLiteral("sort %1 %2").arg(rows).arg(column ? "numbers" : "texts"));
        }
    }
}

} // namespace

std::vector<Workload> listWorkloads()
{
    return {{"list", timeList}, {"table", timeTable}, {"sort", timeSorting}};
}

} // namespace bench
