#pragma once

#include <tactus/core/export.h>
#include <tactus/events/handlers.h>

namespace tactus {

/// One node that paints many small targets, such as seats or tables, and has a raycaster of its own
/// to tell them apart. A subclass says where they are, and calls `repaint()` when their state
/// changes, or `relayout()` when their number or places do.
///
/// Each item acts as a button does: the first finger on it owns it, and a release on it activates
/// it, unless the map has moved meanwhile. For keys and assistive technology, a cursor stands on
/// the current item. Items are never mirrored, and their captions ignore the text scale, so put the
/// map in a ZoomView.
class TACTUS_EXPORT ItemMap : public Node,
                              private HoverHandler,
                              private PressHandler,
                              private ClickHandler {
    Q_OBJECT

public:
    struct Item {
        QRectF rect;
        QString caption{};
        bool isChecked = false;
        bool isEnabled = true;
    };

    ItemMap();

    virtual int itemCount() const = 0;
    /// Asked only for an index below `itemCount()`, as is the next.
    virtual Item item(int index) const = 0;
    /// For assistive technology, such as "Row C, seat 7".
    virtual QString itemName(int index) const { return item(index).caption; }
    /// The raycaster's question: the item at a point of the map, or -1. This one takes the last
    /// whose rectangle holds the point. Override it for other shapes, or to calculate the answer.
    virtual int itemAt(QPointF local) const;

    /// Where the cursor stands; -1 without items.
    int currentItem() const { return std::min(m_current, itemCount() - 1); }
    /// Ignores an index that no item has.
    void setCurrentItem(int index);

    bool perform(Semantics::Action action) override;

signals:
    /// By a tap, a click, Enter or assistive technology. Never for a disabled item.
    void activated(int index);

protected:
    /// The theme's "map/item" in the item's state.
    const Style &itemStyle(int index) const;

    /// A box and a caption for each item.
    void paint(Painter &painter) const override;
    /// Room for all items, with as much after them as before.
    QSizeF measure(qreal maxWidth) const override;
    void arrange() override;
    Semantics describe() const override;
    void onActivated() override;
    void onDeactivated() override;
    void onContextChanged() override { repaint(); }

private:
    class Cursor;

    struct Press {
        int pointer;
        int item;
        QTransform toScene;
        bool isInside = true;
    };

    bool canActivate(int index) const;
    void activate(int index);
    int itemOf(const Hit &hit) const { return hit.node == this ? hit.item : -1; }
    void follow(const PointerEvent &event, int item);

    void onPointerMove(PointerEvent &event) override { follow(event, itemOf(event.hit)); }
    void onExit(PointerEvent &event) override { follow(event, -1); }
    void onDown(PointerEvent &event) override;
    void onUp(PointerEvent &event) override;
    void onClick(PointerEvent &event) override;

    Cursor *m_cursor;
    QPointer<Raycaster> m_raycaster;
    std::vector<Press> m_presses;
    int m_current = 0;
    int m_hovered = -1;
};

} // namespace tactus
