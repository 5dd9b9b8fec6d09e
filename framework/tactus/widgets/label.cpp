#include <tactus/widgets/label.h>

namespace tactus {

Label::Label(Text text) : m_text(std::move(text)) { }

void Label::setText(const Text &text)
{
    if (!assign(m_text, text))
        return;
    relayout();
    TACTUS_EMIT(textChanged());
}

void Label::setMaxLines(int lines)
{
    if (assign(m_maxLines, std::max(0, lines)))
        relayout();
}

void Label::setTextAlign(TextAlign align)
{
    if (assign(m_align, align))
        repaint();
}

void Label::setTextLanguage(const QString &language)
{
    if (assign(m_language, language))
        relayout();
}

/// Calls `use` with the label's style. The theme's style is copied only if the label overrides it.
template <typename Use>
auto Label::withStyle(Use use) const
{
    const Style &themed = style("label");
    if (!m_maxLines && !m_align && m_language.isEmpty())
        return use(themed);
    Style own = themed;
    own.text.maxLines = m_maxLines.value_or(own.text.maxLines);
    own.text.align = m_align.value_or(own.text.align);
    if (!m_language.isEmpty()) {
        FontSpec font = own.text.font.spec();
        font.language = m_language;
        own.text.font = Font(font);
    }
    return use(own);
}

void Label::paint(Painter &painter) const
{
    withStyle([&](const Style &look) {
        painter.box(rect(), look);
        painter.text(rect(), text(), look);
    });
}

QSizeF Label::measure(qreal maxWidth) const
{
    return withStyle([&](const Style &look) { return look.sizeFor(text(), maxWidth); });
}

} // namespace tactus
