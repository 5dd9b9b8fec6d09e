// Writes the tutorial's picture to the file that is named.
#include "box_office.h"

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    BoxOffice office;
    office.choose("The Tempest");
    for (const char *seat : {"E7", "E8", "E9"})
        office.stage.tap(office.seat(seat));
    office.stage.settle();
    return office.stage.screenshot().save(QGuiApplication::arguments().value(1)) ? 0 : 1;
}
