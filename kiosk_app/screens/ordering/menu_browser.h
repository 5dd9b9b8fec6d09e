#pragma once

#include <screens/ordering/product_grid.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/scrolling/list_view.h>
#include <tactus/widgets/text_entry/text_field.h>
#include <tactus/widgets/toggle.h>

#include <QStringListModel>

namespace kiosk {

/// Lets the user find a product in the cart's catalog, by category or by searching.
class MenuBrowser : public tactus::Column {
    Q_OBJECT
public:
    MenuBrowser(const Availability &availability, const Cart &cart);

signals:
    void chosen(int productId);

private:
    class CategoryTab;

    void adaptTo(QSizeF room) override;
    void showCatalog();
    void showCategory(int category);
    void showProducts();
    tactus::Text categoryName(int category) const;

    const Cart &m_cart;
    QStringListModel m_categories;
    int m_category = 0;

    tactus::Row &m_body;
    tactus::ListView &m_rail;
    tactus::Column &m_shelf;
    tactus::Row &m_header;
    tactus::Label &m_title;
    tactus::TextField &m_search;
    tactus::Button &m_clearSearch;
    ProductGrid &m_grid;
    tactus::Label &m_nothingFound;
};

} // namespace kiosk
