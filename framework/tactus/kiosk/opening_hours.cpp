#include <tactus/kiosk/opening_hours.h>

#include <QRegularExpression>

namespace tactus {
namespace {

constexpr int kMinutesInADay = 24 * 60;
constexpr qsizetype kMaxSpans = 12;

std::optional<int> minutesOf(const QString &hour, const QString &minute)
{
    const int minutes = hour.toInt() * 60 + minute.toInt();
    const bool isATime = minute.toInt() < 60 && minutes <= kMinutesInADay;
    return isATime ? std::optional(minutes % kMinutesInADay) : std::nullopt;
}

} // namespace

std::optional<OpeningHours::Day> OpeningHours::parseDay(const QString &text)
{
    const QString plain = text.simplified().remove(u' ').toLower();
    if (plain == u"off" || plain == u"closed")
        return Day();
    // Dashes are accepted because word processors put them in place of hyphens, and "7.30" because
    // many languages write times that way.
    static const QRegularExpression kSpan(
        R"(^([0-9]{1,2})[:.]([0-9]{2})[-\x{2013}\x{2014}]([0-9]{1,2})[:.]([0-9]{2})$)");
    if (plain.count(u',') >= kMaxSpans)
        return std::nullopt;
    Day day;
    for (const QString &part : plain.split(u',')) {
        const QRegularExpressionMatch match = kSpan.match(part);
        const std::optional<int> from = minutesOf(match.captured(1), match.captured(2));
        const std::optional<int> to = minutesOf(match.captured(3), match.captured(4));
        if (!match.hasMatch() || !from || !to)
            return std::nullopt;
        day.push_back({*from, *to});
    }
    return day;
}

void OpeningHours::setDay(Qt::DayOfWeek day, Day spans)
{
    m_days[day - Qt::Monday] = std::move(spans);
    m_isSet = true;
}

bool OpeningHours::isOpenAt(const QDateTime &time) const
{
    const int today = std::max(0, time.date().dayOfWeek() - Qt::Monday);
    const int minute = time.time().hour() * 60 + time.time().minute();
    const auto holdsToday = [minute](Span span) {
        return minute >= span.from && (minute < span.to || span.to <= span.from);
    };
    const auto lastsOvernight = [minute](Span span) {
        return span.to <= span.from && minute < span.to;
    };
    return std::ranges::any_of(m_days[today], holdsToday)
        || std::ranges::any_of(m_days[(today + 6) % 7], lastsOvernight);
}

std::chrono::seconds OpeningHours::untilChange(const QDateTime &time,
                                               std::chrono::seconds limit) const
{
    using namespace std::chrono_literals;
    const bool isOpen = isOpenAt(time);
    for (auto wait = 60s - time.time().second() * 1s; wait < limit; wait += 60s) {
        if (isOpenAt(time.addSecs(wait.count())) != isOpen)
            return wait;
    }
    return limit;
}

} // namespace tactus
