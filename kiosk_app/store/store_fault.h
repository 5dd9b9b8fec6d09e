#pragma once

#include <QString>

#include <cerrno>
#include <optional>
#include <stdexcept>

namespace kiosk {

/// Says why orders cannot be stored. The code in this folder throws it, and Store catches it and
/// reports it through fault().
struct StoreFault : std::runtime_error {
    enum Kind {
        DiskFull,
        Unavailable, ///< The cause is a missing permission, a failing disk or something similar.
        Busy, ///< Another program is writing to the database, or it is being upgraded.
        Damaged,
        TooNew, ///< The database was written by a later version.
        InUse, ///< Another kiosk is using the state folder.
    };

    StoreFault(Kind why, const QString &text) : runtime_error(text.toStdString()), kind(why) { }

    /// Returns a message for staff, in English, that names the file, the cause and what to do.
    QString message() const { return QString::fromUtf8(what()); }
    bool isTemporary() const { return kind == DiskFull || kind == Unavailable || kind == Busy; }

    Kind kind;
};

/// Calls `work`, and returns the StoreFault that it throws, or std::nullopt if it succeeds.
template <typename Function>
std::optional<StoreFault> faultOf(Function work)
{
    try {
        work();
        return std::nullopt;
    } catch (const StoreFault &fault) {
        return fault;
    }
}

/// Turns the `error` of a function in <tactus/panel/draft_file.h> into a StoreFault.
inline StoreFault writeFault(const QString &error)
{
    const bool isDiskFull =
        error.endsWith(qt_error_string(ENOSPC)) || error.endsWith(qt_error_string(EDQUOT));
    return {isDiskFull ? StoreFault::DiskFull : StoreFault::Unavailable, error};
}

} // namespace kiosk
