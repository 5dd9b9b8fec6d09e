#include <tactus/panel/backlight.h>

#include <tactus/panel/panel_log.h>

#include <QDir>

#include <linux/fb.h>

namespace tactus {
namespace {

QByteArray readAttribute(const QString &folder, const char *attribute)
{
    QFile file(QDir(folder).filePath(attribute));
    return file.open(QFile::ReadOnly) ? file.readLine().trimmed() : QByteArray();
}

} // namespace

QString Backlight::find(const QString &classFolder)
{
    // One backlight can have several interfaces. The kernel's documentation says to prefer them in
    // this order.
    const QFileInfoList all = QDir(classFolder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    for (const char *type : {"firmware", "platform", "raw"}) {
        for (const QFileInfo &entry : all) {
            if (readAttribute(entry.filePath(), "type") == type)
                return entry.filePath();
        }
    }
    return {};
}

QString Backlight::folder() const
{
    if (m_name == kAny)
        return find();
    return m_name.isEmpty() ? QString() : QDir(kClassFolder).filePath(m_name);
}

bool Backlight::setLevel(qreal level)
{
    if (folder().isEmpty())
        return false;
    const int steps = readAttribute(folder(), "max_brightness").toInt();
    // A backlight with a single step can only be on or off, so dimming it counts as a failure.
    return write("brightness", std::max(1, qRound(level * steps))) && steps > 1;
}

bool Backlight::setPowered(bool isPowered)
{
    return !folder().isEmpty()
        && write("bl_power", isPowered ? FB_BLANK_UNBLANK : FB_BLANK_POWERDOWN);
}

bool Backlight::write(const char *attribute, int value)
{
    QFile file(QDir(folder()).filePath(attribute));
    if (file.open(QFile::WriteOnly | QFile::ExistingOnly | QFile::Unbuffered)
        && file.write(QByteArray::number(value)) > 0)
        return true;
    if (!std::exchange(m_hasComplained, true)) {
        qCWarning(logPanel, "Cannot set the backlight %s: %s", qPrintable(file.fileName()),
                  qPrintable(file.errorString()));
    }
    return false;
}

} // namespace tactus
