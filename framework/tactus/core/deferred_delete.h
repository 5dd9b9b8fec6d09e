#pragma once

#include <tactus/core/export.h>

#include <QObject>

#include <functional>

namespace tactus {

/// The objects of the GUI thread that have been removed, but that running code may still be using.
class TACTUS_EXPORT DeferredDelete {
public:
    /// Queues `object`, which has to call `remove` if something else deletes it first. Unless a
    /// frame is coming that will call `flush`, the event loop is asked to.
    static void add(QObject &object, bool frameIsComing);
    static void remove(const QObject &object);
    /// Calls `visit` for each object in the queue. `visit` may delete any of them.
    static void forEach(const std::function<void(QObject &)> &visit);

    /// Deletes the queued objects, oldest first. Inside a CallScope it only clears the QPointers to
    /// them, and they are deleted once the scope has closed.
    static void flush();

    /// Makes every QPointer to `object` or to its descendants null, as deleting it would.
    static void clearPointersTo(const QObject &object);

private:
    friend class CallScope;

    static void onOutermostScopeClosed();
};

} // namespace tactus
