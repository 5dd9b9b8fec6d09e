#pragma once

#include <tactus/core/export.h>

#include <QSize>
#include <QString>

#include <optional>

namespace tactus {

/// Parses a window size such as "1280x800", as given to a `--size` option. Each side must be from
/// 200 to 8192. On failure, `error` says what is expected.
TACTUS_EXPORT std::optional<QSize> parseWindowSize(const QString &text, QString *error = nullptr);

} // namespace tactus
