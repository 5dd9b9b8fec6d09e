#include <tactus/core/files.h>

#include <tactus/core/file_reading.h>

namespace tactus {

std::optional<QByteArray> readFile(const QString &path, qint64 maxBytes, QString *error)
{
    try {
        return detail::readBytes(path, maxBytes);
    } catch (const detail::Error &caught) {
        detail::setError(error, caught.messageFor(path));
        return std::nullopt;
    }
}

} // namespace tactus
