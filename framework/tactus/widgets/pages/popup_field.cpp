#include <tactus/widgets/pages/popup_field.h>

#include <tactus/widgets/pages/popup.h>
#include <tactus/widgets/pages/trailing_icon.h>

namespace tactus {

PopupField::PopupField(QString mark) : Clickable("dropdown", {}), m_mark(std::move(mark))
{
    connect(this, &Selectable::stateChanged, this, [this](State state) {
        if (state == State::Disabled)
            close();
    });
}

void PopupField::setPlaceholder(const Text &text)
{
    if (assign(m_placeholder, text))
        showValue(m_value);
}

void PopupField::setInvalid(bool invalid)
{
    if (assign(m_isInvalid, invalid))
        repaint();
}

void PopupField::showValue(std::optional<Text> words)
{
    m_value = std::move(words);
    relayout();
    setText(m_value.value_or(m_placeholder));
}

bool PopupField::isOpen() const
{
    return m_popup && m_popup->isOpen();
}

void PopupField::close()
{
    if (m_popup)
        m_popup->close();
}

void PopupField::activate()
{
    if (isOpen())
        return;
    m_popup = openPopup();
    if (m_popup)
        connect(m_popup, &Modal::closed, this, &Node::repaint);
    repaint();
}

void PopupField::paint(Painter &painter) const
{
    Style current = look(face());
    painter.box(rect(), current);
    if (m_isInvalid)
        painter.box(rect(), look("field/invalid"));
    const QString arrow = isOpen() ? "expand_less" : "expand_more";
    paintTrailingIcon(painter, *this, current, m_mark.isEmpty() ? arrow : m_mark);
    if (isEmpty())
        current.text.color = look("dropdown/placeholder").text.color;
    paintCaption(painter, rect().adjusted(0, 0, -trailingIconWidth(current), 0), current);
}

QSizeF PopupField::measure(qreal maxWidth) const
{
    const Style &resting = style(face());
    const qreal marks = trailingIconWidth(resting) * (icon().isEmpty() ? 1 : 2);
    const qreal limit = std::max(0.0, maxWidth - marks);
    QSizeF size = resting.sizeFor(m_placeholder.toString(), limit);
    for (const QString &value : widestValues())
        size = size.expandedTo(resting.sizeFor(value, limit));
    return size + QSizeF(marks, 0);
}

Semantics PopupField::describe() const
{
    Semantics meaning = Clickable::describe();
    meaning.role = QAccessible::ComboBox;
    if (m_placeholder != Text())
        meaning.name = m_placeholder.toString();
    meaning.value = isEmpty() ? QString() : text();
    meaning.state.invalid = m_isInvalid;
    meaning.state.hasPopup = true;
    meaning.state.expandable = true;
    meaning.state.expanded = isOpen();
    meaning.state.collapsed = !isOpen();
    return meaning;
}

} // namespace tactus
