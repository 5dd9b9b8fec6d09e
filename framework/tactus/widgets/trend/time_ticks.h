// The ticks and labels of a time axis. Times are in milliseconds since 1970.
#pragma once

#include <tactus/core/clock.h>

#include <QString>

namespace tactus {

/// The end of the year 9999.
inline constexpr qint64 kLatestTime = 253'402'300'799'999;
inline constexpr qint64 kMillisecondsInDay = 86'400'000;

inline bool isDate(qint64 time)
{
    return time >= -kLatestTime && time <= kLatestTime;
}

inline qreal millisecondsOf(Duration span)
{
    return std::chrono::duration<qreal, std::milli>(span).count();
}

/// Returns the nearest span that a time axis can show, from 100 ms to a hundred years.
inline qreal showableSpan(qreal span)
{
    return std::clamp<qreal>(span, 100, 36'525.0 * kMillisecondsInDay);
}

/// Returns the shortest round step, such as 15 minutes, at which labels have room. `widthAt` gives
/// the room that a label needs at a step, and one pixel stands for `columnTime`.
qint64 timeStep(qreal columnTime, const std::function<qreal(qint64 step)> &widthAt);

/// Returns the first time from `from` up to `to` at which the local clock shows a multiple of
/// `step`. Ticks therefore stay on the full hour when daylight saving time begins or ends.
TACTUS_EXPORT std::optional<qint64> timeTickWithin(qreal from, qreal to, qint64 step);

/// Writes the local time of day in the current locale, precisely enough to tell steps apart.
QString clockText(qint64 time, qint64 step);
QString dateText(qint64 time);
/// Returns the label of a tick, which is the date at midnight and the time of day otherwise.
TACTUS_EXPORT QString tickText(qint64 time, qint64 step);

} // namespace tactus
