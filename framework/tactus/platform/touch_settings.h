#pragma once

#include <tactus/core/clock.h>
#include <tactus/core/length.h>

namespace tactus {

/// Settings with which a window works around faults in touchscreens and their drivers.
struct TouchSettings {
    /// These debounce taps. A contact that lands this soon after a lift, and this close to it, is
    /// treated as the same finger bouncing, and cannot click. A time of zero turns debouncing off.
    Duration bounceTime = 30ms;
    Length bounceDistance = 3_mm;
    /// A contact that stays within the drag threshold for this long is cancelled, on the assumption
    /// that its release was lost.
    Duration restLimit = 30s;
};

} // namespace tactus
