#include <gallery/pages.h>

#include <tactus/widgets/scrolling/list_view.h>
#include <tactus/widgets/scrolling/table_view.h>

#include <QTime>

using namespace tactus;

namespace gallery {
namespace {

/// Sample alarms, worked out on demand.
class SampleAlarms : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : 200; }
    int columnCount(const QModelIndex &) const override { return 4; }

    QVariant data(const QModelIndex &item, int role) const override
    {
        const int row = item.row();
        const bool isSerious = row % 3 == 1;
        if (role == Qt::DecorationRole && item.column() == 3)
            return isSerious ? "warning" : "info";
        if (role != Qt::DisplayRole)
            return {};
        switch (item.column()) {
        case 0:
            return tr("Pump %1").arg(row * 5 % 12 + 1);
        case 1:
            return QTime(6, 0).addSecs(row * 4 * 60).toString("HH:mm");
        case 2:
            return 20 + row * 37 % 80;
        default:
            return isSerious ? tr("The pressure stayed above its limit for a minute, so the pump "
                                  "was stopped. Check the outlet valve before you start it again.")
                             : tr("The filter is due for a change.");
        }
    }
};

/// Sample orders that can be moved and removed. The first ones are ready.
class SampleOrders : public QAbstractListModel {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    static constexpr int kStateRole = Qt::UserRole;

    explicit SampleOrders(QObject *parent) : QAbstractListModel(parent), m_numbers(40)
    {
        std::iota(m_numbers.begin(), m_numbers.end(), 1);
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_numbers.size());
    }

    QVariant data(const QModelIndex &item, int role) const override
    {
        const int number = m_numbers.at(item.row());
        if (role == kStateRole)
            return number <= 2 ? tr("Ready") : number <= 12 ? tr("In the kitchen") : tr("Waiting");
        if (role == Qt::DecorationRole)
            return "receipt_long";
        return role == Qt::DisplayRole ? tr("Order %1").arg(number) : QVariant();
    }

    bool moveRows(const QModelIndex &, int from, int count, const QModelIndex &,
                  int before) override
    {
        if (count != 1 || !beginMoveRows({}, from, from, {}, before))
            return false;
        m_numbers.move(from, before > from ? before - 1 : before);
        endMoveRows();
        return true;
    }

    void remove(const QModelIndex &item)
    {
        beginRemoveRows({}, item.row(), item.row());
        m_numbers.remove(item.row());
        endRemoveRows();
    }

private:
    QList<int> m_numbers;
};

class ListsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    ListsPage()
    {
        addTable();
        addList();
    }

private:
    void addTable()
    {
        addSection([] { return tr("A table that sorts"); })
            .add<TableView>({.height = 260}, new SampleAlarms(this))
            .setColumns({{[] { return tr("Unit"); }},
                         {[] { return tr("Time"); }},
                         {[] { return tr("Level"); }},
                         {.title = [] { return tr("Message"); }, .width = 300, .grow = 1}})
            .setSelectedRow(2);
    }

    void addList()
    {
        auto *orders = new SampleOrders(this);
        auto &list = addSection([] {
                         return tr("Sections, actions and reordering");
                     }).add<ListView>({.height = 270}, orders);
        list.setSectionRole(SampleOrders::kStateRole);
        list.setReorderable(true);
        list.setRowActions({{.text = [] { return tr("Delete"); },
                             .run = [orders](const QModelIndex &item) { orders->remove(item); },
                             .icon = "delete",
                             .variant = "danger"}});
    }
};

} // namespace

std::unique_ptr<Page> makeListsPage()
{
    return std::make_unique<ListsPage>();
}

} // namespace gallery
