// The first steps that Tactus's readers of themes, settings and other text files share. Each
// function takes time and memory linear in the file's size, and throws an Error that does not name
// the file. This header is not part of the public API.
#pragma once

#include <tactus/core/error.h>
#include <tactus/core/export.h>

#include <QJsonObject>

namespace tactus::detail {

/// Does the work of readFile().
TACTUS_EXPORT QByteArray readBytes(const QString &path, qint64 maxBytes);

/// Converts text to UTF-8 with LF line endings. The input is taken to be UTF-8 too, unless it
/// starts with the byte-order mark of another encoding.
TACTUS_EXPORT QByteArray decodeText(const QByteArray &bytes);

/// Reads a file that holds one JSON object. A key that appears twice in the same object is an
/// error, unless it starts with "//", which marks a comment.
TACTUS_EXPORT QJsonObject readJsonFile(const QString &path, qint64 maxBytes);

/// Prepares text for the TOML parser. Besides calling decodeText(), it refuses a dotted key with so
/// many parts that the parser's stack could overflow.
QByteArray decodeToml(const QByteArray &bytes);

} // namespace tactus::detail
