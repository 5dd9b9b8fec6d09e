#pragma once

#include <QLoggingCategory>

namespace tactus {

/// The logging category "tactus.kiosk", for events that an operator looks for in the journal. Never
/// log what a customer entered.
inline const QLoggingCategory &logKiosk()
{
    static const QLoggingCategory category("tactus.kiosk", QtInfoMsg);
    return category;
}

} // namespace tactus
