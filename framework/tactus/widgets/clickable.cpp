#include <tactus/widgets/clickable.h>

namespace tactus {
namespace {

void appendWords(const Node &node, QStringList &words)
{
    for (const Node *child : node.allChildNodes()) {
        if (!child->isVisible() || qobject_cast<const Selectable *>(child))
            continue;
        if (const QString name = child->semantics().name; !name.isEmpty())
            words.append(name);
        appendWords(*child, words);
    }
}

} // namespace

Clickable::Clickable(Part face, Text text)
    : Selectable(face), ClickHandler(this), m_text(std::move(text))
{
}

void Clickable::setText(const Text &text)
{
    if (!assign(m_text, text))
        return;
    relayout();
    TACTUS_EMIT(textChanged());
}

void Clickable::setIcon(const QString &name)
{
    if (!assign(m_icon, name))
        return;
    relayout();
    TACTUS_EMIT(iconChanged());
}

void Clickable::click()
{
    activateOnce();
}

bool Clickable::perform(Semantics::Action action)
{
    return action == Semantics::Action::Press && activateOnce();
}

bool Clickable::activateOnce()
{
    return checkThread("click") && canAct() && runAction([this] { activate(); });
}

void Clickable::onClick(PointerEvent &event)
{
    if (event.button == PointerButton::Left)
        click();
}

void Clickable::onSubmit(Event &)
{
    if (isInteractable())
        flashPressed();
    click();
}

qreal Clickable::iconWidth(const Style &style, bool hasText) const
{
    return m_icon.isEmpty() ? 0 : style.iconSize + (hasText ? style.gap : 0);
}

QSizeF Clickable::captionSize(const Style &style, qreal maxWidth) const
{
    const QString words = caption();
    const qreal lead = iconWidth(style, !words.isEmpty());
    const QSizeF size = words.isEmpty()
        ? QSizeF(0, 0)
        : style.text.layOut(words, std::max<qreal>(0, maxWidth - lead)).size();
    return {lead + size.width(), std::max(size.height(), lead > 0 ? style.iconSize : 0)};
}

void Clickable::paintCaption(Painter &painter, const QRectF &area, const Style &style) const
{
    const QString words = caption();
    if (words.isEmpty()) {
        painter.icon(mirrored(centeredIn(area, {style.iconSize, style.iconSize})), m_icon,
                     style.text.color);
        return;
    }

    QRectF content = area.marginsRemoved(style.padding);
    if (!m_icon.isEmpty()) {
        const qreal spare =
            std::max(0.0, content.width() - std::ceil(captionSize(style, content.width()).width()));
        const qreal before = spare * int(style.text.align) / int(TextAlign::End);
        content.adjust(before, 0, before - spare, 0);
        painter.icon(mirrored({content.x(), content.center().y() - style.iconSize / 2,
                               style.iconSize, style.iconSize}),
                     m_icon, style.text.color);
        content.setLeft(content.left() + iconWidth(style, true));
    }
    painter.text(mirrored(content), words, style.text);
}

void Clickable::paint(Painter &painter) const
{
    const Style current = look(face());
    painter.box(rect(), current);
    paintCaption(painter, rect(), current);
}

QSizeF Clickable::measure(qreal maxWidth) const
{
    const Style &resting = style(face());
    const QSizeF content = captionSize(resting, resting.innerWidth(maxWidth));
    QSizeF size = resting.sizeFor(content);
    if (!m_icon.isEmpty() && caption().isEmpty())
        size.setWidth(size.height());
    const bool hasContent = std::ranges::any_of(allChildNodes(), &Node::isInFlow);
    return hasContent ? size.expandedTo(Selectable::measure(maxWidth)) : size;
}

Semantics Clickable::describe() const
{
    Semantics meaning = Selectable::describe();
    meaning.role = QAccessible::Button;
    meaning.name = text();
    if (meaning.name.isEmpty()) {
        QStringList words;
        appendWords(*this, words);
        meaning.name = words.join(", ");
    }
    return meaning;
}

} // namespace tactus
