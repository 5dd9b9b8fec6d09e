// The operator's panel of a bakery's conveyor oven, for a 7-inch screen. The oven is simulated.
#include "panel.h"

#include <tactus/core/language.h>
#include <tactus/kiosk/kiosk.h>

int main(int argc, char **argv)
{
    tactus::Kiosk kiosk(argc, argv);
    tactus::Window &window = kiosk.addTerminal().window();
    window.resize(800, 480);
    window.setReferenceSize({800, 480});
    window.setTheme(tactus::Theme::combine({"dark", ":/oven.json"}).value());
    tactus::setLanguage(QLocale(), {":/words/oven"});
    window.setLayoutDirection(QLocale().textDirection());

    Oven oven(QDateTime::currentDateTime());
    const std::unique_ptr<tactus::Node> panel(&showPanel(window, oven));
    oven.switchOn();
    return kiosk.exec();
}
