#pragma once

#include <tactus/core/clock.h>
#include <tactus/core/length.h>

namespace tactus {

/// A window's defences against what touch panels and their drivers get wrong.
struct TouchSettings {
    /// A contact that lands this soon after a lift, and this near, is the same finger bouncing,
    /// and cannot click again. A time of zero turns this off.
    Duration bounceTime = 30ms;
    Length bounceDistance = 3_mm;
    /// A contact that stays within the drag threshold for this long is taken to have lost its
    /// release, and is cancelled.
    Duration restLimit = 30s;
};

} // namespace tactus
