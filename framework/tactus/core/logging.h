#pragma once

#include <QLoggingCategory>

namespace tactus {

/// The category "tactus" warns about misuse, bad files and exceptions from callbacks.
const QLoggingCategory &logGeneral();
/// The category "tactus.events" logs every raycast and every event, if its debug output is on.
const QLoggingCategory &logEvents();

} // namespace tactus
