// Measures how long a minute of simulated use takes, with every frame painted.
#include <tactus/layout/linear_layout.h>
#include <tactus/testing/stage.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/scrolling/scroll_view.h>

#include <cstdio>
#include <ctime>

using namespace tactus;

namespace {

void buildShop(test::Stage &stage)
{
    auto &page = stage.show<Row>({.variant = "page"});
    auto &shelf = page.add<ScrollView>({.name = "shelf", .grow = 2}).setContent<Column>();
    auto &ticket = page.add<Column>({.variant = "card", .grow = 1});
    auto &last = ticket.add<Label>("Nothing yet");
    ticket.add<Button>({.name = "pay"}, "Pay").onClick(&page, [&page] {
        Dialog::ask(page, "Pay now?", "Your card will be charged.", {{"Yes"}});
    });
    for (int item = 0; item < 200; ++item) {
        const QString name = QStringLiteral("Item %1").arg(item);
        shelf.add<Button>(name).onClick(&last, [&last, name] { last.setText(name); });
    }
}

/// One customer: a fling, four items, and a dialog.
void order(test::Stage &stage)
{
    stage.fling("shelf", {0, -1200});
    stage.settle();
    for (const qreal y : {200, 340, 480, 620}) {
        stage.tap({300, y});
        stage.advance(700ms);
    }
    stage.tap("pay");
    stage.advance(1s);
    stage.tap(test::byText("Yes"));
    stage.advance(1s);
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    for (int run = 0; run < 5; ++run) {
        const std::clock_t start = std::clock();
        test::Stage stage({1280, 800});
        int frames = 0;
        QObject::connect(&stage.window(), &Window::framePainted, [&frames] { ++frames; });
        buildShop(stage);
        while (stage.clock().now() < 1min)
            order(stage);
        std::printf("%d s simulated, %d frames: %.0f ms of processor time\n",
                    int(stage.clock().now() / 1s), frames,
                    1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC);
    }
}
