#pragma once

#include <tactus/core/export.h>
#include <tactus/paint/text/shaped_line.h>
#include <tactus/paint/text/text_layout.h>

namespace tactus::text {

/// When the number of lines is limited, at most this many characters of a paragraph are read for
/// each line allowed.
inline constexpr qsizetype kMaxLineLength = 1024;

struct Line {
    int from = 0; ///< The line shows the text from this index up to `to`.
    int to = 0;
    bool isElided = false; ///< An elided line ends in an ellipsis, and is always the last line.
    ShapedLine shaped;
};

/// Returns one line for each paragraph, however wide it is, up to `options.maxLines` lines.
TACTUS_EXPORT std::vector<Line> breakAtNewlines(QStringView text, const FontSpec &font,
                                                const TextOptions &options,
                                                std::span<const FontChange> changes = {});

/// Wraps and elides the result of `breakAtNewlines` so that it fits `options.maxWidth`.
TACTUS_EXPORT std::vector<Line> breakToWidth(QStringView text, std::span<const Line> paragraphs,
                                             const FontSpec &font, const TextOptions &options,
                                             std::span<const FontChange> changes = {});

/// Whether the text is so long, and so free to wrap, that `wrapInBlocks` should lay it out.
bool wrapsInBlocks(QStringView text, const TextOptions &options);
/// Does the work of both functions above, for a paragraph or a few lines at a time. The blocks are
/// cached, so text that grows, or that changes near its end, is shaped again only there.
TACTUS_EXPORT std::vector<Line> wrapInBlocks(QStringView text, const FontSpec &font,
                                             const TextOptions &options);

/// Whether the text is one short paragraph that takes its direction from a letter.
bool hasOwnDirection(QStringView text);

/// Compares two widths with a small tolerance, because a layout pass may round a measured width
/// down.
inline bool fitsWithin(qreal width, qreal maxWidth)
{
    return width <= maxWidth + 1.0 / 128;
}

} // namespace tactus::text
