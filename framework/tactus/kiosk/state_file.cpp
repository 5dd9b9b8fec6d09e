#include <tactus/kiosk/state_file.h>

#include <tactus/kiosk/kiosk_log.h>

#include <QDir>
#include <QSaveFile>

namespace tactus {

std::optional<QByteArray> readSmallFile(const QString &path, QString *problem)
{
    constexpr qint64 kLimit = 256LL * 1024;
    QFile file(path);
    const bool isOpen = file.open(QIODevice::ReadOnly);
    QByteArray bytes = isOpen ? file.read(kLimit + 1) : QByteArray();
    if (file.error() == QFile::NoError && bytes.size() <= kLimit)
        return bytes;
    if (problem)
        *problem = path + ": " + (file.error() ? file.errorString() : "larger than 256 KiB");
    return std::nullopt;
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
