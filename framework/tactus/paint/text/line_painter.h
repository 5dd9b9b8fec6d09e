#pragma once

#include <tactus/paint/surface.h>
#include <tactus/paint/text/shaped_line.h>

namespace tactus::text {

/// Draws `line` with the left end of its baseline at `anchor + offset`, in device pixels. Only
/// `offset` is rounded, so changing `anchor` moves the text without changing how it looks.
///
/// If `id` is given, the rendered line is cached for the next call. No other line may ever use the
/// same `id`.
void paintLine(Surface &surface, const ShapedLine &line, QPoint anchor, QPointF offset,
               qreal pixelSize, QRgb color, std::optional<quint64> id);

} // namespace tactus::text
