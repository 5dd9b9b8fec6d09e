#pragma once

#include <tactus/core/export.h>

#include <QString>

#include <optional>

namespace tactus {

/// Reads a whole file of at most `maxBytes`. On failure it returns std::nullopt, and sets `error`
/// to "PATH: cause".
///
/// It refuses a folder, a device and a named pipe, since reading the last two could block for ever.
/// A pipe that a shell passes as /dev/stdin or /dev/fd/N is read.
TACTUS_EXPORT std::optional<QByteArray> readFile(const QString &path, qint64 maxBytes,
                                                 QString *error = nullptr);

} // namespace tactus
