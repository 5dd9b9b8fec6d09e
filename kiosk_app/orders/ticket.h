#pragma once

#include <orders/order.h>

namespace kiosk {

struct Ticket {
    qint64 id = 0;
    TicketKind kind = TicketKind::Order;
    Order order;
    bool isCopy = false; ///< True for a reprint, and for a held ticket that staff have released.
    int attempts = 0;
    /// True if this kind of ticket may already have printed for an earlier revision of the order.
    bool isChange = false;

    static bool isForKitchen(TicketKind kind)
    {
        return kind == TicketKind::Kitchen || kind == TicketKind::Cancellation;
    }
};

struct TicketCounts {
    int waiting = 0;
    /// The tickets that are held for staff, because the printer never confirmed them.
    int unconfirmed = 0;

    bool operator==(const TicketCounts &) const = default;
};

} // namespace kiosk
