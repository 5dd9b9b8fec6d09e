#include <tools.h>

namespace kiosk {

std::unique_ptr<QGuiApplication> makeApplication(int &argc, char **argv)
{
    return std::make_unique<QGuiApplication>(argc, argv);
}

std::unique_ptr<QObject> openTools(tactus::Window & /*window*/)
{
    return nullptr;
}

} // namespace kiosk
