#pragma once

#include <screens/ordering/cart_list.h>
#include <screens/ordering/menu_browser.h>
#include <screens/ordering/totals.h>

#include <tactus/layout/linear_layout.h>

namespace kiosk {

/// Shows the menu with the cart beside it, or below it on a narrow screen.
class MenuPage : public tactus::Column {
    Q_OBJECT
public:
    MenuPage(const Availability &availability, Cart &cart);

signals:
    void productChosen(int productId);
    void editRequested(const QModelIndex &row);
    void reviewRequested();

private:
    void adaptTo(QSizeF room) override;
    void refresh();

    const Cart &m_cart;
    MenuBrowser &m_browser;
    tactus::Column &m_panel;
    tactus::Row &m_heading;
    CartList &m_lines;
    AddedTaxNote &m_tax;
    tactus::Column &m_checkout;
    tactus::Row &m_sum;
    tactus::Label &m_count;
    tactus::Label &m_total;
    tactus::Button &m_review;
};

} // namespace kiosk
