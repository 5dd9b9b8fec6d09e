#pragma once

#include <QLoggingCategory>

namespace tactus {

/// The logging category "tactus.panel". It reports displays and input devices as they are connected
/// and removed, and why one cannot be used.
inline const QLoggingCategory &logPanel()
{
    static const QLoggingCategory category("tactus.panel", QtInfoMsg);
    return category;
}

} // namespace tactus
