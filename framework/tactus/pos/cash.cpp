#include <tactus/pos/cash.h>

#include <tactus/pos/wide_integer.h>

namespace tactus {

Money roundForCash(Money total, Money step)
{
    if (step == Money{})
        return total;
    return detail::checkedMoney(detail::roundedQuotient(total.minor, step.minor) * step.minor);
}

QList<Money> quickCash(Money due, const Currency &currency)
{
    QList<Money> sums{due};
    if (due <= Money{})
        return sums;
    // The smallest step is the power of ten at the amount's second digit, but never less than a
    // coin that people would bother to count out.
    detail::Wide coin = currency.decimals == 0 ? 10 : 100;
    while (coin * 100 <= due.minor || coin < currency.shownUnit())
        coin *= 10;
    for (const int multiple : {1, 5, 10, 20, 50, 100}) {
        const detail::Wide note = coin * multiple;
        const detail::Wide sum = (due.minor + note - 1) / note * note;
        if (sums.size() < 4 && sum > sums.last().minor && sum <= std::numeric_limits<qint64>::max())
            sums << Money{qint64(sum)};
    }
    return sums;
}

} // namespace tactus
