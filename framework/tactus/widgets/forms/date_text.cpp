#include <tactus/widgets/forms/date_text.h>

#include <tactus/core/language.h>

namespace tactus {
namespace {

/// Returns where a field such as 'y' first comes in a Qt format, outside its quoted words, or -1.
qsizetype fieldIndex(const QString &format, QChar field)
{
    bool isQuoted = false;
    for (qsizetype index = 0; index < format.size(); ++index) {
        isQuoted ^= format[index] == u'\'';
        if (!isQuoted && format[index] == field)
            return index;
    }
    return -1;
}

QString clockFormat()
{
    return currentLocale().timeFormat(QLocale::ShortFormat).toLower();
}

} // namespace

QString shortDateText(QDate date)
{
    const QLocale locale = currentLocale();
    QString format = locale.dateFormat(QLocale::ShortFormat);
    if (!format.contains("yyyy"))
        format.replace("yy", "yyyy");
    return locale.toString(date, format);
}

QString rangeText(const DateRange &range)
{
    return shortDateText(range.first) + QStringLiteral(" – ") + shortDateText(range.last);
}

bool isYearBeforeMonth()
{
    const QString format = currentLocale().dateFormat();
    return fieldIndex(format, u'y') < fieldIndex(format, u'M');
}

QString monthText(QDate month)
{
    const QLocale locale = currentLocale();
    const QString name = locale.standaloneMonthName(month.month());
    const QString year = locale.toString(month, u"yyyy");
    if (!isYearBeforeMonth())
        return name + ' ' + year;
    // Qt has no format for a year and a month, so we take the start of the long date.
    QString format = locale.dateFormat();
    format = format.mid(fieldIndex(format, u'y'));
    format = format.left(fieldIndex(format, u'd')).trimmed();
    // That will not do if the day comes before the month, or if it changes the form of the name.
    const QString words = locale.toString(month, format);
    const bool hasMonth = format.contains(u"MMM") ? words.endsWith(name) : format.contains(u'M');
    return hasMonth ? words : year + ' ' + name;
}

bool hasTwelveHours()
{
    return fieldIndex(clockFormat(), u'a') >= 0;
}

bool isPeriodBeforeHour()
{
    return hasTwelveHours() && fieldIndex(clockFormat(), u'a') < fieldIndex(clockFormat(), u'h');
}

} // namespace tactus
