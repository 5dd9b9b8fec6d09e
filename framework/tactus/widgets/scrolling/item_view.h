#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/scrolling/row_pool.h>
#include <tactus/widgets/scrolling/scroller.h>

namespace tactus {

/// What ListView and GridView share. It shows the top-level rows of a model, with nodes for only
/// those in view, and keeps nothing for the others. It prefers the size of its content, up to that
/// of the scene.
///
/// Rows follow the model by the next `Scene::sync()`, and what is in view stays in place. A row
/// that is given another item loses its press and its selection; one that keeps its item keeps
/// them.
class TACTUS_EXPORT ItemView : public Scroller {
    Q_OBJECT

public:
    QAbstractItemModel *model() const { return m_model; }
    /// Shows it from the start. The model is not owned, and may be destroyed first.
    void setModel(QAbstractItemModel *model);

    const CellSpec &cells() const { return m_spec; }
    void setCells(const CellSpec &cells);

    /// Makes each row as `add<T>(props)` would, and has `bind(T &, const QModelIndex &)` show an
    /// item in it. A row is bound many times, so `bind` has to set all that depends on the item,
    /// and connect nothing. It runs during layout. If it throws, the row is left out.
    template <std::derived_from<Node> T, std::invocable<T &, const QModelIndex &> Bind>
    void setRows(const Props &props, Bind bind)
    {
        setRows(
            [props] {
                auto row = std::make_unique<T>();
                row->apply(props);
                return row;
            },
            std::move(bind));
    }

    template <std::derived_from<Node> T, std::invocable<T &, const QModelIndex &> Bind>
    void setRows(Bind bind)
    {
        setRows<T>(Props(), std::move(bind));
    }

    /// For a row with a member `bind(const QModelIndex &)`.
    template <std::derived_from<Node> T>
    void setRows(const Props &props = {})
    {
        setRows<T>(props, &T::bind);
    }

    /// With rows from `make()`, which returns a `std::unique_ptr` to any kind of node.
    template <std::invocable Make, typename Bind>
    void setRows(Make make, Bind bind)
    {
        using Made = typename std::invoke_result_t<Make>::element_type;
        setRowSource(std::move(make), [bind](Node &row, const QModelIndex &item) mutable {
            std::invoke(bind, static_cast<Made &>(row), item);
        });
    }

    /// Binds the rows again by the next sync, for when they show something that is not the model's.
    /// They keep their press and selection.
    void rebindRows();

    /// The item of the row that `node` is or lies in. Invalid if there is none.
    QModelIndex indexOf(const Node &node) const;
    /// The row that shows `item` as of the last sync. Null if it is out of view.
    Node *rowOf(const QModelIndex &item) const;

    using Scroller::ensureVisible;
    /// A hidden view does so when it shows.
    void ensureVisible(const QModelIndex &item, Motion motion = Motion::Instant);

signals:
    /// A row was clicked: a Button, or a node that does not handle clicks itself.
    void activated(const QModelIndex &item);

protected:
    /// `part` gives the gap and padding, and `rowPart` styles the rows that it makes by default.
    ItemView(Qt::Orientation way, bool isGrid, Part part, Part rowPart);

    QSizeF measure(qreal maxWidth) const override;
    Semantics describe() const override { return {QAccessible::List}; }
    void onContextChanged() override;

private:
    void arrangeContent() override;
    void estimateContentSize() override { setContentSize(m_layout.sizeFor(modelCount())); }
    Stops itemStops(Qt::Orientation orientation, qreal position) const override;
    void onScrolled() override;
    void prepareMove(const Node *from, Direction direction) override;

    void setRowSource(std::function<std::unique_ptr<Node>()> make, RowPool::Bind bind);
    void revealItem(const QPersistentModelIndex &item, Motion motion);
    void activate(const Node &row);
    CellLayout layoutFor(QSizeF size, qreal widestRow) const;
    void adoptLayout(const CellLayout &layout);
    ItemRange itemsInView() const;
    void showRows();
    /// Whether the size of the largest row has changed.
    bool measureRows();
    /// Has `line` live, and tells whether keys could select anything in it.
    bool showForKeys(ItemRange line);

    void watchModel();
    int modelCount() const;
    int anchorItem();
    void moveAnchor(const std::function<int(int)> &newPositionOf, std::optional<int> pressed);
    std::optional<int> pressedItem() const;
    void onDataChanged(const QModelIndex &first, const QModelIndex &last);
    void onRowsInserted(const QModelIndex &parent, int first, int last);
    void onRowsRemoved(const QModelIndex &parent, int first, int last);
    void onRowsReordered();
    void onAllChanged();
    void onItemsChanged();
    void fetchMoreIfNeeded();

    QPointer<QAbstractItemModel> m_model;
    std::vector<QMetaObject::Connection> m_connections;
    RowPool m_pool{viewport()};
    CellSpec m_spec;
    CellLayout m_layout;
    Part m_part;
    bool m_isGrid;
    bool m_measuresAfresh = true;
    int m_count = 0;
    int m_anchor = 0; // An item of the first line in view, which stays in place.
    ItemRange m_inView;
    ItemRange m_forKeys;
    QSizeF m_largestRow{0, 0}; // Of the sides that the spec leaves open.
    qreal m_measuredWidth = 0;
    mutable qreal m_preferredRowWidth = 0;
    Timer m_fetch = makeTimer();
};

} // namespace tactus
