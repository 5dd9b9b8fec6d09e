// These two functions are all that differs between tactus-kiosk, which takes them from
// no_tools.cpp, and tactus-kiosk-inspect, which takes them from inspect/.
#pragma once

#include <tactus/platform/window.h>

#include <QGuiApplication>

namespace kiosk {

std::unique_ptr<QGuiApplication> makeApplication(int &argc, char **argv);
/// Opens the developer tools, if this program has any. They stay open for as long as the returned
/// object lives.
std::unique_ptr<QObject> openTools(tactus::Window &window);

} // namespace kiosk
