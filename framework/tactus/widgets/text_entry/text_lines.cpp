#include <tactus/widgets/text_entry/text_lines.h>

#include <tactus/paint/text/line_breaker.h>
#include <tactus/widgets/text_entry/graphemes.h>
#include <tactus/widgets/text_entry/text_change.h>

namespace tactus {
namespace {

/// A long paragraph is wrapped in pieces of this length.
constexpr qsizetype kPieceLength = 512;

/// Returns the starts of the next few lines after the one that starts at `from`. There are none
/// after the last line.
QList<int> nextLineStarts(QStringView whole, int from, const TextLines::Format &format)
{
    if (std::isinf(format.width))
        return {};
    QStringView piece = whole.mid(from, kPieceLength);
    const qsizetype newline = piece.indexOf(u'\n');
    const bool isCut = newline < 0 && from + piece.size() < whole.size();
    if (newline >= 0)
        piece.truncate(newline);
    else if (isCut && piece.back().isHighSurrogate())
        piece.chop(1);

    const TextOptions options{.maxWidth = format.width, .maxLines = 0};
    const FontSpec &font = format.font.spec();
    QList<int> starts;
    for (const text::Line &line :
         text::breakToWidth(piece, text::breakAtNewlines(piece, font, options), font, options)) {
        if (line.from > 0)
            starts.append(from + line.from);
    }
    if (newline >= 0 || (isCut && starts.isEmpty()))
        starts.append(from + int(piece.size()) + int(newline >= 0));
    return starts;
}

Qt::LayoutDirection directionOfFirstLetter(QStringView words, Qt::LayoutDirection otherwise)
{
    if (words.isRightToLeft())
        return Qt::RightToLeft;
    const bool hasLetter = std::ranges::any_of(words, [](QChar one) { return one.isLetter(); });
    return hasLetter ? Qt::LeftToRight : otherwise;
}

} // namespace

int TextLines::countUpTo(int most, const QString &text, const Format &format)
{
    QList<int> starts{0};
    for (qsizetype known = 0; known < starts.size() && starts.size() < most;) {
        known = starts.size();
        starts += nextLineStarts(text, starts.last(), format);
    }
    return std::min(most, int(starts.size()));
}

void TextLines::set(const QString &text, const Format &format)
{
    if (std::exchange(m_format, format) != format) {
        m_text.clear();
        m_starts = {0};
    }
    if (text == m_text)
        return;
    const TextChange change(m_text, text);
    m_text = text;
    // An edit can move a word up to an earlier line, so wrapping starts a little before it.
    const QList<int> old = m_starts;
    m_starts.resize(std::max(1, indexOf(change.from) - 1));
    for (QList<int> next; !(next = nextLineStarts(text, m_starts.last(), format)).isEmpty();) {
        for (const int start : std::as_const(next)) {
            // Once a line after the edit starts where it did before, so do all that follow.
            auto same = std::ranges::lower_bound(old, start - change.shift());
            if (start >= change.newEnd && same != old.end() && *same == start - change.shift()
                && start < text.size()) {
                for (; same != old.end(); ++same)
                    m_starts.append(*same + change.shift());
                return;
            }
            m_starts.append(start);
        }
    }
}

QStringView TextLines::paragraphAt(int position) const
{
    const qsizetype start = QStringView(m_text).left(position).lastIndexOf(u'\n') + 1;
    const QStringView rest = QStringView(m_text).sliced(start);
    const qsizetype end = rest.indexOf(u'\n');
    return end < 0 ? rest : rest.first(end);
}

TextLines::Line TextLines::line(int index) const
{
    const int from = m_starts[index];
    QString words = m_text.sliced(from, m_starts.value(index + 1, int(m_text.size())) - from);
    if (words.endsWith(u'\n'))
        words.chop(1);
    const Qt::LayoutDirection direction =
        directionOfFirstLetter(paragraphAt(from), m_format.direction);
    const bool isRightToLeft = direction == Qt::RightToLeft;
    // A line that starts with a word of the other direction needs an invisible mark to keep the
    // direction of its paragraph.
    const bool needsMark = directionOfFirstLetter(words, direction) != direction;
    if (needsMark)
        words.prepend(isRightToLeft ? u'\u200f' : u'\u200e');

    const TextLayout layout(
        words, m_format.font,
        {.maxLines = 0, .lineHeight = m_format.lineHeight, .direction = direction});
    const bool isAtRight = isRightToLeft && !std::isinf(m_format.width);
    return {layout,
            {isAtRight ? m_format.width - layout.size().width() : 0, index * pitch()},
            from - int(needsMark)};
}

QList<QRectF> TextLines::Line::rectsOf(int from, int to) const
{
    QList<QRectF> rects;
    if (from != to)
        rects = layout.selectionRects(from - offset, to - offset);
    for (QRectF &rect : rects)
        rect.translate(origin);
    return rects;
}

int TextLines::indexOf(int position) const
{
    return int(std::upper_bound(m_starts.begin() + 1, m_starts.end(), position) - m_starts.begin())
        - 1;
}

int TextLines::indexAt(qreal y) const
{
    return pitch() > 0 ? int(std::clamp(y / pitch(), 0.0, count() - 1.0)) : 0;
}

int TextLines::endOf(int index) const
{
    if (index + 1 == count())
        return int(m_text.size());
    const int from = m_starts[index];
    const QList<int> stops =
        graphemeStops(QStringView(m_text).sliced(from, m_starts[index + 1] - from));
    return from + stops.value(stops.size() - 2);
}

QPointF TextLines::pointOf(int position) const
{
    const Line shown = line(indexOf(position));
    // Spaces at the end of a line may reach past its width, but the caret stays in view.
    const qreal x = shown.origin.x() + shown.layout.caretX(position - shown.offset);
    return {std::clamp(x, 0.0, m_format.width), shown.origin.y()};
}

int TextLines::positionAt(QPointF point) const
{
    const int index = indexAt(point.y());
    const Line shown = line(index);
    return std::clamp(shown.offset + shown.layout.positionAt(point.x() - shown.origin.x()),
                      startOf(index), endOf(index));
}

} // namespace tactus
