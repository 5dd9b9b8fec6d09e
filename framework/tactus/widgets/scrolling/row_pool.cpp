#include <tactus/widgets/scrolling/row_pool.h>

#include <tactus/events/event_system.h>
#include <tactus/widgets/selectable.h>

namespace tactus {
namespace {

constexpr size_t kNoRow = std::numeric_limits<size_t>::max();

void releaseRow(Node *row)
{
    EventSystem *events = row ? EventSystem::of(*row) : nullptr;
    if (!events)
        return;
    events->cancelPointers(*row);
    if (row->contains(events->selected()))
        events->select(nullptr);
}

void finishTransitionsIn(Node &node)
{
    if (auto *control = qobject_cast<Selectable *>(&node))
        control->finishTransition();
    for (Node *child : node.allChildNodes())
        finishTransitionsIn(*child);
}

} // namespace

void RowPool::setSource(Make make, Bind bind)
{
    m_make = std::move(make);
    m_bind = std::make_shared<Bind>(std::move(bind));
    m_rows.clear();
    m_parent.destroyChildren();
}

const RowPool::Row *RowPool::rowAround(const Node *node) const
{
    while (node && node->parentNode() != &m_parent)
        node = node->parentNode();
    const auto found = std::ranges::find_if(
        m_rows, [node](const Row &row) { return row.node == node && row.isLive(); });
    return found == m_rows.end() ? nullptr : &*found;
}

bool RowPool::markStale(ItemRange items)
{
    for (Row &row : m_rows)
        row.isStale |= items.contains(row.item.row());
    return std::ranges::any_of(m_rows, &Row::isStale);
}

void RowPool::followItems(const QAbstractItemModel *model)
{
    QVarLengthArray<Node *, 64> withoutItem;
    for (Row &row : m_rows) {
        const QModelIndex item = row.item;
        row.latestPosition = item.row();
        if (item.isValid() && item.model() == model && item.column() == 0
            && !item.parent().isValid())
            continue;
        row.item = QModelIndex();
        if (row.position >= 0)
            withoutItem.append(row.node);
    }
    for (Node *node : withoutItem)
        releaseRow(node);
}

/// Forgets the rows that the application has destroyed or moved to another parent.
void RowPool::forgetDepartedRows()
{
    const std::span<Node *const> children = m_parent.childNodes();
    if (children.size() != m_rows.size()) {
        std::erase_if(m_rows, [&](const Row &row) {
            return std::ranges::find(children, row.node.data()) == children.end();
        });
    }
}

void RowPool::show(const QAbstractItemModel *model, std::span<const int> items)
{
    forgetDepartedRows();
    QVarLengthArray<size_t, 64> chosen(std::ssize(items));
    std::ranges::fill(chosen, kNoRow);
    const auto claim = [&](int item, size_t row) {
        const auto found = std::ranges::lower_bound(items, item);
        if (found == items.end() || *found != item || chosen[found - items.begin()] != kNoRow)
            return false;
        chosen[found - items.begin()] = row;
        return true;
    };
    for (size_t i = 0; i < m_rows.size(); ++i) {
        if (m_rows[i].item.isValid() && !claim(m_rows[i].item.row(), i)) {
            m_rows[i].item = QModelIndex();
            releaseRow(m_rows[i].node);
        }
    }
    // A row that lost its item takes the item that is now at its old position. This way no row
    // moves when the model is reset.
    QVarLengthArray<size_t, 64> free;
    for (size_t i = 0; i < m_rows.size(); ++i) {
        if (!m_rows[i].item.isValid() && !claim(m_rows[i].position, i))
            free.insert(m_rows[i].position < 0 ? free.begin() : free.end(), i);
    }

    // A `bind` that turns the event loop may see the model deleted, or the rows replaced.
    const QPointer<const QAbstractItemModel> source(model);
    const auto bindAtStart = m_bind;
    QPointer<Node> previous;
    for (qsizetype slot = 0; slot < chosen.size(); ++slot) {
        if (chosen[slot] == kNoRow && free.isEmpty()) {
            Node *made = nullptr;
            callGuarded("Making a row", [&] { made = &m_make(); });
            if (!made)
                continue;
            free.append(m_rows.size());
            m_rows.push_back({made, {}});
        }
        if (chosen[slot] == kNoRow) {
            chosen[slot] = free.back();
            free.removeLast();
        }
        const Row &row = m_rows.at(chosen[slot]);
        const QPointer<Node> node = row.node;
        if (!node)
            continue;
        putAfter(*node, previous, !row.item.isValid() && row.position != items[slot]);
        if (row.isStale || !row.item.isValid() || row.position != items[slot])
            bind(chosen[slot], model->index(items[slot], 0));
        if (!source || m_bind != bindAtStart)
            return;
        previous = node;
    }
    for (const size_t spare : free) {
        m_rows.at(spare) = {m_rows.at(spare).node, {}};
        if (Node *node = m_rows[spare].node)
            node->setVisible(false);
    }
}

void RowPool::bind(size_t row, const QModelIndex &item)
{
    Node *node = m_rows[row].node;
    const bool isAnotherItem = !m_rows[row].item.isValid();
    m_rows[row] = {node, item, item.row(), item.row(), false};
    // A row whose binding fails would go on showing its previous item, so it is hidden.
    bool isBound = false;
    callGuarded("Binding a row", [&] {
        if (item.isValid())
            (*m_bind)(*node, item);
        isBound = item.isValid();
    });
    if (node->isVisible() && isAnotherItem)
        finishTransitionsIn(*node);
    node->setVisible(isBound);
}

/// Keeps the rows in the model's order within the tree, which is the order that Tab and screen
/// readers follow.
void RowPool::putAfter(Node &node, const Node *previous, bool hasMoved)
{
    const std::span<Node *const> children = m_parent.childNodes();
    const qsizetype own = std::ranges::find(children, &node) - children.begin();
    const qsizetype before =
        previous ? std::ranges::find(children, previous) - children.begin() : -1;
    if (own < before)
        node.moveTo(m_parent, before);
    else if (hasMoved && own != before + 1)
        node.moveTo(m_parent, before + 1);
}

} // namespace tactus
