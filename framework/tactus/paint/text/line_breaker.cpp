#include <tactus/paint/text/line_breaker.h>

#include <tactus/core/cache.h>
#include <tactus/paint/text/font_library.h>
#include <tactus/paint/text/line_breaks.h>

namespace tactus::text {

namespace {

constexpr QChar kEllipsis{0x2026};
/// Text beyond this length is elided without being read, however many lines are allowed.
constexpr qsizetype kMaxTextLength = 32'768;
/// A long paragraph is wrapped about this many characters at a time.
constexpr qsizetype kBlockLength = 2048;
constexpr qsizetype kMaxBlockBytes = 4 << 20;

/// Shapes parts of one paragraph as lines. Positions count from the start of the paragraph.
class Paragraph {
public:
    Paragraph(QStringView text, qsizetype from, qsizetype to, const FontSpec &font,
              Qt::LayoutDirection direction, std::span<const FontChange> changes)
        : Paragraph(text.sliced(from, to - from), font,
                    resolveBidi(text.sliced(from, to - from), direction))
    {
        m_offset = int(from);
        m_changes = changes;
    }

    Paragraph(QStringView text, const FontSpec &font, BidiLevels bidi)
        : m_text(text), m_font(font), m_bidi(std::move(bidi))
    {
    }

    QStringView text() const { return m_text; }

    /// Each line is shaped by itself, because kerning and joining must not reach across a line
    /// break.
    Line line(int from, int to, bool isElided) const
    {
        const QStringView part = m_text.sliced(from, to - from);
        const BidiLevels bidi = m_bidi.sliced(from, to);
        const QString elided = isElided ? part.toString() + kEllipsis : QString();
        return {m_offset + from, m_offset + to, isElided,
                shapeLine(isElided ? elided : part, bidi, m_font, Shaping::Quick,
                          changesIn(m_offset + from, m_offset + to))};
    }

    int endWithoutSpaces(int from, int to) const
    {
        while (to > from && m_text[to - 1].isSpace())
            --to;
        return to;
    }

private:
    /// Takes positions in the whole text, and returns changes that count from `from`.
    std::vector<FontChange> changesIn(int from, int to) const
    {
        std::vector<FontChange> changes;
        auto change = std::ranges::upper_bound(m_changes, from, {}, &FontChange::from);
        for (change -= change == m_changes.begin() ? 0 : 1;
             change != m_changes.end() && change->from < to; ++change)
            changes.push_back({change->from - from, change->font});
        return changes;
    }

    std::span<const FontChange> m_changes;
    QStringView m_text;
    int m_offset = 0;
    const FontSpec &m_font;
    BidiLevels m_bidi;
};

/// Takes lines of at most `maxWidth` from the front of a paragraph, one at a time.
class Wrapper {
public:
    Wrapper(Paragraph paragraph, const Line &whole, const FontSpec &font, qreal maxWidth)
        : m_paragraph(std::move(paragraph)),
          m_graphemes(graphemeSpans(m_paragraph.text(), whole.shaped)),
          m_size(font.size),
          m_maxWidth(maxWidth)
    {
    }

    bool atEnd() const { return m_nextGrapheme == m_graphemes.size(); }

    /// Takes as many words as fit. If not even one word fits, it takes as many graphemes as fit,
    /// but at least one.
    Line takeLine()
    {
        const size_t shortest = std::min(m_nextGrapheme + 1, m_graphemes.size());
        for (size_t end = std::max(estimateEnd(0), shortest);; --end) {
            end = lastBreakUpTo(end);
            Line line = lineUpTo(end, false);
            if (end == shortest || fits(line)) {
                m_nextGrapheme = end;
                while (!atEnd() && isSpace(m_nextGrapheme))
                    ++m_nextGrapheme;
                return line;
            }
        }
    }

    /// Returns the rest of the paragraph, or as much of it as fits before an ellipsis. The line is
    /// empty if not even the ellipsis fits. `moreFollows` forces the ellipsis.
    Line takeLastLine(bool moreFollows) const
    {
        if (!moreFollows && estimateEnd(0) == m_graphemes.size()) {
            if (Line line = lineUpTo(m_graphemes.size(), false); fits(line))
                return line;
        }
        for (size_t end = estimateEnd(lineUpTo(m_nextGrapheme, true).shaped.width);; --end) {
            Line line = lineUpTo(end, true);
            if (fits(line))
                return line;
            if (end == m_nextGrapheme) {
                line.shaped = {};
                return line;
            }
        }
    }

private:
    int position(size_t grapheme) const
    {
        return grapheme < m_graphemes.size() ? m_graphemes[grapheme].from
                                             : int(m_paragraph.text().size());
    }

    bool isSpace(size_t grapheme) const { return m_paragraph.text()[position(grapheme)].isSpace(); }
    bool fits(const Line &line) const { return fitsWithin(line.shaped.width * m_size, m_maxWidth); }

    Line lineUpTo(size_t end, bool isElided) const
    {
        const int from = position(m_nextGrapheme);
        return m_paragraph.line(from, m_paragraph.endWithoutSpaces(from, position(end)), isElided);
    }

    /// Estimates the grapheme at which the next line ends. The estimate is generous, because the
    /// kerning at the ends of a line changes when it is shaped by itself.
    size_t estimateEnd(qreal reservedEms) const
    {
        constexpr qreal kKerningAllowance = 0.2;
        qreal width = reservedEms - kKerningAllowance;
        size_t end = m_nextGrapheme;
        for (; end < m_graphemes.size(); ++end) {
            width += std::abs(m_graphemes[end].trailing - m_graphemes[end].leading);
            if (!isSpace(end) && !fitsWithin(width * m_size, m_maxWidth))
                break;
        }
        return end;
    }

    /// Returns the last grapheme up to `end` before which a line may break, or `end` if there is
    /// none.
    size_t lastBreakUpTo(size_t end)
    {
        if (!m_breaks)
            m_breaks.emplace(m_paragraph.text());
        for (size_t candidate = end; candidate > m_nextGrapheme; --candidate) {
            if (m_breaks->isAt(position(candidate)))
                return candidate;
        }
        return end;
    }

    Paragraph m_paragraph;
    std::vector<GraphemeSpan> m_graphemes;
    std::optional<LineBreaks> m_breaks;
    qreal m_size;
    qreal m_maxWidth;
    size_t m_nextGrapheme = 0;
};

/// Calls `use(from, to, isElided)` for each paragraph, or for as much of it as is read.
void forEachParagraph(QStringView text, int maxLines, auto use)
{
    const qsizetype allowed = maxLines > 0 ? maxLines * kMaxLineLength : kMaxTextLength;
    for (qsizetype from = 0, count = 1;; ++count) {
        const qsizetype longest = std::min(allowed, kMaxTextLength - from);
        const QStringView ahead = text.mid(from, longest + 1);
        const qsizetype newline = ahead.indexOf(u'\n');
        const bool isCut = newline < 0 && ahead.size() > longest;
        qsizetype length = newline < 0 ? std::min(ahead.size(), longest) : newline;
        if (isCut && ahead[length].isLowSurrogate())
            --length;
        const bool isLastAllowed = count == maxLines || from + length + 1 >= kMaxTextLength;
        const bool isElided = isCut || (newline >= 0 && isLastAllowed);
        use(from, from + length, isElided);
        if (isElided || newline < 0)
            return;
        from += length + 1;
    }
}

/// A piece of a paragraph that starts a line, with everything that its lines depend on.
struct Block {
    QString text;
    BidiLevels bidi;
    FontSpec font;
    const Typeface *typeface;
    qreal maxWidth;
    bool isElided;

    bool operator==(const Block &) const = default;
    friend size_t qHash(const Block &block, size_t seed)
    {
        return ::qHash(block.text, seed) ^ ::qHash(block.maxWidth);
    }
};

/// The positions in the result count from the start of the block.
std::vector<Line> linesOf(const Block &block)
{
    static auto *const cache = new Cache<Block, std::vector<Line>>(kMaxBlockBytes);
    if (const std::vector<Line> *known = cache->find(block))
        return *known;

    const Paragraph paragraph(block.text, block.font, block.bidi);
    std::vector<Line> lines{paragraph.line(0, int(block.text.size()), block.isElided)};
    if (!fitsWithin(lines[0].shaped.width * block.font.size, block.maxWidth)) {
        Wrapper wrapper(paragraph, lines[0], block.font, block.maxWidth);
        lines.clear();
        do {
            lines.push_back(wrapper.takeLine());
        } while (!wrapper.atEnd());
        if (block.isElided)
            lines.push_back(wrapper.takeLastLine(true));
    }
    const size_t bytes = sizeof block + lines.size() * sizeof(Line)
        + block.text.size() * (sizeof(Glyph) + sizeof(QChar) + sizeof(quint8));
    return cache->insert(block, std::move(lines), qsizetype(bytes));
}

} // namespace

std::vector<Line> breakAtNewlines(QStringView text, const FontSpec &font,
                                  const TextOptions &options, std::span<const FontChange> changes)
{
    std::vector<Line> lines;
    forEachParagraph(text, options.maxLines, [&](qsizetype from, qsizetype to, bool isElided) {
        lines.push_back(Paragraph(text, from, to, font, options.direction, changes)
                            .line(0, int(to - from), isElided));
    });
    return lines;
}

std::vector<Line> breakToWidth(QStringView text, std::span<const Line> paragraphs,
                               const FontSpec &font, const TextOptions &options,
                               std::span<const FontChange> changes)
{
    std::vector<Line> lines;
    for (const Line &whole : paragraphs) {
        const bool isLast = &whole == &paragraphs.back();
        const auto isOnLastLine = [&] { return std::ssize(lines) + 1 == options.maxLines; };
        if (fitsWithin(whole.shaped.width * font.size, options.maxWidth)
            && (isLast || !isOnLastLine())) {
            lines.push_back(whole);
            continue;
        }
        Wrapper wrapper({text, whole.from, whole.to, font, options.direction, changes}, whole, font,
                        options.maxWidth);
        do {
            if (isOnLastLine()) {
                lines.push_back(wrapper.takeLastLine(!isLast || whole.isElided));
                return lines;
            }
            lines.push_back(wrapper.takeLine());
        } while (!wrapper.atEnd());
        if (whole.isElided)
            lines.push_back(wrapper.takeLastLine(true));
    }
    return lines;
}

bool wrapsInBlocks(QStringView text, const TextOptions &options)
{
    return options.maxLines <= 0 && text.size() > kBlockLength;
}

std::vector<Line> wrapInBlocks(QStringView text, const FontSpec &font, const TextOptions &options)
{
    // The last lines of a block may depend on what follows, so the next block starts with them.
    constexpr size_t kUnsureLines = 2;
    const Typeface *typeface = &FontLibrary::instance().typefaceOf(font);
    const qsizetype usualLength = std::isinf(options.maxWidth) ? kMaxTextLength : kBlockLength;
    std::vector<Line> lines;
    forEachParagraph(text, 0, [&](qsizetype start, qsizetype end, bool isElided) {
        const BidiLevels bidi = resolveBidi(text.sliced(start, end - start), options.direction);
        for (qsizetype from = start, length = usualLength;;) {
            const qsizetype to = std::min(end, from + length);
            std::vector<Line> found = linesOf({text.sliced(from, to - from).toString(),
                                               bidi.sliced(from - start, to - start), font,
                                               typeface, options.maxWidth, isElided && to == end});
            const size_t sure =
                found.size() - (to == end ? 0 : std::min(found.size(), kUnsureLines));
            for (Line &line : std::span(found).first(sure)) {
                line.from += int(from);
                line.to += int(from);
                lines.push_back(std::move(line));
            }
            if (to == end)
                return;
            from += found[sure].from;
            length = sure == 0 ? 2 * length : length;
        }
    });
    return lines;
}

bool hasOwnDirection(QStringView text)
{
    if (text.size() > kMaxLineLength || text.contains(u'\n'))
        return false;
    for (const QChar unit : text) {
        const QChar::Direction direction = unit.direction();
        // A letter inside an isolate does not count, nor one after a paragraph separator.
        if (unit.isSurrogate() || direction >= QChar::DirLRI || direction == QChar::DirB)
            return false;
        if (direction == QChar::DirL || direction == QChar::DirR || direction == QChar::DirAL)
            return unit.isLetter();
    }
    return false;
}

} // namespace tactus::text
