#include <shop_files/menu_file/grouping.h>

#include <QHash>
#include <QSet>

namespace kiosk {
namespace {

QString caseless(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KC).toCaseFolded();
}

/// Groups the items by category. Names that differ only in letter case are one category, which
/// keeps the first spelling.
void groupByCategory(Menu &menu)
{
    QHash<QString, qsizetype> indexes;
    for (Item &item : menu.items) {
        const QString key = caseless(item.category);
        if (!indexes.contains(key)) {
            indexes.insert(key, menu.categories.size());
            menu.categories.append({item.category, {}});
        }
        Category &category = menu.categories[indexes.value(key)];
        category.itemIds.append(item.id);
        item.category = category.name;
    }
}

/// Groups a category's items into products by name. If a name and a variant both repeat, the second
/// item starts a new product.
void groupByProduct(Menu &menu, Category &category)
{
    QHash<QString, int> productByName;
    QSet<std::pair<int, QString>> variants;
    for (const int id : std::as_const(category.itemIds)) {
        Item &item = menu.items[id];
        const QString name = caseless(item.name);
        item.productId = productByName.value(name, -1);
        if (item.productId < 0 || variants.contains({item.productId, item.variant})) {
            item.productId = productByName[name] = int(menu.products.size());
            menu.products.append({item.productId, {}, item.price});
            category.productIds << item.productId;
        }
        variants.insert({item.productId, item.variant});
        Product &product = menu.products[item.productId];
        product.itemIds << id;
        product.lowestPrice.minor = std::min(product.lowestPrice.minor, item.price.minor);
    }
}

} // namespace

Menu groupItems(QList<Item> items)
{
    Menu menu{std::move(items), {}, {}};
    for (int id = 0; id < menu.items.size(); ++id)
        menu.items[id].id = id;
    groupByCategory(menu);
    for (Category &category : menu.categories)
        groupByProduct(menu, category);
    return menu;
}

} // namespace kiosk
