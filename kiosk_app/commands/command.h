#pragma once

#include <shop/problem.h>

#include <optional>

namespace kiosk {

/// Runs the sub-command that the first argument names, without a display, and gives its exit code.
/// Gives nothing if there is no argument or the first is an option. Call it before there is an
/// application object.
std::optional<int> runCommand(int argc, char **argv);

/// A line for each sub-command, for the program's help.
QString describeCommands();

enum ExitCode { Success = 0, BadInput = 1, BadUsage = 2 };

/// Writes `FILE: error: ...` lines to standard error.
void printProblems(const QString &file, const Problems &problems);

/// Writes the message, and how to get help for `command`, to standard error.
ExitCode refuseUsage(const QString &message, const QString &command = {});

} // namespace kiosk
