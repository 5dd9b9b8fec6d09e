#pragma once

#include <tactus/core/export.h>

#include <utility>

class QObject;

namespace tactus {

/// Marks the time during which the framework is calling application code. A node that is deleted
/// in that time is freed with the next frame, so nothing on the stack is left with freed memory.
class TACTUS_EXPORT CallScope {
public:
    CallScope();
    ~CallScope();
    Q_DISABLE_COPY_MOVE(CallScope)

    /// Whether the current thread is inside any such call.
    static bool isOpen();

private:
    friend class DeferredDelete;

    static int depth();
    static void watchDepth(int depth);
    static int exchangeDepth(int depth);
};

/// Logs the exception that is being handled. `what` names the code that threw it.
TACTUS_EXPORT void logCurrentException(const char *what) noexcept;

/// Runs application code inside a CallScope. An exception is logged and goes no further, so one
/// faulty callback cannot leave a press open or stop the kiosk.
template <typename Function>
void callGuarded(const char *what, Function &&function) noexcept
{
    const CallScope scope;
    try {
        function();
    } catch (...) {
        logCurrentException(what);
    }
}

/// Returns false, and logs a warning that names the call, unless it is made on `object`'s thread.
TACTUS_EXPORT bool checkThread(const QObject &object, const char *call = TACTUS_CALLER_NAME);

} // namespace tactus

/// Emits a signal, as in `TACTUS_EMIT(valueChanged(value))`. The widget stays in memory afterwards,
/// even if a receiver deletes it. Event handlers and timers have that protection anyway, so a
/// widget needs this only in a public setter that has more to do after it emits.
#define TACTUS_EMIT(call) ::tactus::callGuarded("A receiver of " #call, [&] { Q_EMIT call; })
