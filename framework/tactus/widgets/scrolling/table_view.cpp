// This file sorts a TableView and keeps its selection. Its columns are in table_view_columns.cpp.
#include <tactus/widgets/scrolling/table_view.h>

#include <tactus/core/language.h>
#include <tactus/scene/scene.h>
#include <tactus/widgets/scrolling/table_cells.h>
#include <tactus/widgets/scrolling/table_sorter.h>

#include <QStandardItemModel>
#include <QStringListModel>

namespace tactus {
namespace {

/// Asks the model to sort, and returns whether it can be left to keep itself in order.
bool sortItself(QAbstractItemModel &model, int column, Qt::SortOrder order)
{
    // These two sort only once, so a row that comes later would be out of order.
    if (qobject_cast<QStandardItemModel *>(&model) || qobject_cast<QStringListModel *>(&model))
        return false;
    // Qt has no way to ask whether a model can sort, but one that does announces the change. A
    // proxy that is already in this order says nothing.
    bool hasSorted = qobject_cast<QSortFilterProxyModel *>(&model) != nullptr;
    const QObject listener;
    const auto note = [&hasSorted] { hasSorted = true; };
    QObject::connect(&model, &QAbstractItemModel::layoutChanged, &listener, note);
    QObject::connect(&model, &QAbstractItemModel::modelReset, &listener, note);
    model.sort(column, order);
    return hasSorted;
}

} // namespace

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
    if (isNew) {
        invalidateColumns();
        // A selected item that a new column has pushed aside still stands for its row.
        for (const QPersistentModelIndex &item : std::exchange(m_selection, {}))
            m_selection.insert(item.sibling(item.row(), 0));
    } else if (model() && m_sampledRows < std::min(model()->rowCount(), kRowsThatSizeColumns)) {
        widenColumns();
    }
    m_selectionReport.schedule([this] {
        reportSelection();
        // The row that a bound property names may only just have arrived.
        const LimitChange change(*this);
    });
}

void TableView::watchSource()
{
    m_watched = model();
    m_selection.clear();
    m_sortedSource = -1;
    if (m_sorter)
        std::exchange(m_sorter, nullptr)->deleteLater();
    for (const QMetaObject::Connection &connection : std::exchange(m_sourceConnections, {}))
        disconnect(connection);
    // A hidden table gets no frame, and a page in front of it may act on the selected row's number.
    const auto reportIfHidden = [this] {
        if (!isActive())
            reportSelection();
    };
    reportIfHidden();
    if (!model())
        return;
    using Model = QAbstractItemModel;
    const auto watch = [this](auto signal, auto slot) {
        m_sourceConnections.push_back(connect(model(), signal, this, slot));
    };
    watch(&Model::rowsInserted, reportIfHidden);
    watch(&Model::rowsRemoved, reportIfHidden);
    watch(&Model::rowsMoved, reportIfHidden);
    watch(&Model::layoutChanged, reportIfHidden);
    watch(&Model::modelReset, reportIfHidden);
    watch(&Model::headerDataChanged, [this](Qt::Orientation way) {
        if (way == Qt::Horizontal)
            invalidateColumns();
    });
    // A small model is often filled in after its rows were inserted empty.
    watch(&Model::dataChanged, [this] {
        if (m_sampledRows < kRowsThatSizeColumns)
            widenColumns();
    });
}

void TableView::sortBy(int column, Qt::SortOrder order)
{
    if (!checkThread())
        return;
    const CallScope scope;
    m_sortColumn = std::max(column, -1);
    m_sortOrder = column < 0 ? Qt::AscendingOrder : order;
    applySort(true);
    m_headerIsStale = true;
    rearrange();
    scrollTo({offset().x(), 0});
    TACTUS_EMIT(sortChanged());
}

void TableView::applySort(bool isAsked)
{
    const bool isShown = m_sortColumn >= 0 && m_sortColumn < std::ssize(shownColumns());
    int source = isShown ? shownColumns()[m_sortColumn].spec.source.value_or(0) : -1;
    if (!model() || source < 0 || source >= model()->columnCount())
        source = -1;
    const int before = std::exchange(m_sortedSource, source);
    if (!m_sorter) {
        if (source < 0) {
            auto *proxy = qobject_cast<QSortFilterProxyModel *>(model());
            if (proxy && isAsked && m_sortColumn < 0)
                proxy->sort(-1);
            return;
        }
        if ((source == before && !isAsked) || sortItself(*model(), source, m_sortOrder) || !model())
            return;
        m_sorter = new TableSorter(this, *model());
        showThrough(m_sorter);
    }
    const Language::Scope speaking(scene() ? scene()->language() : nullptr);
    const auto *standard = qobject_cast<QStandardItemModel *>(model());
    const bool hasOwnRole = standard && standard->sortRole() != Qt::DisplayRole;
    m_sorter->setLocale(currentLocale());
    m_sorter->setSortRole(m_sortRole == Qt::EditRole && hasOwnRole ? standard->sortRole()
                                                                   : m_sortRole);
    m_sorter->sort(source, source < 0 ? Qt::AscendingOrder : m_sortOrder);
}

void TableView::setSortRole(int role)
{
    if (assign(m_sortRole, role) && m_sorter)
        applySort(false);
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
