#include <tactus/core/guarded_call.h>

#include <tactus/core/deferred_delete.h>
#include <tactus/core/logging.h>

#include <QThread>

#include <exception>

namespace tactus {
namespace {

thread_local int openScopes = 0;
/// DeferredDelete is told when fewer scopes than this are left open. Usually it need not be.
thread_local int watchedDepth = 0;

} // namespace

CallScope::CallScope()
{
    ++openScopes;
}

CallScope::~CallScope()
{
    if (--openScopes < watchedDepth)
        DeferredDelete::onScopeClosed(openScopes);
}

bool CallScope::isOpen()
{
    return openScopes > 0;
}

int CallScope::exchangeDepth(int depth)
{
    return std::exchange(openScopes, depth);
}

void CallScope::watchDepth(int depth)
{
    watchedDepth = depth;
}

int CallScope::depth()
{
    return openScopes;
}

bool checkThread(const QObject &object, const char *call)
{
    const QThread *current = QThread::currentThread();
    if (current == object.thread())
        return true;
    qCWarning(logGeneral,
              "%s::%s was refused: it was called on the thread \"%s\" (%p), and may be called only "
              "on the GUI thread. Use QMetaObject::invokeMethod or a queued connection.",
              object.metaObject()->className(), call, qPrintable(current->objectName()),
              static_cast<const void *>(current));
    return false;
}

void logCurrentException(const char *what) noexcept
{
    try {
        throw;
    } catch (const std::exception &error) {
        qCWarning(logGeneral, "%s threw an exception: %s", what, error.what());
    } catch (...) {
        qCWarning(logGeneral, "%s threw an exception", what);
    }
}

} // namespace tactus
