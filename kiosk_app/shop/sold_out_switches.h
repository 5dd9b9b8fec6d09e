#pragma once

#include <catalog/availability.h>
#include <shop/event_log.h>

namespace kiosk {

/// Lets staff mark items and options as sold out, and keeps the marks in the store. A mark survives
/// a restart, and stays with its item if that is renamed or moved to another category.
class SoldOutSwitches : public Availability {
    Q_OBJECT

public:
    SoldOutSwitches(Store &store, const LiveCatalog &catalog, EventLog &log);

    /// These set or clear a mark. They return false, and change nothing, if it cannot be stored.
    bool set(const Item &item, bool isSoldOut);
    bool set(const Option &option, bool isSoldOut);
    bool set(const Product &product, const Menu &menu, bool isSoldOut);

private:
    void followMenu();
    bool set(const QSet<QString> &keys, const QString &title, bool isSoldOut);

    Store &m_store;
    const LiveCatalog &m_catalog;
    EventLog &m_log;
};

} // namespace kiosk
