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
    inspector->setLayoutDirection(Qt::LeftToRight); // Whatever language the customer picks.
    inspector->show();
    return inspector;
}

} // namespace kiosk
