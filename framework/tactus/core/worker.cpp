#include <tactus/core/worker.h>

#include <QCoreApplication>

namespace tactus {

void Worker::finish()
{
    while (m_pending > 0) {
        m_pool.waitForDone();
        QCoreApplication::sendPostedEvents(&m_receiver);
    }
}

} // namespace tactus
