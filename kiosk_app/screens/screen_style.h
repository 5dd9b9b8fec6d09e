#pragma once

#include <tactus/theme/theme.h>

#include <QLocale>
#include <QSizeF>

namespace kiosk {

/// The size that the screens are designed for, in landscape or portrait. A window scales them to
/// fit.
inline constexpr QSizeF kDesignSize{1120, 672};

/// The translation catalog of the screens, for `tactus::setLanguage` and `tactus::Language`.
inline constexpr QLatin1StringView kScreenWords{":/kiosk/translations/kiosk"};

/// Returns the locale for a language `code`. If the code names no region, it picks one that formats
/// numbers in the same way as the shop's prices.
QLocale screenLocale(const QString &code, const QLocale &shopLocale);

/// Loads a theme file or a built-in theme on top of the screens' own styles, which it can override.
/// If the file has become unreadable, this logs the error and uses the light theme.
tactus::Theme screenTheme(const QString &source);

} // namespace kiosk
