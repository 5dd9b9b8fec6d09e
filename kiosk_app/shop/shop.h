#pragma once

#include <shop/menu_reader.h>

namespace kiosk {

/// Where a shop comes from.
struct ShopSettings {
    QString menuPath;
    QString currencyCode;
    QString name = {}; ///< Empty takes the name of the menu file.
    QLocale locale = {};
    QString encoding = {};
    ChosenColumns columns = {};

    /// The cafe that is built into the program.
    static ShopSettings sample();
};

struct Shop {
    QString name;
    Currency currency;
    QLocale locale;
    Menu menu;

    QString format(Money amount) const { return formatMoney(amount, currency, locale); }
};

struct LoadedShop {
    std::optional<Shop> shop; ///< There is one unless there are errors.
    Problems problems;
};

/// Pictures are looked for beside the menu and in pictures/ there; web addresses are not fetched.
LoadedShop loadShop(const ShopSettings &settings = ShopSettings::sample());

} // namespace kiosk
