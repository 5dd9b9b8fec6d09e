// How instruments show a status, which is a variant of the theme's "status" part. This header is
// not part of the public API.
#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus::status {

inline constexpr QLatin1StringView kStale{"stale"};
// These three say why a gauge has no valid reading.
inline constexpr QLatin1StringView kAboveRange{"above-range"};
inline constexpr QLatin1StringView kBelowRange{"below-range"};
inline constexpr QLatin1StringView kNoReading{"no-reading"};

TACTUS_EXPORT const Style &styleOf(const Node &node, const QString &status);
/// Returns the colour for text, icons and lines that stand directly on the background.
TACTUS_EXPORT QRgb inkOf(const Style &style);
/// Returns the icon that tells a status apart without colour. Only built-in statuses have one.
TACTUS_EXPORT QString iconOf(const QString &status);
/// Appends the name of a built-in status to `words`, for assistive technology.
TACTUS_EXPORT QString described(const QString &words, const QString &status);

} // namespace tactus::status
