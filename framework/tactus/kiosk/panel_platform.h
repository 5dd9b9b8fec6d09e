#pragma once

#include <tactus/kiosk/settings.h>

#include <QGuiApplication>

namespace tactus {

struct KioskOptions;

/// Sets the environment variables that make Qt run a panel as `settings` say. Comes before the
/// QGuiApplication. A QT_QPA_PLATFORM that is set already stays.
void preparePanel(const KioskSettings &settings);

/// Where there is no display, says so and exits with status 1, rather than abort as Qt does.
std::unique_ptr<QGuiApplication> startApplication(int &argc, char **argv,
                                                  const KioskOptions &options);

/// In every window.
void cancelAllInput();

} // namespace tactus
