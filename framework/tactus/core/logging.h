#pragma once

#include <QLoggingCategory>

#include <exception>

namespace tactus {

/// "tactus": warnings about misuse, bad files and exceptions from callbacks.
const QLoggingCategory &logGeneral();
/// "tactus.events": with debug output on, every raycast and every event delivered.
const QLoggingCategory &logEvents();

/// Runs application code. An exception is logged and goes no further, so that one faulty callback
/// cannot leave a press open or stop the kiosk.
template <typename Function>
void callGuarded(const char *what, Function &&function) noexcept
{
    try {
        function();
    } catch (const std::exception &error) {
        qCWarning(logGeneral, "%s threw an exception: %s", what, error.what());
    } catch (...) {
        qCWarning(logGeneral, "%s threw an exception", what);
    }
}

} // namespace tactus
