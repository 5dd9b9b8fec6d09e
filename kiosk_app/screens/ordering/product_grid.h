#pragma once

#include <shop/orders/till.h>

#include <tactus/widgets/scrolling/grid_view.h>

namespace kiosk {

/// A tile for each product, named after it. It empties itself when the shop changes.
class ProductGrid : public tactus::GridView {
    Q_OBJECT
public:
    ProductGrid(const Till &till, const Cart &cart);

    void setProducts(const QList<int> &productIds);

signals:
    void chosen(int productId);

private:
    class Tile;

    struct Products : QAbstractListModel {
        int rowCount(const QModelIndex & = {}) const override { return int(ids.size()); }
        QVariant data(const QModelIndex &, int) const override { return {}; }
        void reset(const QList<int> &newIds);

        QList<int> ids;
    };

    const Till &m_till;
    Products m_products;
    bool m_hasPictures = false;
};

} // namespace kiosk
