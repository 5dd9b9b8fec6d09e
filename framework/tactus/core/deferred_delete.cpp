#include <tactus/core/deferred_delete.h>

#include <tactus/core/guarded_call.h>

#include <QCoreApplication>
#include <QSharedPointer>

#include <algorithm>
#include <vector>

namespace tactus {
namespace {

struct DeleteQueue {
    struct Entry {
        QObject *object; ///< Null once the object has gone.
        quint64 birth;
        bool looksDeleted = false;
    };

    std::vector<Entry> entries;
    size_t flushed = 0; ///< All entries before this one are null.
    bool isFlushing = false;
    quint64 turns = 0;
    quint64 firstTurnOfWait = 0;
};

DeleteQueue deleteQueue;
/// Set when no frame will flush the queue, so that the event loop has to.
thread_local bool needsEventLoop = false;
/// How many scopes were open when a handler began to wait. It is zero while none is waiting.
thread_local int depthOfWait = 0;

/// Lets a handler that waits for an object's end go on, although the object has to stay for now.
void announceEnd(QObject &object)
{
    DeferredDelete::clearPointersTo(object);
    const bool wasBlocked = object.blockSignals(false);
    TACTUS_EMIT(object.destroyed(&object));
    object.blockSignals(wasBlocked);
    QObject::disconnect(&object, &QObject::destroyed, nullptr, nullptr);
}

} // namespace

void DeferredDelete::add(QObject &object, bool frameIsComing, quint64 birth)
{
    deleteQueue.entries.push_back({&object, birth});
    if (frameIsComing)
        return;
    needsEventLoop = true;
    onScopeClosed(CallScope::depth());
}

void DeferredDelete::remove(const QObject &object)
{
    std::vector<DeleteQueue::Entry> &entries = deleteQueue.entries;
    // During a flush, the object that is being deleted is the first one left.
    const auto found = std::ranges::find(entries.begin() + qsizetype(deleteQueue.flushed),
                                         entries.end(), &object, &DeleteQueue::Entry::object);
    if (found != entries.end())
        found->object = nullptr;
}

void DeferredDelete::forEach(const std::function<void(QObject &)> &visit)
{
    for (size_t i = deleteQueue.flushed; i < deleteQueue.entries.size(); ++i) {
        if (QObject *object = deleteQueue.entries[i].object)
            visit(*object);
    }
}

void DeferredDelete::flush()
{
    if (deleteQueue.entries.empty() || deleteQueue.isFlushing)
        return;
    if (CallScope::isOpen()) {
        needsEventLoop = true;
        onScopeClosed(CallScope::depth());
        if (depthOfWait > 0)
            flushDuringWait();
        return;
    }
    deleteQueue.isFlushing = true;
    // A destructor may queue more objects, so the size is read each time.
    for (; deleteQueue.flushed < deleteQueue.entries.size(); ++deleteQueue.flushed)
        delete deleteQueue.entries[deleteQueue.flushed].object;
    deleteQueue.entries.clear();
    deleteQueue.flushed = 0;
    deleteQueue.isFlushing = false;
}

void DeferredDelete::flushDuringWait()
{
    std::vector<DeleteQueue::Entry> &entries = deleteQueue.entries;
    const bool isInWaitingLoop = CallScope::depth() == depthOfWait;
    deleteQueue.isFlushing = true;
    for (size_t i = 0; i < entries.size(); ++i) { // NOLINT(*-loop-convert): the list may grow.
        QObject *object = entries[i].object;
        if (object && isInWaitingLoop && entries[i].birth >= deleteQueue.firstTurnOfWait) {
            // With no scope open, `delete` frees the object and does not queue it again.
            const int waitDepth = std::exchange(depthOfWait, 0);
            const int depth = CallScope::exchangeDepth(0);
            delete object;
            CallScope::exchangeDepth(depth);
            depthOfWait = waitDepth;
            CallScope::watchDepth(depthOfWait);
        } else if (object && !std::exchange(entries[i].looksDeleted, true)) {
            announceEnd(*object);
        }
    }
    std::erase_if(entries, [](const DeleteQueue::Entry &entry) { return !entry.object; });
    deleteQueue.isFlushing = false;
}

void DeferredDelete::flushAfter(const std::function<void()> &work,
                                const std::function<bool(QObject &)> &mayGo)
{
    const size_t first = deleteQueue.entries.size();
    work();
    for (size_t i = first; i < deleteQueue.entries.size() && !CallScope::isOpen(); ++i) {
        if (QObject *object = deleteQueue.entries[i].object; object && mayGo(*object))
            delete std::exchange(deleteQueue.entries[i].object, nullptr);
    }
}

void DeferredDelete::noteEventLoopTurn()
{
    ++deleteQueue.turns;
    if (CallScope::depth() > depthOfWait) {
        depthOfWait = CallScope::depth();
        deleteQueue.firstTurnOfWait = deleteQueue.turns;
        CallScope::watchDepth(depthOfWait);
    }
}

quint64 DeferredDelete::turnCount()
{
    return deleteQueue.turns;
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

void DeferredDelete::onScopeClosed(int depthLeft)
{
    if (depthLeft < depthOfWait)
        depthOfWait = 0;
    CallScope::watchDepth(std::max(depthOfWait, int(needsEventLoop && depthLeft > 0)));
    if (depthLeft > 0 || !std::exchange(needsEventLoop, false) || !QCoreApplication::instance())
        return;
    QMetaObject::invokeMethod(QCoreApplication::instance(), flush, Qt::QueuedConnection);
    // The program may end without another turn of the event loop.
    qRemovePostRoutine(flush);
    qAddPostRoutine(flush);
}

} // namespace tactus
