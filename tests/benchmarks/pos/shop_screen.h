#pragma once

#include <benchmarks/peers/scene.h>

#include <tactus/widgets/label.h>
#include <tactus/widgets/scrolling/grid_view.h>

#include <QAbstractListModel>

namespace bench {

/// The shop's products, as they lie in the grid.
class ProductModel : public QAbstractListModel {
public:
    explicit ProductModel(scene::Shop &shop) : m_shop(shop) { }

    int rowCount(const QModelIndex &) const override { return m_shop.count(); }
    /// Like the peers' delegates, tiles read the shop itself.
    QVariant data(const QModelIndex &, int) const override { return {}; }
    void selectCategory(int category);

private:
    scene::Shop &m_shop;
};

/// The scene of peers/scene.h, in stock widgets. Its look is in theme.json.
class ShopScreen : public tactus::Node {
public:
    static tactus::Theme theme();

    explicit ShopScreen(scene::Shop &shop);

private:
    struct CartRow {
        tactus::Label *label;
        tactus::Label *amount;
    };

    void addHeader();
    void addGrid();
    void addCart();
    void showCartRow(int row);

    scene::Shop &m_shop;
    ProductModel m_products{m_shop};
    std::array<QImage, scene::kPhotos> m_photos;
    std::array<CartRow, scene::kCartRows> m_cartRows{};
    tactus::GridView *m_grid = nullptr;
    tactus::Label *m_total = nullptr;
};

} // namespace bench
