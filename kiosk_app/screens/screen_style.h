#pragma once

#include <tactus/theme/theme.h>

#include <QLocale>
#include <QSizeF>

namespace kiosk {

/// What the screens are designed for, either way up. A window scales them to fit.
inline constexpr QSizeF kDesignSize{1120, 672};

/// The catalog of the screens' words, for `tactus::setLanguage` and `tactus::Language`.
inline constexpr QLatin1StringView kScreenWords{":/kiosk/translations/kiosk"};

/// The locale for a language's `code`. Where that leaves the region open, it is one that writes
/// numbers as the shop's prices are written.
QLocale screenLocale(const QString &code, const QLocale &shopLocale);

/// A theme file or built-in theme, over the screens' own styles, which it may change. If the file
/// has become unreadable, that is logged and the light theme stands in.
tactus::Theme screenTheme(const QString &source);

} // namespace kiosk
