#pragma once

#include <catalog/catalog.h>
#include <orders/ticket.h>

#include <tactus/printing/print_queue.h>

namespace kiosk {

/// Lays out a ticket for printing. Kitchen tickets are in the shop's language, and all others are
/// in the customer's.
tactus::PrintJob printJobFor(const Ticket &ticket, const Catalog &catalog);

} // namespace kiosk
