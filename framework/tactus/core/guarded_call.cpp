#include <tactus/core/guarded_call.h>

#include <tactus/core/deferred_delete.h>
#include <tactus/core/logging.h>

#include <exception>

namespace tactus {
namespace {

thread_local int openScopes = 0;

} // namespace

CallScope::CallScope()
{
    ++openScopes;
}

CallScope::~CallScope()
{
    if (--openScopes == 0)
        DeferredDelete::onOutermostScopeClosed();
}

bool CallScope::isOpen()
{
    return openScopes > 0;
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
