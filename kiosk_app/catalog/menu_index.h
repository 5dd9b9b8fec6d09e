#pragma once

#include <catalog/menu.h>
#include <catalog/translations.h>

namespace kiosk {

/// Finds menu items from what a customer types or scans.
class MenuIndex {
public:
    MenuIndex() = default;
    MenuIndex(const Menu &menu, const Translations &translations);

    /// Returns the ids of the products that contain every word of `query`, in any of the shop's
    /// languages and ignoring case and accents. Matches in names come before matches in categories
    /// and descriptions.
    QList<int> search(const QString &query) const;

    /// Returns the id of the first item with exactly this barcode, or else with the same GTIN
    /// written another way. A GS1 code that carries a weight or a price finds nothing.
    std::optional<int> findBarcode(const QString &code) const;

private:
    /// A product's searchable text, as tactus::foldedWords() gives it.
    struct Words {
        QString names;
        QString all;
    };

    QList<Words> m_products;
    QHash<QString, int> m_itemByCode;
    QHash<QString, int> m_itemByGtin;
};

} // namespace kiosk
