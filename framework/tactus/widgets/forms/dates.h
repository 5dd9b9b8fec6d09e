#pragma once

#include <tactus/core/export.h>

#include <QDate>
#include <QMetaType>

#include <functional>

namespace tactus {

/// Returns the local date, or the one that was passed to `setToday`.
TACTUS_EXPORT QDate today();
/// Fixes the result of `today()`, for a test. Pass a null date to follow the system's clock again.
TACTUS_EXPORT void setToday(QDate date);

/// The days from `first` to `last`, including both.
struct DateRange {
    QDate first{};
    QDate last{};

    bool isValid() const { return first.isValid() && last.isValid() && first <= last; }
    /// The number of days from the first to the last, which for a hotel is the number of nights.
    qint64 span() const { return first.daysTo(last); }
    bool operator==(const DateRange &) const = default;
};

/// Says which dates the user can choose in a Calendar, a DateField or a DateRangeField.
struct TACTUS_EXPORT DateSpec {
    QDate min{1900, 1, 1};
    QDate max{2199, 12, 31};
    /// Return false for a date that cannot be chosen. A range cannot include such a date either.
    /// The function may read properties, and the calendar follows them.
    std::function<bool(QDate)> isAvailable{};
    /// The limits of a range's `span()`. Set `minSpan` to 1 for a stay of at least one night.
    int minSpan = 0;
    int maxSpan = 3660;
    /// The month that shows while no date is chosen. By default it is today's.
    QDate opensAt{};
    /// Whether the month and year are asked for before the day, as suits a date of birth.
    bool asksYearFirst = false;

    /// The first and last date. A null `min` or `max` stands for the default.
    DateRange limits() const;
    bool allows(QDate date) const;
    bool allows(const DateRange &range) const;
};

} // namespace tactus

Q_DECLARE_METATYPE(tactus::DateRange)
