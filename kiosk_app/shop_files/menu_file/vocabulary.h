// These functions recognise, in many languages, the words that decide whether an item is sold, at
// what price and with which allergens. They are used for both headings and cells.
#pragma once

#include <shop_files/menu_file/layouts.h>
#include <shop_files/menu_file/phrases.h>

#include <optional>

namespace kiosk {

/// Guesses what a column means from the words in its heading, for a heading that no layout knows.
/// It returns std::nullopt if the column cannot affect a sale.
std::optional<Field> fieldByWords(const QString &heading);

/// Returns true for words such as "in stock", false for words such as "sold out", and std::nullopt
/// for any other text.
std::optional<bool> parseSaleState(const Words &words);
/// Returns whether a remark says anywhere that its item is unavailable.
bool mentionsSoldOut(const Words &words);

/// Returns whether the text contains "per kg", "/100 g", "sold by weight" or something similar.
bool mentionsPriceByMeasure(const QString &text);
/// Returns whether the text is a unit by which goods are weighed or measured, such as "kg".
bool isUnitOfMeasure(const QString &text);

/// Returns a bit mask of the common allergens that the words name. Synonyms set the same bit.
unsigned allergensNamedIn(const Words &words);
/// Returns whether the words name allergens and nothing else.
bool namesOnlyAllergens(const Words &words);
/// Returns whether the words include "contains", "may contain", "traces" or "allergens", in any of
/// the languages that we know.
bool mentionsContaining(const Words &words);
bool mentionsTraces(const Words &words);
/// Extracts the allergen's name from a heading: "May contain Peanuts?" gives "Peanuts".
QString allergenOfHeading(const QString &heading);

} // namespace kiosk
