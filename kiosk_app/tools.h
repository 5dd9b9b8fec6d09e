// All that differs between tactus-kiosk (no_tools.cpp) and tactus-kiosk-inspect (inspect/).
#pragma once

#include <tactus/platform/window.h>

#include <QGuiApplication>

namespace kiosk {

std::unique_ptr<QGuiApplication> makeApplication(int &argc, char **argv);
/// They stay open for as long as the result lives.
std::unique_ptr<QObject> openTools(tactus::Window &window);

} // namespace kiosk
