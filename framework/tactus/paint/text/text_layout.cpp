#include <tactus/paint/text/text_layout.h>

#include <tactus/paint/text/font_library.h>
#include <tactus/paint/text/layout_cache.h>
#include <tactus/paint/text/line_breaker.h>
#include <tactus/paint/text/line_painter.h>

#include <QtMath>

namespace tactus {

namespace {

/// Most text is drawn once, or twice if it crosses two of the renderer's bands, so its rendered
/// lines are not worth caching.
constexpr int kDrawsBeforeCaching = 2;
constexpr qreal kUnbounded = std::numeric_limits<qreal>::infinity();

/// Replaces values that make no sense. In particular, a key with NaN in it would not equal itself,
/// and could never be removed from the cache.
TextOptions sanitized(TextOptions options)
{
    options.maxWidth = std::isnan(options.maxWidth) ? kUnbounded : std::max(options.maxWidth, 0.0);
    options.lineHeight = std::isfinite(options.lineHeight) ? std::max(options.lineHeight, 0.0) : 1;
    return options;
}

/// Resets the options that make no difference when `text` has all the width that it wants, so that
/// measuring and painting find the same cached layout.
TextOptions naturalOptions(QStringView text, TextOptions options)
{
    options.maxWidth = kUnbounded;
    if (text.size() <= text::kMaxLineLength && !text.contains(u'\n')) {
        options.maxLines = 1;
        options.align = TextAlign::Start;
    }
    return options;
}

} // namespace

struct text::LayoutData {
    LayoutData(text::LayoutKey request, std::vector<text::Line> brokenLines)
        : key(std::move(request)), lines(std::move(brokenLines))
    {
        for (const text::Line &line : lines)
            width = std::max(width, line.shaped.width * em());
        static quint64 linesSoFar = 0;
        firstLineId = std::exchange(linesSoFar, linesSoFar + lines.size());
        for (size_t i = 0; i < lines.size(); ++i) {
            if (const QRectF &marks = lines[i].shaped.ink; !marks.isEmpty())
                ink |= QRectF(lineOrigin(i) + marks.topLeft() * em(), marks.size() * em());
        }
    }

    qreal em() const { return key.font.spec().size; }
    qreal lineHeight() const { return key.options.lineHeight * em(); }

    /// Returns the left end of a line's baseline.
    QPointF lineOrigin(size_t index) const
    {
        const qreal slack = width - lines[index].shaped.width * em();
        const bool atRight =
            (key.options.align == TextAlign::End) != (key.options.direction == Qt::RightToLeft);
        const qreal share = key.options.align == TextAlign::Center ? 0.5 : qreal(atRight);
        return {slack * share,
                lineHeight() * (qreal(index) + 0.5) + key.typeface->capHeight() * em() / 2};
    }

    /// Returns the graphemes of the first line, in scene pixels.
    std::vector<text::GraphemeSpan> graphemes() const
    {
        auto spans = text::graphemeSpans(QStringView(key.text).first(lines[0].to), lines[0].shaped);
        const qreal left = lineOrigin(0).x();
        for (text::GraphemeSpan &span : spans) {
            span.leading = left + span.leading * em();
            span.trailing = left + span.trailing * em();
        }
        return spans;
    }

    qsizetype bytes() const
    {
        size_t total =
            sizeof(LayoutData) + sizeof(text::LayoutKey) + key.text.size() * sizeof(QChar);
        for (const text::Line &line : lines)
            total += sizeof line + line.shaped.glyphs.capacity() * sizeof(text::Glyph);
        return qsizetype(total);
    }

    text::LayoutKey key;
    std::vector<text::Line> lines;
    qreal width = 0;
    QRectF ink;
    quint64 firstLineId = 0;
    bool isExcerpt = false; ///< The glyphs of an excerpt do not follow from its key.
    mutable int timesDrawn = 0; ///< The count stops at kDrawsBeforeCaching.
};

namespace {

/// Makes a layout from its lines and caches it. It counts as wanted if it fits `wantedWidth`.
text::SharedLayout makeLayout(text::LayoutKey key, std::vector<text::Line> lines,
                              qreal wantedWidth = kUnbounded)
{
    auto made = std::make_shared<const text::LayoutData>(std::move(key), std::move(lines));
    text::keepLayout(made->key, made, made->bytes(), text::fitsWithin(made->width, wantedWidth));
    return made;
}

/// Returns the layout if that takes no shaping, and null otherwise.
text::SharedLayout knownLayout(const text::LayoutKey &key)
{
    if (text::SharedLayout known = text::findLayout(key))
        return known;
    // Text is measured from left to right whichever way it is painted, and has the same lines both
    // ways if its letters decide its direction.
    if (key.options.direction != Qt::RightToLeft || !text::hasOwnDirection(key.text))
        return nullptr;
    text::LayoutKey measured = key;
    measured.options.direction = Qt::LeftToRight;
    const text::SharedLayout twin = text::findLayout(measured);
    return twin ? makeLayout(key, twin->lines) : nullptr;
}

} // namespace

TextLayout::TextLayout(const QString &text, const Font &font, const TextOptions &options)
{
    const TextOptions wanted = sanitized(options);
    const FontSpec &spec = font.spec();
    const text::Typeface *typeface = &text::FontLibrary::instance().typefaceOf(spec);
    const auto keyFor = [&](const TextOptions &how) {
        return text::LayoutKey{text, font, how, typeface};
    };

    // Most text fits, so its natural layout is tried first. For long text that would be wasted, and
    // so it would if a batch holds the wrapped layout but has let the natural one go.
    const bool isLong = text::wrapsInBlocks(text, wanted);
    if (isLong || text::LayoutBatch::holdsAny())
        m_data = knownLayout(keyFor(wanted));
    if (!m_data && isLong)
        m_data = makeLayout(keyFor(wanted), text::wrapInBlocks(text, spec, wanted));
    if (m_data)
        return;

    text::LayoutKey key = keyFor(naturalOptions(text, wanted));
    m_data = knownLayout(key);
    if (!m_data)
        m_data = makeLayout(key, text::breakAtNewlines(text, spec, key.options), wanted.maxWidth);
    if (text::fitsWithin(m_data->width, wanted.maxWidth))
        return;

    key.options = wanted;
    const text::SharedLayout natural = std::exchange(m_data, knownLayout(key));
    if (!m_data)
        m_data = makeLayout(key, text::breakToWidth(text, natural->lines, spec, wanted));
}

TextLayout::TextLayout(const QString &text, const Font &font, qreal lineHeight,
                       text::ShapedLine glyphs)
{
    const text::Typeface *typeface = &text::FontLibrary::instance().typefaceOf(font.spec());
    std::vector<text::Line> lines;
    lines.push_back({0, int(text.size()), false, std::move(glyphs)});
    const auto excerpt = std::make_shared<text::LayoutData>(
        text::LayoutKey{text, font, sanitized({.lineHeight = lineHeight}), typeface},
        std::move(lines));
    excerpt->isExcerpt = true;
    m_data = excerpt;
}

const text::LayoutData &TextLayout::data() const
{
    if (m_data)
        return *m_data;
    static const auto *const empty = new TextLayout({}, {});
    return *empty->m_data;
}

const QString &TextLayout::text() const
{
    return data().key.text;
}

const Font &TextLayout::font() const
{
    return data().key.font;
}

QSizeF TextLayout::size() const
{
    return {data().width, data().lineHeight() * lineCount()};
}

QRectF TextLayout::inkBounds() const
{
    return data().ink;
}

qreal TextLayout::baseline() const
{
    return data().lineOrigin(0).y();
}

int TextLayout::lineCount() const
{
    return int(data().lines.size());
}

bool TextLayout::isElided() const
{
    return data().lines.back().isElided;
}

qreal TextLayout::caretX(int position) const
{
    const auto spans = data().graphemes();
    for (const text::GraphemeSpan &span : spans) {
        if (position < span.to)
            return span.leading;
    }
    return spans.empty() ? data().lineOrigin(0).x() : spans.back().trailing;
}

int TextLayout::positionAt(qreal x) const
{
    const auto spans = data().graphemes();
    if (spans.empty())
        return 0;
    x = std::clamp(x, 0.0, data().width);
    const auto distance = [x](const text::GraphemeSpan &span) {
        return std::abs(span.leading - x);
    };
    const text::GraphemeSpan &nearest = *std::ranges::min_element(spans, {}, distance);
    return std::abs(spans.back().trailing - x) < distance(nearest) ? spans.back().to : nearest.from;
}

QList<QRectF> TextLayout::selectionRects(int from, int to) const
{
    std::vector<std::pair<qreal, qreal>> ranges;
    for (const text::GraphemeSpan &span : data().graphemes()) {
        if (span.from >= std::min(from, to) && span.from < std::max(from, to))
            ranges.emplace_back(std::minmax(span.leading, span.trailing));
    }
    std::ranges::sort(ranges);

    constexpr qreal kMaxGap = 0.01;
    QList<QRectF> rects;
    for (const auto &[left, right] : ranges) {
        if (!rects.isEmpty() && left - rects.last().right() < kMaxGap)
            rects.last().setRight(right);
        else
            rects.append({left, 0, right - left, data().lineHeight()});
    }
    return rects;
}

void TextLayout::draw(Surface &surface, QPointF origin, qreal scale, QRgb color) const
{
    constexpr qreal kMaxDistance = 1e9;
    constexpr qreal kLargestEm = 1e6;
    if (!m_data || qAlpha(color) == 0)
        return;
    const qreal pixelSize = m_data->em() * scale;
    const bool isDrawable =
        pixelSize > 0 && pixelSize <= kLargestEm && origin.manhattanLength() < kMaxDistance;
    if (!isDrawable)
        return;

    // Rounding to 64ths of a pixel keeps the fraction of `origin` exactly the same when it moves by
    // whole pixels.
    const QPointF snapped(std::floor(origin.x() * 64 + 0.5) / 64,
                          std::floor(origin.y() * 64 + 0.5) / 64);
    const QPoint anchor(qFloor(snapped.x()), qFloor(snapped.y()));
    const bool isDrawnOften = m_data->timesDrawn == kDrawsBeforeCaching;
    m_data->timesDrawn += isDrawnOften ? 0 : 1;
    for (size_t i = 0; i < m_data->lines.size(); ++i) {
        text::paintLine(surface, m_data->lines[i].shaped, anchor,
                        snapped - anchor + m_data->lineOrigin(i) * scale, pixelSize, color,
                        isDrawnOften ? std::optional(m_data->firstLineId + i) : std::nullopt);
    }
}

bool TextLayout::operator==(const TextLayout &other) const
{
    if (m_data == other.m_data)
        return true;
    const text::LayoutData &own = data();
    const text::LayoutData &others = other.data();
    return own.key == others.key && own.isExcerpt == others.isExcerpt
        && (!own.isExcerpt || own.lines[0].shaped == others.lines[0].shaped);
}

} // namespace tactus
