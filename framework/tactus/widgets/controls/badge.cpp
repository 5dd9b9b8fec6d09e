#include <tactus/widgets/controls/badge.h>

#include <tactus/core/language.h>

namespace tactus {

Badge::Badge(Text text) : m_text(std::move(text))
{
    setAlign(Align::Center);
}

void Badge::setText(const Text &text)
{
    if (!assign(m_text, text))
        return;
    relayout();
    TACTUS_EMIT(textChanged());
}

void Badge::setCount(int count)
{
    if (!checkThread())
        return;
    constexpr int kMostShown = 99;
    const QString digits =
        count > 0 ? currentLocale().toString(std::min(count, kMostShown)) : QString();
    setText(count > kMostShown ? QString(digits + u'+') : digits);
}

void Badge::paint(Painter &painter) const
{
    if (const QString words = text(); !words.isEmpty()) {
        painter.box(rect(), style("badge"));
        painter.text(rect(), words, style("badge"));
    }
}

QSizeF Badge::measure(qreal maxWidth) const
{
    const QString words = text();
    if (words.isEmpty())
        return {0, 0};
    const QSizeF size = style("badge").sizeFor(words, maxWidth);
    return {std::max(size.width(), size.height()), size.height()};
}

Semantics Badge::describe() const
{
    const QString words = text();
    return words.isEmpty() ? Semantics() : Semantics{QAccessible::StaticText, words};
}

void Badge::bindCount(Source<int> source)
{
    bindSetter(&Badge::setCount, std::move(source));
}

} // namespace tactus
