#pragma once

#include <QSize>
#include <QString>

#include <optional>

namespace tactus {

/// Reads a size such as "1280x800", as a `--size` option gives it. Each side is from 200 to 8192.
/// On failure, `error` says what is wanted.
std::optional<QSize> parseWindowSize(const QString &text, QString *error = nullptr);

} // namespace tactus
