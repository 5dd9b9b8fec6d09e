#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>
#include <tactus/widgets/scrolling/cell_layout.h>

#include <QAbstractItemModel>

namespace tactus {

/// The nodes that show a model's items. A row stays with its item for as long as that is wanted,
/// wherever the model moves it. Live rows are visible children of the parent, in the model's order;
/// spare ones are hidden.
class TACTUS_EXPORT RowPool {
public:
    /// Adds a row to the parent.
    using Make = std::function<Node &()>;
    using Bind = std::function<void(Node &, const QModelIndex &)>;

    struct Row {
        QPointer<Node> node;
        QPersistentModelIndex item; ///< Invalid once the row has lost it.
        int position = -1; ///< The item's number when last bound; -1 in a spare row.
        int latestPosition = -1; ///< The same as of the last `followItems`.
        bool isStale = false;

        bool isLive() const { return node && item.isValid(); }
    };

    explicit RowPool(Node &parent) : m_parent(parent) { }

    /// Destroys the rows that it has.
    void setSource(Make make, Bind bind);
    const std::vector<Row> &rows() const { return m_rows; }
    /// The live row that `node` is or lies in, if any.
    const Row *rowAround(const Node *node) const;

    /// Has the rows of these items bound again by the next `show`. False if there are none.
    bool markStale(ItemRange items = {0, std::numeric_limits<int>::max()});
    /// Notes where the items have gone, and takes press and selection from the rows whose items are
    /// no longer at the top level of `model`.
    void followItems(const QAbstractItemModel *model);
    /// Gives these items, in rising order, a bound row each, and hides the other rows.
    void show(const QAbstractItemModel *model, std::span<const int> items);

private:
    void forgetDepartedRows();
    void bind(size_t row, const QModelIndex &item);
    void putAfter(Node &node, const Node *previous, bool hasMoved);

    Node &m_parent;
    Make m_make;
    Bind m_bind;
    std::vector<Row> m_rows;
};

} // namespace tactus
