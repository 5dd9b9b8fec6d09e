#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace tactus {

/// The bytes of a small file. On failure, `problem` names the file and the cause.
std::optional<QByteArray> readSmallFile(const QString &path, QString *problem = nullptr);
/// Replaces a file whole or not at all, even if the power fails. A failure is logged.
bool writeStateFile(const QString &path, const QByteArray &bytes);

} // namespace tactus
