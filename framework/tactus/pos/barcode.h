#pragma once

#include <tactus/core/export.h>
#include <tactus/pos/gs1.h>
#include <tactus/pos/money.h>

namespace tactus {

/// Describes how a shop's scales encode a price or a weight in an EAN-13 or UPC-A barcode. There is
/// no default, because the encoding differs by country and by scale.
class TACTUS_EXPORT BarcodePattern {
public:
    /// Parses a pattern such as "23IIIIIPPPPPC", which has one character for each of the 13 or 12
    /// digits. It returns std::nullopt for a malformed pattern.
    ///
    /// A digit stands for itself, I for the item's code, P for the price in minor units, W for the
    /// weight in grams, V for GS1's check digit of a 4- or 5-digit value, X for any digit, and the
    /// final C for the barcode's check digit. If the P or W digits include a decimal point, as in
    /// "PPPP.P", the price is in whole currency units and the weight is in kilograms.
    static std::optional<BarcodePattern> parse(const QString &pattern);

    /// Returns the pattern as thirteen characters, without any decimal point.
    const QString &digits() const { return m_digits; }
    /// Returns how many digits of the value follow the decimal point, or std::nullopt if the
    /// pattern has no point.
    std::optional<int> decimals() const { return m_decimals; }

private:
    BarcodePattern() = default;

    QString m_digits;
    std::optional<int> m_decimals;
};

/// The shop's settings that readBarcode() needs to read prices and weights.
struct BarcodeRules {
    Currency currency = {};
    QList<BarcodePattern> patterns = {}; ///< The first pattern that matches is used.
};

/// The information that readBarcode() found in a scan.
struct Barcode {
    /// The scan without its AIM prefix, which is a scanner's mark for the type of barcode. Look
    /// this up first, because shops make up their own codes.
    QString text;
    QString symbology = {}; ///< The code in the AIM prefix, such as "E0" for "]E0".
    /// Every GTIN that the scan could mean, as 14 digits, with the most likely first. A scan that
    /// is only digits can have more than one meaning.
    QStringList gtins = {};
    QString addOn = {}; ///< The 2 or 5 extra digits beside the barcode of a magazine or book.
    Gs1Elements elements = {};

    /// True if the code is for one weighed, measured or individually priced pack, so that the
    /// item's unit price does not apply. If neither `price` nor `grams` is set, the cashier has to
    /// enter the price.
    bool isVariableMeasure = false;
    QString itemCode = {}; ///< The digits at the places that the pattern marks with I.
    std::optional<Money> price = {};
    std::optional<qint64> grams = {};
};

/// Interprets a scan. It understands a GTIN with or without an add-on, a GS1 element string, a GS1
/// Digital Link, and a code that matches one of the patterns in `rules`. For any other scan, only
/// `text` and `symbology` are set.
TACTUS_EXPORT Barcode readBarcode(const QString &scan, const BarcodeRules &rules = {});

} // namespace tactus
