// Raster mode and text mode share these helpers. This header is not part of the public API.
#pragma once

#include <tactus/widgets/pictures/qr_encoder.h>

#include <QImage>
#include <QStringList>

#include <functional>

namespace tactus::detail {

/// Turns tabs into spaces and each kind of line break into a line feed, and drops all other
/// control characters.
QString withoutControls(const QString &text);

/// Wraps `text` into lines, at its line feeds and wherever `fits` refuses a longer line. It breaks
/// between words, or between characters if one word is too long. It returns at least one line.
QStringList wrapLines(const QString &text,
                      const std::function<bool(const QString &line, bool isFirst)> &fits);

/// Returns the QR code of `text` as a Format_Mono image in which 1 is black, with one pixel for
/// each module (square) and no margin. The image is null if the code would be unreadable on paper
/// that is `dots` wide.
QImage qrModules(const QString &text, int dots);

/// Returns the width in dots at which each module is printed, for a code that is `modules` wide.
/// The result is always even.
int qrModuleDots(int modules, int dots);

} // namespace tactus::detail
