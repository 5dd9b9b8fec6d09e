#include <tactus/widgets/pages/dropdown.h>

#include <tactus/widgets/pages/dropdown_list.h>

namespace tactus {

Dropdown::Dropdown(std::vector<Text> items) : m_items(std::move(items))
{
    setCurrentIndex(0);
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

void Dropdown::showCurrent()
{
    showValue(m_current == kNone ? std::nullopt : std::optional(m_items[size_t(m_current)]));
}

Popup *Dropdown::openPopup()
{
    if (m_items.empty())
        return nullptr;
    auto &list = Overlay::create<DropdownList>(*this, m_items, m_current);
    connect(&list, &DropdownList::picked, this, &Dropdown::choose);
    return &list;
}

void Dropdown::choose(int index)
{
    setCurrentIndex(index);
    TACTUS_EMIT(chosen(index));
}

QStringList Dropdown::widestValues() const
{
    QStringList words;
    for (const Text &item : m_items)
        words.append(item.toString());
    return words;
}

void Dropdown::bindCurrentIndex(Source<int> source)
{
    bindInput(&Dropdown::setCurrentIndex, std::move(source), &Dropdown::currentIndex,
              &Dropdown::currentIndexChanged);
}

} // namespace tactus
