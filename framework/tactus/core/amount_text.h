#pragma once

#include <tactus/core/export.h>

#include <QLocale>

namespace tactus {

/// Formats an amount of money the way `locale` writes it, such as "€1,234.50" or "-1.234,50 €".
/// `minor` counts the smallest unit, which is a hundredth if `decimals` is 2. The result is exact
/// for every amount. Pass an empty `symbol` to get the number alone.
TACTUS_EXPORT QString formatAmount(qint64 minor, int decimals, const QString &symbol,
                                   const QLocale &locale);

} // namespace tactus
