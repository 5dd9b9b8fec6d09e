#include <tactus/core/amount_text.h>

#include <QHash>

namespace tactus {
namespace {

/// Describes how a locale writes money. In the two patterns, # stands for the number, ¤ for the
/// symbol, - for the minus sign and _ for a no-break space. An empty member means that the default
/// applies.
struct MoneyStyle {
    QString positive = {};
    QString negative = {};
    QString decimalPoint = {};
    QString groupSeparator = {};
};

/// Returns the corrections for locales where QLocale disagrees with CLDR 48, Unicode's locale data.
/// Qt has no separate separators for money, inherits some patterns from the wrong parent locale,
/// and puts negative amounts in accounting brackets.
MoneyStyle correctionFor(const QLocale &locale)
{
    static const QHash<QString, MoneyStyle> corrections{
        {"ar", {"#_¤"}},
        {"bn_IN", {"¤#"}},
        {"de_AT", {.positive = "¤_#", .groupSeparator = "."}},
        {"de_CH", {"¤_#", "¤-#"}},
        {"de_LI", {"¤_#"}},
        {"en_CH", {"¤_#", "¤-#"}},
        {"es_CL", {"¤#", "¤-#"}},
        {"es_CO", {"¤_#"}},
        {"es_EC", {"¤#", "¤-#"}},
        {"es_GQ", {"¤#"}},
        {"es_PY", {"¤_#", "¤_-#"}},
        {"es_VE", {"¤#", "¤-#"}},
        {"fr_CH", {.decimalPoint = "."}},
        {"fy", {"¤_#", "¤_#-"}},
        {"it_CH", {"¤_#", "¤-#"}},
        {"km", {.decimalPoint = ".", .groupSeparator = ","}},
        {"lo", {"¤#", "¤-#"}},
        {"my", {"#_¤"}},
        {"nb", {"#_¤"}},
        {"nl", {"¤_#", "¤_-#"}},
        {"pa_IN", {"¤#"}},
    };
    const QString name = locale.name();
    return corrections.value(name, corrections.value(name.section('_', 0, 0)));
}

QString groupedNumber(quint64 number, const QString &separator, const QLocale &locale)
{
    QString text = locale.toString(number);
    // In locales that write 1234 without a separator, Qt 6.4 wrongly leaves out the first separator
    // of longer numbers too, as in "1234 567". This puts it back.
    const qsizetype digit = locale.zeroDigit().size();
    if (text.indexOf(locale.groupSeparator()) == 4 * digit)
        text.insert(digit, locale.groupSeparator());
    return separator.isEmpty() ? text : text.replace(locale.groupSeparator(), separator);
}

QString unsignedAmount(quint64 minor, int decimals, const MoneyStyle &style, const QLocale &locale)
{
    QString fraction;
    for (int place = 0; place < decimals; ++place, minor /= 10)
        fraction.prepend(locale.toString(minor % 10));
    if (decimals > 0)
        fraction.prepend(style.decimalPoint.isEmpty() ? locale.decimalPoint() : style.decimalPoint);
    return groupedNumber(minor, style.groupSeparator, locale) + fraction;
}

QString patternFor(bool isNegative, const MoneyStyle &style, const QLocale &locale)
{
    if (isNegative && !style.negative.isEmpty())
        return style.negative;
    // QLocale does not expose its currency pattern, so we format the number 1 and read the pattern
    // from the result.
    const QString positive = style.positive.isEmpty()
        ? locale.toCurrencyString(1, "¤").replace(locale.toString(1), "#")
        : style.positive;
    return isNegative ? '-' + positive : positive;
}

} // namespace

QString formatAmount(qint64 minor, int decimals, const QString &symbol, const QLocale &locale)
{
    const MoneyStyle style = correctionFor(locale);
    const auto bits = static_cast<quint64>(minor);
    const QString number = unsignedAmount(minor < 0 ? 0 - bits : bits, decimals, style, locale);
    if (symbol.isEmpty())
        return minor < 0 ? locale.negativeSign() + number : number;

    // A currency sign such as "€" may touch the digits, but letters such as "CHF" need a space.
    QString pattern = patternFor(minor < 0, style, locale);
    if (!symbol.back().isSymbol())
        pattern.replace("¤#", "¤_#");
    if (!symbol.front().isSymbol())
        pattern.replace("#¤", "#_¤");
    return pattern.replace('_', QChar::Nbsp)
        .replace('-', locale.negativeSign())
        .replace('#', number)
        .replace("¤", symbol);
}

} // namespace tactus
