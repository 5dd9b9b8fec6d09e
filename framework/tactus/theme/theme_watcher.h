#pragma once

#include <tactus/core/timer.h>
#include <tactus/theme/theme.h>

#include <QFileSystemWatcher>

namespace tactus {

/// Reloads a theme whenever one of its files is saved.
class ThemeWatcher : public QObject {
    Q_OBJECT

public:
    ThemeWatcher(QString path, Clock &clock, QObject *parent = nullptr);

    /// Loads the theme now, and emits loaded() or failed(). The same error is not emitted twice in
    /// a row.
    void reload();

signals:
    void loaded(const tactus::Theme &theme);
    /// Emitted when the theme cannot be loaded. `error` names the file, the key or line, and the
    /// cause. The files are still watched.
    void failed(const QString &error);

private:
    QStringList fileStamps() const;
    void watchFiles();

    QString m_path;
    QStringList m_files;
    QStringList m_stamps;
    QString m_error;
    QFileSystemWatcher m_watcher;
    TimeScope m_time;
    Timer m_settle{m_time};
};

} // namespace tactus
