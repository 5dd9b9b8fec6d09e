#pragma once

#include <catalog/terms.h>
#include <shop_files/menu_file/columns.h>

// These checks find rows that could be parsed, but would not mean what the owner intended.
namespace kiosk {

/// Detects cells that are not under their proper headings, because a price or a list was split at a
/// comma or the row is shifted.
std::optional<Problem> findMisalignment(const SheetRow &row, const Columns &columns,
                                        char separator);

/// Detects prices that an unquoted decimal comma has split in two. In the row "Tea,3,50" under
/// "Name,Price,Stock", the 50 could be the stock or the cents, and only the other rows can tell
/// which.
class SplitPrices {
public:
    /// Call this for each row that has a price, in a comma-separated sheet.
    void add(const SheetRow &row, const Columns &columns, const Currency &currency);
    /// Reports errors if every number that follows a price looks like the rest of that price. If
    /// only some of them could be, it gives one warning.
    void report(Problems &problems) const;

private:
    // Its errors are the rows in which a split price is just as likely as two separate numbers.
    Problems m_likely;
    // The first row in which a split price is possible, but would be an unusual one.
    std::optional<Problem> m_possible;
    // Whether the next column has a number that cannot be part of a price.
    bool m_hasOwnNumbers = false;
};

/// Detects a file that has been cut short, from the way in which its last row differs from the
/// others.
class TruncationCheck {
public:
    void add(const SheetRow &row, const Columns &columns);
    /// Call this after the last row.
    void report(const Columns &columns, bool endsWithLineBreak, Problems &problems) const;

private:
    std::optional<SheetRow> m_last;
    bool m_lastIsFull = false;
    QString m_lastPrice;
    // These count the priced rows above the last one.
    int m_rows = 0;
    int m_fullRows = 0;
    int m_pricesWithCents = 0;
};

/// Returns whether an export has this row only to group other rows or to add a picture, so that it
/// needs no price.
bool isUnpricedByDesign(const SheetRow &row, const Columns &columns);

/// Returns whether the row is a total and not an item. A label that merely contains such a word,
/// like "Total Breakfast", counts only if the price equals `sumAbove`.
bool isTotalsRow(const SheetRow &row, const Columns &columns, Money price, Money sumAbove);

} // namespace kiosk
