#pragma once

#include <tactus/core/folding.h>

#include <QStringList>

#include <optional>

namespace kiosk {

using tactus::cleanText;
using tactus::matchKey;

/// Splits `words` at each '|', and returns the matchKey() of each part.
QStringList matchKeys(const char *words);

/// Removes HTML tags and decodes entities. Plain text such as "<5 g" or "fish & chips" is left as
/// it is.
QString withoutHtml(const QString &text);

/// Returns the first category in an export's list, without its parents: "Food > Soups (ID),
/// Specials" gives "Soups".
QString firstCategory(const QString &list);

/// Returns whether the cell is a number with two decimals, with or without a currency sign.
bool looksLikePrice(const QString &cell);

/// Undoes what a spreadsheet does to a barcode of 8 to 14 digits when it treats it as a number,
/// which is to group the digits or add ".0".
QString plainBarcode(QString text);

/// Parses a yes or a no. It accepts words in many languages, 1 and 0, and ticks and crosses. The
/// letter x means yes. It returns std::nullopt for any other text.
std::optional<bool> parseYesOrNo(const QString &text);

} // namespace kiosk
