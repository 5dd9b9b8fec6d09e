#include <store/state_lock.h>

#include <tactus/panel/draft_file.h>

#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace kiosk {
namespace {

/// Tries for a fifth of a second, because a kiosk that was just killed may not have let go yet.
bool lockSoon(int descriptor)
{
    for (int triesLeft = 20; ::flock(descriptor, LOCK_EX | LOCK_NB) != 0; --triesLeft) {
        if (errno != EWOULDBLOCK || triesLeft == 0)
            return false;
        ::usleep(10'000);
    }
    return true;
}

} // namespace

StateLock::StateLock(const QString &folder)
{
    if (QString error; !tactus::makeFolder(folder, tactus::FileAccess::Private, &error))
        throw writeFault(error);
    m_descriptor = ::open(QFile::encodeName(folder), O_DIRECTORY | O_CLOEXEC);
    if (m_descriptor >= 0 && lockSoon(m_descriptor))
        return;
    const int error = errno;
    if (m_descriptor >= 0)
        ::close(m_descriptor);
    if (error != EWOULDBLOCK)
        throw StoreFault(StoreFault::Unavailable, folder + ": " + qt_error_string(error));
    throw StoreFault(StoreFault::InUse,
                     folder + ": a kiosk is running on this state folder; stop it first");
}

StateLock::~StateLock()
{
    ::close(m_descriptor);
}

} // namespace kiosk
