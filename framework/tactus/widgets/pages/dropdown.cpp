#include <tactus/widgets/pages/dropdown.h>

#include <tactus/widgets/pages/dropdown_list.h>
#include <tactus/widgets/pages/trailing_icon.h>

namespace tactus {

Dropdown::Dropdown(std::vector<Text> items) : Clickable("dropdown", {}), m_items(std::move(items))
{
    setCurrentIndex(0);
    connect(this, &Selectable::stateChanged, this, [this](State state) {
        if (state == State::Disabled)
            close();
    });
}

void Dropdown::setItems(std::vector<Text> items)
{
    if (!checkThread() || items == m_items)
        return;
    const LimitChange change(*this);
    m_items = std::move(items);
    const bool losesCurrent = m_current >= count();
    if (losesCurrent)
        m_current = kNone;
    showCurrent();
    relayout();
    close();
    if (losesCurrent)
        TACTUS_EMIT(currentIndexChanged(m_current));
}

void Dropdown::setCurrentIndex(int index)
{
    if (!checkThread())
        return;
    if (index < 0 || index >= count())
        index = kNone;
    if (std::exchange(m_current, index) == index)
        return;
    showCurrent();
    TACTUS_EMIT(currentIndexChanged(index));
}

QString Dropdown::currentText() const
{
    return m_current == kNone ? QString() : text();
}

void Dropdown::setPlaceholder(const Text &text)
{
    if (!checkThread())
        return;
    m_placeholder = text;
    showCurrent();
    relayout();
}

void Dropdown::showCurrent()
{
    setText(m_current == kNone ? m_placeholder : m_items[size_t(m_current)]);
}

bool Dropdown::isOpen() const
{
    return m_list && m_list->isOpen();
}

void Dropdown::close()
{
    if (m_list)
        m_list->close();
}

void Dropdown::activate()
{
    if (isOpen() || m_items.empty())
        return;
    auto &list = Overlay::create<DropdownList>(*this, m_items, m_current);
    m_list = &list;
    connect(&list, &DropdownList::picked, this, &Dropdown::choose);
    connect(&list, &Modal::closed, this, &Node::repaint);
    repaint();
}

void Dropdown::choose(int index)
{
    setCurrentIndex(index);
    TACTUS_EMIT(chosen(index));
}

void Dropdown::paint(Painter &painter) const
{
    Style current = look(face());
    painter.box(rect(), current);
    paintTrailingIcon(painter, *this, current, isOpen() ? "expand_less" : "expand_more");
    if (m_current == kNone)
        current.text.color = look("dropdown/placeholder").text.color;
    paintCaption(painter, rect().adjusted(0, 0, -trailingIconWidth(current), 0), current);
}

QSizeF Dropdown::measure(qreal maxWidth) const
{
    const Style &resting = style(face());
    const qreal marks = trailingIconWidth(resting) * (icon().isEmpty() ? 1 : 2);
    const qreal limit = std::max(0.0, maxWidth - marks);
    QSizeF size = resting.sizeFor(m_placeholder.toString(), limit);
    for (const Text &item : m_items)
        size = size.expandedTo(resting.sizeFor(item.toString(), limit));
    return size + QSizeF(marks, 0);
}

Semantics Dropdown::describe() const
{
    Semantics meaning = Clickable::describe();
    meaning.role = QAccessible::ComboBox;
    if (m_placeholder != Text())
        meaning.name = m_placeholder.toString();
    meaning.value = currentText();
    meaning.state.hasPopup = true;
    meaning.state.expandable = true;
    meaning.state.expanded = isOpen();
    meaning.state.collapsed = !isOpen();
    return meaning;
}

void Dropdown::bindCurrentIndex(Source<int> source)
{
    bindInput(&Dropdown::setCurrentIndex, std::move(source), &Dropdown::currentIndex,
              &Dropdown::currentIndexChanged);
}

} // namespace tactus
