// How the current locale writes dates and times. This header is not part of the public API.
#pragma once

#include <tactus/widgets/forms/dates.h>

namespace tactus {

/// Returns the date in digits, with all four of the year.
QString shortDateText(QDate date);
QString rangeText(const DateRange &range);
/// Returns a calendar's title, such as "March 2027" or "2027年3月".
QString monthText(QDate month);
bool isYearBeforeMonth();

bool hasTwelveHours();
/// Whether the word for morning or afternoon comes before the hour, as it does in Korean.
bool isPeriodBeforeHour();

} // namespace tactus
