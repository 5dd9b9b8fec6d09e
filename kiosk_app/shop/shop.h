#pragma once

#include <shop/cash_register.h>
#include <shop/daily_backups.h>
#include <shop/sold_out_switches.h>

namespace kiosk {

/// Creates and connects the parts of a running shop. There is one Shop for each state folder, and
/// it lives on the GUI thread. Code that needs only some of the parts should be given just those.
struct Shop {
    Shop(Catalog first, const QString &stateFolder, tactus::Clock &steadyClock,
         WallClock wallClock = QDateTime::currentDateTimeUtc);

    LiveCatalog catalog;
    Store store;
    ShopClock clock;
    EventLog log{store, clock};
    SoldOutSwitches soldOut{store, catalog, log};
    TicketQueue tickets{store, catalog, clock, log};
    OrderBook orders{store, catalog, soldOut, clock, log, tickets};
    CashRegister cashRegister{orders, catalog, clock, log};
    DailyBackups backups{store, clock};
};

} // namespace kiosk
