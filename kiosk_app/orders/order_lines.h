// These functions convert between a cart's lines, which hold menu items, and an order's lines,
// which hold only names and amounts.
#pragma once

#include <catalog/availability.h>
#include <orders/order.h>

namespace kiosk {

QList<OrderLine> orderLinesOf(const Cart &cart, const Availability &availability);

/// Returns `lines` with `more` added. A line that differs from an existing one only in its quantity
/// is merged into it.
QList<OrderLine> joined(QList<OrderLine> lines, const QList<OrderLine> &more);

/// Returns the lines that cannot be served, because their item or one of their options is sold out
/// or no longer in `menu`. A renamed item counts as gone, since it might just as well have been
/// replaced.
QList<OrderLine> unavailableLines(const Order &order, const Menu &menu,
                                  const Availability &availability);

/// Adds each of `lines` to the cart, at the current price in the cart's catalog. It returns the
/// lines that it left out, because their item or an option is gone or is ambiguous. It never
/// substitutes another item.
QList<OrderLine> addAgain(Cart &cart, const QList<OrderLine> &lines);

} // namespace kiosk
