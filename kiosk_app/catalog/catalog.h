#pragma once

#include <catalog/menu_index.h>
#include <catalog/shop_config.h>

#include <QUuid>

namespace kiosk {

/// A snapshot of a shop's menu and settings, as loaded from its files at one time. Copies share
/// their data, so copying is cheap.
struct Catalog : ShopConfig {
    Currency currency;
    Menu menu;
    MenuIndex index;
    /// Identifies this snapshot. Its copies have the same value, and no other catalog does.
    QUuid edition = QUuid::createUuid();

    QString format(Money amount) const { return formatMoney(amount, currency, locale); }
    /// Returns the currency that `code` names, or the shop's own if the code is unknown.
    Currency currencyOf(const QString &code) const;
    /// Formats an amount in the currency `code`. Use it for an order, which may date from before
    /// the shop changed its currency.
    QString format(Money amount, const QString &code) const;

    /// Returns the shop's main language, which the staff screens and kitchen tickets use.
    const QString &language() const { return languages.first(); }
    /// Translates any text from the shop's files, such as a name, size, category, description,
    /// option or allergen.
    QString translate(const QString &text, const QString &language) const
    {
        return translations.translate(text, language);
    }
    /// Returns Item::title() in `language`.
    QString title(const Item &item, const QString &language) const;

    /// Returns the ids of the products that match `query`, best match first.
    QList<int> search(const QString &query) const { return index.search(query); }
    /// Returns the item with this barcode, or null if there is none.
    const Item *findBarcode(const QString &code) const;

    QDateTime localTime(const QDateTime &moment) const { return moment.toTimeZone(timeZone); }
    /// Returns the business day that contains `moment`, as the date on which that day began.
    QDate businessDay(const QDateTime &moment) const;
};

} // namespace kiosk
