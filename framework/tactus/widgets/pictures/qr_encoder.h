// The QR encoder that the widget and the printing library share. It is not part of the public API.
#pragma once

#include <tactus/core/export.h>

#include <QImage>

namespace tactus {

/// A scanner needs a blank margin of this many modules (squares) around a code.
inline constexpr int kQrQuietModules = 4;

/// Returns the QR code of `text` as a Format_Mono image in which 1 is black, with one pixel for
/// each module and no margin. The image is null if the text is too long for a QR code.
TACTUS_EXPORT QImage encodeQrCode(const QString &text);

} // namespace tactus
