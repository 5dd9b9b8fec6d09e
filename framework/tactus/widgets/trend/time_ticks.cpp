#include <tactus/widgets/trend/time_ticks.h>

#include <tactus/core/language.h>
#include <tactus/core/locale_formats.h>

#include <QDateTime>

#include <cmath>

namespace tactus {
namespace {

constexpr qint64 kSecond = 1000;
constexpr qint64 kMinute = 60 * kSecond;
constexpr qint64 kHour = 60 * kMinute;
// clang-format off
constexpr qint64 kRoundTimeSteps[]{
    10, 20, 50, 100, 200, 500,
    kSecond, 2 * kSecond, 5 * kSecond, 10 * kSecond, 15 * kSecond, 30 * kSecond,
    kMinute, 2 * kMinute, 5 * kMinute, 10 * kMinute, 15 * kMinute, 30 * kMinute,
    kHour, 2 * kHour, 3 * kHour, 6 * kHour, 12 * kHour, 24 * kHour, 48 * kHour};
// clang-format on

qint64 localOffsetAt(qint64 time)
{
    return QDateTime::fromMSecsSinceEpoch(time).offsetFromUtc() * kSecond;
}

} // namespace

qint64 timeStep(qreal columnTime, const std::function<qreal(qint64)> &widthAt)
{
    const auto fits = [&](qint64 step) { return qreal(step) >= columnTime * widthAt(step); };
    for (const qint64 step : kRoundTimeSteps) {
        if (fits(step))
            return step;
    }
    qint64 step = 7 * kMillisecondsInDay;
    while (step < kLatestTime && !fits(step))
        step *= 2;
    return step;
}

std::optional<qint64> timeTickWithin(qreal from, qreal to, qint64 step)
{
    for (const qint64 offset : {localOffsetAt(qint64(from)), localOffsetAt(qint64(to))}) {
        const qint64 tick = qint64(std::ceil((from + qreal(offset)) / qreal(step))) * step - offset;
        if (qreal(tick) < to && localOffsetAt(tick) == offset)
            return tick;
    }
    return {};
}

QString clockText(qint64 time, qint64 step)
{
    // The locale's long format names the time zone, so the seconds are added to its short one.
    const QLocale locale = currentLocale();
    QString format = hourAndMinuteFormat(locale);
    if (const qsizetype minutes = format.indexOf(u"mm"); step < kMinute && minutes > 0) {
        const QChar separator = format[minutes - 1] == u'.' ? u'.' : u':';
        const QString fraction = step < kSecond ? locale.decimalPoint() + "zzz" : QString();
        format.insert(minutes + 2, separator + QStringLiteral("ss") + fraction);
    }
    return locale.toString(QDateTime::fromMSecsSinceEpoch(time).time(), format);
}

QString dateText(qint64 time)
{
    return currentLocale().toString(QDateTime::fromMSecsSinceEpoch(time).date(),
                                    QLocale::ShortFormat);
}

QString tickText(qint64 time, qint64 step)
{
    const bool isMidnight = (time + localOffsetAt(time)) % kMillisecondsInDay == 0;
    return isMidnight || step >= kMillisecondsInDay ? dateText(time) : clockText(time, step);
}

} // namespace tactus
