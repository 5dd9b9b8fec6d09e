#include <tactus/kiosk/state_file.h>

#include <tactus/core/files.h>
#include <tactus/kiosk/kiosk_log.h>
#include <tactus/panel/draft_file.h>

namespace tactus {

std::optional<QByteArray> readSmallFile(const QString &path, QString *error)
{
    constexpr qint64 kLimit = 256LL * 1024;
    return readFile(path, kLimit, error);
}

bool writeStateFile(const QString &path, const QByteArray &bytes)
{
    QString error;
    if (writeFile(path, bytes, FileAccess::Usual, &error))
        return true;
    qCWarning(logKiosk, "Cannot write %s", qPrintable(error));
    return false;
}

} // namespace tactus
