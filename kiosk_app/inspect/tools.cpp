#include <tools.h>

#include <tactus/desktop/inspector.h>

#include <QApplication>

namespace kiosk {

std::unique_ptr<QGuiApplication> makeApplication(int &argc, char **argv)
{
    return std::make_unique<QApplication>(argc, argv);
}

std::unique_ptr<QObject> openTools(tactus::Window &window)
{
    auto inspector = std::make_unique<tactus::Inspector>(window);
    // The inspector stays left-to-right, whichever language the customer picks.
    inspector->setLayoutDirection(Qt::LeftToRight);
    inspector->show();
    return inspector;
}

} // namespace kiosk
