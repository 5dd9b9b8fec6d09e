// These functions parse element strings and Digital Links, the two forms in which a GS1 barcode
// carries more than a GTIN.
#pragma once

#include <tactus/core/export.h>

#include <QMap>
#include <QString>

namespace tactus {

/// Maps GS1 application identifiers to their values. For example, "01" is the GTIN, "10" is the
/// batch, and "3103" is the weight in grams.
using Gs1Elements = QMap<QString, QString>;

/// Text that is longer than this is never treated as a barcode.
inline constexpr qsizetype kMaxBarcodeLength = 2048;

/// Parses a GS1 element string. It accepts the form that a scanner sends, with the GS character
/// (0x1d) after each variable-length value, and the printed form, "(01)04006381333931(10)A1". The
/// result is empty if any part is malformed, such as a GTIN with a wrong check digit.
TACTUS_EXPORT Gs1Elements parseGs1Elements(const QString &text);

/// Parses a GS1 Digital Link that names a GTIN, on any domain, such as
/// "https://example.com/01/04006381333931/10/A1?17=271231". The result is empty for any other text,
/// including the compressed form of a link. The address is never fetched.
TACTUS_EXPORT Gs1Elements parseGs1DigitalLink(const QString &text);

} // namespace tactus
