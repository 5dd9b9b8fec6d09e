#pragma once

#include <tactus/core/export.h>

#include <QObject>

#include <functional>

namespace tactus {

/// The objects of the GUI thread that have been removed, but that running code may still be using.
///
/// They are normally deleted once no CallScope is open. A handler that waits in an event loop keeps
/// its scope open, but cannot know of objects that are made during the wait, so those need not
/// wait.
class TACTUS_EXPORT DeferredDelete {
public:
    /// Queues `object`, which has to call `remove` if something else deletes it first. Unless a
    /// frame is coming that will call `flush`, the event loop is asked to. `birth` is what
    /// `turnCount()` was when the object was made.
    static void add(QObject &object, bool frameIsComing, quint64 birth = 0);
    static void remove(const QObject &object);
    /// Calls `visit` for each object in the queue. `visit` may delete any of them.
    static void forEach(const std::function<void(QObject &)> &visit);

    /// Deletes the queued objects that no running code can be using, oldest first.
    static void flush();
    /// Calls `work`. Then, unless a CallScope is open, it deletes those of the objects that `work`
    /// queued for which `mayGo` is true.
    static void flushAfter(const std::function<void()> &work,
                           const std::function<bool(QObject &)> &mayGo);

    /// Call this on each turn of the event loop. A turn inside a CallScope is a handler's wait.
    static void noteEventLoopTurn();
    static quint64 turnCount();

    /// Makes every QPointer to `object` or to its descendants null, as deleting it would.
    static void clearPointersTo(const QObject &object);

private:
    friend class CallScope;

    /// Ends a wait whose scope has closed, and turns to the event loop once no scope is open.
    static void onScopeClosed(int depthLeft);
    static void flushDuringWait();
};

} // namespace tactus
