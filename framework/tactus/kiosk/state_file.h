#pragma once

#include <tactus/core/export.h>

#include <QByteArray>
#include <QString>

#include <optional>

namespace tactus {

/// Reads a file of at most 256 KiB. On failure, `error` names the file and the cause.
TACTUS_EXPORT std::optional<QByteArray> readSmallFile(const QString &path,
                                                      QString *error = nullptr);
/// Writes a file that the kiosk can do without, as writeFile() does. On failure it logs the cause
/// and returns false.
TACTUS_EXPORT bool writeStateFile(const QString &path, const QByteArray &bytes);

} // namespace tactus
