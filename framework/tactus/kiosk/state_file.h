#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace tactus {

/// The bytes of a small file. On failure, `error` names the file and the cause.
std::optional<QByteArray> readSmallFile(const QString &path, QString *error = nullptr);
/// writeFile(), for a file that the kiosk can do without. A failure is only logged.
bool writeStateFile(const QString &path, const QByteArray &bytes);

} // namespace tactus
