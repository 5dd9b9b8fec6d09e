#pragma once

#include <tactus/core/export.h>

#include <QDateTime>
#include <QTimeZone>

namespace tactus {

/// Divides time into a shop's business days, which need not begin at midnight. Every moment belongs
/// to exactly one day, and a later moment never belongs to an earlier day, even when the clocks go
/// back.
struct TACTUS_EXPORT BusinessDays {
    QTimeZone timeZone = QTimeZone::systemTimeZone();
    QTime start{0, 0}; ///< The local time at which each business day begins.

    /// Returns the business day that contains `moment`, as the date on which that day began.
    QDate dayOf(const QDateTime &moment) const;
    /// Returns the first moment of `day`, in UTC. If the clocks skip over `start` on that date, it
    /// is the moment at which they jump. If they show `start` twice, it is the first time.
    QDateTime startOf(QDate day) const;
    /// Returns the first moment after `day`, which is the start of the next.
    QDateTime endOf(QDate day) const { return startOf(day.addDays(1)); }
};

} // namespace tactus
