#include <tactus/core/deferred_delete.h>

#include <tactus/core/guarded_call.h>

#include <QCoreApplication>
#include <QSharedPointer>

#include <algorithm>
#include <vector>

namespace tactus {
namespace {

struct DeleteQueue {
    std::vector<QObject *> objects; ///< The place of an object that has gone is null.
    size_t flushed = 0; ///< All places before this one are null.
    bool isFlushing = false;
};

DeleteQueue deleteQueue;
/// Set when no frame will flush the queue, so that the event loop has to.
thread_local bool needsEventLoop = false;

} // namespace

void DeferredDelete::add(QObject &object, bool frameIsComing)
{
    deleteQueue.objects.push_back(&object);
    if (frameIsComing)
        return;
    needsEventLoop = true;
    if (!CallScope::isOpen())
        onOutermostScopeClosed();
}

void DeferredDelete::remove(const QObject &object)
{
    std::vector<QObject *> &objects = deleteQueue.objects;
    // During a flush, the object that is being deleted is the first one left.
    const auto found =
        std::find(objects.begin() + qsizetype(deleteQueue.flushed), objects.end(), &object);
    if (found != objects.end())
        *found = nullptr;
}

void DeferredDelete::forEach(const std::function<void(QObject &)> &visit)
{
    for (size_t i = deleteQueue.flushed; i < deleteQueue.objects.size(); ++i) {
        if (QObject *object = deleteQueue.objects[i])
            visit(*object);
    }
}

void DeferredDelete::flush()
{
    if (deleteQueue.objects.empty() || deleteQueue.isFlushing)
        return;
    if (CallScope::isOpen()) {
        // A handler may be waiting in an event loop of its own until a dialog's QPointer is null.
        forEach(clearPointersTo);
        needsEventLoop = true;
        return;
    }
    deleteQueue.isFlushing = true;
    // A destructor may queue more objects, so the size is read each time.
    for (; deleteQueue.flushed < deleteQueue.objects.size(); ++deleteQueue.flushed)
        delete deleteQueue.objects[deleteQueue.flushed];
    deleteQueue.objects.clear();
    deleteQueue.flushed = 0;
    deleteQueue.isFlushing = false;
}

void DeferredDelete::clearPointersTo(const QObject &object)
{
    // All QPointers to an object share this record, and are null once its strong count is zero.
    auto *record = QtSharedPointer::ExternalRefCountData::getAndRef(&object);
    record->strongref.storeRelaxed(0);
    record->weakref.deref(); // The object holds another reference, so this is never the last.
    for (const QObject *child : object.children()) {
        if (child)
            clearPointersTo(*child);
    }
}

void DeferredDelete::onOutermostScopeClosed()
{
    if (!std::exchange(needsEventLoop, false) || !QCoreApplication::instance())
        return;
    QMetaObject::invokeMethod(QCoreApplication::instance(), flush, Qt::QueuedConnection);
    // The program may end without another turn of the event loop.
    qRemovePostRoutine(flush);
    qAddPostRoutine(flush);
}

} // namespace tactus
