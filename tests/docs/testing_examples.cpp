#include <tactus/platform/recorder.h>
#include <tactus/testing/audit.h>
#include <tactus/testing/monkey.h>
#include <tactus/testing/replay.h>
#include <tactus/testing/screenshot.h>
#include <tactus/widgets/button.h>

namespace tactus::examples {

using OrderScreen = Node;

void checkAScreen(test::Stage &stage)
{
    test::expectScreenshot(stage, "references/menu.png");

    test::expectAccessible(stage);
    test::expectAccessible(stage, {.targetMillimetres = 15, .allowsElision = false});

    test::replay(stage, "recordings/refund.input", [&] { stage.keyboard().type("1234"); });
}

void letTheMonkeyLoose()
{
    test::expectSurvivesMonkey({.seed = 7, .steps = 5000}, [](test::Monkey &monkey) {
        test::Stage stage({1280, 800});
        stage.show<OrderScreen>();
        monkey.play(stage);
    });
}

void recordInput(Window &window)
{
    Recorder recorder(window);
    QString error;
    if (!recorder.start("visit.input", &error))
        qWarning("%s", qPrintable(error));
}

} // namespace tactus::examples
