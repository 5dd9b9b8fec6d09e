#include <tactus/theme/theme_watcher.h>

#include <QDateTime>
#include <QFileInfo>

namespace tactus {

ThemeWatcher::ThemeWatcher(QString path, Clock &clock, QObject *parent)
    : QObject(parent), m_path(std::move(path)), m_files{m_path}, m_time(&clock)
{
    // Editors save in several steps, so the reload is debounced. They often replace the file too,
    // which only a watch on its folder notices.
    const auto reloadSoon = [this] { m_settle.start(100ms, [this] { reload(); }); };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, reloadSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this, reloadSoon] {
        if (!m_error.isEmpty() || fileStamps() != m_stamps)
            reloadSoon();
    });
}

void ThemeWatcher::reload()
{
    QString error;
    const std::optional<Theme> theme = Theme::load(m_path, &error);
    const bool hasChanged = std::exchange(m_error, error) != error;
    if (theme)
        m_files = theme->files();
    watchFiles();
    if (theme)
        emit loaded(*theme);
    else if (hasChanged)
        emit failed(error);
}

QStringList ThemeWatcher::fileStamps() const
{
    QStringList stamps;
    for (const QString &file : m_files)
        stamps.append(QFileInfo(file).metadataChangeTime().toString(Qt::ISODateWithMs));
    return stamps;
}

void ThemeWatcher::watchFiles()
{
    m_stamps = fileStamps();
    for (const QString &file : std::as_const(m_files)) {
        for (const QString &path : {file, QFileInfo(file).absolutePath()}) {
            if (!file.startsWith(u':') && QFileInfo::exists(path))
                m_watcher.addPath(path);
        }
    }
}

} // namespace tactus
