#pragma once

#include <store/database.h>

namespace kiosk {

/// A high-water mark: the newest event and order that a store has written. A copy is kept in a file
/// beside the database. At the next start, that shows whether the latest changes have gone missing,
/// and which ids and numbers they used.
struct HighWater {
    static constexpr QLatin1StringView kFile{"orders.sqlite-marks"};

    QString epoch = {};
    qint64 sequence = 0; ///< The sequence number of the newest event.
    qint64 orderId = 0; ///< The id of the newest order, to which `day` and `number` also refer.
    QDate day = {};
    int number = 0;

    /// Reads the mark of `database`, including anything that reserveIn() has reserved. It may throw
    /// StoreFault.
    static HighWater of(Database &database);
    /// Reads only the newest order, which works on a database of any version. It may throw
    /// StoreFault.
    static HighWater ofOrders(Database &database);
    /// Reads the mark's file. If that is missing or garbled, the mark is all zeros.
    static HighWater readFrom(const QString &stateFolder);
    /// Returns the mark as a line of fixed length, so that it can overwrite the previous one in
    /// place.
    QByteArray toLine() const;

    /// Returns how many of the events up to this mark are missing from `other`. If the two have
    /// different epochs, their sequence numbers cannot be compared, so it counts orders instead.
    qint64 eventsMissingFrom(const HighWater &other) const
    {
        return std::max<qint64>(
            epoch == other.epoch ? sequence - other.sequence : orderId - other.orderId, 0);
    }
    /// Makes sure that `database` never issues the order ids and numbers up to this mark.
    void reserveIn(Database &database) const;
};

} // namespace kiosk
