#pragma once

#include <catalog/availability.h>

#include <tactus/scene/node.h>

#include <QCoreApplication>

namespace kiosk {

/// Adds an item to a cart without showing its page, after a scan or a cashier's tap.
class QuickAdd {
    Q_DECLARE_TR_FUNCTIONS(kiosk::QuickAdd)
public:
    enum Result : quint8 { Added, HasOptions, Refused };

    /// Adds the item, unless it has options to choose. If it is refused, a toast on `page` says
    /// why.
    static Result attempt(tactus::Node &page, const Availability &availability, Cart &cart,
                          const Item &item);
};

} // namespace kiosk
