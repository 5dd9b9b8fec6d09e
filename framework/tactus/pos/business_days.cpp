#include <tactus/pos/business_days.h>

namespace tactus {

QDate BusinessDays::dayOf(const QDateTime &moment) const
{
    if (!moment.isValid() || !timeZone.isValid() || !start.isValid())
        return {};
    const QDateTime wall = moment.toUTC().addSecs(timeZone.offsetFromUtc(moment));
    const QDate day = wall.date().addDays(wall.time() < start ? -1 : 0);
    // After the clocks go back, they can show a time before `start` although the new day has
    // already begun.
    return moment < endOf(day) ? day : day.addDays(1);
}

QDateTime BusinessDays::startOf(QDate day) const
{
    // QDateTime does not specify how it treats a local time that is skipped or repeated. So we try
    // the UTC offsets from before and after any change of the clocks.
    const QDateTime wall(day, start, QTimeZone::utc());
    const int before = timeZone.offsetFromUtc(wall.addDays(-1));
    const int after = timeZone.offsetFromUtc(wall.addDays(1));
    for (const int offset : {before, after}) {
        QDateTime moment = wall.addSecs(-offset);
        if (before == after || timeZone.offsetFromUtc(moment) == offset)
            return moment;
    }
    return timeZone.nextTransition(wall.addSecs(-after - 1)).atUtc.toUTC();
}

} // namespace tactus
