// This file decides which of a view's items get rows, and where those rows go.
#include <tactus/widgets/scrolling/item_view.h>

#include <tactus/core/logging.h>
#include <tactus/events/event_system.h>
#include <tactus/widgets/scrolling/axes.h>
#include <tactus/widgets/scrolling/row_frame.h>

namespace tactus {
namespace {

/// Without a minimum cell size, rows that measure as empty would be made by the thousand.
constexpr qreal kSmallestCell = 8;
/// The longest content that the scene can draw, in device pixels.
constexpr qreal kLongestContent = 1e9;
/// Each round of measuring adds at least one row, so this fills any screen.
constexpr int kMostMeasuringRounds = 300;

qreal longestContent(const Node &view)
{
    return kLongestContent / (view.scene() ? view.scene()->scale() : 1);
}

} // namespace

CellLayout ItemView::layoutFor(QSizeF size, qreal widestRow) const
{
    CellLayout layout{.way = m_layout.way};
    layout.gap =
        std::max<qreal>(0, m_spec.gap ? styleSheet().pixels(*m_spec.gap) : style(m_part).gap);
    layout.padding = m_spec.padding.value_or(style(m_part).padding);
    const QSizeF room = size.shrunkBy(layout.padding);
    const qreal minWidth = m_spec.minWidth * styleSheet().environment().textScale;
    // Until a row has been measured, a cell is taken to fill the view.
    const auto firstKnown = [](std::initializer_list<qreal> lengths) {
        const auto *known = std::ranges::find_if(lengths, [](qreal length) { return length > 0; });
        return std::max(known == lengths.end() ? 0 : *known, kSmallestCell);
    };

    if (layout.way == Qt::Horizontal) {
        layout.cell = {firstKnown({m_spec.width, std::max(minWidth, widestRow), room.width()}),
                       firstKnown({m_spec.height, room.height()})};
        return layout;
    }
    if (m_isGrid) {
        const qreal least = firstKnown({m_spec.width, minWidth, widestRow, room.width()});
        const int fitting = int((room.width() + layout.gap + 0.01) / (least + layout.gap));
        layout.perLine = m_spec.columns > 0 ? m_spec.columns : std::max(1, fitting);
    }
    const qreal share = (room.width() + layout.gap) / layout.perLine - layout.gap;
    layout.heights = hasOwnHeights() ? &m_heights : nullptr;
    // A few tall rows at the start must not make the others seem too many to draw.
    const qreal tallest = std::floor(longestContent(*this) / (modelCount() + 1.0) - layout.gap);
    const qreal measured = layout.heights
        ? std::min(m_heights.typical(), std::max(tallest, stepLength()))
        : m_largestRow.height();
    layout.cell = {firstKnown({m_spec.width, share}),
                   firstKnown({m_spec.height, measured, room.height()})};
    return layout;
}

QSizeF ItemView::measure(qreal maxWidth) const
{
    if (m_spec.width <= 0) {
        for (const RowPool::Row &row : m_pool.rows()) {
            if (row.isLive())
                m_preferredRowWidth =
                    std::max(m_preferredRowWidth, row.node->preferredSize().width());
        }
    }
    const QSizeF limit = scene() ? scene()->size().boundedTo({maxWidth, kUnbounded}) : QSizeF(0, 0);
    CellLayout layout = layoutFor({limit.width(), 0}, m_largestRow.width());
    if (layout.way == Qt::Horizontal && m_spec.height <= 0)
        layout.cell.setHeight(m_largestRow.height());
    else if (layout.way == Qt::Vertical && !m_isGrid && m_spec.width <= 0)
        layout.cell.setWidth(m_preferredRowWidth);
    return layout.sizeFor(m_count).boundedTo(limit);
}

QSizeF ItemView::contentSizeFor(int count) const
{
    const QSizeF size = m_layout.sizeFor(count);
    return orientations() == m_layout.way ? size : QSizeF(m_contentWidth, size.height());
}

void ItemView::arrangeContent()
{
    // A viewport that is out of flow keeps a row's change of size from reaching the page.
    viewport().setGeometry(mirrored(rect().marginsRemoved(padding())));
    m_measuresAfresh |= std::exchange(m_measuredWidth, rect().width()) != rect().width()
        && m_layout.way == Qt::Vertical;
    const auto wantedSize = [this] {
        return m_layout.sizeFor(m_count).boundedTo(scene() ? scene()->size() : QSizeF());
    };
    const QSizeF wantedBefore = wantedSize();

    // What the user holds stays in place, or else the first row that was in view already.
    const std::optional<int> held = heldItem();
    std::optional<int> anchor = held;
    if (!held && axes::along(m_layout.way, offset()) > 0) {
        const ItemRange inView = itemsInView();
        for (const RowPool::Row &row : m_pool.rows()) {
            if (hasOwnHeights() && row.isLive() && inView.contains(row.item.row()))
                anchor = std::min(row.item.row(), anchor.value_or(row.item.row()));
        }
        anchor = anchor ? *anchor : anchorItem();
    }

    // Measuring the rows can change the layout, which changes the rows in view. Repeat until that
    // settles.
    const std::optional<Anchor> first = anchorOn(anchor, held.has_value());
    const qreal firstOffset = axes::along(m_layout.way, offset());
    adoptLayout(first);
    for (int round = 0; round < kMostMeasuringRounds; ++round) {
        showRows();
        std::optional<Anchor> before = anchorOn(anchor, held.has_value());
        // An end of the content that was only estimated may have pushed the held row away.
        if (held)
            before->offset = first->offset + axes::along(m_layout.way, offset()) - firstOffset;
        if (!(hasOwnHeights() ? measureEachRow() : measureLargestRow()))
            break;
        adoptLayout(before);
        if (!hasOwnHeights())
            relayout();
    }
    if (wantedSize() != wantedBefore)
        relayout();
    if (m_count < modelCount() && std::exchange(m_reportedCount, modelCount()) != modelCount())
        qCWarning(logGeneral, "The view \"%s\" has room for only the first %d of %d items.",
                  qPrintable(objectName()), m_count, modelCount());
    placeRows();
    onRowsPlaced();
    fetchMoreIfNeeded();
}

void ItemView::placeRows()
{
    for (const RowPool::Row &row : m_pool.rows()) {
        if (row.isLive())
            place(*row.node, m_layout.rectOf(row.position));
    }
}

std::optional<ItemView::Anchor> ItemView::anchorOn(std::optional<int> item, bool isHeld) const
{
    if (!item)
        return std::nullopt;
    return Anchor{*item, m_layout.offsetOf(*item) + m_layout.leadOf(*item), isHeld};
}

void ItemView::adoptLayout(const std::optional<Anchor> &anchor)
{
    const CellLayout layout = layoutFor(viewport().rect().size(), m_largestRow.width());
    qreal shift = 0;
    if (anchor) {
        shift = layout.offsetOf(anchor->item) + layout.leadOf(anchor->item) - anchor->offset;
        // When all cells grow or shrink, the same fraction of the first one stays hidden.
        if (!layout.heights && !anchor->isHeld && layout.pitch() != m_layout.pitch()) {
            const qreal hidden = axes::along(layout.way, offset()) - anchor->offset;
            shift += std::round(hidden / m_layout.pitch() * layout.pitch()) - hidden;
        }
    }
    m_layout = layout;

    const qreal most = std::floor(longestContent(*this) / layout.pitch()) * layout.perLine;
    const int count = int(std::min<qreal>(modelCount(), most));
    if (std::exchange(m_count, count) != count)
        relayout();
    correctContent(axes::pointOn(layout.way, shift), contentSizeFor(count));
}

ItemRange ItemView::itemsInView() const
{
    const Qt::Orientation way = m_layout.way;
    return m_layout.itemsIn(axes::along(way, offset()), axes::along(way, viewport().rect().size()),
                            m_count);
}

void ItemView::showRows()
{
    for (size_t i = 0; m_hasFrames && i < m_pool.rows().size(); ++i) {
        if (auto *frame = static_cast<RowFrame *>(m_pool.rows()[i].node.data());
            frame && !frame->row())
            frame->destroy();
    }
    m_inView = itemsInView();
    QVarLengthArray<int, 64> items;
    for (const ItemRange range : {m_inView, m_forKeys}) {
        for (int item = range.first; item < std::min(range.end, m_count); ++item)
            items.append(item);
    }
    if (m_kept.isValid() && m_kept.model() == m_model && m_kept.row() < m_count)
        items.append(m_kept.row());
    // Keep the row that has the keyboard selection, however far it is scrolled out of view.
    const EventSystem *events = EventSystem::of(*this);
    const Node *selected = events ? events->selected() : nullptr;
    if (selected
        && (events->highlights().selection || selected->handlerMask() & maskOf(EventType::Key))) {
        if (const RowPool::Row *row = m_pool.rowAround(selected); row && row->item.row() < m_count)
            items.append(row->item.row());
    }
    std::ranges::sort(items);
    m_pool.show(m_model, {items.begin(), std::unique(items.begin(), items.end())});
}

RowHeights::Height ItemView::heightOf(const Node &row) const
{
    const qreal width = m_layout.cell.width();
    const qreal lead = m_hasFrames ? static_cast<const RowFrame &>(row).lead(width) : 0;
    const qreal total =
        m_spec.height > 0 ? lead + m_spec.height : std::ceil(row.preferredSize(width).height());
    return {total > kSmallestCell ? std::min(total, kLongestContent) : kSmallestCell, lead};
}

bool ItemView::measureEachRow()
{
    const auto record = [this] {
        bool isNews = false;
        for (const RowPool::Row &row : m_pool.rows()) {
            if (row.isLive())
                isNews |= m_heights.set(row.position, heightOf(*row.node));
        }
        return isNews;
    };
    const bool isNews = record();
    // If a new width or theme has changed these rows, it has changed the others too.
    if (m_count > 0 && std::exchange(m_measuresAfresh, false) && isNews) {
        m_heights = {};
        record();
    }
    return isNews;
}

void ItemView::onContentResized()
{
    const auto hasChanged = [this](const RowPool::Row &row) {
        return row.isLive() && m_heights.find(row.position) != heightOf(*row.node);
    };
    if (hasOwnHeights() && std::ranges::any_of(m_pool.rows(), hasChanged))
        rearrange();
}

bool ItemView::measureLargestRow()
{
    const bool widthIsOpen = m_spec.width <= 0
        && (m_layout.way == Qt::Horizontal
            || (m_isGrid && m_spec.columns <= 0 && m_spec.minWidth <= 0));
    if (m_count == 0 || (!widthIsOpen && m_spec.height > 0))
        return false;
    QSizeF largest = std::exchange(m_measuresAfresh, false) ? QSizeF(0, 0) : m_largestRow;
    for (const RowPool::Row &row : m_pool.rows()) {
        if (row.isLive() && widthIsOpen)
            largest.rwidth() =
                std::max(largest.width(), std::ceil(row.node->preferredSize().width()));
    }
    const qreal width = layoutFor(rect().size(), largest.width()).cell.width();
    for (const RowPool::Row &row : m_pool.rows()) {
        if (row.isLive() && m_spec.height <= 0) {
            const qreal height = std::ceil(row.node->preferredSize(width).height());
            largest.setHeight(std::max({largest.height(), height, kSmallestCell}));
        }
    }
    return std::exchange(m_largestRow, largest) != largest;
}

Scroller::Stops ItemView::itemStops(Qt::Orientation orientation, qreal position) const
{
    if (orientation != m_layout.way)
        return {position, position};
    const int item = m_layout.itemAt(position);
    return {m_layout.offsetOf(item), m_layout.offsetOf(item + m_layout.perLine)};
}

void ItemView::onScrolled()
{
    if (itemsInView() != m_inView)
        rearrange();
}

} // namespace tactus
