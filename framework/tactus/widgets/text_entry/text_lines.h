#pragma once

#include <tactus/paint/text/text_layout.h>

namespace tactus {

/// The lines in which a field shows its text. After an edit it wraps only the lines that changed,
/// and it shapes only those that are asked for, so a long text costs little more than a short one.
///
/// Positions are indexes into the text. Points are measured from the top left of the first line.
class TextLines {
public:
    struct Format {
        Font font;
        qreal lineHeight = 1;
        qreal width = 0; ///< If this is infinite, the whole text is one line.
        Qt::LayoutDirection direction = Qt::LeftToRight; ///< For paragraphs that have no letters.

        bool operator==(const Format &) const = default;
    };

    /// One line, shaped.
    struct Line {
        TextLayout layout;
        QPointF origin;
        int offset; ///< Add this to a position in `layout` to get one in the whole text.

        /// The parts of the line that show the text between two positions.
        QList<QRectF> rectsOf(int from, int to) const;
    };

    /// Counts the lines that `text` needs, but stops at `most`.
    static int countUpTo(int most, const QString &text, const Format &format);

    void set(const QString &text, const Format &format);

    int count() const { return int(m_starts.size()); }
    qreal pitch() const { return m_format.font.spec().size * m_format.lineHeight; }
    Line line(int index) const;
    /// A position at which the text wraps belongs to the later line.
    int indexOf(int position) const;
    /// Returns the nearest line if `y` is above or below the text.
    int indexAt(qreal y) const;
    int startOf(int index) const { return m_starts[index]; }
    /// The last position at which the caret shows on this line.
    int endOf(int index) const;

    /// The top of the caret.
    QPointF pointOf(int position) const;
    int positionAt(QPointF point) const;
    /// The text from the start of the paragraph that holds `position` to that paragraph's end.
    QStringView paragraphAt(int position) const;

private:
    QString m_text;
    Format m_format;
    QList<int> m_starts{0};
};

} // namespace tactus
