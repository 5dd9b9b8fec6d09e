#include <tactus/widgets/forms/dates.h>

#include <atomic>

namespace tactus {
namespace {

std::atomic<QDate> fixedToday;

} // namespace

QDate today()
{
    const QDate fixed = fixedToday;
    return fixed.isValid() ? fixed : QDate::currentDate();
}

void setToday(QDate date)
{
    fixedToday = date;
}

DateRange DateSpec::limits() const
{
    return {min.isValid() ? std::max(min, QDate(1, 1, 1)) : DateSpec().min,
            max.isValid() ? std::min(max, QDate(9999, 12, 31)) : DateSpec().max};
}

bool DateSpec::allows(QDate date) const
{
    const auto [first, last] = limits();
    return date >= first && date <= last && (!isAvailable || isAvailable(date));
}

bool DateSpec::allows(const DateRange &range) const
{
    if (!range.isValid() || range.span() < minSpan || range.span() > maxSpan)
        return false;
    QDate day = range.first;
    while (day <= range.last && allows(day))
        day = day.addDays(1);
    return day > range.last;
}

} // namespace tactus
