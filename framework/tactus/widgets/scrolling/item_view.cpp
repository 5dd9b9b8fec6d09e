// This file makes an ItemView's rows, and finds them for the application and for keys.
#include <tactus/widgets/scrolling/item_view.h>

#include <tactus/events/event_system.h>
#include <tactus/events/event_trigger.h>
#include <tactus/events/navigation_search.h>
#include <tactus/scene/scene_private.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/scrolling/axes.h>
#include <tactus/widgets/scrolling/item_look.h>
#include <tactus/widgets/scrolling/row_frame.h>

namespace tactus {
namespace {

/// When a key moves the selection, the view searches at most this many lines for a control.
constexpr int kLongestKeySearch = 200;

} // namespace

ItemView::ItemView(Qt::Orientation way, bool isGrid, Part part, Part rowPart)
    : Scroller(way), m_layout{.way = way}, m_part(part), m_isGrid(isGrid)
{
    showMoreAtEdges();
    setRows([rowPart] { return std::make_unique<ItemButton>(rowPart); }, &ItemButton::bind);
}

ItemView::ItemView(Part part, std::unique_ptr<Node> header)
    : Scroller(Qt::Horizontal | Qt::Vertical, std::move(header)), m_part(part), m_isGrid(false)
{
    showMoreAtEdges();
    lockDragsToAxis();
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
    m_make = std::move(make);
    m_bind = std::move(bind);
    remakeRows();
}

void ItemView::remakeRows()
{
    ItemView::onContextChanged();
    m_hasFrames = false;
    m_pool.setSource([this]() -> Node & { return addRow(); },
                     [this, bind = m_bind](Node &node, const QModelIndex &shown) {
                         const QModelIndex item = toSource(shown);
                         auto *frame = m_hasFrames ? static_cast<RowFrame *>(&node) : nullptr;
                         if (frame)
                             frame->bind(item);
                         if (Node *row = frame ? frame->row() : &node)
                             bind(*row, item);
                     });
}

std::unique_ptr<RowFrame> ItemView::makeFrame()
{
    return nullptr;
}

Node &ItemView::addRow()
{
    const auto make = m_make; // It may call setRows.
    std::unique_ptr<Node> made = make();
    Node *row = made.get();
    if (const auto *button = qobject_cast<const Button *>(row)) {
        connect(button, &Button::clicked, this, [this, row] { activate(*row); });
    } else if (!(row->handlerMask() & maskOf(EventType::Click))) {
        EventTrigger::of(*row).on<EventType::Click>([this, row](const PointerEvent &event) {
            const bool hitControl = event.pressTarget != row && row->contains(event.pressTarget);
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
    if (std::unique_ptr<RowFrame> frame = makeFrame()) {
        frame->setRow(std::move(made));
        made = std::move(frame);
        m_hasFrames = true;
    }
    // A row that stays in flow tells the viewport when it wants another height.
    if (!hasOwnHeights())
        made->setGeometry({});
    made->setVisible(false);
    relayout(); // The preferred width comes from the rows.
    return viewport().adopt(std::move(made));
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
    return row ? toSource(row->item) : QModelIndex();
}

Node *ItemView::rowOf(const QModelIndex &item) const
{
    const QModelIndex shown = fromSource(item.siblingAtColumn(0));
    for (const RowPool::Row &row : m_pool.rows()) {
        if (row.isLive() && row.item == shown)
            return m_hasFrames ? static_cast<const RowFrame &>(*row.node).row() : row.node.data();
    }
    return nullptr;
}

void ItemView::ensureVisible(const QModelIndex &item, Motion motion)
{
    if (!checkThread() || !fromSource(item).isValid() || item.parent().isValid())
        return;
    const QPersistentModelIndex shown = fromSource(item);
    const bool isLaidOut = isActive() && !rect().isEmpty();
    continueAfterLayout([this, shown, motion = isLaidOut ? motion : Motion::Instant] {
        revealItem(shown, motion);
    });
    if (isLaidOut) {
        estimateContentSize();
        revealItem(shown, motion);
    }
}

void ItemView::revealItem(const QPersistentModelIndex &item, Motion motion)
{
    if (!item.isValid())
        return;
    // The item ends up at the edge through which it comes in, whatever the rows turn out to
    // measure.
    const Qt::Orientation way = m_layout.way;
    const qreal travel =
        axes::along(way, offsetRevealing(m_layout.rectOf(item.row()), offset()) - offset());
    const auto goal = [this, item, travel, way] {
        if (!item.isValid())
            return destination();
        const qreal back = travel > 0 ? -axes::along(way, offset()) : axes::along(way, maxOffset());
        return offsetRevealing(m_layout.rectOf(item.row()),
                               offset() + axes::pointOn(way, travel == 0 ? 0 : back));
    };
    scrollToGoal(goal, motion);
}

void ItemView::onContextChanged()
{
    m_measuresAfresh = true;
    m_preferredRowWidth = 0;
    m_pool.markStale(); // The language may have changed, so the rows have to be bound again.
    relayout();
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
        const RowPool::Row *row = m_pool.rowAround(control);
        return row && line.contains(row->item.row());
    });
}

} // namespace tactus
