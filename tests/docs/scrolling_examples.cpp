#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/controls/progress_bar.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/scrolling/drag_and_drop.h>
#include <tactus/widgets/scrolling/grid_view.h>
#include <tactus/widgets/scrolling/list_view.h>
#include <tactus/widgets/scrolling/scroll_view.h>
#include <tactus/widgets/scrolling/swipe.h>
#include <tactus/widgets/scrolling/table_view.h>

namespace scrolling_examples {

using namespace tactus;

void scrollView(Column &page, const QString &terms)
{
    auto &view = page.add<ScrollView>({.grow = 1});
    view.setContent<Column>().add<Label>(terms);
}

void listView(Column &page, QAbstractItemModel &orders, void (*open)(const QModelIndex &))
{
    auto &list = page.add<ListView>({.grow = 1}, orders);
    QObject::connect(&list, &ListView::activated, open);
}

void gridView(Column &page, QAbstractItemModel &products)
{
    auto &grid = page.add<GridView>({.grow = 1}, products, CellSpec{.minWidth = 180});
    grid.setRows<Button>({.variant = "tile"}, [](Button &tile, const QModelIndex &item) {
        tile.setText(item.data().toString());
    });
}

class OrderRow : public Button {
public:
    void bind(const QModelIndex &item)
    {
        m_name.setText(item.data().toString());
        m_total.setText(item.siblingAtColumn(1).data().toString());
    }

private:
    Row &m_line = add<Row>();
    Label &m_name = m_line.add<Label>({.grow = 1});
    Label &m_total = m_line.add<Label>({.variant = "amount"});
};

void ownRows(ListView &list)
{
    list.setRows<OrderRow>();
}

void listExtras(ListView &list, QAbstractItemModel &orders)
{
    constexpr int kStateRole = Qt::UserRole;
    list.setSectionRole(kStateRole);
    list.setReorderable(true);
    list.setRowActions({{
        .text = "Delete",
        .run = [&orders](const QModelIndex &item) { orders.removeRow(item.row()); },
        .icon = "delete",
        .variant = "danger",
    }});
}

void tableView(Column &page, QAbstractItemModel &alarms)
{
    auto &table = page.add<TableView>({.grow = 1}, alarms);
    table.setColumns({{"Time", 110}, {"Unit"}, {.title = "Message", .grow = 1}});
    table.sortBy(0, Qt::DescendingOrder);

    table.setColumnCells<ProgressBar>(1, [](ProgressBar &bar, const QModelIndex &item) {
        bar.setValue(item.data().toDouble() / 100);
    });
}

void gestures(Node &notice, Node &ticket, Node &table, void (*seat)(const QVariant &))
{
    QObject::connect(&Swipe::of(notice), &Swipe::swiped, &notice, &Node::destroy);

    DragSource::of(ticket).setPayload(42);
    QObject::connect(&DropTarget::of(table), &DropTarget::dropped, seat);
}

} // namespace scrolling_examples
