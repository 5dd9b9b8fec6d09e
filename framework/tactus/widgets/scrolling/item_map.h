#pragma once

#include <tactus/core/export.h>
#include <tactus/events/handlers.h>

namespace tactus {

/// A single node that paints many small tap targets, such as the seats in a seating plan. A
/// subclass says where the items are. It calls `repaint()` when their state changes, and
/// `relayout()` when their number or positions change.
///
/// Each item behaves like a button. The first finger on it owns it, and lifting that finger on the
/// item activates it, unless the map has moved in the meantime. Keys and assistive technology move
/// a cursor from item to item. Items are never mirrored, and their captions ignore the text scale,
/// so put the map in a ZoomView to let users enlarge it.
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
    /// Returns an item. This and `itemName` are called only with an index below `itemCount()`.
    virtual Item item(int index) const = 0;
    /// Returns the name that assistive technology reads out, such as "Row C, seat 7".
    virtual QString itemName(int index) const { return item(index).caption; }
    /// Returns the item at a point of the map, or -1. By default this is the last item whose
    /// rectangle contains the point. Override it for other shapes, or for a faster lookup.
    virtual int itemAt(QPointF local) const;

    /// Returns the item that the keyboard cursor is on, or -1 if there are no items.
    int currentItem() const { return std::min(m_current, itemCount() - 1); }
    /// Moves the keyboard cursor. An index that is out of range is ignored.
    void setCurrentItem(int index);

    bool perform(Semantics::Action action) override;

signals:
    /// Emitted when an enabled item is activated by a tap, a click, Enter or assistive technology.
    void activated(int index);

protected:
    /// Returns the theme's "map/item" style for the item's current state.
    const Style &itemStyle(int index) const;

    /// Paints a box and a caption for each item.
    void paint(Painter &painter) const override;
    /// Returns a size that holds all items, with right and bottom margins equal to the left and
    /// top.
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
