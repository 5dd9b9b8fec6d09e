// This file sorts a TableView and keeps its selection. Its columns are in table_view_columns.cpp.
#include <tactus/widgets/scrolling/table_view.h>

#include <tactus/widgets/scrolling/table_cells.h>
#include <tactus/widgets/scrolling/table_sorter.h>

namespace tactus {

TableView::TableView(QAbstractItemModel *model) : TableView(model, new TableHeader) { }

TableView::TableView(QAbstractItemModel *model, TableHeader *header)
    : ItemView("table", std::unique_ptr<Node>(header)), m_header(*header)
{
    m_header.setGeometry({});
    setRows([this] { return std::make_unique<TableRow>(*this); }, &TableRow::bind);
    setModel(model);
}

void TableView::paint(Painter &painter) const
{
    painter.box(rect(), style("table"));
}

void TableView::onModelChanged(bool isNew)
{
    if (m_watched != model() || !model())
        watchSource();
    if (isNew || (model() && m_sampledRows < std::min(model()->rowCount(), kRowsThatSizeColumns)))
        invalidateColumns();
    if (!m_reportedRows.isEmpty())
        m_selectionReport.schedule([this] { reportSelection(); });
}

void TableView::watchSource()
{
    m_watched = model();
    m_selection.clear();
    m_sortColumn = -1;
    if (m_sorter)
        std::exchange(m_sorter, nullptr)->deleteLater();
    disconnect(m_headerConnection);
    disconnect(m_dataConnection);
    if (!model())
        return;
    m_headerConnection =
        connect(model(), &QAbstractItemModel::headerDataChanged, this, [this](Qt::Orientation way) {
            if (way == Qt::Horizontal)
                invalidateColumns();
        });
    // A small model is often filled in after its rows were inserted empty.
    m_dataConnection = connect(model(), &QAbstractItemModel::dataChanged, this, [this] {
        if (m_sampledRows < kRowsThatSizeColumns)
            invalidateColumns();
    });
}

void TableView::sortBy(int column, Qt::SortOrder order)
{
    if (!checkThread() || !model() || column < 0 || column >= std::ssize(shownColumns()))
        return;
    const CallScope scope;
    const int source = shownColumns()[column].spec.source.value_or(0);
    if (!m_sorter) {
        // Qt has no way to ask whether a model can sort, but one that does announces the change.
        const QObject listener;
        bool hasSorted = false;
        const auto note = [&hasSorted] { hasSorted = true; };
        connect(model(), &QAbstractItemModel::layoutChanged, &listener, note);
        connect(model(), &QAbstractItemModel::modelReset, &listener, note);
        model()->sort(source, order);
        // A proxy that is already in this order says nothing.
        const auto *proxy = qobject_cast<const QSortFilterProxyModel *>(model());
        if (!hasSorted && model() && !proxy) {
            m_sorter = new TableSorter(this, *model());
            m_sorter->setSortRole(m_sortRole);
            showThrough(m_sorter);
        }
    }
    if (m_sorter)
        m_sorter->sort(source, order);
    m_sortColumn = column;
    m_sortOrder = order;
    m_headerIsStale = true;
    rearrange();
    scrollTo({offset().x(), 0});
    TACTUS_EMIT(sortChanged());
}

void TableView::setSortRole(int role)
{
    if (assign(m_sortRole, role) && m_sorter)
        m_sorter->setSortRole(role);
}

void TableView::setSelectionMode(SelectionMode mode)
{
    if (assign(m_selectionMode, mode))
        setSelectedRows({});
}

QList<int> TableView::selectedRows() const
{
    QList<int> rows;
    for (const QPersistentModelIndex &item : m_selection) {
        if (item.isValid() && model() && model()->hasIndex(item.row(), 0))
            rows.append(item.row());
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

void TableView::setSelectedRows(const QList<int> &rows)
{
    if (!checkThread())
        return;
    m_selection.clear();
    for (const int row : rows) {
        const bool hasRoom = m_selectionMode == SelectionMode::Multiple
            || (m_selectionMode == SelectionMode::Single && m_selection.isEmpty());
        if (hasRoom && model() && model()->hasIndex(row, 0))
            m_selection.insert(model()->index(row, 0));
    }
    rebindRows();
    reportSelection();
}

void TableView::bindSelectedRow(Source<int> source)
{
    bindInput(&TableView::setSelectedRow, std::move(source), &TableView::selectedRow,
              &TableView::selectionChanged);
}

bool TableView::isSelected(const QModelIndex &item) const
{
    return !m_selection.isEmpty() && m_selection.contains(item);
}

void TableView::selectByTap(const QModelIndex &item)
{
    if (!item.flags().testFlag(Qt::ItemIsSelectable))
        return;
    QList<int> rows = m_selectionMode == SelectionMode::Multiple ? selectedRows() : QList<int>();
    if (!rows.removeOne(item.row()))
        rows.append(item.row());
    setSelectedRows(rows);
}

void TableView::reportSelection()
{
    if (const QList<int> rows = selectedRows(); std::exchange(m_reportedRows, rows) != rows)
        TACTUS_EMIT(selectionChanged());
}

} // namespace tactus
