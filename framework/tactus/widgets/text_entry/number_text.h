// Reads and writes the text of a number. This header is not part of the public API.
#pragma once

#include <QLocale>

#include <optional>

namespace tactus {

/// A double holds any number of this many digits exactly as it was written.
inline constexpr int kMostNumberDigits = 15;

/// Replaces the digits of every script with 0 to 9.
QString withAsciiDigits(const QString &text);
/// Replaces the digits of every script with those of `locale`.
QString withLocalDigits(const QString &text, const QLocale &locale);

/// Writes a number without group separators, since editing it could turn one into a decimal mark.
QString writeNumber(double value, int decimals, const QLocale &locale);

struct ReadNumber {
    double value;
    int decimals; ///< How many decimal places the text needs.
};

/// Reads a number with either decimal mark, and with group separators where they belong. Returns
/// std::nullopt for any other text, since leaving out a character could change the magnitude.
///
/// "1,234" is read as the locale reads it. If `decimals` allows three places, the locale's group
/// separator could be meant either way there, so the text is refused.
std::optional<ReadNumber> readNumber(const QString &text, int decimals, const QLocale &locale);

} // namespace tactus
