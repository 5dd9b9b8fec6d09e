#include <shop/background.h>

#include <QCoreApplication>

namespace kiosk {

void Background::finish()
{
    while (m_pending > 0) {
        m_pool.waitForDone();
        QCoreApplication::sendPostedEvents(&m_mailbox);
    }
}

} // namespace kiosk
