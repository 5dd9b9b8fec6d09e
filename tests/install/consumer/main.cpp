#include "ticket_screen.h"

#include <tactus/kiosk/kiosk.h>

int main(int argc, char **argv)
{
    tactus::Kiosk kiosk(argc, argv);
    kiosk.addTerminal().window().add<TicketScreen>();
    return kiosk.exec();
}
