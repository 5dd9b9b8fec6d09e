#include <tactus/panel/display/device_file.h>

#include <QFile>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace tactus::panel {

detail::Error deviceError(const char *action, const QString &device)
{
    if (errno == ENOENT)
        return detail::Error(QString("There is no display %1.").arg(device));
    if (errno == EBUSY)
        return busyError(device);
    if (errno == EACCES || errno == EPERM) {
        return detail::Error(QString("There is no permission to %1 %2: this user has to be in the "
                                     "group \"video\".")
                                 .arg(action, device));
    }
    return detail::Error(QString("Cannot %1 %2: %3.").arg(action, device, qt_error_string(errno)));
}

detail::Error busyError(const QString &device)
{
    return detail::Error(
        QString("%1 is busy: another program, such as a desktop or a kiosk, is showing on it.")
            .arg(device));
}

DeviceFile::DeviceFile(QString path)
    : m_path(std::move(path)),
      m_descriptor(open(QFile::encodeName(m_path).constData(), O_RDWR | O_CLOEXEC | O_NONBLOCK))
{
    if (m_descriptor < 0)
        throw deviceError("open", m_path);
}

DeviceFile::~DeviceFile()
{
    close(m_descriptor);
}

Mapping::Mapping(const DeviceFile &device, quint64 offset, size_t size)
{
    // The first frame writes to every page, and MAP_POPULATE maps them all at once, which is faster
    // than one page fault each.
    void *start = mmap64(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_POPULATE,
                         device.descriptor(), off64_t(offset));
    if (start == MAP_FAILED)
        throw deviceError("map", device.path());
    m_bytes = {static_cast<uchar *>(start), size};
}

Mapping::~Mapping()
{
    munmap(m_bytes.data(), m_bytes.size());
}

} // namespace tactus::panel
