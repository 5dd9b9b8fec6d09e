// This file keeps an ItemView in step with changes in its model.
#include <tactus/widgets/scrolling/item_view.h>

#include <tactus/widgets/scrolling/axes.h>
#include <tactus/widgets/selectable.h>

#include <QAbstractProxyModel>

#include <map>

namespace tactus {
namespace {

bool holdsAPress(const Node &node)
{
    const auto *control = qobject_cast<const Selectable *>(&node);
    return (control && control->isPressed())
        || std::ranges::any_of(node.allChildNodes(),
                               [](const Node *child) { return holdsAPress(*child); });
}

int sourceRowCount(const QAbstractItemModel *model)
{
    while (const auto *proxy = qobject_cast<const QAbstractProxyModel *>(model))
        model = proxy->sourceModel();
    return model ? model->rowCount() : 0;
}

} // namespace

void ItemView::setModel(QAbstractItemModel *model)
{
    if (!checkThread() || model == m_model)
        return;
    m_model = model;
    watchModel();
    onAllChanged();
    scrollTo({});
}

void ItemView::watchModel()
{
    using Model = QAbstractItemModel;
    for (const QMetaObject::Connection &connection : std::exchange(m_connections, {}))
        disconnect(connection);
    const auto watch = [this](const auto *model, auto signal, auto slot) {
        m_connections.push_back(connect(model, signal, this, slot));
    };
    const Model *model = m_model;
    if (!model)
        return;
    watch(model, &Model::dataChanged, &ItemView::onDataChanged);
    watch(model, &Model::rowsInserted, &ItemView::onRowsInserted);
    watch(model, &Model::rowsRemoved, &ItemView::onRowsRemoved);
    watch(model, &Model::rowsMoved, &ItemView::onRowsReordered);
    watch(model, &Model::layoutChanged, &ItemView::onRowsReordered);
    watch(model, &Model::columnsInserted, &ItemView::onAllChanged);
    watch(model, &Model::columnsRemoved, &ItemView::onAllChanged);
    watch(model, &Model::columnsMoved, &ItemView::onAllChanged);
    watch(model, &Model::modelReset, &ItemView::onAllChanged);
    // A proxy model emits no signal when its source is destroyed, so watch the whole chain.
    while (model) {
        watch(model, &Model::destroyed, &ItemView::onAllChanged);
        const auto *proxy = qobject_cast<const QAbstractProxyModel *>(model);
        if (proxy)
            watch(proxy, &QAbstractProxyModel::sourceModelChanged, &ItemView::watchModel);
        model = proxy ? proxy->sourceModel() : nullptr;
    }
}

void ItemView::onDataChanged(const QModelIndex &first, const QModelIndex &last)
{
    // By convention, an invalid range means that any item may have changed.
    if (!first.isValid() || !last.isValid())
        rebindRows();
    else if (m_pool.markStale({first.row(), last.row() + 1}))
        rearrange();
}

int ItemView::modelCount() const
{
    return m_model && m_model->hasIndex(0, 0) ? m_model->rowCount() : 0;
}

int ItemView::anchorItem()
{
    // Do not limit this by `m_count`, which lags behind the model until the next layout.
    const qreal position = axes::along(m_layout.way, offset());
    const ItemRange line = m_layout.itemsIn(position, 0, std::numeric_limits<int>::max());
    if (!line.contains(m_anchor))
        m_anchor = line.first;
    return m_anchor;
}

/// Scrolls so that the visible items stay in place after a change in the model. `newPositionOf`
/// maps an item's old number to its new one. A pressed row always stays under the finger. If no row
/// is pressed, a view that is scrolled to its start stays there, so that new items appear.
void ItemView::moveAnchor(const std::function<int(int)> &newPositionOf, std::optional<int> pressed)
{
    if (!pressed && axes::along(m_layout.way, offset()) <= 0)
        return;
    const int before = pressed.value_or(anchorItem());
    const int after = std::max(0, newPositionOf(before));
    m_anchor = newPositionOf(m_anchor);
    shiftContent(axes::pointOn(m_layout.way, m_layout.offsetOf(after) - m_layout.offsetOf(before)));
}

std::optional<int> ItemView::pressedItem() const
{
    for (const RowPool::Row &row : m_pool.rows()) {
        if (row.isLive() && holdsAPress(*row.node))
            return row.item.row();
    }
    return std::nullopt;
}

void ItemView::onRowsInserted(const QModelIndex &parent, int first, int last)
{
    if (parent.isValid())
        return;
    const int count = last - first + 1;
    const auto inserted = [=](int item) { return item >= first ? item + count : item; };
    std::optional<int> pressed = pressedItem();
    if (pressed > last)
        *pressed -= count;
    moveAnchor(inserted, pressed);
    onItemsChanged();
}

void ItemView::onRowsRemoved(const QModelIndex &parent, int first, int last)
{
    if (parent.isValid())
        return;
    const int count = last - first + 1;
    const auto removed = [=](int item) {
        return item > last ? item - count : std::min(item, first);
    };
    std::optional<int> pressed = pressedItem();
    if (pressed >= first)
        *pressed += count;
    moveAnchor(removed, pressed);
    onItemsChanged();
}

/// Scrolls along with the visible items if most of them moved by the same amount. The view does not
/// chase a single item that was sorted to somewhere else.
void ItemView::onRowsReordered()
{
    std::map<int, int> votes;
    int voters = 0;
    for (const RowPool::Row &row : m_pool.rows()) {
        if (row.isLive()) {
            ++votes[row.item.row() - row.latestPosition];
            ++voters;
        }
    }
    for (const auto &vote : votes) {
        if (2 * vote.second > voters)
            moveAnchor([&](int item) { return item + vote.first; }, std::nullopt);
    }
    onAllChanged();
}

void ItemView::onAllChanged()
{
    m_pool.markStale();
    onItemsChanged();
}

void ItemView::onItemsChanged()
{
    rearrange();
    m_pool.followItems(m_model);
}

void ItemView::fetchMoreIfNeeded()
{
    const int inView = m_inView.end - m_inView.first;
    if (!m_model || m_count - m_inView.end > inView || !m_model->canFetchMore({}))
        return;
    // One batch is fetched in each frame, so that a model without end cannot freeze the screen.
    m_fetch.startFrames([this] {
        m_fetch.stop();
        const int before = sourceRowCount(m_model);
        if (m_model && m_model->canFetchMore({}))
            m_model->fetchMore({});
        // A filtering proxy emits no signal if it rejects all the new rows, so check for more here.
        if (sourceRowCount(m_model) > before)
            rearrange();
    });
}

} // namespace tactus
