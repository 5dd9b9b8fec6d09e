// These functions translate text from the shop's files into the screen's current language.
#pragma once

#include <catalog/cart.h>

#include <tactus/core/text.h>

namespace kiosk {

/// Translates a name, size, category, description or option.
tactus::Text shopText(const Catalog &catalog, const QString &text);
/// Returns an item's name and size, such as "Latte (Large)".
tactus::Text titleText(const Catalog &catalog, const Item &item);
/// Returns a list such as "Oat milk, Extra shot".
tactus::Text listText(const Catalog &catalog, const QStringList &texts);
/// Returns a text such as "Allergens: milk, oats", or one that tells the customer to ask staff.
tactus::Text allergenText(const Catalog &catalog, const CartLine &line);

} // namespace kiosk
