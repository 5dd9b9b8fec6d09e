#pragma once

#include <tactus/core/clock.h>

namespace tactus {

/// Sets how long a Printer waits for each thing. The time that bytes spend on a serial line is
/// added to these.
struct PrinterTimeouts {
    Duration connect = 2s;
    Duration status = 1s; ///< How long to wait for the answer to a query between jobs.
    /// How long a job may make no progress, beyond the time that it should take to print.
    Duration progress = 10s;
    /// How long to keep trying to open the drawer. Opening it any later would surprise the cashier.
    Duration drawer = 5s;
    Duration retry = 5s; ///< How long to wait before querying a printer that cannot print again.
};

} // namespace tactus
