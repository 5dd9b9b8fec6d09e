#pragma once

#include <tactus/core/export.h>
#include <tactus/pos/cash.h>
#include <tactus/pos/money.h>

#include <QList>

namespace tactus {

/// How tax is rounded to a minor unit. Both ways round a refund to the exact negative of its sale.
enum class TaxRounding {
    Nearest, ///< Rounds to the nearest unit, with halves away from zero.
    Down, ///< Rounds towards zero.
};

struct TACTUS_EXPORT TaxRate {
    static constexpr int kWhole = 1'000'000;

    QString name;
    int partsPerMillion = 0; ///< The rate, from 0 to kWhole. For example, 8.875 % is 88750.
    bool isIncluded = true; ///< True if prices include the tax, false if it is added on top.
    TaxRounding rounding = TaxRounding::Nearest;
    /// True to round the tax on each line, false to round it once for the whole order.
    bool roundsEachLine = false;

    /// Returns the name and the percentage, such as "VAT 13.5%".
    QString label(const QLocale &locale) const;

    bool operator==(const TaxRate &) const = default;
};

struct TaxedAmount {
    Money amount; ///< The line's price. A refund or a discount is negative.
    QList<TaxRate> rates;
};

struct TaxTotal {
    TaxRate rate;
    Money net; ///< The net amount that the rate was charged on.
    Money tax;

    bool operator==(const TaxTotal &) const = default;
};

struct TACTUS_EXPORT Totals {
    Money subtotal; ///< The sum of the lines' prices.
    QList<TaxTotal> taxes; ///< One entry for each rate, from the lowest rate up.
    Money total; ///< The subtotal plus the taxes that are added on top.

    /// Returns the sum of all taxes, both included and added.
    Money tax() const;

    bool operator==(const Totals &) const = default;
};

/// Computes the totals and taxes of an order. Each rate is charged on the net price. Store the
/// result with the order, so that a later change of rates cannot alter it.
TACTUS_EXPORT Totals computeTotals(const QList<TaxedAmount> &lines);

/// Splits an order's taxes among its lines. For each line it returns one share for each entry of
/// `totals.taxes`, which is zero if that rate does not apply to the line.
///
/// The shares of a rate add up to exactly its total, even if `totals` was computed under other
/// rounding rules. If a rate applies to no line, all the lines share its tax.
TACTUS_EXPORT QList<QList<Money>> taxShares(const QList<TaxedAmount> &lines, const Totals &totals);

} // namespace tactus
