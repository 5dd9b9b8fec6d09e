#pragma once

#include <tactus/core/export.h>
#include <tactus/paint/text/bidi.h>
#include <tactus/paint/text/font.h>
#include <tactus/paint/text/typeface.h>

namespace tactus::text {

/// The positioned glyphs of one line. Lengths are in ems, measured from the left end of the
/// baseline.
struct ShapedLine {
    std::vector<Glyph> glyphs; ///< The glyphs are in order from left to right.
    qreal width = 0;
    /// This is the bounding rectangle of everything that the glyphs draw.
    QRectF ink;

    bool operator==(const ShapedLine &) const = default;
};

/// Sets the text from `from` on in another font of the same size, up to the next change.
struct FontChange {
    int from;
    FontSpec font;
};

/// Splits `line` into runs that each have one bidi level, script and typeface, and shapes those
/// from left to right. `changes` are in order, and count from the start of the line.
TACTUS_EXPORT ShapedLine shapeLine(QStringView line, const BidiLevels &bidi, const FontSpec &font,
                                   Shaping shaping = Shaping::Quick,
                                   std::span<const FontChange> changes = {});
/// Makes a line of glyphs that are already shaped.
ShapedLine lineOf(std::vector<Glyph> glyphs);

/// Returns the first character of `text` that would be drawn as a box because no font has it.
std::optional<char32_t> firstMissingCharacter(QStringView text, const FontSpec &font);

/// Counts the UTF-16 units that have been shaped so far. Tests use it to find needless work.
TACTUS_EXPORT qint64 shapedUnitCount();

/// The horizontal extent of one grapheme in a line, in ems. A grapheme is what a reader sees as one
/// character.
struct GraphemeSpan {
    int from;
    int to;
    /// In right-to-left text, the leading edge is to the right of the trailing edge.
    qreal leading;
    qreal trailing;
};

/// Returns the span of each grapheme, in the order of `text`. The graphemes of a ligature get equal
/// shares of its width.
std::vector<GraphemeSpan> graphemeSpans(QStringView text, const ShapedLine &line);

} // namespace tactus::text
