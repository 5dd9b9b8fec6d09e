#pragma once

#include <shop_files/menu_file/row_report.h>

namespace kiosk {

/// Returns the current price of one piece of the row's item, or std::nullopt if the row has none. A
/// missing price is reported, except for a row that an export uses only to group others.
std::optional<Money> readPrice(const RowReport &report, const Currency &currency);

} // namespace kiosk
