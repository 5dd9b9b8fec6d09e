// Variations on a locale's formats that several widgets need. They are not part of the public API.
#pragma once

#include <QLocale>

namespace tactus {

/// Returns a locale that writes 2027 rather than 2,027.
inline QLocale withoutDigitGroups(QLocale locale)
{
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale;
}

/// Returns the locale's format for hours and minutes. Its short format does not always serve: the C
/// locale, which a panel has until it is given another, includes the seconds.
inline QString hourAndMinuteFormat(const QLocale &locale)
{
    return locale.timeFormat(QLocale::ShortFormat).remove(QLatin1String(":ss"));
}

} // namespace tactus
