#include <tactus/widgets/rich_text/rich_label.h>

#include <tactus/core/logging.h>
#include <tactus/widgets/rich_text/text_block.h>

namespace tactus {

RichLabel::RichLabel(const Markdown &markdown)
{
    setMarkdown(markdown);
    connect(this, &Node::variantChanged, this, [this](const QString &name) {
        for (TextBlock *block : m_blocks)
            block->setVariant(name);
    });
}

void RichLabel::setMarkdown(const Markdown &markdown)
{
    bindSetter(&RichLabel::showStrings, [markdown] {
        QStringList strings{markdown.source().toString()};
        for (const Text &argument : markdown.arguments())
            strings += argument.toString();
        return strings;
    });
}

void RichLabel::showStrings(const QStringList &strings)
{
    if (!assign(m_strings, strings))
        return;
    QString error;
    std::vector<markdown::Block> blocks = markdown::read(strings.first(), strings.sliced(1), &error)
                                              .value_or(std::vector<markdown::Block>());
    if (!error.isEmpty()) {
        qCWarning(logGeneral, "The Markdown that starts with \"%s\" is not shown: %s.",
                  qUtf8Printable(strings.first().left(30).simplified()), qUtf8Printable(error));
    }

    // Blocks are reused, so that a change elsewhere neither shapes them again nor ends a press.
    const CallScope scope;
    while (m_blocks.size() > blocks.size()) {
        TextBlock *last = m_blocks.back();
        m_blocks.pop_back();
        destroyPart(*last);
    }
    for (size_t i = 0; i < blocks.size(); ++i) {
        if (i == m_blocks.size())
            m_blocks.push_back(&addPart<TextBlock>({.variant = variant()}, *this));
        m_blocks[i]->setContent(std::move(blocks[i]));
    }
    relayout();
    TACTUS_EMIT(textChanged());
}

QString RichLabel::text() const
{
    QStringList lines;
    for (const TextBlock *block : m_blocks)
        lines += block->content().words();
    return lines.join(u'\n');
}

void RichLabel::setTextLanguage(const QString &language)
{
    if (!assign(m_language, language))
        return;
    for (TextBlock *block : m_blocks)
        block->restyle();
}

qreal RichLabel::stackBlocks(qreal width, auto use) const
{
    if (m_blocks.empty())
        return 0;
    // The target of a link reaches beyond its line, and must not take a neighbour's touches.
    qreal top = m_blocks.front()->linkOverhang();
    const TextBlock *previous = nullptr;
    for (TextBlock *block : m_blocks) {
        top += previous ? block->gapAfter(*previous) : 0;
        const QSizeF size = block->preferredSize(width);
        use(*block, top, size);
        top += size.height();
        previous = block;
    }
    return top + m_blocks.back()->linkOverhang();
}

QSizeF RichLabel::measure(qreal maxWidth) const
{
    qreal width = 0;
    const qreal height = stackBlocks(
        maxWidth, [&](Node &, qreal, QSizeF size) { width = std::max(width, size.width()); });
    return {width, height};
}

void RichLabel::arrange()
{
    const qreal width = rect().width();
    stackBlocks(width, [&](Node &block, qreal top, QSizeF size) {
        place(block, {0, top, width, size.height()});
    });
}

} // namespace tactus
