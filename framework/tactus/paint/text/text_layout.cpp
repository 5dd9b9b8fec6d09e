#include <tactus/paint/text/text_layout.h>

#include <tactus/core/cache.h>
#include <tactus/paint/text/font_library.h>
#include <tactus/paint/text/line_breaker.h>
#include <tactus/paint/text/line_painter.h>

#include <QtMath>

namespace tactus {

namespace text {

struct LayoutKey {
    QString text;
    Font font;
    TextOptions options;
    /// The typeface is part of the key because `Font::addFile` can change which one a font gives.
    const Typeface *typeface = nullptr;

    bool operator==(const LayoutKey &) const = default;
};

static size_t qHash(const LayoutKey &key, size_t seed)
{
    constexpr qsizetype kHashedLength = 256;
    return ::qHash(QStringView(key.text).left(kHashedLength), seed)
        ^ ::qHash(key.options.maxWidth + key.font.spec().size * 1000);
}

} // namespace text

namespace {

constexpr qsizetype kMaxLayoutBytes = 512 << 10;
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

struct TextLayout::Data {
    Data(text::LayoutKey request, std::vector<text::Line> brokenLines)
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
        size_t total = sizeof(Data) + sizeof(text::LayoutKey) + key.text.size() * sizeof(QChar);
        for (const text::Line &line : lines)
            total += sizeof line + line.shaped.glyphs.capacity() * sizeof(text::Glyph);
        return qsizetype(total);
    }

    text::LayoutKey key;
    std::vector<text::Line> lines;
    qreal width = 0;
    QRectF ink;
    quint64 firstLineId = 0;
    mutable int timesDrawn = 0; ///< The count stops at kDrawsBeforeCaching.
};

TextLayout::TextLayout(const QString &text, const Font &font, const TextOptions &options)
{
    const TextOptions wanted = sanitized(options);
    m_data = layOut(text, font, naturalOptions(text, wanted), nullptr);
    if (!text::fitsWithin(m_data->width, wanted.maxWidth))
        m_data = layOut(text, font, wanted, m_data.get());
}

std::shared_ptr<const TextLayout::Data> TextLayout::layOut(const QString &text, const Font &font,
                                                           const TextOptions &options,
                                                           const Data *natural)
{
    using Shared = std::shared_ptr<const Data>;
    static auto *const recent = new Cache<text::LayoutKey, Shared>(kMaxLayoutBytes);

    text::LayoutKey key{text, font, options,
                        &text::FontLibrary::instance().typefaceOf(font.spec())};
    if (const Shared *known = recent->find(key))
        return *known;

    std::vector<text::Line> lines = natural
        ? text::breakToWidth(text, natural->lines, font.spec(), options)
        : text::breakAtNewlines(text, font.spec(), options);
    auto data = std::make_shared<const Data>(std::move(key), std::move(lines));
    recent->insert(data->key, data, data->bytes());
    return data;
}

const TextLayout::Data &TextLayout::data() const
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
    return m_data == other.m_data || data().key == other.data().key;
}

} // namespace tactus
