#include <tactus/core/logging.h>

namespace tactus {

Q_LOGGING_CATEGORY(logGeneral, "tactus", QtInfoMsg)
Q_LOGGING_CATEGORY(logEvents, "tactus.events", QtInfoMsg)

} // namespace tactus
