#pragma once

#include <tactus/kiosk/service_screen.h>

namespace tactus {

/// Counts down while the glass is wiped, and then closes.
class CleaningScreen : public ServiceScreen {
    Q_OBJECT

public:
    explicit CleaningScreen(Duration time);
};

} // namespace tactus
