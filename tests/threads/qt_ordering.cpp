// Tells ThreadSanitizer what Debian's Qt, which is not instrumented, promises about threads.
// Preloaded, these functions stand in for Qt's. Each adds only the order that Qt guarantees, so a
// missing one shows as a false report and never as a missed race. QMutex annotates itself.
#include <QLocale>
#include <QThread>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

#include <cstdarg>
#include <functional>
#include <utility>

static_assert(QT_VERSION < QT_VERSION_CHECK(6, 5, 0), "Later versions have other entry points.");

namespace {

/// Calls Qt's own definition of `symbol`. A member function takes its object first.
template <typename Result = void, typename... Arguments>
Result callQt(const char *symbol, Arguments... arguments)
{
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, symbol))(arguments...);
}

/// Follows the call that started it, and comes before the end of a wait for its pool.
class OrderedJob : public QRunnable {
public:
    OrderedJob(QThreadPool &pool, std::function<void()> job) : m_pool(pool), m_job(std::move(job))
    {
    }

    void run() override
    {
        __tsan_acquire(this);
        if (m_pool.maxThreadCount() == 1)
            __tsan_acquire(&m_pool);
        std::exchange(m_job, nullptr)();
        __tsan_release(&m_pool);
    }

private:
    QThreadPool &m_pool;
    std::function<void()> m_job;
};

/// Follows the call that posted it, and comes before whoever acquires `end`.
class OrderedCall : public QtPrivate::QSlotObjectBase {
public:
    OrderedCall(QSlotObjectBase *call, void *end)
        : QSlotObjectBase(&perform), m_call(call), m_end(end)
    {
    }

private:
    static void perform(int operation, QSlotObjectBase *base, QObject *receiver, void **arguments,
                        bool *)
    {
        __tsan_acquire(base);
        auto *self = static_cast<OrderedCall *>(base);
        if (operation == Call) {
            self->m_call->call(receiver, arguments);
            if (self->m_end)
                __tsan_release(self->m_end);
            __tsan_release(base); // Either thread may be the one to destroy it.
        } else if (operation == Destroy) {
            self->m_call->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase *m_call;
    void *m_end;
};

/// Read and written along with Qt's default locale, which no lock guards.
volatile bool defaultLocale = false;

} // namespace

// Defined by their symbols, since a constructor or destructor cannot forward to another.
extern "C" {

// QThreadPool::start
void _ZN11QThreadPool5startESt8functionIFvvEEi(QThreadPool *pool, std::function<void()> job,
                                               int priority)
{
    auto *ordered = new OrderedJob(*pool, std::move(job));
    __tsan_release(ordered);
    pool->start(ordered, priority);
}

// QThreadPool::waitForDone
bool _ZN11QThreadPool11waitForDoneEi(QThreadPool *pool, int milliseconds)
{
    const bool isDone = callQt<bool>(__func__, pool, milliseconds);
    if (isDone)
        __tsan_acquire(pool);
    return isDone;
}

// QThreadPool::~QThreadPool
void _ZN11QThreadPoolD1Ev(QThreadPool *pool)
{
    callQt(__func__, pool);
    __tsan_acquire(pool);
}

// QThread::start
void _ZN7QThread5startENS_8PriorityE(QThread *thread, QThread::Priority priority)
{
    QObject::connect(thread, &QThread::finished, [thread] { __tsan_release(thread); });
    callQt(__func__, thread, priority);
}

// QThread::wait
bool _ZN7QThread4waitE14QDeadlineTimer(QThread *thread, QDeadlineTimer deadline)
{
    const bool isDone = callQt<bool>(__func__, thread, deadline);
    if (isDone)
        __tsan_acquire(thread);
    return isDone;
}

// QMetaObject::invokeMethod, with a function
bool _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
    QObject *receiver, QtPrivate::QSlotObjectBase *call, Qt::ConnectionType type, void *result)
{
    const bool blocks = type == Qt::BlockingQueuedConnection;
    char end = 0;
    auto *ordered = new OrderedCall(call, blocks ? &end : nullptr);
    __tsan_release(ordered);
    const bool isInvoked = callQt<bool>(__func__, receiver, ordered, type, result);
    if (blocks)
        __tsan_acquire(&end);
    return isInvoked;
}

// QLocale::QLocale()
void _ZN7QLocaleC1Ev(QLocale *locale)
{
    [[maybe_unused]] const bool read = defaultLocale;
    callQt(__func__, locale);
}

// QLocale::setDefault
void _ZN7QLocale10setDefaultERKS_(const QLocale *locale)
{
    defaultLocale = true;
    callQt(__func__, locale);
}

// QProcess's child borrows our memory until it runs its program. The sanitizer's own clone() would
// take this process for the child, and stop checking it.
int __clone(int (*run)(void *), void *stack, int flags, void *argument, ...);
int clone(int (*run)(void *), void *stack, int flags, void *argument, ...) noexcept
{
    va_list rest;
    va_start(rest, argument);
    int *processHandle = va_arg(rest, int *);
    va_end(rest);
    return __clone(run, stack, flags, argument, processHandle);
}

} // extern "C"
