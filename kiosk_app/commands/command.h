#pragma once

#include <QString>

#include <optional>

namespace kiosk {

/// Runs the sub-command that the arguments name, and returns its exit code. It returns std::nullopt
/// if they name no sub-command. It needs no display, and must be called before an application
/// object exists.
std::optional<int> runCommand(int argc, char **argv);

/// Returns one line of help for each sub-command.
QString describeCommands();

enum ExitCode { Success = 0, BadInput = 1, BadUsage = 2 };

/// Prints `message` to standard error, with a hint on how to get help for `command`, and returns
/// BadUsage.
ExitCode refuseUsage(const QString &message, const QString &command = {});

} // namespace kiosk
