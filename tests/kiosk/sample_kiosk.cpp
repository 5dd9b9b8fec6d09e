// A whole kiosk, which the manual shows and the process tests run.
#include <tactus/kiosk/kiosk.h>
#include <tactus/kiosk/visit.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>

using namespace tactus;

int main(int argc, char **argv)
{
    Kiosk kiosk(argc, argv);
    const auto attract = [](Node &page, Visit &) {
        page.add<Label>({.variant = "display", .align = Align::Center}, "Touch to begin");
    };
    const auto screens = [](Node &page, Visit &visit) {
        page.add<Button>({.align = Align::Center}, "Finish").onClick(&visit, &Visit::end);
    };
    Visit visit(kiosk.addTerminal(), {attract, screens});
    return kiosk.exec();
}
