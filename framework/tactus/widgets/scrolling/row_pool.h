#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>
#include <tactus/widgets/scrolling/cell_layout.h>

#include <QAbstractItemModel>

namespace tactus {

/// Makes and recycles the nodes, called rows, that show a model's items. A row keeps its item for
/// as long as the item is shown, even if the model moves it. The rows in use ("live" rows) are
/// visible children of the parent, in the model's order. Spare rows are hidden.
class TACTUS_EXPORT RowPool {
public:
    /// A function that makes a row and adds it to the parent.
    using Make = std::function<Node &()>;
    using Bind = std::function<void(Node &, const QModelIndex &)>;

    struct Row {
        QPointer<Node> node;
        QPersistentModelIndex item; ///< This is invalid while the row has no item.
        /// The item's number when the row was last bound, or -1 for a spare row.
        int position = -1;
        int latestPosition = -1; ///< The item's number as of the last `followItems` or binding.
        bool isStale = false;

        bool isLive() const { return node && item.isValid(); }
    };

    explicit RowPool(Node &parent) : m_parent(parent) { }

    /// Sets how rows are made and bound, and destroys all existing rows.
    void setSource(Make make, Bind bind);
    const std::vector<Row> &rows() const { return m_rows; }
    /// Returns the live row that is or contains `node`, or null.
    const Row *rowAround(const Node *node) const;

    /// Marks the rows of these items to be bound again by the next `show`. Returns whether any row
    /// is now waiting for that.
    bool markStale(ItemRange items = {0, std::numeric_limits<int>::max()});
    /// Records each item's new position after a change in `model`. If an item is no longer at the
    /// model's top level, its row loses its press and its selection.
    void followItems(const QAbstractItemModel *model);
    /// Gives each of `items` a bound row, and hides the other rows. `items` must be in rising
    /// order.
    void show(const QAbstractItemModel *model, std::span<const int> items);

private:
    void forgetDepartedRows();
    void bind(size_t row, const QModelIndex &item);
    void putAfter(Node &node, const Node *previous, bool hasMoved);

    Node &m_parent;
    Make m_make;
    std::shared_ptr<Bind> m_bind;
    std::vector<Row> m_rows;
};

} // namespace tactus
