// A hotel's check-in kiosk, for an upright screen of 1080x1920. Its bookings are sample data: enter
// the family name Sample, or scan the code BOOKING-1001.
#include "check_in.h"

#include <tactus/kiosk/kiosk.h>

using namespace tactus;

int main(int argc, char **argv)
{
    Kiosk kiosk(
        argc, argv, {.addOptions = [](QCommandLineParser &parser) {
            parser.addOption({"printer", "The printer's host, or its device in /dev.", "address"});
        }});
    // Without a printer, slips are saved as pictures.
    PrinterSettings settings{.pictureFolder = Kiosk::stateDirectory() + "/slips"};
    const QString address = kiosk.options().value("printer");
    (address.startsWith(u'/') ? settings.device : settings.host) = address;

    Terminal &terminal = kiosk.addTerminal();
    terminal.window().resize(540, 960);
    terminal.window().setReferenceSize(CheckIn::kSize);
    terminal.window().watchTheme(":/hotel.json");
    Printer printer(terminal.window().clock(), settings);
    Bookings bookings;
    const Visit visit(terminal, CheckIn::screens(bookings, printer));
    return kiosk.exec();
}
