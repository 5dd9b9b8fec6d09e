#include <tactus/pos/price_parser.h>

#include <tactus/core/error.h>

#include <QRegularExpression>

namespace tactus {
namespace {

constexpr char kNotANumber[] = "this is not a price; write one number, such as 4 or 3.50";

std::optional<Money> noPrice(QString *error, const QString &cause)
{
    detail::setError(error, cause);
    return std::nullopt;
}

/// Replaces the digits, separators and minus signs of other scripts with ASCII ones. Unicode
/// normalisation would not do, because it turns "3²", a 3 with a footnote mark, into 32.
QString withAsciiNumerals(const QString &text)
{
    QString result;
    result.reserve(text.size());
    for (const QChar c : text) {
        if (c.isDigit())
            result += QChar('0' + c.digitValue());
        else if (c.isSpace())
            result += ' ';
        else if (c == u'．' || c == u'٫')
            result += '.';
        else if (c == u'，')
            result += ',';
        else if (c == u'’' || c == u'٬')
            result += '\'';
        else if (c == u'−' || c.category() == QChar::Punctuation_Dash)
            result += '-';
        else if (c.category() != QChar::Other_Format)
            result += c;
    }
    return result.trimmed();
}

/// Returns the position of the decimal mark, or the length of `number` if it has none. It returns
/// std::nullopt if the mark could also be a thousands separator.
std::optional<qsizetype> findDecimalMark(const QString &number, const Currency &currency)
{
    const qsizetype at = std::max(number.lastIndexOf('.'), number.lastIndexOf(','));
    if (at < 0 || number.count(number[at]) > 1)
        return number.size();
    const bool couldBeThousands = at >= 1 && at <= 3 && number.size() - at == 4 && number[0] != '0';
    if (!couldBeThousands)
        return at;
    if (currency.decimals == 0)
        return number.size();
    const bool writesDecimalComma = currency.code == "TND" || currency.code == "LYD";
    if (currency.decimals == 3 && (number[at] == '.' || writesDecimalComma))
        return at;
    if (currency.shownUnit() > 1)
        return number.size();
    return std::nullopt;
}

bool isDigits(const QString &text)
{
    return std::all_of(text.begin(), text.end(), [](QChar c) { return c.isDigit(); });
}

std::optional<Money> parseNumber(const QString &number, const Currency &currency, QString *error)
{
    const std::optional<qsizetype> mark = findDecimalMark(number, currency);
    if (!mark) {
        const QString asFraction = currency.decimals == 3
            ? QString(number).replace(',', '.')
            : QString("the price with %1 decimals").arg(currency.decimals);
        return noPrice(error,
                       QString("ambiguous: the mark may be for thousands or for decimals; write "
                               "%1, or %2")
                           .arg(QString(number).remove('.').remove(','), asFraction));
    }

    QString whole = number.left(*mark);
    const QString fraction = number.mid(*mark + 1);
    if (!isDigits(whole)) {
        // Digits may be grouped in threes, or in the Indian way: groups of two, and then a last
        // group of three.
        static const QRegularExpression grouped(
            R"(^[1-9]\d{0,2}([., '])(?:(?:\d{3}\1)*|(?:\d{2}\1)*)\d{3}$)");
        if (!grouped.match(whole).hasMatch())
            return noPrice(error, kNotANumber);
        whole.removeIf([](QChar c) { return !c.isDigit(); });
    }
    if (!isDigits(fraction))
        return noPrice(error, kNotANumber);
    const QString surplus = fraction.mid(currency.decimals);
    if (surplus.count('0') != surplus.size()) {
        return noPrice(
            error,
            QString("too many decimals: %1 has %2").arg(currency.code).arg(currency.decimals));
    }

    const QString digits = '0' + whole + fraction.leftJustified(currency.decimals, '0', true);
    bool fits = false;
    const Money amount{digits.toLongLong(&fits)};
    if (!fits || amount > kMaxPrice)
        return noPrice(error, "too large for a price");
    return amount;
}

/// Removes minus signs and accounting brackets from the text around a number, and returns how many
/// it found.
int takeMinusSigns(QString &before, QString &after)
{
    int signs = 0;
    if (before.startsWith('(') && after.endsWith(')')) {
        before.remove(0, 1);
        after.chop(1);
        ++signs;
    }
    for (QString *text : {&before, &after}) {
        for (; signs < 2 && (text->startsWith('-') || text->endsWith('-')); ++signs)
            *text = (text->endsWith('-') ? text->chopped(1) : text->mid(1)).trimmed();
    }
    return signs;
}

} // namespace

std::optional<Money> parsePrice(const QString &text, const Currency &currency,
                                NegativeAmounts negatives, QString *error)
{
    const QString plain = withAsciiNumerals(text);
    if (plain.startsWith('#'))
        return noPrice(error, "this is a spreadsheet's error, not a price");
    if (plain.contains(u"E+", Qt::CaseInsensitive))
        return noPrice(error,
                       "scientific notation may have lost digits; format the column as a number");
    qsizetype first = 0;
    while (first < plain.size() && !plain[first].isDigit())
        ++first;
    if (first == plain.size())
        return noPrice(error, kNotANumber);
    qsizetype end = plain.size();
    while (!plain[end - 1].isDigit())
        --end;
    // The full stop in ".50" is part of the number, but the one in "Fr.50" is not.
    if (first > 0 && (plain[first - 1] == '.' || plain[first - 1] == ',')
        && (first == 1 || !plain[first - 2].isLetter()))
        --first;

    QString before = plain.left(first).trimmed();
    QString after = plain.mid(end);
    if (!after.isEmpty()) {
        static const QRegularExpression noCents("^[.,:/]-{1,2}");
        after = after.remove(noCents).trimmed();
    }
    const int signs = takeMinusSigns(before, after);
    if (signs > 0 && negatives == NegativeAmounts::Refused)
        return noPrice(error, "a price cannot be negative");
    if (signs > 1)
        return noPrice(error, kNotANumber);
    for (const QString &mark : {before, after}) {
        if (!mark.isEmpty() && !currency.isWrittenAs(mark)) {
            return noPrice(error,
                           QString("\"%1\" does not stand for the shop's currency, %2")
                               .arg(mark.left(20), currency.code));
        }
    }
    const std::optional<Money> amount = parseNumber(plain.mid(first, end - first), currency, error);
    return amount && signs == 1 ? -*amount : amount;
}

} // namespace tactus
