#include <QGuiApplication>
#include <tactus/layout/linear_layout.h>
#include <tactus/platform/window.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>

using namespace tactus;

int main(int argc, char **argv)
{
    QGuiApplication application(argc, argv);
    Window window;
    auto &page = window.add<Column>({.anchors = Anchors::at(Qt::AlignCenter)});
    auto &count = page.add<Label>({.variant = "title"}, "No coffee yet");
    page.add<Button>({.variant = "primary"}, "One more").onClick(&count, [&, cups = 0]() mutable {
        count.setText(QString("Cups: %1").arg(++cups));
    });
    window.show();
    return QGuiApplication::exec();
}
