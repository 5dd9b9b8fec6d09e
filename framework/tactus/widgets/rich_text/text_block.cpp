#include <tactus/widgets/rich_text/text_block.h>

#include <tactus/core/language.h>
#include <tactus/core/locale_formats.h>
#include <tactus/widgets/rich_text/rich_label.h>
#include <tactus/widgets/rich_text/text_link.h>

#include <array>
#include <bit>

namespace tactus {

using BlockKind = markdown::Block::Kind;

void TextBlock::setContent(markdown::Block content)
{
    if (content == m_content)
        return;
    // A link stays only while its target does, so that a press never follows another link than the
    // one on which it began.
    const auto kept = size_t(std::ranges::mismatch(m_content.targets, content.targets).in1
                             - m_content.targets.begin());
    m_content = std::move(content);
    m_pieces.clear();
    while (m_links.size() > kept) {
        TextLink *last = m_links.back();
        m_links.pop_back();
        destroyPart(*last);
    }
    while (std::ssize(m_links) < m_content.targets.size()) {
        const QString &target = m_content.targets[std::ssize(m_links)];
        m_links.push_back(&addPart<TextLink>({.variant = variant()}, m_label, target));
    }

    std::vector<QString> names(m_links.size());
    const std::vector<markdown::Span> &spans = m_content.spans;
    for (size_t i = 0; i < spans.size(); ++i) {
        const qsizetype to = i + 1 < spans.size() ? spans[i + 1].from : m_content.text.size();
        if (spans[i].link >= 0)
            names[spans[i].link] += m_content.words(spans[i].from, to);
    }
    for (size_t i = 0; i < m_links.size(); ++i)
        m_links[i]->setText(names[i]);
    restyle();
}

void TextBlock::restyle()
{
    m_text.reset();
    relayout();
}

void TextBlock::onContextChanged()
{
    for (TextLink *link : m_links)
        link->setVariant(variant());
    restyle();
}

const Style &TextBlock::blockStyle() const
{
    if (m_content.kind == BlockKind::Heading) {
        constexpr std::array<Part, 3> kHeadings{"markdown/h1", "markdown/h2", "markdown/h3"};
        return style(kHeadings[std::min(m_content.level, 3) - 1]);
    }
    return style(m_content.kind == BlockKind::Code ? Part("markdown/code-block")
                                                   : Part("markdown"));
}

FontSpec TextBlock::fontOf(const markdown::Span &span) const
{
    FontSpec font = blockStyle().text.font.spec();
    font.italic = font.italic != span.isEmphasized;
    if (span.isStrong)
        font.weight = std::max(font.weight, style("markdown/strong").text.font.spec().weight);
    if (span.isCode) {
        const FontSpec &code = style("markdown/code").text.font.spec();
        font.family = code.family;
        font.tabularDigits = code.tabularDigits;
    }
    if (!m_label.textLanguage().isEmpty())
        font.language = m_label.textLanguage();
    return font;
}

text::StyledText &TextBlock::styledText() const
{
    if (m_text)
        return *m_text;
    std::vector<text::FontChange> fonts;
    fonts.reserve(m_content.spans.size());
    for (const markdown::Span &span : m_content.spans)
        fonts.push_back({span.from, fontOf(span)});
    return m_text.emplace(m_content.text, blockStyle().text, std::move(fonts), layoutDirection());
}

QString TextBlock::marker() const
{
    // The indent has room for the digits only.
    if (m_content.number)
        return withoutDigitGroups(currentLocale()).toString(*m_content.number) + u'.';
    if (!m_content.hasBullet)
        return {};
    return m_content.indent % 2 == 1 ? QStringLiteral("•") : QStringLiteral("–");
}

qreal TextBlock::indentAt(int depth) const
{
    if (depth <= 0)
        return 0;
    const Style &markerStyle = style("markdown/marker");
    const qreal em = markerStyle.text.font.spec().size;
    constexpr qreal kEmsPerDigit = 0.65;
    const auto digits = qreal(QString::number(m_content.lastNumber).size());
    const qreal listStep = std::ceil(em * (0.4 + digits * kEmsPerDigit)) + markerStyle.gap;
    const Style &bar = style("markdown/quote");
    const int quotes = std::popcount(m_content.quotes & ((1U << depth) - 1));
    return quotes * (bar.minSize.width() + bar.gap) + (depth - quotes) * listStep;
}

QMarginsF TextBlock::margins() const
{
    const QMarginsF padding =
        m_content.kind == BlockKind::Code ? blockStyle().padding : QMarginsF();
    return padding + QMarginsF(indentAt(m_content.indent), 0, 0, 0);
}

qreal TextBlock::gapAfter(const TextBlock &previous) const
{
    if (m_content.kind == BlockKind::Heading)
        return blockStyle().gap;
    const bool isClose = m_content.isTight || previous.m_content.kind == BlockKind::Heading;
    return style(isClose ? Part("markdown/item") : Part("markdown")).gap;
}

qreal TextBlock::linkOverhang() const
{
    if (m_links.empty())
        return 0;
    const qreal missing = style("markdown/link").minSize.height() - blockStyle().text.linePitch();
    return std::ceil(std::max(0.0, missing / 2));
}

QSizeF TextBlock::measure(qreal maxWidth) const
{
    const QSizeF content = m_content.kind == BlockKind::Rule
        ? style("markdown/rule").minSize
        : styledText().sizeAt(widthInside(margins(), maxWidth));
    const QSizeF size = content.grownBy(margins());
    return {std::ceil(size.width()), std::ceil(size.height())};
}

void TextBlock::arrange()
{
    const QMarginsF around = margins();
    const QRectF area = mirrored(
        {around.left(), around.top(), widthInside(around, rect().width()), rect().height()});
    std::vector<std::vector<text::StyledText::Piece>> linked(m_links.size());
    m_pieces.clear();
    for (text::StyledText::Piece &piece : styledText().piecesAt(area.width())) {
        piece.box.translate(area.topLeft());
        const int link = m_content.spans[piece.span].link;
        (link < 0 ? m_pieces : linked[link]).push_back(std::move(piece));
    }
    for (size_t i = 0; i < m_links.size(); ++i)
        place(*m_links[i], mirrored(m_links[i]->setPieces(std::move(linked[i]))));
    repaint();
}

const TextLink *TextBlock::linkNearest(QPointF point) const
{
    const TextLink *nearest = nullptr;
    qreal least = kUnbounded;
    const QPointF inLabel = point + geometry().topLeft();
    const qreal reach = style("markdown/link").minSize.height();
    for (const Node *node : m_label.allChildNodes()) {
        const QRectF &area = node->geometry();
        if (inLabel.y() < area.top() - reach || inLabel.y() > area.bottom() + reach)
            continue;
        const auto *block = qobject_cast<const TextBlock *>(node);
        for (const TextLink *link :
             block ? std::span(block->m_links) : std::span<TextLink *const>()) {
            const qreal distance =
                link->distanceTo(inLabel - area.topLeft() - link->geometry().topLeft());
            if (distance < least) {
                least = distance;
                nearest = link;
            }
        }
    }
    return nearest;
}

void TextBlock::paintIndents(Painter &painter) const
{
    const Style &bar = style("markdown/quote");
    for (int depth = 0; depth < m_content.indent; ++depth) {
        if (m_content.quotes & 1 << depth)
            painter.box(mirrored({indentAt(depth), 0, bar.minSize.width(), rect().height()}), bar);
    }
    const QString sign = marker();
    if (sign.isEmpty())
        return;
    // The marker belongs to the innermost list, which may have quotations inside it.
    int depth = m_content.indent - 1;
    while (depth > 0 && m_content.quotes & 1 << depth)
        --depth;
    const Style &markerStyle = style("markdown/marker");
    const qreal left = indentAt(depth);
    painter.text(mirrored({left, margins().top(), indentAt(depth + 1) - left - markerStyle.gap,
                           blockStyle().text.linePitch()}),
                 sign, markerStyle.text);
}

void TextBlock::paint(Painter &painter) const
{
    paintIndents(painter);
    const QRectF body = mirrored(rect().adjusted(indentAt(m_content.indent), 0, 0, 0));
    if (m_content.kind == BlockKind::Rule)
        painter.box(body, style("markdown/rule"));
    if (m_content.kind == BlockKind::Code)
        painter.box(body, blockStyle());
    for (const text::StyledText::Piece &piece : m_pieces) {
        const bool isCode = m_content.spans[piece.span].isCode;
        const Style &look = isCode ? style("markdown/code") : blockStyle();
        if (isCode)
            painter.box(piece.box.marginsAdded(look.padding), look);
        painter.text(piece.box.topLeft(), piece.layout, look.text.color);
    }
}

Semantics TextBlock::describe() const
{
    if (m_content.kind == BlockKind::Rule)
        return {QAccessible::Separator};
    const QString sign = marker();
    return {m_content.kind == BlockKind::Heading ? QAccessible::Heading : QAccessible::StaticText,
            (sign.isEmpty() ? sign : sign + u' ') + m_content.words()};
}

} // namespace tactus
