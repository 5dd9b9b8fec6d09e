// This file decides which of a view's items get rows, and where those rows go.
#include <tactus/widgets/scrolling/item_view.h>

#include <tactus/core/logging.h>
#include <tactus/events/event_system.h>
#include <tactus/events/event_trigger.h>
#include <tactus/events/navigation_search.h>
#include <tactus/scene/scene_private.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/scrolling/axes.h>

namespace tactus {
namespace {

/// Without a minimum cell size, rows that measure as empty would be made by the thousand.
constexpr qreal kSmallestCell = 8;
/// The longest content that the scene can draw, in device pixels.
constexpr qreal kLongestContent = 1e9;
/// When a key moves the selection, the view searches at most this many lines for a control.
constexpr int kLongestKeySearch = 200;

} // namespace

ItemView::ItemView(Qt::Orientation way, bool isGrid, Part part, Part rowPart)
    : Scroller(way), m_layout{.way = way}, m_part(part), m_isGrid(isGrid)
{
    setRows([rowPart] { return std::make_unique<Button>(Text(), rowPart); },
            [](Button &row, const QModelIndex &item) {
                row.setText(item.data().toString());
                row.setIcon(item.data(Qt::DecorationRole).toString());
                row.setInteractable(item.flags().testFlag(Qt::ItemIsEnabled));
            });
}

void ItemView::setCells(const CellSpec &cells)
{
    if (assign(m_spec, cells))
        onContextChanged();
}

void ItemView::setRowSource(std::function<std::unique_ptr<Node>()> make, RowPool::Bind bind)
{
    if (!checkThread())
        return;
    onContextChanged();
    const auto add = [this, make = std::move(make)]() -> Node & {
        std::unique_ptr<Node> made = make();
        made->setGeometry({});
        made->setVisible(false);
        Node *row = &viewport().adopt(std::move(made));
        if (const auto *button = qobject_cast<const Button *>(row)) {
            connect(button, &Button::clicked, this, [this, row] { activate(*row); });
        } else if (!(row->handlerMask() & maskOf(EventType::Click))) {
            EventTrigger::of(*row).on<EventType::Click>([this, row](const PointerEvent &event) {
                const bool hitControl =
                    event.pressTarget != row && row->contains(event.pressTarget);
                if (event.button == PointerButton::Left && !hitControl
                    && row->groupsAllow(&Group::interactable))
                    activate(*row);
            });
        }
        // A row that the application removes is replaced, since its item is still in the model.
        connect(row, &Node::activeChanged, this, [this, row](bool isActive) {
            if (!isActive && row->isVisible())
                rearrange();
        });
        relayout(); // The preferred width comes from the rows.
        return *row;
    };
    m_pool.setSource(add, std::move(bind));
}

void ItemView::rebindRows()
{
    if (!checkThread())
        return;
    if (m_pool.markStale())
        rearrange();
}

void ItemView::activate(const Node &row)
{
    if (const QModelIndex item = indexOf(row); item.isValid())
        TACTUS_EMIT(activated(item));
}

QModelIndex ItemView::indexOf(const Node &node) const
{
    const RowPool::Row *row = m_pool.rowAround(&node);
    return row ? QModelIndex(row->item) : QModelIndex();
}

Node *ItemView::rowOf(const QModelIndex &item) const
{
    for (const RowPool::Row &row : m_pool.rows()) {
        if (row.isLive() && row.item == item.siblingAtColumn(0))
            return row.node;
    }
    return nullptr;
}

void ItemView::ensureVisible(const QModelIndex &item, Motion motion)
{
    if (!checkThread() || !item.isValid() || item.model() != m_model || item.parent().isValid())
        return;
    const bool isLaidOut = isActive() && !rect().isEmpty();
    if (isLaidOut) {
        estimateContentSize();
        reveal(m_layout.rectOf(item.row()), motion);
    }
    continueAfterLayout(
        [this, kept = QPersistentModelIndex(item), motion = isLaidOut ? motion : Motion::Instant] {
            revealItem(kept, motion);
        });
}

void ItemView::revealItem(const QPersistentModelIndex &item, Motion motion)
{
    if (!item.isValid())
        return;
    reveal(m_layout.rectOf(item.row()), motion);
    // The rows that come into view may be larger than any before them, which moves the item.
    continueAfterLayout([this, item, motion, used = m_layout] {
        if (m_layout != used)
            revealItem(item, motion);
    });
}

void ItemView::onContextChanged()
{
    m_measuresAfresh = true;
    m_preferredRowWidth = 0;
    m_pool.markStale(); // The language may have changed, so the rows have to be bound again.
    relayout();
}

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
    layout.cell = {firstKnown({m_spec.width, share}),
                   firstKnown({m_spec.height, m_largestRow.height(), room.height()})};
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

void ItemView::arrangeContent()
{
    m_measuresAfresh |= std::exchange(m_measuredWidth, rect().width()) != rect().width()
        && m_layout.way == Qt::Vertical;
    // Measuring the rows can change the cell size, which changes the rows in view. Repeat until
    // that settles.
    for (int pass = 0; pass < 8; ++pass) {
        adoptLayout(layoutFor(rect().size(), m_largestRow.width()));
        showRows();
        if (!measureRows())
            break;
        relayout();
    }
    for (const RowPool::Row &row : m_pool.rows()) {
        if (row.isLive())
            row.node->setGeometry(mirrored(m_layout.rectOf(row.position)));
    }
    fetchMoreIfNeeded();
}

void ItemView::adoptLayout(const CellLayout &layout)
{
    const qreal position = axes::along(layout.way, offset());
    if (position > 0
        && (layout.pitch() != m_layout.pitch() || layout.perLine != m_layout.perLine)) {
        const int anchor = anchorItem();
        const qreal hidden = (position - m_layout.offsetOf(anchor)) / m_layout.pitch();
        const qreal wanted = layout.offsetOf(anchor) + std::round(hidden * layout.pitch());
        shiftContent(axes::pointOn(layout.way, wanted - position));
    }
    m_layout = layout;

    const qreal scale = scene() ? scene()->scale() : 1;
    const qreal most = std::floor(kLongestContent / scale / layout.pitch()) * layout.perLine;
    const int count = int(std::min<qreal>(modelCount(), most));
    if (std::exchange(m_count, count) != count) {
        relayout();
        if (count < modelCount())
            qCWarning(logGeneral, "The view \"%s\" has room for only the first %d of %d items.",
                      qPrintable(objectName()), count, modelCount());
    }
    setContentSize(layout.sizeFor(count));
}

ItemRange ItemView::itemsInView() const
{
    const Qt::Orientation way = m_layout.way;
    return m_layout.itemsIn(axes::along(way, offset()), axes::along(way, rect().size()), m_count);
}

void ItemView::showRows()
{
    m_inView = itemsInView();
    QVarLengthArray<int, 64> items;
    for (const ItemRange range : {m_inView, m_forKeys}) {
        for (int item = range.first; item < std::min(range.end, m_count); ++item)
            items.append(item);
    }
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

bool ItemView::measureRows()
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

Scroller::Stops ItemView::itemStops(Qt::Orientation, qreal position) const
{
    const qreal before = std::floor(position / m_layout.pitch()) * m_layout.pitch();
    return {before, before + m_layout.pitch()};
}

void ItemView::onScrolled()
{
    if (itemsInView() != m_inView)
        rearrange();
}

void ItemView::prepareMove(const Node *from, Direction direction)
{
    const bool isTab = tactus::isTab(direction);
    const bool isSideways = axisOf(direction) == Qt::Horizontal;
    const RowPool::Row *row = m_pool.rowAround(from);
    if (from && !row)
        return;
    const int item = row ? row->item.row() : 0;
    if (!isTab && isSideways != (m_layout.way == Qt::Horizontal)) {
        showForKeys(m_layout.lineOf(item, m_count));
        return;
    }

    const bool isMirrored = isSideways && layoutDirection() == Qt::RightToLeft;
    const bool goesOn = isMirrored
        != (direction == Direction::Next || direction == Direction::Down
            || direction == Direction::Right);
    // Tab goes to the next item, and an arrow to the next line.
    ItemRange line{m_count, 0};
    if (row)
        line = isTab ? ItemRange{item, item + 1} : m_layout.lineOf(item, m_count);
    for (int tried = 0; tried < kLongestKeySearch; ++tried) {
        const int next = goesOn ? line.end : line.first - 1;
        if (next < 0 || next >= m_count)
            return;
        line = isTab ? ItemRange{next, next + 1} : m_layout.lineOf(next, m_count);
        if (showForKeys(line))
            return;
    }
}

bool ItemView::showForKeys(ItemRange line)
{
    m_forKeys = line;
    rearrange();
    // The key's target depends on where these rows lie, so it cannot wait for the frame's layout.
    ScenePrivate::of(*scene()).layOut();
    m_forKeys = {};
    return std::ranges::any_of(tabStopsIn(viewport()), [&](const Node *control) {
        return line.contains(indexOf(*control).row());
    });
}

} // namespace tactus
