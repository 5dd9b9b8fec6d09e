#pragma once

#include <screens/ordering/dish_picture.h>
#include <screens/ordering/pickers.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/scrolling/scroll_view.h>

namespace kiosk {

/// Shows one product with its sizes, options and allergens. The line can be added to the cart only
/// once all required choices have been made.
class ItemPage : public tactus::Column {
    Q_OBJECT
public:
    /// Starts a new line, in the first size that is on sale.
    ItemPage(const Availability &availability, Cart &cart, const Product &product);
    /// Starts a new line, in the size of `item`.
    ItemPage(const Availability &availability, Cart &cart, const Item &item);
    /// Edits an existing line of the cart.
    ItemPage(const Availability &availability, Cart &cart, const QModelIndex &row);

    static QString cartIsFullNotice() { return tr("That is more than one order can hold."); }

signals:
    /// Emitted when the line has been put in the cart, or the user has gone back without it.
    void finished();

private:
    ItemPage(const Availability &availability, Cart &cart, CartLine line, const QModelIndex &row);

    void addIntroduction();
    void addActions();
    void addOptionPickers();
    void adaptTo(QSizeF room) override;
    void refresh();
    void confirm();

    const Availability &m_availability;
    Cart &m_cart;
    CartLine m_line;
    QPersistentModelIndex m_row;
    QList<OptionGroup> m_shownGroups;

    tactus::Row &m_body;
    DishPicture &m_sidePicture;
    tactus::ScrollView &m_scroller;
    tactus::Column &m_details;
    DishPicture &m_topPicture;
    bool m_hasPicture = false;
    tactus::Label *m_description = nullptr;
    tactus::Label *m_allergens = nullptr;
    SizePicker *m_sizePicker = nullptr;
    QList<OptionPicker *> m_optionPickers;
    tactus::Button *m_confirm = nullptr;
};

} // namespace kiosk
