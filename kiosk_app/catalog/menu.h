#pragma once

#include <catalog/terms.h>

namespace kiosk {

/// A list of allergens. An empty list means that there are none. std::nullopt means that they are
/// unknown, and the customer is told to ask staff.
using Allergens = std::optional<QStringList>;

/// The tax rates that apply to an item. Each rate is charged on the net price.
struct TaxClass {
    static constexpr int kMaxRates = 4;

    QList<TaxRate> eatIn = {};
    QList<TaxRate> takeAway = {};
    QString id = {}; ///< The class's key in MenuTerms::taxClasses.

    const QList<TaxRate> &rates(Dining dining) const
    {
        return dining == Dining::EatIn ? eatIn : takeAway;
    }

    bool operator==(const TaxClass &) const = default;
};

/// A choice that goes with an item, such as oat milk.
struct Option {
    QString groupId;
    QString name;
    Money price = {}; ///< The surcharge on top of the item's price.
    Allergens allergens = {};
    bool isDefault = false;

    bool operator==(const Option &) const = default;
};

struct OptionGroup {
    QString id;
    QString name;
    int minimum = 0;
    int maximum = 1;
    QList<Option> options = {};

    bool operator==(const OptionGroup &) const = default;
};

/// One thing that can be bought. Each size of a drink is a separate item, and names need not be
/// unique.
struct Item {
    int id = 0; ///< The item's index in Menu::items.
    int productId = 0;
    QString name;
    QString variant;
    QString category;
    QString description;
    /// The menu reader gives the name as it is in the menu file. loadShop() replaces that with the
    /// path of an existing file, or with an empty string.
    QString picture;
    QString barcode;
    Allergens allergens;
    Money price;
    QList<OptionGroup> optionGroups;
    TaxClass tax;
    QString sku = {}; ///< The owner's own code for the item, if the menu has a column for that.
    /// A key that stays the same when the item is renamed. The order store assigns it.
    QString key = {};

    /// Returns the name with the size, such as "Latte (Large)", or the name alone if there is no
    /// size.
    QString title() const { return titleOf(name, variant); }
    static QString titleOf(const QString &name, const QString &variant)
    {
        return variant.isEmpty() ? name : name + " (" + variant + ')';
    }

    bool operator==(const Item &) const = default;
};

/// One tile on the menu screen. It groups the items of a category that have the same name and
/// differ in their variant, such as the sizes of a drink.
struct Product {
    int id = 0; ///< The product's index in Menu::products.
    /// There is at least one item. If there are several, one of them may have no variant.
    QList<int> itemIds;
    Money lowestPrice;

    bool hasSizes() const { return itemIds.size() > 1; }
};

struct Category {
    QString name; ///< The name is empty for the items that have no category.
    QList<int> itemIds;
    QList<int> productIds = {};
};

/// A shop's menu. All three lists keep the order of the menu file.
struct Menu {
    QList<Item> items;
    QList<Product> products;
    QList<Category> categories;

    /// Returns the product's first item, which supplies its name, picture and description.
    const Item &firstItem(int productId) const { return items[products[productId].itemIds[0]]; }
};

} // namespace kiosk
