// This file works out the titles and widths of a TableView's columns, and scrolls them sideways.
#include <tactus/widgets/scrolling/table_view.h>

#include <tactus/scene/scene.h>
#include <tactus/widgets/scrolling/table_cells.h>

namespace tactus {
namespace {

/// Every cell of a row in view is a node, so a model's further columns are left out.
constexpr int kMostColumns = 256;
constexpr qreal kWidestColumn = 100'000;

} // namespace

TableView &TableView::setColumns(const std::vector<TableColumn> &columns)
{
    if (assign(m_columns, columns)) {
        invalidateColumns();
        remakeRows();
    }
    return *this;
}

TableView &TableView::setOwnCells(int column, OwnCells cells)
{
    if (checkThread("setColumnCells")) {
        m_ownCells[column] = std::move(cells);
        invalidateColumns();
        remakeRows();
    }
    return *this;
}

void TableView::setFirstColumnFrozen(bool frozen)
{
    if (assign(m_freezes, frozen))
        rearrange();
}

void TableView::onContextChanged()
{
    invalidateColumns();
    ItemView::onContextChanged();
}

void TableView::invalidateColumns()
{
    m_shownColumns.reset();
    m_earlierColumns.clear();
    widenColumns();
    if (m_sortColumn >= 0)
        m_resort.schedule([this] { applySort(false); });
}

void TableView::widenColumns()
{
    if (m_shownColumns)
        m_earlierColumns = *std::exchange(m_shownColumns, std::nullopt);
    m_headerIsStale = true;
    relayout();
}

const std::vector<TableView::ShownColumn> &TableView::shownColumns() const
{
    if (!m_shownColumns) {
        std::vector<TableColumn> specs = m_columns;
        if (specs.empty() && model())
            specs.resize(std::clamp(model()->columnCount(), 0, kMostColumns));
        m_sampledRows = model() ? std::min(model()->rowCount(), kRowsThatSizeColumns) : 0;
        std::vector<ShownColumn> shown;
        shown.reserve(specs.size());
        for (const TableColumn &spec : specs)
            shown.push_back(resolveColumn(spec, int(shown.size())));
        m_shownColumns = std::move(shown);
    }
    return *m_shownColumns;
}

TableView::ShownColumn TableView::resolveColumn(TableColumn spec, int position) const
{
    const int source = spec.source.value_or(position);
    const bool exists = model() && source >= 0 && source < model()->columnCount();
    const auto itemIn = [&](int row) {
        return exists && model()->hasIndex(row, source) ? model()->index(row, source)
                                                        : QModelIndex();
    };
    spec.source = source;
    spec.sortable &= exists;
    spec.grow = std::isfinite(spec.grow) ? std::max<qreal>(0, spec.grow) : 0;
    if (spec.title == Text() && exists)
        spec.title = displayText(model()->headerData(source, Qt::Horizontal));

    const bool isOwn = m_ownCells.contains(position);
    ShownColumn column{spec};
    column.titleAlign =
        spec.align.value_or(isOwn ? TextAlign::Start : alignmentOf(itemIn(0), itemIn(0).data()));
    const qreal textScale = styleSheet().environment().textScale;
    if (spec.width > 0) {
        column.least = column.preferred =
            std::ceil(std::min(spec.width * textScale, kWidestColumn));
        return column;
    }

    const Style &heading = style("table/heading");
    const Style &cell = style("table/cell");
    const qreal narrow = std::ceil(style("table/column").minSize.width() * textScale);
    qreal widest = heading.sizeFor(spec.title.toString()).width()
        + (spec.sortable ? std::ceil(heading.iconSize) : 0);
    if (isOwn || spec.grow > 0)
        widest = std::max(widest, narrow);
    qreal longestWord = 0;
    for (int i = 0; i < m_sampledRows && !isOwn && spec.grow == 0; ++i) {
        const QModelIndex item =
            itemIn(i < m_sampledRows / 2 ? i : model()->rowCount() - m_sampledRows + i);
        const QString words = displayText(item.data()).left(200);
        const qreal width =
            cell.sizeFor(words).width() + std::ceil(Decoration::of(item, *this, cell).width(cell));
        widest = std::max(widest, width);
        if (!words.contains(u' '))
            longestWord = std::max(longestWord, width);
    }
    column.preferred = std::min(widest, 4 * narrow);
    column.least = std::min(column.preferred, std::max(narrow, std::min(longestWord, 2 * narrow)));
    if (position < std::ssize(m_earlierColumns)) {
        column.preferred = std::max(column.preferred, m_earlierColumns[position].preferred);
        column.least = std::max(column.least, m_earlierColumns[position].least);
    }
    return column;
}

/// Every column gets its least width. What is left first lets text stop wrapping, and then goes to
/// the columns that grow, or else to those that have no width of their own.
TableView::ColumnEdges TableView::edgesFor(qreal width) const
{
    const std::vector<ShownColumn> &columns = shownColumns();
    const bool anyGrows = std::ranges::any_of(
        columns, [](const ShownColumn &column) { return column.spec.grow > 0; });
    const auto shareOf = [anyGrows](const ShownColumn &column) {
        return anyGrows ? column.spec.grow : column.spec.width > 0 ? 0 : column.preferred;
    };
    qreal spare = width;
    qreal wanted = 0;
    qreal shares = 0;
    for (const ShownColumn &column : columns) {
        spare -= column.least;
        wanted += column.preferred - column.least;
        shares += shareOf(column);
    }
    const qreal granted = wanted > 0 ? std::clamp<qreal>(spare / wanted, 0, 1) : 0;
    const qreal perShare = shares > 0 ? std::max<qreal>(0, spare - wanted) / shares : 0;

    ColumnEdges edges;
    qreal end = 0;
    for (const ShownColumn &column : columns) {
        end += std::lerp(column.least, column.preferred, granted) + shareOf(column) * perShare;
        edges.ends.push_back(std::floor(end + 0.01));
    }
    if (m_freezes && end > width + 0.5 && columns.size() > 1 && edges.ends.front() <= width / 2)
        edges.frozenWidth = edges.ends.front();
    return edges;
}

QSizeF TableView::measure(qreal maxWidth) const
{
    qreal width = 0;
    for (const ShownColumn &column : shownColumns())
        width += column.preferred;
    const QSizeF wanted(width, m_headerHeight + ItemView::measure(maxWidth).height());
    return wanted.boundedTo({maxWidth, kUnbounded})
        .boundedTo(scene() ? scene()->size() : QSizeF(0, 0));
}

void TableView::adaptTo(QSizeF)
{
    const ColumnEdges edges = edgesFor(rect().width());
    if (edges.ends.size() != m_edges.ends.size())
        remakeRows();
    if (std::exchange(m_edges, edges) != edges) {
        m_header.line().relayout();
        for (const RowPool::Row &row : pool().rows()) {
            if (row.node)
                static_cast<TableRow &>(*row.node).line().relayout();
        }
    }
    if (std::exchange(m_headerIsStale, false))
        m_header.update(*this);
    setContentWidth(edges.ends.empty() ? 0 : edges.ends.back());
    const qreal height = std::ceil(m_header.preferredSize(rect().width()).height());
    m_header.setGeometry({0, 0, rect().width(), height});
    if (std::exchange(m_headerHeight, height) != height)
        relayout();
}

void TableView::shiftNodes(QPointF shift)
{
    viewport().setContentOffset({0, shift.y()});
    if (std::exchange(m_sideShift, shift.x()) == shift.x())
        return;
    m_header.line().scroll();
    for (const RowPool::Row &row : pool().rows()) {
        if (row.node)
            static_cast<TableRow &>(*row.node).line().scroll();
    }
}

/// Revealing a row never scrolls sideways. A control in a cell does that through `revealColumn`.
QRectF TableView::uncovered(QRectF area) const
{
    return {destination().x(), area.y(), viewport().rect().width(), area.height()};
}

void TableView::revealColumn(size_t column)
{
    if (column >= m_edges.ends.size())
        return;
    const qreal x = std::min(std::max(destination().x(), m_edges.ends[column] - rect().width()),
                             m_edges.startOf(column) - m_edges.frozenWidth);
    if (x != destination().x())
        scrollBy(Qt::Horizontal, x - destination().x(), Motion::Animated);
}

} // namespace tactus
