#pragma once

#include <catalog/menu_terms.h>
#include <catalog/translations.h>
#include <shop_files/menu_file/columns.h>

#include <QDateTime>

namespace kiosk {

struct MenuOptions {
    Currency currency;
    /// The encoding of a file that has no byte-order mark. An empty string means UTF-8.
    QString encoding = {};
    ChosenColumns columns = {};
    /// If this is not set, the columns for option groups and tax classes are not read.
    std::optional<MenuTerms> terms = {};
    /// The current time in the shop's time zone, which decides whether a sale is on.
    QDateTime now = QDateTime::currentDateTime();
};

struct MenuReading {
    /// The menu, which has at least one item. It is not set if there are errors.
    std::optional<Menu> menu;
    QString layout; ///< The kind of file, such as "plain" or "Square".
    Translations translations;
    QList<int> rows; ///< The row number of each item.
    /// The next time at which a date in the menu passes, so that it has to be read again. It is
    /// invalid if there is none.
    QDateTime validUntil;
    Problems problems;
};

/// Reads a menu from a plain CSV sheet or another till's export; see docs/menu.md. The time that it
/// takes is linear in the size of the input.
MenuReading readMenu(const QByteArray &bytes, const MenuOptions &options);
MenuReading readMenuFile(const QString &path, const MenuOptions &options);

} // namespace kiosk
