#pragma once

#include <shop/problem.h>

// What the program's commands share.
namespace kiosk {

enum ExitCode { Success = 0, BadInput = 1, BadUsage = 2 };

/// Writes `FILE: error: ...` lines to standard error.
void printProblems(const QString &file, const Problems &problems);

/// Writes the message, and how to get help for `command`, to standard error.
ExitCode refuseUsage(const QString &message, const QString &command = {});

} // namespace kiosk
