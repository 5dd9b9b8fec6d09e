// Writes the machine panel's picture to the file that is named.
#include "panel.h"

#include <tactus/testing/stage.h>

using namespace tactus;

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    Oven oven(QDateTime::currentDateTime());
    oven.setpoint = 180;
    test::Stage stage({800, 480});
    stage.window().setPanelSize({152, 91});
    stage.window().setTheme(Theme::combine({"dark", ":/oven.json"}).value());
    showPanel(stage.window(), oven);
    for (Duration time{}; time < 120s; time += 100ms) {
        if (time == 10s)
            oven.setMode(Oven::Mode::Running);
        if (time == 70s)
            oven.setpoint = 220;
        oven.step(100ms);
        stage.advance(100ms);
    }
    return stage.screenshot().save(QGuiApplication::arguments().value(1)) ? 0 : 1;
}
