// Reading the files that people write. Each function takes time and memory linear in the file's
// size, and throws a FileError for what it refuses.
#pragma once

#include <QJsonObject>
#include <QString>

namespace tactus {

struct FileError {
    QString cause;
    int line = 0; ///< From 1, or 0 if it is about the whole file.

    /// "brand.json: line 3: not valid JSON".
    QString toString(const QString &path) const;
};

/// Refuses a folder, and a device or named pipe, which could keep a reader waiting for ever. A pipe
/// that a shell hands over, as /dev/stdin or /dev/fd/N, is read.
QByteArray readFile(const QString &path, qint64 maxBytes);

/// From UTF-8, or what a byte-order mark says, to UTF-8 in which LF ends the lines.
QByteArray decodeText(const QByteArray &bytes);

/// Refuses a key that comes twice in one object, but for notes, which start with "//".
QJsonObject readJsonFile(const QString &path, qint64 maxBytes);

/// decodeText(), which also refuses keys of so many parts that a TOML parser's stack could
/// overflow.
QByteArray decodeToml(const QByteArray &bytes);

} // namespace tactus
