#pragma once

#include <tactus/core/export.h>

#include <functional>
#include <memory>
#include <vector>

namespace tactus {

/// Finds out which QProperties a piece of code reads, and reports the first change to any of them.
///
/// Qt would run that code again at once, wherever the change was made. A tracker only reports the
/// change, and so leaves it to its owner to choose a safe moment.
class TACTUS_EXPORT Tracker {
public:
    Tracker();
    Q_DISABLE_COPY_MOVE(Tracker)

    /// Runs `code`, and follows what it reads in place of what the last call read. If `code`
    /// throws, this logs the exception under the name `what` and returns false.
    bool track(const char *what, const std::function<void()> &code);

protected:
    ~Tracker();

    /// Called while Qt is still updating other properties, so it may only take note.
    virtual void onTrackedChange() = 0;
    /// Follows once they are all up to date, and may call `track`. Qt 6.4 leaves this call out for
    /// a change inside an update group.
    virtual void onChangesSettled() = 0;

private:
    struct Probe;

    /// Qt cannot restart a binding that is reporting a change, so a spare one is made for that.
    std::vector<std::unique_ptr<Probe>> m_probes;
};

} // namespace tactus
