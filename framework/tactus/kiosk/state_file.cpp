#include <tactus/kiosk/state_file.h>

#include <tactus/core/files.h>
#include <tactus/kiosk/kiosk_log.h>

#include <QDir>
#include <QSaveFile>

namespace tactus {

std::optional<QByteArray> readSmallFile(const QString &path, QString *problem)
{
    constexpr qint64 kLimit = 256LL * 1024;
    try {
        return readFile(path, kLimit);
    } catch (const FileError &error) {
        if (problem)
            *problem = error.toString(path);
        return std::nullopt;
    }
}

bool writeStateFile(const QString &path, const QByteArray &bytes)
{
    QFileInfo(path).dir().mkpath(".");
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit())
        return true;
    qCWarning(logKiosk, "Cannot write %s: %s", qPrintable(path), qPrintable(file.errorString()));
    return false;
}

} // namespace tactus
