#pragma once

#include <QString>

#include <optional>

namespace kiosk {

/// Runs the sub-command that the arguments name, without a display, and gives its exit code.
/// Gives nothing if they name none. Call it before there is an application object.
std::optional<int> runCommand(int argc, char **argv);

/// A line for each sub-command, for the program's help.
QString describeCommands();

enum ExitCode { Success = 0, BadInput = 1, BadUsage = 2 };

/// Writes the message, and how to get help for `command`, to standard error.
ExitCode refuseUsage(const QString &message, const QString &command = {});

} // namespace kiosk
