#pragma once

#include <commands/command.h>

#include <QStringList>

namespace kiosk {

/// `tactus-kiosk menu check ...`, given the whole command line. Needs no display.
ExitCode runMenuCheck(const QStringList &arguments);

} // namespace kiosk
