#pragma once

#include <store/store_fault.h>

namespace kiosk {

/// Locks a state folder, to keep a second kiosk or a restore out of it. The lock is also released
/// if the process dies.
class StateLock {
public:
    /// Creates the folder if it is missing, and locks it. On failure it throws StoreFault.
    explicit StateLock(const QString &folder);
    ~StateLock();
    Q_DISABLE_COPY_MOVE(StateLock)

private:
    int m_descriptor = -1;
};

} // namespace kiosk
