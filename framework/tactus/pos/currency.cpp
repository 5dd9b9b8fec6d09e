#include <tactus/pos/currency.h>

#include <QHash>
#include <QLocale>

namespace tactus {
namespace {

/// Returns marks that Qt's locale data lacks. They are everyday spellings, and the signs of
/// currencies that some Qt versions do not know.
QStringList extraMarks(const QString &code)
{
    static const QHash<QString, QString> marks{
        {"BGN", "лв"},
        {"BHD", "BD"},
        {"BRL", "reais"},
        {"CHF", "Fr SFr"},
        {"CNY", "元"},
        {"EUR", "euros"},
        {"GBP", "pound pounds"},
        {"INR", "Rs"},
        {"JOD", "JD"},
        {"JPY", "円 yen"},
        {"KRW", "원"},
        {"KWD", "KD"},
        {"SLE", "Le"},
        {"TRY", "TL"},
        {"USD", "dollar dollars"},
        {"VND", "đ"},
        {"XCG", "Cg"},
        {"ZWG", "ZiG"},
    };
    return marks.value(code).split(' ', Qt::SkipEmptyParts);
}

/// Normalises a mark for comparing. Unlike matchKey(), it keeps signs such as "€".
QString foldedMark(const QString &mark)
{
    QString folded = mark.normalized(QString::NormalizationForm_KC).toCaseFolded();
    folded.removeIf(
        [](QChar c) { return c == '.' || c.isSpace() || c.category() == QChar::Other_Format; });
    return folded;
}

} // namespace

std::optional<Currency> Currency::fromCode(const QString &code)
{
    Currency currency;
    currency.code = code.trimmed().toUpper();
    if (currency.code.size() != 3)
        return std::nullopt;
    currency.decimals = decimalsOf(currency.code);
    currency.symbol = currency.code;

    QStringList marks = extraMarks(currency.code);
    const QList<QLocale> locales =
        QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory);
    for (const QLocale &locale : locales) {
        if (locale.currencySymbol(QLocale::CurrencyIsoCode) != currency.code)
            continue;
        const QString sign = locale.currencySymbol();
        marks << sign << locale.currencySymbol(QLocale::CurrencyDisplayName);
        // "$" is not used as the symbol abroad, because readers would take it for their own dollar.
        if (sign.size() == 1 && sign[0].category() == QChar::Symbol_Currency && sign != "$")
            currency.symbol = sign;
    }
    if (marks.isEmpty())
        return std::nullopt;
    if (!marks.filter("$").isEmpty())
        marks << "$" << currency.code.left(1) + '$' << currency.code.left(2) + '$';
    marks << currency.code;
    marks.removeDuplicates();
    for (const QString &mark : std::as_const(marks))
        currency.marks << foldedMark(mark);
    currency.marks.removeAll(QString());
    return currency;
}

int Currency::decimalsOf(const QString &code)
{
    static const QStringList none =
        QString("BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF").split(' ');
    static const QStringList three = QString("BHD IQD JOD KWD LYD OMR TND").split(' ');
    if (none.contains(code))
        return 0;
    return three.contains(code) ? 3 : 2;
}

qint64 Currency::shownUnit() const
{
    // CLDR 48, Unicode's locale data, shows these currencies without the decimals that ISO 4217
    // gives them.
    static const QStringList whole =
        QString("AFN ALL COP HUF IDR IQD IRR KPW LAK LBP MGA MMK PKR SLL SOS SYP YER").split(' ');
    qint64 unit = 1;
    for (int place = whole.contains(code) ? decimals : 0; place > 0; --place)
        unit *= 10;
    return unit;
}

bool Currency::isWrittenAs(const QString &mark) const
{
    return marks.contains(foldedMark(mark));
}

} // namespace tactus
