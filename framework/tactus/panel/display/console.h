#pragma once

#include <QString>

namespace tactus::panel {

/// Stops the kernel's text console from drawing on the display and from receiving keys, for as long
/// as this object lives. The console is also restored if a signal ends the process. Only one
/// Console may exist at a time.
class Console {
public:
    /// `terminal` is the path of the console to take over. If it is empty, the console that is
    /// showing is used.
    Console(const QString &terminal, bool stopsText, bool mutesKeys);
    ~Console();
    Q_DISABLE_COPY_MOVE(Console)
};

} // namespace tactus::panel
