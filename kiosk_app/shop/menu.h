#pragma once

#include <shop/money.h>

#include <QList>

namespace kiosk {

/// One thing to buy. Each size of a drink is an item, and names need not be unique.
struct Item {
    int id = 0; ///< Its index in Menu::items.
    QString name;
    QString variant;
    QString category;
    QString description;
    QString picture; ///< As the menu has it; loadShop() makes it a path that exists, or empty.
    QString barcode;
    std::optional<QStringList> allergens; ///< No value means unknown; an empty list means none.
    Money price;

    /// "Latte (Large)", or the name alone.
    QString title() const { return variant.isEmpty() ? name : name + " (" + variant + ')'; }

    friend bool operator==(const Item &, const Item &) = default;
};

struct Category {
    QString name; ///< Empty for the items that have none.
    QList<int> itemIds;
};

/// Items and categories are in the order of the file.
struct Menu {
    QList<Item> items;
    QList<Category> categories;
};

} // namespace kiosk
