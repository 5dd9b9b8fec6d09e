#pragma once

#include <devices/ticket_printer.h>
#include <shop/shop_watcher.h>

namespace kiosk {

/// A shop that is open: what the customer's screens and the staff's share.
class Outlet {
public:
    /// Takes the offer that `watcher` has to have. The watcher has to outlive it.
    Outlet(ShopWatcher &watcher, const QString &stateFolder, tactus::Clock &clock,
           WallClock wallClock)
        : m_watcher(watcher),
          m_till(watcher.takeOffer().value(), stateFolder, clock, std::move(wallClock))
    {
    }

    ShopWatcher &watcher() { return m_watcher; }
    Till &till() { return m_till; }
    TicketPrinter &printer() { return m_printer; }

private:
    ShopWatcher &m_watcher;
    Till m_till;
    TicketPrinter m_printer{m_till};
};

} // namespace kiosk
