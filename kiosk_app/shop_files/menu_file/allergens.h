#pragma once

#include <catalog/menu.h>
#include <shop_files/menu_file/row_report.h>

namespace kiosk {

/// Parses a list of allergens such as "milk, egg". The result is unknown if the text is blank or
/// any part of it is doubtful. It is an empty list only if the text says "none".
Allergens parseAllergens(const QString &text);

/// Returns everything that a row's allergen columns declare, including what the item only may
/// contain. The result is unknown unless the columns add up to a complete list, because customers
/// assume that any list they see is complete.
Allergens readAllergens(const RowReport &report);

} // namespace kiosk
