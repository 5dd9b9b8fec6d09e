#pragma once

#include <tactus/paint/text/bidi.h>
#include <tactus/paint/text/font.h>
#include <tactus/paint/text/typeface.h>

namespace tactus::text {

/// Lengths are in ems, from the left end of the baseline.
struct ShapedLine {
    std::vector<Glyph> glyphs; ///< From left to right.
    qreal width = 0;
    QRectF ink;

    bool operator==(const ShapedLine &) const = default;
};

/// Splits `line` into runs of one level, script and typeface, and shapes them in visual order.
ShapedLine shapeLine(QStringView line, const BidiLevels &bidi, const FontSpec &font,
                     Shaping shaping = Shaping::Quick);

/// The stretch of a line, in ems, that one grapheme takes up.
struct GraphemeSpan {
    int from;
    int to;
    qreal leading; ///< Right of `trailing` in right-to-left text.
    qreal trailing;
};

/// In the order of `text`. The graphemes of a ligature share it equally.
std::vector<GraphemeSpan> graphemeSpans(QStringView text, const ShapedLine &line);

} // namespace tactus::text
