#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/scrolling/item_view.h>

#include <QSet>

#include <map>

namespace tactus {

class TableHeader;
class TableSorter;

/// Describes one column of a TableView.
struct TableColumn {
    Text title{}; ///< If this is left out, the model's header is used.
    /// The width at a text scale of 1. With 0, the column fits its title and the first and last
    /// rows. For a column that grows, this is its least width.
    qreal width = 0;
    qreal grow = 0; ///< The column's share of the room that is left over.
    /// If this is left out, cells follow `Qt::TextAlignmentRole`, and numbers align to the end.
    std::optional<TextAlign> align{};
    bool sortable = true;
    /// The model's column to show. If this is left out, the n-th column shows the model's n-th.
    std::optional<int> source{};

    bool operator==(const TableColumn &) const = default;
};

/// Shows a model's rows and columns under a header. Text wraps, and each row has its own height.
/// If the columns are too wide for the view, they scroll sideways while the first one stays.
///
/// Every index and row number here belongs to `model()`, whatever order the table shows.
class TACTUS_EXPORT TableView : public ItemView {
    Q_OBJECT
    Q_PROPERTY(int sortColumn READ sortColumn NOTIFY sortChanged)
    Q_PROPERTY(Qt::SortOrder sortOrder READ sortOrder NOTIFY sortChanged)
    Q_PROPERTY(int selectedRow READ selectedRow WRITE setSelectedRow NOTIFY selectionChanged)

public:
    enum class SelectionMode : quint8 {
        None,
        Single, ///< A tap selects a row in place of the previous one.
        Multiple, ///< A tap selects or deselects a row.
    };
    Q_ENUM(SelectionMode)

    explicit TableView(QAbstractItemModel *model = nullptr);
    explicit TableView(QAbstractItemModel &model) : TableView(&model) { }

    const std::vector<TableColumn> &columns() const { return m_columns; }
    /// With an empty list, which is the default, the table shows all of the model's columns.
    TableView &setColumns(const std::vector<TableColumn> &columns);

    /// Shows the table's n-th column in nodes of your own. Each is made as `add<T>(props)` would
    /// make it, and `bind(T &, const QModelIndex &)` fills it, under the rules of `setRows`.
    template <std::derived_from<Node> T, std::invocable<T &, const QModelIndex &> Bind>
    TableView &setColumnCells(int column, const Props &props, Bind bind)
    {
        const auto make = [props] {
            auto cell = std::make_unique<T>();
            cell->apply(props);
            return cell;
        };
        return setColumnCells(column, make, std::move(bind));
    }

    template <std::derived_from<Node> T, std::invocable<T &, const QModelIndex &> Bind>
    TableView &setColumnCells(int column, Bind bind)
    {
        return setColumnCells<T>(column, Props(), std::move(bind));
    }

    /// Use this overload to make the cells yourself. `make()` returns a `std::unique_ptr` to a
    /// node.
    template <std::invocable Make, typename Bind>
    TableView &setColumnCells(int column, Make make, Bind bind)
    {
        using Made = typename std::invoke_result_t<Make>::element_type;
        return setOwnCells(column,
                           {std::move(make), [bind](Node &cell, const QModelIndex &item) mutable {
                                std::invoke(bind, static_cast<Made &>(cell), item);
                            }});
    }

    /// The first column is frozen by default. It scrolls anyway if it takes over half of the view.
    bool isFirstColumnFrozen() const { return m_freezes; }
    void setFirstColumnFrozen(bool frozen);

    /// The table's column by which the rows are sorted, or -1.
    int sortColumn() const { return m_sortColumn; }
    Qt::SortOrder sortOrder() const { return m_sortOrder; }
    /// Sorts as a tap on the header does. It calls the model's `sort`. If that does nothing, or if
    /// the model is a QStandardItemModel or a QStringListModel, the table sorts for itself, keeps
    /// the rows sorted as they change, and leaves the model alone.
    ///
    /// The order also applies to columns and models that come later. Pass -1 to stop sorting.
    void sortBy(int column, Qt::SortOrder order = Qt::AscendingOrder);
    /// Sets the role that the table compares when it sorts for itself. The default is
    /// `Qt::EditRole`, and an item that has no value for the role is compared by its text.
    void setSortRole(int role);

    SelectionMode selectionMode() const { return m_selectionMode; }
    /// The default is Single. A change clears the selection.
    void setSelectionMode(SelectionMode mode);
    /// The selected rows in rising order. A selection stays with its item as the model changes.
    QList<int> selectedRows() const;
    void setSelectedRows(const QList<int> &rows);
    /// The first selected row, or -1.
    int selectedRow() const { return selectedRows().value(0, -1); }
    /// Selects only this row. Pass -1 to clear the selection.
    void setSelectedRow(int row) { setSelectedRows({row}); }
    void bindSelectedRow(Source<int> source);

signals:
    void sortChanged();
    /// Emitted when `selectedRows()` changes. If the model caused that, it comes by the next frame,
    /// or at once while the table is hidden.
    void selectionChanged();

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    QMarginsF padding() const override { return {0, m_headerHeight, 0, 0}; }
    void adaptTo(QSizeF room) override;
    Semantics describe() const override { return {QAccessible::Table}; }
    void onContextChanged() override;

private:
    friend class CellLine;
    friend class TableHeader;
    friend class TableRow;

    struct OwnCells {
        std::function<std::unique_ptr<Node>()> make;
        RowPool::Bind bind;
    };

    /// A column with everything filled in that its TableColumn leaves out. Widths are in pixels.
    struct ShownColumn {
        TableColumn spec;
        TextAlign titleAlign = TextAlign::Start;
        qreal least = 0;
        qreal preferred = 0;
    };

    /// Where the columns lie, from left to right.
    struct ColumnEdges {
        std::vector<qreal> ends;
        qreal frozenWidth = 0;

        qreal startOf(size_t column) const { return column == 0 ? 0 : ends[column - 1]; }
        bool operator==(const ColumnEdges &) const = default;
    };

    using ItemView::setRows;

    TableView(QAbstractItemModel *model, TableHeader *header);
    TableView &setOwnCells(int column, OwnCells cells);
    void onModelChanged(bool isNew) override;
    void shiftNodes(QPointF shift) override;
    QRectF uncovered(QRectF area) const override;

    void invalidateColumns();
    /// Fits the columns to new data. None gets narrower, so live values do not shake the table.
    void widenColumns();
    const std::vector<ShownColumn> &shownColumns() const;
    ShownColumn resolveColumn(TableColumn spec, int position) const;
    ColumnEdges edgesFor(qreal width) const;
    void revealColumn(size_t column);

    void watchSource();
    /// Unless `isAsked`, a model that sorts itself is told only if the column has changed.
    void applySort(bool isAsked);
    bool isSelected(const QModelIndex &item) const;
    void selectByTap(const QModelIndex &item);
    void reportSelection();

    TableHeader &m_header;
    std::vector<TableColumn> m_columns;
    std::map<int, OwnCells> m_ownCells;
    mutable std::optional<std::vector<ShownColumn>> m_shownColumns;
    mutable int m_sampledRows = 0;
    std::vector<ShownColumn> m_earlierColumns;
    ColumnEdges m_edges;
    qreal m_headerHeight = 0;
    qreal m_sideShift = 0;
    bool m_headerIsStale = true;
    bool m_freezes = true;

    QPointer<QAbstractItemModel> m_watched;
    std::vector<QMetaObject::Connection> m_sourceConnections;
    TableSorter *m_sorter = nullptr;
    int m_sortColumn = -1;
    int m_sortedSource = -1; // The model's column by which the rows were last sorted.
    int m_sortRole = Qt::EditRole;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    FrameTask m_resort{*this, Phase::AfterInput};

    SelectionMode m_selectionMode = SelectionMode::Single;
    QSet<QPersistentModelIndex> m_selection;
    QList<int> m_reportedRows;
    FrameTask m_selectionReport{*this, Phase::AfterLayout};
};

} // namespace tactus
