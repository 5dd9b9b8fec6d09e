// Writing files so that a power cut cannot leave one half written.
//
// On failure, each function sets `error` to "PATH: cause". Where a system call failed, the message
// ends with qt_error_string() of its `errno`. A file or folder that root creates is given to the
// owner of the folder that holds it. This header needs only Qt Core, and is in Tactus::Core.
#pragma once

#include <tactus/core/export.h>

#include <QFile>

#include <optional>

namespace tactus {

/// Who may read a file that is written.
enum class FileAccess {
    Usual, ///< A file that is replaced keeps its permissions, and a symbolic link is followed.
    Private, ///< Only the owner can read the file, and any folder that is created for it.
};

/// Replaces a file atomically: even after a power cut it has either the old contents or the new.
/// The folder is created if it is missing.
[[nodiscard]] TACTUS_EXPORT bool writeFile(const QString &path, const QByteArray &bytes,
                                           FileAccess access = FileAccess::Usual,
                                           QString *error = nullptr);

/// Creates a folder and any missing folders above it. It succeeds if the folder exists already.
[[nodiscard]] TACTUS_EXPORT bool
makeFolder(const QString &path, FileAccess access = FileAccess::Usual, QString *error = nullptr);

/// Renames a file within one file system, replacing any file at `to`. The new name is on the disk
/// when this returns.
[[nodiscard]] TACTUS_EXPORT bool moveFile(const QString &from, const QString &to,
                                          QString *error = nullptr);

/// A temporary file that takes its final name only once it is complete and on the disk. Use it in
/// place of writeFile() when another library writes the contents, as SQLite does for a database.
class TACTUS_EXPORT DraftFile {
public:
    DraftFile(QString target, FileAccess access);
    /// Removes the draft, unless it has been committed.
    ~DraftFile();
    Q_DISABLE_COPY_MOVE(DraftFile)

    /// Creates the draft as an empty, hidden file in the target's folder. Call this first.
    [[nodiscard]] bool open(QString *error = nullptr);
    /// The draft's temporary path, for the library that writes it.
    QString path() const { return m_file.fileName(); }
    [[nodiscard]] bool write(const QByteArray &bytes, QString *error = nullptr);
    /// Syncs the draft to the disk and renames it to the target, replacing any file there.
    [[nodiscard]] bool commit(QString *error = nullptr);
    /// Commits the draft unless the target exists already. The value says whether it was committed,
    /// and std::nullopt means that an error occurred.
    [[nodiscard]] std::optional<bool> commitIfNew(QString *error = nullptr);

    /// Removes the drafts that killed processes have left in `folder`. Drafts in use are kept.
    static void removeAbandoned(const QString &folder);

private:
    bool sync(QString *error);

    QString m_target;
    FileAccess m_access;
    QFile m_file;
};

} // namespace tactus
