#pragma once

#include <tactus/theme/theme_data.h>

namespace tactus {

/// Reads theme files or built-in themes, and everything that they extend. On failure it throws
/// detail::Error, whose message names the file, the key or line, and the cause.
ThemeData readTheme(const QStringList &pathsOrNames);

} // namespace tactus
