#pragma once

#include <QLoggingCategory>

namespace tactus {

/// "tactus.kiosk": what an operator wants to find in the journal. Never what a customer entered.
inline const QLoggingCategory &logKiosk()
{
    static const QLoggingCategory category("tactus.kiosk", QtInfoMsg);
    return category;
}

} // namespace tactus
