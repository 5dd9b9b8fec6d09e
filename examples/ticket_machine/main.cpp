#include "screens.h"

#include <tactus/kiosk/kiosk.h>

int main(int argc, char **argv)
{
    Kiosk kiosk(argc, argv);
    Terminal &terminal = kiosk.addTerminal();
    const TicketMachine machine(terminal, kiosk.addTerminal().window());
    return kiosk.exec();
}
