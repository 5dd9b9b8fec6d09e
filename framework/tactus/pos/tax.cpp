#include <tactus/pos/tax.h>

#include <tactus/pos/wide_integer.h>

#include <algorithm>

namespace tactus {
namespace {

/// An amount of tax before rounding, counted in 1 / kFinePerMinor of a minor unit.
using UnroundedTax = detail::Wide;
constexpr UnroundedTax kFinePerMinor = 1'000'000'000'000'000;

UnroundedTax unroundedTaxOn(const TaxedAmount &line, const TaxRate &rate)
{
    qint64 priceOverNet = TaxRate::kWhole;
    for (const TaxRate &other : line.rates)
        priceOverNet += other.isIncluded ? other.partsPerMillion : 0;
    const detail::Wide product = detail::Wide(line.amount.minor) * rate.partsPerMillion;
    return product / priceOverNet * kFinePerMinor
        + product % priceOverNet * kFinePerMinor / priceOverNet;
}

/// Rounds a sum of `terms` unrounded taxes to minor units. Each term may have been truncated by one
/// fine unit, so that much is added back. Otherwise a third plus a sixth would fall just short of a
/// half, and be rounded the wrong way.
Money roundedTax(UnroundedTax sum, qsizetype terms, TaxRounding rounding)
{
    const UnroundedTax half = rounding == TaxRounding::Nearest ? kFinePerMinor / 2 : 0;
    const detail::Wide minor = (detail::magnitude(sum) + terms + half) / kFinePerMinor;
    return detail::checkedMoney(sum < 0 ? -minor : minor);
}

QList<TaxedAmount> linesTaxedAt(const TaxRate &rate, QList<TaxedAmount> lines)
{
    lines.removeIf([&](const TaxedAmount &line) { return !line.rates.contains(rate); });
    return lines;
}

Money sumOf(const QList<TaxedAmount> &lines)
{
    Money sum;
    for (const TaxedAmount &line : lines)
        sum += line.amount;
    return sum;
}

Money taxOn(const QList<TaxedAmount> &lines, const TaxRate &rate)
{
    UnroundedTax sum = 0;
    for (const TaxedAmount &line : linesTaxedAt(rate, lines)) {
        const UnroundedTax tax = unroundedTaxOn(line, rate);
        sum += rate.roundsEachLine ? roundedTax(tax, 1, rate.rounding).minor * kFinePerMinor : tax;
    }
    return roundedTax(sum, lines.size(), rate.rounding);
}

QList<TaxRate> ratesOf(const QList<TaxedAmount> &lines)
{
    QList<TaxRate> rates;
    for (const TaxedAmount &line : lines) {
        for (const TaxRate &rate : line.rates) {
            if (!rates.contains(rate))
                rates << rate;
        }
    }
    std::stable_sort(rates.begin(), rates.end(), [](const TaxRate &left, const TaxRate &right) {
        return left.partsPerMillion < right.partsPerMillion;
    });
    return rates;
}

/// Returns the indexes of the lines that share the tax at `rate`. If no line has exactly that rate,
/// it is compared without its rounding rules, which a stored rate may have lost. Failing that, all
/// the lines share it.
QList<qsizetype> sharersOf(const TaxRate &rate, const QList<TaxedAmount> &lines)
{
    const auto isAlike = [&](const TaxRate &other) {
        return other.name == rate.name && other.partsPerMillion == rate.partsPerMillion
            && other.isIncluded == rate.isIncluded;
    };
    QList<qsizetype> exact;
    QList<qsizetype> alike;
    QList<qsizetype> all;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QList<TaxRate> &rates = lines[index].rates;
        if (rates.contains(rate))
            exact << index;
        if (std::any_of(rates.begin(), rates.end(), isAlike))
            alike << index;
        all << index;
    }
    if (!exact.isEmpty())
        return exact;
    return alike.isEmpty() ? all : alike;
}

/// Splits one tax among `lines`. Each line starts with its own rounded tax. Any difference from the
/// total goes to the lines that lost the most by rounding. If the difference is too large to come
/// from rounding, it is split in proportion to the lines' amounts.
QList<Money> sharesOfTax(const TaxTotal &total, const QList<TaxedAmount> &lines)
{
    QList<Money> shares;
    std::vector<UnroundedTax> losses;
    QList<qint64> sizes;
    Money missing = total.tax;
    for (const TaxedAmount &line : lines) {
        const UnroundedTax tax = unroundedTaxOn(line, total.rate);
        shares << roundedTax(tax, 1, total.rate.rounding);
        losses.push_back(tax - shares.last().minor * kFinePerMinor);
        sizes << std::max(line.amount, -line.amount).minor;
        missing -= shares.last();
    }

    const int sign = missing < Money{} ? -1 : 1;
    QList<qsizetype> losers;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (losses[index] * sign > 0)
            losers << index;
    }
    if (detail::magnitude(missing.minor) > losers.size()) {
        const QList<Money> rest = shareOut(missing, sizes);
        std::transform(shares.begin(), shares.end(), rest.begin(), shares.begin(), std::plus());
        return shares;
    }
    std::stable_sort(losers.begin(), losers.end(), [&](qsizetype left, qsizetype right) {
        return losses[left] * sign > losses[right] * sign;
    });
    for (const qsizetype index : losers.first(missing.minor * sign))
        shares[index] += Money{sign};
    return shares;
}

} // namespace

QString TaxRate::label(const QLocale &locale) const
{
    const double percent = partsPerMillion * 100.0 / kWhole;
    return name + ' ' + locale.toString(percent, 'f', QLocale::FloatingPointShortest)
        + locale.percent();
}

Money Totals::tax() const
{
    Money sum;
    for (const TaxTotal &each : taxes)
        sum += each.tax;
    return sum;
}

Totals computeTotals(const QList<TaxedAmount> &lines)
{
    Totals totals;
    totals.total = totals.subtotal = sumOf(lines);
    for (const TaxRate &rate : ratesOf(lines)) {
        const QList<TaxedAmount> taxed = linesTaxedAt(rate, lines);
        Money net = sumOf(taxed);
        for (const TaxRate &other : ratesOf(taxed)) {
            if (other.isIncluded)
                net -= taxOn(taxed, other);
        }
        const Money tax = taxOn(taxed, rate);
        totals.taxes.append({rate, net, tax});
        if (!rate.isIncluded)
            totals.total += tax;
    }
    return totals;
}

QList<QList<Money>> taxShares(const QList<TaxedAmount> &lines, const Totals &totals)
{
    QList<QList<Money>> shares(lines.size(), QList<Money>(totals.taxes.size()));
    for (qsizetype tax = 0; tax < totals.taxes.size(); ++tax) {
        const QList<qsizetype> indexes = sharersOf(totals.taxes[tax].rate, lines);
        QList<TaxedAmount> sharers;
        for (const qsizetype index : indexes)
            sharers << lines[index];
        const QList<Money> own = sharesOfTax(totals.taxes[tax], sharers);
        for (qsizetype at = 0; at < indexes.size(); ++at)
            shares[indexes[at]][tax] = own[at];
    }
    return shares;
}

} // namespace tactus
