// This file keeps an ItemView in step with changes in its model.
#include <tactus/widgets/scrolling/item_view.h>

#include <tactus/widgets/scrolling/axes.h>
#include <tactus/widgets/selectable.h>

#include <QAbstractProxyModel>

#include <map>

namespace tactus {
namespace {

/// Stands in for the number of items, which lags behind the model until the next layout.
constexpr int kEndless = std::numeric_limits<int>::max();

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
    if (!checkThread() || model == m_source)
        return;
    const CallScope scope;
    m_source = model;
    m_heights = {};
    showThrough(nullptr);
    scrollTo({});
}

void ItemView::showThrough(QAbstractProxyModel *proxy)
{
    m_model = proxy ? proxy : m_source.data();
    watchModel();
    onAllChanged();
}

QModelIndex ItemView::toSource(const QModelIndex &shown) const
{
    if (m_model == m_source)
        return shown;
    const bool canMap = m_source && m_model && shown.model() == m_model;
    return canMap ? static_cast<QAbstractProxyModel &>(*m_model).mapToSource(shown) : QModelIndex();
}

QModelIndex ItemView::fromSource(const QModelIndex &item) const
{
    if (!item.isValid() || item.model() != m_source || !m_model)
        return {};
    return m_model == m_source ? item
                               : static_cast<QAbstractProxyModel &>(*m_model).mapFromSource(item);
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
    watch(model, &Model::rowsMoved, [this](const QModelIndex &parent, int first, int last) {
        onRowsReordered(parent.isValid() ? ItemRange() : ItemRange{first, last + 1});
    });
    watch(model, &Model::layoutChanged, [this] { onRowsReordered(std::nullopt); });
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
    // Whether a row begins a section also depends on the item before it.
    else if (m_pool.markStale(
                 {first.row(), last.row() + (m_hasFrames && last.row() < m_count - 1 ? 2 : 1)}))
        rearrange();
}

int ItemView::modelCount() const
{
    return m_model && m_model->hasIndex(0, 0) ? m_model->rowCount() : 0;
}

int ItemView::anchorItem()
{
    const qreal position = axes::along(m_layout.way, offset());
    const ItemRange line = m_layout.itemsIn(position, 0, kEndless);
    if (!line.contains(m_anchor))
        m_anchor = line.first;
    return m_anchor;
}

/// Scrolls so that the visible items stay in place after a change in the model. `newPositionOf`
/// maps an item's old number to its new one. A held row always stays under the finger. If no row is
/// held, a view that is scrolled to its start stays there, so that new items appear.
void ItemView::moveAnchor(const std::function<int(int)> &newPositionOf, std::optional<int> held,
                          const std::function<void()> &moveHeights)
{
    const bool staysAtStart = !held && axes::along(m_layout.way, offset()) <= 0;
    const int first = anchorItem();
    const int anchor = held.value_or(first);
    const qreal before = m_layout.offsetOf(anchor);
    moveHeights();
    if (staysAtStart)
        return;
    m_anchor = newPositionOf(m_anchor);
    const qreal distance = m_layout.offsetOf(std::max(0, newPositionOf(anchor))) - before;
    if (distance != 0)
        shiftContent(axes::pointOn(m_layout.way, distance));
}

std::optional<int> ItemView::heldItem() const
{
    for (const RowPool::Row &row : m_pool.rows()) {
        if (row.isLive() && holdsAPress(*row.node))
            return row.latestPosition;
    }
    // A finger that pulls the content past its start holds no row in place.
    const std::optional<QPointF> finger = dragPosition();
    if (!finger || axes::along(m_layout.way, offset()) < 0)
        return std::nullopt;
    const qreal room = axes::along(m_layout.way, viewport().rect().size());
    const qreal within = std::clamp<qreal>(axes::along(m_layout.way, *finger), 0, room);
    return m_layout.itemsIn(axes::along(m_layout.way, offset()) + within, 0, kEndless).first;
}

void ItemView::onRowsInserted(const QModelIndex &parent, int first, int last)
{
    if (parent.isValid())
        return;
    const int count = last - first + 1;
    moveAnchor([=](int item) { return item >= first ? item + count : item; }, heldItem(),
               [&] { m_heights.insert(first, count); });
    onItemsChanged();
}

void ItemView::onRowsRemoved(const QModelIndex &parent, int first, int last)
{
    if (parent.isValid())
        return;
    const int count = last - first + 1;
    moveAnchor([=](int item) { return item > last ? item - count : std::min(item, first); },
               heldItem(), [&] { m_heights.remove(first, count); });
    onItemsChanged();
}

/// Scrolls along with the visible items if most of them moved by the same amount. The view does not
/// chase a single item that was sorted to somewhere else.
void ItemView::onRowsReordered(std::optional<ItemRange> moved)
{
    std::map<int, int> votes;
    std::vector<std::pair<int, RowHeights::Height>> heights;
    int voters = 0;
    for (const RowPool::Row &row : m_pool.rows()) {
        if (!row.isLive())
            continue;
        ++votes[row.item.row() - row.latestPosition];
        ++voters;
        if (const auto height = m_heights.find(row.latestPosition))
            heights.emplace_back(row.item.row(), *height);
    }
    // Other remembered heights may now be wrong. They serve as guesses until their rows are shown.
    const auto moveHeights = [&] {
        for (const auto &[item, height] : heights)
            m_heights.set(item, height);
    };
    const auto distanceOf = [this](int before) -> std::optional<int> {
        for (const RowPool::Row &row : m_pool.rows()) {
            if (row.isLive() && row.latestPosition == before)
                return row.item.row() - before;
        }
        return std::nullopt;
    };
    // A held row stays under the finger, unless it moves on its own, as in a sort.
    std::optional<int> held = heldItem();
    std::optional<int> distance = held ? distanceOf(*held) : std::nullopt;
    const auto hasMovedAlone = [&](int item) {
        return (!moved || moved->contains(item)) && distance != distanceOf(item - 1)
            && distance != distanceOf(item + 1);
    };
    if (!held || !distance || hasMovedAlone(*held)) {
        const auto winner =
            std::ranges::find_if(votes, [&](const auto &vote) { return 2 * vote.second > voters; });
        distance = winner != votes.end() ? std::optional(winner->first) : std::nullopt;
        held.reset();
    }
    if (distance)
        moveAnchor([by = *distance](int item) { return item + by; }, held, moveHeights);
    m_pool.markStale();
    onItemsChanged();
}

void ItemView::onAllChanged()
{
    m_pool.markStale();
    onItemsChanged(true);
}

void ItemView::onItemsChanged(bool isNew)
{
    const CallScope scope;
    forgetGoal();
    if (m_hasFrames)
        m_pool.markStale();
    rearrange();
    onModelChanged(isNew);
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
