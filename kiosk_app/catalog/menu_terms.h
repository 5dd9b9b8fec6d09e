#pragma once

#include <catalog/menu.h>

#include <tactus/core/folding.h>

#include <QMap>

namespace kiosk {

/// The tax classes and option groups that shop.toml defines, and that menu rows refer to by name.
struct MenuTerms {
    QMap<QString, TaxClass> taxClasses = {};
    QString defaultTaxClass = {};
    QMap<QString, OptionGroup> optionGroups = {};

    /// Returns the key for a name in these maps, ignoring case and how its words are joined.
    /// Databases store these keys as OptionGroup::id, so this rule must never change.
    static QString keyOf(QString name)
    {
        name.replace('_', ' ').replace('-', ' ').remove('%');
        return tactus::cleanText(name).toCaseFolded();
    }
};

} // namespace kiosk
