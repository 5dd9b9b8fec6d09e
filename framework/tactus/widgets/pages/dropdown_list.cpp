#include <tactus/widgets/pages/dropdown_list.h>

#include <tactus/events/event_system.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/pages/trailing_icon.h>
#include <tactus/widgets/scrolling/scroll_view.h>

namespace tactus {

class DropdownList::Option : public Button {
public:
    Option(const Text &text, bool isCurrent)
        : Button(text, "dropdown/option"), m_isCurrent(isCurrent)
    {
        showChecked(isCurrent);
    }

private:
    void paint(Painter &painter) const override
    {
        const Style current = look(face());
        painter.box(rect(), current);
        paintCaption(painter, rect().adjusted(0, 0, -trailingIconWidth(current), 0), current);
        if (m_isCurrent)
            paintTrailingIcon(painter, *this, current, "check");
    }

    QSizeF measure(qreal maxWidth) const override
    {
        const qreal mark = trailingIconWidth(style(face()));
        return Button::measure(std::max(0.0, maxWidth - mark)) + QSizeF(mark, 0);
    }

    Semantics describe() const override
    {
        Semantics meaning = Button::describe();
        meaning.role = QAccessible::ListItem;
        meaning.state.selectable = true;
        meaning.state.selected = m_isCurrent;
        return meaning;
    }

    bool m_isCurrent;
};

DropdownList::DropdownList(const std::vector<Text> &items, int current) : Popup(Kind::List)
{
    auto &column = keepAsPart(view().setContent<Column>(Space::None));
    for (int index = 0; index < std::ssize(items); ++index) {
        auto &option = keepAsPart(column.add<Option>(items[size_t(index)], index == current));
        option.onClick(this, [this, index] { closeThen([&] { emit picked(index); }); });
        m_options.push_back(&option);
        if (index == current || index == 0)
            m_current = &option;
    }
}

void DropdownList::onPresented()
{
    Popup::onPresented();
    if (!isOpen() || !m_current)
        return;
    m_current->select();
    m_showCurrent.schedule([this] {
        view().scrollTo({0, m_current->geometry().center().y() - view().rect().height() / 2});
    });
}

DropdownList::Option *DropdownList::optionFor(const KeyEvent &event) const
{
    if (m_options.empty())
        return nullptr;
    if (event.key == Qt::Key_Home || event.key == Qt::Key_End)
        return event.key == Qt::Key_Home ? m_options.front() : m_options.back();
    if (event.text.isEmpty() || !event.text.front().isLetterOrNumber())
        return nullptr;
    const auto from =
        size_t(std::ranges::find_if(m_options, &Option::isSelected) - m_options.begin());
    for (size_t step = 1; step <= m_options.size(); ++step) {
        Option *option = m_options[(from + step) % m_options.size()];
        if (option->text().startsWith(event.text, Qt::CaseInsensitive))
            return option;
    }
    return nullptr;
}

void DropdownList::onKey(KeyEvent &event)
{
    Option *option = isOpen() ? optionFor(event) : nullptr;
    if (!option) {
        Popup::onKey(event);
        return;
    }
    event.use();
    EventSystem &events = *EventSystem::of(*this);
    events.setHighlights({.selection = true, .hover = false});
    events.select(option);
}

} // namespace tactus
