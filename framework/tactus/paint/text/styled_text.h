#pragma once

#include <tactus/paint/style.h>
#include <tactus/paint/text/line_breaker.h>

namespace tactus::text {

/// Text whose font changes along the way, broken into lines. It is drawn in pieces, so that each
/// can have its own colour or belong to another node.
class StyledText {
public:
    /// A stretch of one line that has one span and one direction.
    struct Piece {
        size_t span; ///< An index into the changes of font.
        QRectF box; ///< The box is as high as the line.
        TextLayout layout;
    };

    /// Each change starts a span, even if it keeps the font. The first is at position 0.
    StyledText(QString text, TextStyle style, std::vector<FontChange> spans,
               Qt::LayoutDirection direction);

    QSizeF sizeAt(qreal width);
    /// Returns the pieces from top to bottom and from left to right, aligned within `width`.
    std::vector<Piece> piecesAt(qreal width);

private:
    const std::vector<Line> &linesAt(qreal width);
    TextOptions optionsAt(qreal width) const;
    qreal widthOf(const std::vector<Line> &lines) const;
    void addPieces(const Line &line, QPointF topLeft, std::vector<Piece> &pieces) const;

    QString m_text;
    TextStyle m_style;
    std::vector<FontChange> m_spans;
    Qt::LayoutDirection m_direction;
    std::vector<Line> m_unwrapped;
    std::vector<Line> m_wrapped;
    qreal m_wrappedTo = -1;
};

} // namespace tactus::text
