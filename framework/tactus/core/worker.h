#pragma once

#include <tactus/core/export.h>

#include <QObject>
#include <QThreadPool>

namespace tactus {

/// Runs jobs one after another on a background thread, and delivers each result on the thread that
/// created the Worker. Destroying it waits for the running job, and drops the queued jobs and any
/// undelivered results.
class TACTUS_EXPORT Worker {
public:
    Worker() { m_pool.setMaxThreadCount(1); }
    ~Worker() { m_pool.clear(); }
    Q_DISABLE_COPY_MOVE(Worker)

    template <typename Job, typename Receiver>
    void run(Job job, Receiver receive)
    {
        ++m_pending;
        m_pool.start([this, job, receive] {
            QMetaObject::invokeMethod(&m_receiver, [this, receive, result = job()] {
                --m_pending;
                receive(result);
            });
        });
    }

    /// Blocks until every result has been delivered, including those of jobs that a result's
    /// callback starts.
    void finish();

private:
    int m_pending = 0;
    QObject m_receiver;
    // This is declared last, so that it waits for the running job while `m_receiver` still exists.
    QThreadPool m_pool;
};

} // namespace tactus
