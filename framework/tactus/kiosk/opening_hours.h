#pragma once

#include <tactus/core/export.h>

#include <QDateTime>

#include <array>
#include <optional>
#include <vector>

namespace tactus {

/// A weekly schedule of when the screen is on, in the machine's local time. A new schedule is
/// always open.
class TACTUS_EXPORT OpeningHours {
public:
    /// One open period, in minutes since midnight. If `to` is not after `from`, the period ends on
    /// the next day.
    struct Span {
        int from;
        int to;
    };
    using Day = std::vector<Span>;

    /// Parses one day's hours: "07:00-22:00", several such periods separated by commas, or "off".
    /// It returns std::nullopt for any other text.
    static std::optional<Day> parseDay(const QString &text);

    void setDay(Qt::DayOfWeek day, Day spans);
    bool isAlwaysOpen() const { return !m_isSet; }
    bool isOpenAt(const QDateTime &time) const;
    /// Returns how long it is from `time` until the schedule next opens or closes, or `limit` if
    /// that is sooner.
    std::chrono::seconds untilChange(const QDateTime &time, std::chrono::seconds limit) const;

private:
    std::array<Day, 7> m_days{Day{{0, 0}}, Day{{0, 0}}, Day{{0, 0}}, Day{{0, 0}},
                              Day{{0, 0}}, Day{{0, 0}}, Day{{0, 0}}};
    bool m_isSet = false;
};

} // namespace tactus
