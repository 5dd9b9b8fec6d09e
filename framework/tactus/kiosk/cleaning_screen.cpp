#include <tactus/kiosk/cleaning_screen.h>

#include <tactus/kiosk/countdown.h>

namespace tactus {

CleaningScreen::CleaningScreen(Duration time)
{
    Column &page =
        showPage(LAZY(tr("Wipe the screen now")),
                 LAZY(tr("Touch is off until the seconds have run out.")), "cleaning_services");
    auto &countdown = page.add<Countdown>({.name = "cleaning-countdown"});
    connect(&countdown, &Countdown::finished, this, &Modal::close);
    countdown.start(time);
}

} // namespace tactus
