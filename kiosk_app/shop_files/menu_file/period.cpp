#include <shop_files/menu_file/period.h>

#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

namespace kiosk {
namespace {

QList<QDate> readingsOfDate(const QString &text)
{
    static const QRegularExpression numbers(R"(^(\d{4}|\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d?)$)");
    QList<QDate> dates;
    if (const QRegularExpressionMatch match = numbers.match(text); !match.hasMatch()) {
        for (const char *format : {"d MMM yyyy", "d MMMM yyyy", "MMM d yyyy", "MMMM d yyyy"})
            dates << QLocale::c().toDate(QString(text).remove(',').replace('-', ' '), format);
    } else if (match.capturedLength(1) == 4) {
        dates << QDate(match.captured(1).toInt(), match.captured(3).toInt(),
                       match.captured(4).toInt());
    } else {
        const int year = match.captured(4).toInt() + (match.capturedLength(4) == 4 ? 0 : 2000);
        dates << QDate(year, match.captured(3).toInt(), match.captured(1).toInt());
        if (match.captured(2) != u".") // A date written with full stops always has the day first.
            dates << QDate(year, match.captured(1).toInt(), match.captured(3).toInt());
    }
    dates.removeAll(QDate());
    return dates;
}

/// Returns every moment that `text` could mean, in the time zone of `now`. A date without a time
/// gets `usualTime`.
QList<QDateTime> readingsOfMoment(const QString &text, QTime usualTime, const QDateTime &now)
{
    static const QRegularExpression clock(
        R"([ T](\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?(?:([AP])M)? ?(?:Z|[+-]\d\d:?\d\d)?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = clock.match(text);
    int hour = match.captured(1).toInt();
    if (match.hasCaptured(4))
        hour = hour % 12 + (match.captured(4).toUpper() == u"P" ? 12 : 0);
    const QTime time = match.hasMatch()
        ? QTime(hour, match.captured(2).toInt(), match.captured(3).toInt())
        : usualTime;
    QList<QDateTime> moments;
    for (const QDate date : readingsOfDate(text.left(match.capturedStart()))) {
        if (time.isValid())
            moments << QDateTime(date, time, now.timeZone());
    }
    std::sort(moments.begin(), moments.end());
    return moments;
}

} // namespace

bool isWithinPeriod(const RowReport &report, Field start, Field end)
{
    static const QRegularExpression timeOfDay(R"(^\d\d?(?:[:.h]\d\d)?(?::\d\d)? ?(?:[ap]m|h)?$)",
                                              QRegularExpression::CaseInsensitiveOption);
    bool isWithin = true;
    for (const Field field : {start, end}) {
        for (const qsizetype column : report.filled(field)) {
            const QString cell = report.cell(column).left(60).simplified();
            const QTime usualTime = field == start ? QTime(0, 0) : QTime(23, 59, 59, 999);
            const QList<QDateTime> moments = readingsOfMoment(cell, usualTime, report.now);
            if (start == Field::AvailableFrom && cell.contains(timeOfDay)) {
                report.warnOnce(column, "times of day are not read; the item is on sale all day");
            } else if (moments.isEmpty()) {
                report.fail(column, "this is not a date; write it as 2027-01-31");
            } else if (moments.first() != moments.last() && moments.last() > report.now) {
                report.fail(column,
                            "ambiguous: the day or the month may come first; write the "
                            "date as 2027-01-31");
            } else {
                const bool hasPassed = moments.first() <= report.now;
                isWithin = isWithin && hasPassed == (field == start);
                if (!hasPassed
                    && (!report.validUntil.isValid() || moments.first() < report.validUntil))
                    report.validUntil = moments.first();
            }
        }
    }
    return isWithin;
}

} // namespace kiosk
