#include <tactus/pos/money.h>

#include <tactus/core/amount_text.h>
#include <tactus/pos/wide_integer.h>

#include <algorithm>
#include <numeric>

namespace tactus {

using detail::checkedMoney;
using detail::Wide;

Money operator+(Money left, Money right)
{
    return checkedMoney(Wide(left.minor) + right.minor);
}

Money operator-(Money left, Money right)
{
    return checkedMoney(Wide(left.minor) - right.minor);
}

Money operator-(Money amount)
{
    return Money{} - amount;
}

Money operator*(Money amount, qint64 factor)
{
    return checkedMoney(Wide(amount.minor) * factor);
}

Money operator*(qint64 factor, Money amount)
{
    return amount * factor;
}

Money &operator+=(Money &left, Money right)
{
    return left = left + right;
}

Money &operator-=(Money &left, Money right)
{
    return left = left - right;
}

Money &operator*=(Money &amount, qint64 factor)
{
    return amount = amount * factor;
}

Money fractionOf(Money amount, qint64 numerator, qint64 denominator)
{
    if (denominator == 0)
        throw std::invalid_argument("A fraction's denominator cannot be zero");
    return checkedMoney(detail::roundedQuotient(Wide(amount.minor) * numerator, denominator));
}

Money priceByWeight(Money perKilogram, qint64 grams)
{
    return fractionOf(perKilogram, grams, 1000);
}

QList<Money> shareOut(Money amount, const QList<qint64> &weights)
{
    if (weights.isEmpty())
        return {};
    const Wide sum = std::accumulate(weights.begin(), weights.end(), Wide(0));
    if (sum == 0)
        return shareOut(amount, QList<qint64>(weights.size(), 1));

    // We split the absolute amount and restore the sign afterwards, so that a refund is the exact
    // mirror of its sale.
    const int sign = amount.minor < 0 ? -1 : 1;
    const Wide whole = detail::magnitude(amount.minor);
    const Wide divisor = detail::magnitude(sum);
    QList<Money> shares;
    std::vector<Wide> remainders;
    Wide leftOver = whole;
    for (const qint64 weight : weights) {
        const Wide product = (sum < 0 ? -whole : whole) * weight;
        const Wide floor = product / divisor - (product % divisor < 0 ? 1 : 0);
        shares << checkedMoney(sign * floor);
        remainders.push_back(product - floor * divisor);
        leftOver -= floor;
    }

    QList<qsizetype> order(weights.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](qsizetype left, qsizetype right) {
        return remainders[left] > remainders[right];
    });
    for (const qsizetype index : order.first(qsizetype(leftOver)))
        shares[index] += Money{sign};
    return shares;
}

QString formatMoney(Money amount, const Currency &currency, const QLocale &locale)
{
    const bool isLocal = locale.currencySymbol(QLocale::CurrencyIsoCode) == currency.code;
    const QString symbol = isLocal ? locale.currencySymbol() : currency.symbol;
    const qint64 unit = currency.shownUnit();
    const bool hidesFraction = unit > 1 && amount.minor % unit == 0;
    return formatAmount(hidesFraction ? amount.minor / unit : amount.minor,
                        hidesFraction ? 0 : currency.decimals,
                        symbol.isEmpty() ? currency.code : symbol, locale);
}

} // namespace tactus
