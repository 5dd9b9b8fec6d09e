#pragma once

#include <tactus/core/export.h>

#include <QLoggingCategory>

namespace tactus {

/// The category "tactus" warns about misuse, bad files and exceptions from callbacks.
TACTUS_EXPORT const QLoggingCategory &logGeneral();
/// The category "tactus.events" logs every raycast and every event, if its debug output is on.
TACTUS_EXPORT const QLoggingCategory &logEvents();

} // namespace tactus
