#pragma once

#include <tactus/kiosk/service_screen.h>

namespace tactus {

/// Shows a countdown while staff wipe the screen, and then closes.
class CleaningScreen : public ServiceScreen {
    Q_OBJECT

public:
    explicit CleaningScreen(Duration time);
};

} // namespace tactus
