#pragma once

#include <tactus/theme/theme_data.h>

namespace tactus {

/// Reads a theme file or a built-in theme, and all that it extends. Throws detail::Error.
ThemeData readTheme(const QStringList &pathsOrNames);

} // namespace tactus
