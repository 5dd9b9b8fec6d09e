#pragma once

#include <shop_files/menu_file/row_report.h>

namespace kiosk {

/// Returns whether the current time is between the row's dates in the `start` and `end` columns,
/// either of which may be blank. A date that cannot be parsed is reported as an error. So is an
/// ambiguous one such as 03/04/2027, unless both of its readings are in the past.
bool isWithinPeriod(const RowReport &report, Field start, Field end);

} // namespace kiosk
