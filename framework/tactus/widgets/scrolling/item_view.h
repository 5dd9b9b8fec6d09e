#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/scrolling/row_pool.h>
#include <tactus/widgets/scrolling/scroller.h>

class QAbstractProxyModel;

namespace tactus {

class RowFrame;

/// The base class of ListView, GridView and TableView. It shows the top-level items of a model. It
/// makes nodes, called rows, only for the items in view, and recycles them as it scrolls. Its
/// preferred size is that of its content, up to the size of the scene.
///
/// The rows catch up with a change in the model by the next `Scene::sync()`, and the items in view
/// stay where they are. A row that is recycled for another item loses its press and its selection.
/// A row that keeps its item keeps both.
class TACTUS_EXPORT ItemView : public Scroller {
    Q_OBJECT

public:
    QAbstractItemModel *model() const { return m_source; }
    /// Shows `model`, scrolled to its start. The view does not own it, and it may be destroyed
    /// first.
    void setModel(QAbstractItemModel *model);

    const CellSpec &cells() const { return m_spec; }
    void setCells(const CellSpec &cells);

    /// Sets the kind of node that shows an item. Each row is made as `add<T>(props)` would make it,
    /// and `bind(T &, const QModelIndex &)` fills it with an item's data.
    ///
    /// Rows are recycled, so `bind` must set everything that depends on the item, and must not
    /// connect signals. It runs during layout. If it throws, the row is hidden.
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

    /// Use this overload if the row class has a member function `bind(const QModelIndex &)`.
    template <std::derived_from<Node> T>
    void setRows(const Props &props = {})
    {
        setRows<T>(props, &T::bind);
    }

    /// Use this overload to make the rows yourself. `make()` returns a `std::unique_ptr` to a node.
    template <std::invocable Make, typename Bind>
    void setRows(Make make, Bind bind)
    {
        using Made = typename std::invoke_result_t<Make>::element_type;
        setRowSource(std::move(make), [bind](Node &row, const QModelIndex &item) mutable {
            std::invoke(bind, static_cast<Made &>(row), item);
        });
    }

    /// Binds all rows again by the next sync. Call it when rows show data from outside the model,
    /// and that data has changed. The rows keep their press and selection.
    void rebindRows();

    /// Returns the item of the row that is or contains `node`, or an invalid index if there is
    /// none.
    QModelIndex indexOf(const Node &node) const;
    /// Returns the row that showed `item` at the last sync, or null if the item is out of view.
    Node *rowOf(const QModelIndex &item) const;

    using Scroller::ensureVisible;
    /// Scrolls `item` into view. If the view is hidden, it scrolls when it is next shown.
    void ensureVisible(const QModelIndex &item, Motion motion = Motion::Instant);

signals:
    /// Emitted when a row is clicked, if the row is a Button or has no click handler of its own.
    void activated(const QModelIndex &item);

protected:
    /// The theme's `part` gives the gap and the padding, and `rowPart` styles the default rows.
    ItemView(Qt::Orientation way, bool isGrid, Part part, Part rowPart);
    /// Makes a vertical list that also scrolls sideways, beneath `header`. It has no default rows.
    ItemView(Part part, std::unique_ptr<Node> header);

    /// Shows the items in the order of `proxy`, whose source has to be `model()`. The public
    /// functions go on using the indexes of `model()`. Pass null to show the model directly.
    void showThrough(QAbstractProxyModel *proxy);
    const CellLayout &cellLayout() const { return m_layout; }
    const RowPool &pool() const { return m_pool; }
    int itemCount() const { return m_count; }
    /// Sets how far the content reaches sideways. The rows still have the width of the view.
    void setContentWidth(qreal width) { m_contentWidth = width; }
    /// Keeps a row for `item`, however far it is scrolled out of view.
    void keepRowFor(const QModelIndex &item) { m_kept = item; }
    /// Destroys all rows, so that they are made again.
    void remakeRows();

    /// Returns a frame for a new row, or null if it needs none.
    virtual std::unique_ptr<RowFrame> makeFrame();
    /// Called at the end of each layout.
    virtual void onRowsPlaced() { }
    /// Called after items were added, removed or reordered. `isNew` says that the model was
    /// replaced or reset, or that its columns changed.
    virtual void onModelChanged(bool /*isNew*/) { }

    QSizeF measure(qreal maxWidth) const override;
    Semantics describe() const override { return {QAccessible::List}; }
    void onContextChanged() override;
    void onScrolled() override;

private:
    /// An item that stays in place while the layout changes around it.
    struct Anchor {
        int item;
        qreal offset; ///< The offset that brings its row to the start of the view.
        bool isHeld;
    };

    void arrangeContent() override;
    void estimateContentSize() override { setContentSize(contentSizeFor(modelCount())); }
    Stops itemStops(Qt::Orientation orientation, qreal position) const override;
    void onContentResized() override;
    void prepareMove(const Node *from, Direction direction) override;

    void setRowSource(std::function<std::unique_ptr<Node>()> make, RowPool::Bind bind);
    Node &addRow();
    void revealItem(const QPersistentModelIndex &item, Motion motion);
    void activate(const Node &row);
    CellLayout layoutFor(QSizeF size, qreal widestRow) const;
    QSizeF contentSizeFor(int count) const;
    bool hasOwnHeights() const { return !m_isGrid && m_layout.way == Qt::Vertical; }
    std::optional<Anchor> anchorOn(std::optional<int> item, bool isHeld) const;
    void adoptLayout(const std::optional<Anchor> &anchor);
    ItemRange itemsInView() const;
    void showRows();
    void placeRows();
    /// These measure the rows, and return whether that changes the layout.
    bool measureLargestRow();
    bool measureEachRow();
    RowHeights::Height heightOf(const Node &row) const;
    /// Makes rows for the items in `line`, and returns whether they hold a control that keys can
    /// select.
    bool showForKeys(ItemRange line);

    void watchModel();
    int modelCount() const;
    QModelIndex toSource(const QModelIndex &shown) const;
    QModelIndex fromSource(const QModelIndex &item) const;
    int anchorItem();
    /// Returns the item under a finger, by its number before any change that is being handled.
    std::optional<int> heldItem() const;
    void moveAnchor(const std::function<int(int)> &newPositionOf, std::optional<int> held,
                    const std::function<void()> &moveHeights);
    void onDataChanged(const QModelIndex &first, const QModelIndex &last);
    void onRowsInserted(const QModelIndex &parent, int first, int last);
    void onRowsRemoved(const QModelIndex &parent, int first, int last);
    /// `moved` has the old numbers of the items that were moved, if the model has named them.
    void onRowsReordered(std::optional<ItemRange> moved);
    void onAllChanged();
    void onItemsChanged(bool isNew = false);
    void fetchMoreIfNeeded();

    QPointer<QAbstractItemModel> m_source;
    QPointer<QAbstractItemModel> m_model; // This is the source, or a proxy over it.
    std::vector<QMetaObject::Connection> m_connections;
    RowPool m_pool{viewport()};
    std::function<std::unique_ptr<Node>()> m_make;
    RowPool::Bind m_bind;
    CellSpec m_spec;
    RowHeights m_heights;
    CellLayout m_layout;
    Part m_part;
    bool m_isGrid;
    bool m_measuresAfresh = true;
    bool m_hasFrames = false;
    int m_count = 0;
    int m_reportedCount = 0;
    qreal m_contentWidth = 0;
    QPersistentModelIndex m_kept;
    // An item in the first visible line. It stays in place when the model or the layout changes.
    int m_anchor = 0;
    ItemRange m_inView;
    ItemRange m_forKeys;
    // The largest row so far, in the dimensions that the CellSpec leaves automatic.
    QSizeF m_largestRow{0, 0};
    qreal m_measuredWidth = 0;
    mutable qreal m_preferredRowWidth = 0;
    Timer m_fetch = makeTimer();
};

} // namespace tactus
