#pragma once

#include <shop/menu_index.h>
#include <shop/settings/settings.h>

#include <tactus/theme/theme.h>

namespace kiosk {

/// A shop's settings, and all that they lead to. Cheap to copy.
struct Shop : ShopSettings {
    Currency currency;
    Menu menu;
    MenuIndex index;
    tactus::Theme theme = tactus::Theme::light();

    QString format(Money amount) const { return formatMoney(amount, currency, locale); }
    /// For an order, which may be from before a change of currency.
    QString format(Money amount, const QString &code) const;

    /// The language of the staff and the kitchen.
    const QString &language() const { return languages.first(); }
    /// Any of the shop's own words: a name, size, category, description, option or allergen.
    QString translate(const QString &text, const QString &language) const
    {
        return translations.translate(text, language);
    }
    /// Item::title(), translated.
    QString title(const Item &item, const QString &language) const;

    /// The ids of the products that match, the best first.
    QList<int> search(const QString &query) const { return index.search(query); }
    /// Null if no item has this barcode.
    const Item *findBarcode(const QString &code) const;

    QDateTime localTime(const QDateTime &moment) const { return moment.toTimeZone(timeZone); }
    /// The date on which the business day that holds `moment` began.
    QDate businessDay(const QDateTime &moment) const;
};

struct LoadedShop {
    std::optional<Shop> shop; ///< There is one unless there are errors.
    Problems problems;
    QStringList sources = {}; ///< The files and folders whose change could change the result.
};

/// Pictures are looked for beside the menu and in pictures/ there; web addresses are not fetched.
LoadedShop loadShop(const ShopSettings &settings = ShopSettings::sample());
/// Reads shop.toml, then all that it names. Needs no display.
LoadedShop loadShopFolder(const QString &folder);

/// loadShopFolder() in two steps. The first can take long, and runs on any thread. The second adds
/// fonts, which only the GUI thread may.
LoadedShop loadShopWithoutTheme(const QString &folder);
LoadedShop withTheme(LoadedShop loaded);

} // namespace kiosk
