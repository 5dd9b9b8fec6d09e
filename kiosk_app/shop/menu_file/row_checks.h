#pragma once

#include <shop/menu_file/columns.h>
#include <shop/money.h>

// Finds rows that would parse, but as something that the owner did not mean.
namespace kiosk {

/// Cells that are not under their headings: a price split at its comma, or a shifted row.
std::optional<Problem> findMisalignment(const SheetRow &row, const Columns &columns,
                                        char separator);

/// Whether the price and the next cell would make one number if joined by a comma.
bool mayHaveSplitPrice(const SheetRow &row, const Columns &columns);

/// Whether an export has this row only to group others or to add a picture.
bool isUnpricedByDesign(const SheetRow &row, const Columns &columns);

/// Whether the row is labelled as a total. A longer label, which could be "Total Breakfast",
/// counts only if the price is `sumAbove`.
bool isTotalsRow(const SheetRow &row, const Columns &columns, Money price, Money sumAbove);

} // namespace kiosk
