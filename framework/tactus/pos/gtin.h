// These functions check and convert Global Trade Item Numbers (GTINs), the numbers that EAN and UPC
// barcodes encode.
#pragma once

#include <tactus/core/export.h>

#include <QStringList>

namespace tactus {

/// Returns whether `text` is not empty and has only the digits 0 to 9.
TACTUS_EXPORT bool isAllDigits(QStringView text);

/// Returns the check digit that follows `body` in a GTIN, or -1 if `body` is not all digits.
TACTUS_EXPORT int gtinCheckDigit(QStringView body);

/// Pads a GTIN with leading zeros to 14 digits, which is the form for comparing. It returns an
/// empty string unless `code` is 8 to 14 digits with a correct check digit. Lengths of 9 to 11 are
/// accepted because spreadsheets drop leading zeros.
TACTUS_EXPORT QString toGtin14(const QString &code);

/// Expands an 8-digit UPC-E to the 12 digits that it stands for. It returns an empty string if
/// `code` is not a valid UPC-E.
TACTUS_EXPORT QString expandUpcE(const QString &code);

/// Returns every GTIN that `code` could mean, as 14 digits. There can be two, because eight digits
/// may be valid both as an EAN-8 and as a UPC-E.
TACTUS_EXPORT QStringList gtinsOf(const QString &code);

} // namespace tactus
