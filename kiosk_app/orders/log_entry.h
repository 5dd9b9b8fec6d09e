#pragma once

#include <catalog/terms.h>

#include <QDateTime>

namespace kiosk {

/// One entry in the event log.
struct LogEntry {
    QDateTime at;
    EventKind kind = EventKind::Unlocked;
    QString detail = {};
    qint64 orderId = 0; ///< It is zero if the event is not about an order.
    int orderNumber = 0;
};

} // namespace kiosk
