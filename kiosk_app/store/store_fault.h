#pragma once

#include <QString>

#include <cerrno>
#include <optional>
#include <stdexcept>

namespace kiosk {

/// Why orders cannot be kept. Code in this folder throws it, and Store turns it into a state.
struct StoreFault : std::runtime_error {
    enum Kind {
        DiskFull,
        Unavailable, ///< No permission, a failing disk and the like.
        Busy, ///< Another program is writing to the database, or it is being upgraded.
        Damaged,
        TooNew, ///< Written by a later version.
        InUse, ///< By another kiosk.
    };

    StoreFault(Kind why, const QString &text) : runtime_error(text.toStdString()), kind(why) { }

    /// For staff, in English: the file, the cause and what to do.
    QString message() const { return QString::fromUtf8(what()); }
    bool canPass() const { return kind == DiskFull || kind == Unavailable || kind == Busy; }

    Kind kind;
};

/// Calls `work`, and gives the fault that it throws, if any.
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
