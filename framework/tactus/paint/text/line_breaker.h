#pragma once

#include <tactus/paint/text/shaped_line.h>
#include <tactus/paint/text/text_layout.h>

namespace tactus::text {

/// With a limit on lines, no more of a paragraph is read than this many characters for each.
inline constexpr qsizetype kMaxLineLength = 1024;

struct Line {
    int from = 0; ///< With `to`, the part of the text that it shows.
    int to = 0;
    bool isElided = false; ///< It ends in an ellipsis, and is the last.
    ShapedLine shaped;
};

/// One line for each paragraph, however wide, up to `options.maxLines`.
std::vector<Line> breakAtNewlines(QStringView text, const FontSpec &font,
                                  const TextOptions &options);

/// Wraps and elides what `breakAtNewlines` gave to `options.maxWidth`.
std::vector<Line> breakToWidth(QStringView text, std::span<const Line> paragraphs,
                               const FontSpec &font, const TextOptions &options);

/// Forgives the rounding that a width suffers on its way through a layout pass.
inline bool fitsWithin(qreal width, qreal maxWidth)
{
    return width <= maxWidth + 1.0 / 128;
}

} // namespace tactus::text
