#pragma once

#include <catalog/availability.h>
#include <screens/ordering/list_model.h>

#include <tactus/widgets/scrolling/grid_view.h>

namespace kiosk {

/// Shows a tile for each product. A tile's object name is the product's name. The grid is emptied
/// when the cart's catalog changes.
class ProductGrid : public tactus::GridView {
    Q_OBJECT
public:
    ProductGrid(const Availability &availability, const Cart &cart);

    void setProducts(const QList<int> &productIds);

signals:
    void chosen(int productId);

private:
    class Tile;

    const Cart &m_cart;
    ListModel<int> m_products;
    bool m_hasPictures = false;
};

} // namespace kiosk
