#pragma once

#include <tactus/kiosk/settings.h>

#include <QGuiApplication>

namespace tactus {

struct KioskOptions;

/// Sets the environment variables that make Qt use the platform and keyboard layout in `settings`.
/// Call it before preparePanel(). If QT_QPA_PLATFORM is set already, it is left alone.
void choosePlatform(const KioskSettings &settings);

/// Creates the application object. If there is no display, it prints an explanation and exits with
/// status 1, where Qt itself would abort.
std::unique_ptr<QGuiApplication> startApplication(int &argc, char **argv,
                                                  const KioskOptions &options);

/// Picks a screen for each of `names`. A name gets the screen that it names if there is one, and
/// otherwise a screen that no other name asks for. The entry is null if no screen is left.
QList<QScreen *> assignScreens(const QStringList &names);

} // namespace tactus
