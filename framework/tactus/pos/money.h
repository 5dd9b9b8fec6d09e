#pragma once

#include <tactus/core/export.h>
#include <tactus/pos/currency.h>

#include <QLocale>

#include <compare>

namespace tactus {

/// An amount of money, counted in a currency's minor units, such as cents, yen or fils. A refund or
/// a discount is negative. Arithmetic that overflows throws std::overflow_error, and never wraps
/// around.
struct Money {
    qint64 minor = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted <=>.
    friend auto operator<=>(const Money &, const Money &) = default;
};

/// The highest price that is accepted. It is low enough that no sum over a menu or a cart can
/// overflow.
inline constexpr Money kMaxPrice{99'999'999'999};

TACTUS_EXPORT Money operator+(Money left, Money right);
TACTUS_EXPORT Money operator-(Money left, Money right);
TACTUS_EXPORT Money operator-(Money amount);
TACTUS_EXPORT Money operator*(Money amount, qint64 factor);
TACTUS_EXPORT Money operator*(qint64 factor, Money amount);
TACTUS_EXPORT Money &operator+=(Money &left, Money right);
TACTUS_EXPORT Money &operator-=(Money &left, Money right);
TACTUS_EXPORT Money &operator*=(Money &amount, qint64 factor);

/// Multiplies `amount` by a fraction, and rounds to the nearest minor unit, with halves away from
/// zero. For example, 15 % is `fractionOf(amount, 15, 100)`. It throws std::invalid_argument if
/// `denominator` is zero.
TACTUS_EXPORT Money fractionOf(Money amount, qint64 numerator, qint64 denominator);

/// Returns the price of `grams` at a price per kilogram, rounded as by fractionOf().
TACTUS_EXPORT Money priceByWeight(Money perKilogram, qint64 grams);

/// Splits `amount` into one share for each weight, in proportion to `weights`. The shares add up to
/// exactly `amount`: leftover minor units go to the shares with the largest remainders, and to the
/// earliest of those that tie. Negating the amount negates each share. If the weights add up to
/// zero, the amount is split equally.
TACTUS_EXPORT QList<Money> shareOut(Money amount, const QList<qint64> &weights);

/// Formats an amount for `locale`, such as "€1,234.50" or "-1.234,50 €", following Unicode's CLDR.
/// The result is always exact: even a currency that is normally shown without decimals gets them if
/// the amount has a fraction.
TACTUS_EXPORT QString formatMoney(Money amount, const Currency &currency, const QLocale &locale);

} // namespace tactus
