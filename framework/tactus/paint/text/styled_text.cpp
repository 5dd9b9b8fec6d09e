#include <tactus/paint/text/styled_text.h>

namespace tactus::text {

StyledText::StyledText(QString text, TextStyle style, std::vector<FontChange> spans,
                       Qt::LayoutDirection direction)
    : m_text(std::move(text)),
      m_style(std::move(style)),
      m_spans(std::move(spans)),
      m_direction(direction),
      m_unwrapped(breakAtNewlines(m_text, m_style.font.spec(), optionsAt(kUnbounded), m_spans))
{
}

TextOptions StyledText::optionsAt(qreal width) const
{
    return {.maxWidth = width, .maxLines = 0, .direction = m_direction};
}

qreal StyledText::widthOf(const std::vector<Line> &lines) const
{
    qreal ems = 0;
    for (const Line &line : lines)
        ems = std::max(ems, line.shaped.width);
    return ems * m_style.font.spec().size;
}

const std::vector<Line> &StyledText::linesAt(qreal width)
{
    if (fitsWithin(widthOf(m_unwrapped), width))
        return m_unwrapped;
    // Lines that were wrapped to a greater width break in the same places if they still fit.
    if (width > m_wrappedTo || (width < m_wrappedTo && !fitsWithin(widthOf(m_wrapped), width))) {
        m_wrapped =
            breakToWidth(m_text, m_unwrapped, m_style.font.spec(), optionsAt(width), m_spans);
        m_wrappedTo = width;
    }
    return m_wrapped;
}

QSizeF StyledText::sizeAt(qreal width)
{
    const std::vector<Line> &lines = linesAt(width);
    return {widthOf(lines), qreal(lines.size()) * m_style.linePitch()};
}

std::vector<StyledText::Piece> StyledText::piecesAt(qreal width)
{
    const bool atRight = (m_style.align == TextAlign::End) != (m_direction == Qt::RightToLeft);
    const qreal share = m_style.align == TextAlign::Center ? 0.5 : qreal(atRight);
    std::vector<Piece> pieces;
    qreal top = 0;
    for (const Line &line : linesAt(width)) {
        const qreal slack = width - line.shaped.width * m_style.font.spec().size;
        addPieces(line, {slack * share, top}, pieces);
        top += m_style.linePitch();
    }
    return pieces;
}

void StyledText::addPieces(const Line &line, QPointF topLeft, std::vector<Piece> &pieces) const
{
    const std::vector<Glyph> &all = line.shaped.glyphs;
    std::vector<int> clusters(all.size() + 1, line.to - line.from);
    std::ranges::transform(all, clusters.begin(), &Glyph::cluster);
    if (!std::ranges::is_sorted(clusters))
        std::ranges::sort(clusters);

    for (auto first = all.begin(); first != all.end();) {
        const auto next =
            std::ranges::upper_bound(m_spans, line.from + first->cluster, {}, &FontChange::from);
        const auto last = std::find_if(first + 1, all.end(), [&](const Glyph &glyph) {
            const int position = line.from + glyph.cluster;
            return glyph.rightToLeft != first->rightToLeft || position < (next - 1)->from
                || (next != m_spans.end() && position >= next->from);
        });
        std::vector<Glyph> glyphs(first, last);
        const auto [lowest, highest] = std::ranges::minmax(glyphs, {}, &Glyph::cluster);
        const int end = *std::upper_bound(clusters.begin(), clusters.end() - 1, highest.cluster);
        for (Glyph &glyph : glyphs)
            glyph.cluster -= lowest.cluster;
        const QString words = m_text.sliced(line.from + lowest.cluster, end - lowest.cluster);
        const TextLayout layout(words, m_style.font, m_style.lineHeight, lineOf(std::move(glyphs)));
        pieces.push_back({size_t(next - 1 - m_spans.begin()), {topLeft, layout.size()}, layout});
        topLeft.rx() += layout.size().width();
        first = last;
    }
}

} // namespace tactus::text
