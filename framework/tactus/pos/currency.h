#pragma once

#include <tactus/core/export.h>

#include <QStringList>

#include <optional>

namespace tactus {

/// Holds what is needed to parse and format the amounts of one currency.
struct TACTUS_EXPORT Currency {
    QString code; ///< The ISO 4217 code, such as "EUR".
    /// The number of decimals in ISO 4217. It defines the minor unit, so stored amounts depend on
    /// it.
    int decimals = 2;
    QString symbol; ///< The symbol to show in locales that do not use this currency.
    /// The signs, codes and words that people write for it, case-folded and without full stops.
    QStringList marks;

    /// Looks up a currency by its code, in any letter case. It returns std::nullopt for a code that
    /// is not in use. This searches all of Qt's locales, so keep the result.
    static std::optional<Currency> fromCode(const QString &code);

    static int decimalsOf(const QString &code);

    /// Returns how many minor units the last digit of an everyday price stands for. That is 1,
    /// except for currencies whose decimals nobody uses: it is 100 for the rupiah and the forint,
    /// and 1000 for the Iraqi dinar.
    qint64 shownUnit() const;

    /// Returns whether `mark`, such as "€", "eur" or "Fr.", can stand for this currency.
    bool isWrittenAs(const QString &mark) const;
};

} // namespace tactus
