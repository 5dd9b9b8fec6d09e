#include <benchmarks/pos/shop_screen.h>

#include <tactus/widgets/button.h>
#include <tactus/widgets/image.h>
#include <tactus/widgets/panel.h>
#include <tactus/widgets/toggle.h>

namespace bench {
namespace {

using tactus::Label;

QRectF areaOf(scene::Rect rect)
{
    return QRect(rect.x, rect.y, rect.w, rect.h);
}

/// A label centres its capitals, which in Inter are 0.727 em high.
Label &addLabel(tactus::Node &parent, const char *variant, const scene::Text &place,
                const QString &text = {}, int down = 0)
{
    const qreal middle = place.baseline + down - 0.727 * place.pixelSize / 2;
    const QRectF line(place.x, middle - place.pixelSize, place.w, 2 * place.pixelSize);
    return parent.add<Label>({.variant = variant, .geometry = line}, text);
}

class ProductTile : public tactus::Button {
public:
    tactus::Image &photo = add<tactus::Image>({.geometry = areaOf(scene::kPhoto)});
    Label &name = addLabel(*this, "", scene::kName);
    Label &price = addLabel(*this, "price", scene::kPrice);
};

} // namespace

void ProductModel::selectCategory(int category)
{
    beginResetModel();
    m_shop.selectCategory(category);
    endResetModel();
}

tactus::Theme ShopScreen::theme()
{
    return tactus::Theme::load(QStringLiteral(":/bench/theme.json")).value();
}

ShopScreen::ShopScreen(scene::Shop &shop) : m_shop(shop)
{
    for (int id = 0; id < scene::kPhotos; ++id) {
        m_photos[id] = QImage(reinterpret_cast<const uchar *>(shop.photo(id)), scene::kPhoto.w,
                              scene::kPhoto.h, QImage::Format_RGB32);
    }
    addHeader();
    addGrid();
    addCart();
}

void ShopScreen::addHeader()
{
    auto &header = add<tactus::Panel>({.variant = "header", .geometry = areaOf(scene::kHeader)});
    addLabel(header, "brand", scene::kTitle, "Corner Market");
    auto *categories = new tactus::ToggleGroup(this);
    for (int i = 0; i < std::ssize(scene::kTabs); ++i) {
        auto &tab = header.add<tactus::Toggle>(
            {.variant = "category", .geometry = areaOf(scene::tabRect(i))}, scene::kTabs[i]);
        tab.setChecked(i == 0);
        tab.setToggleGroup(categories);
        connect(&tab, &tactus::Toggle::toggled, this, [this, i](bool checked) {
            if (checked) {
                m_products.selectCategory(i);
                m_grid->scrollTo({0, 0});
            }
        });
    }
}

void ShopScreen::addGrid()
{
    using scene::kTile;
    m_grid = &add<tactus::GridView>(
        {.geometry = areaOf(scene::kGrid)}, m_products,
        tactus::CellSpec{.columns = scene::kColumns,
                         .width = kTile.w,
                         .height = kTile.h,
                         .gap = scene::kCellW - kTile.w,
                         .padding = QMarginsF(kTile.x, kTile.y, kTile.x, 0)});
    m_grid->setIndicator(tactus::Scroller::Indicator::Never);
    m_grid->setRows<ProductTile>(
        {.variant = "product"}, [this](ProductTile &tile, const QModelIndex &item) {
            tile.photo.setImage(m_photos[m_shop.photoId(item.row())]);
            tile.name.setText(QString::fromStdString(m_shop.name(item.row())));
            tile.price.setText(QString::fromStdString(m_shop.price(item.row())));
        });
    connect(m_grid, &tactus::GridView::activated, this,
            [this](const QModelIndex &item) { showCartRow(m_shop.add(item.row())); });
}

void ShopScreen::addCart()
{
    auto &cart = add<tactus::Panel>({.geometry = areaOf(scene::kCart)});
    addLabel(cart, "title", scene::kCartTitle, "Order");
    addLabel(cart, "title", scene::kTotalLabel, "Total");
    m_total = &addLabel(cart, "total", scene::kTotal);
    for (int row = 0; row < scene::kCartRows; ++row) {
        const int down = row * scene::kCartPitch;
        m_cartRows[row] = {&addLabel(cart, "", scene::kRowLabel, {}, down),
                           &addLabel(cart, "amount", scene::kRowAmount, {}, down)};
        showCartRow(row);
    }
    add<tactus::Button>({.variant = "pay", .geometry = areaOf(scene::kPay)}, "Pay");
}

void ShopScreen::showCartRow(int row)
{
    m_cartRows[row].label->setText(QString::fromStdString(m_shop.rowLabel(row)));
    m_cartRows[row].amount->setText(QString::fromStdString(m_shop.rowAmount(row)));
    m_total->setText(QString::fromStdString(m_shop.total()));
}

} // namespace bench
