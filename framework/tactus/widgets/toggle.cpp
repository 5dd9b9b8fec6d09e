#include <tactus/widgets/toggle.h>

namespace tactus {

void Toggle::setChecked(bool checked)
{
    if (!checkThread())
        return;
    if (checked != m_isChecked)
        change(checked);
}

void Toggle::setToggleGroup(ToggleGroup *group)
{
    if (!checkThread())
        return;
    if (m_group && m_group->m_checked == this)
        m_group->m_checked = nullptr;
    m_group = group;
    if (group && m_isChecked) {
        if (Toggle *previous = std::exchange(group->m_checked, this))
            previous->setChecked(false);
    }
}

void Toggle::activate()
{
    const bool isKept = m_group && !m_group->allowsSwitchOff();
    const bool wasChecked = m_isChecked;
    change(!wasChecked || isKept);
    if (m_isChecked != wasChecked)
        TACTUS_EMIT(checkedEdited(m_isChecked));
}

void Toggle::change(bool checked)
{
    m_isChecked = checked;
    showChecked(checked);

    if (m_group && checked) {
        Toggle *previous = std::exchange(m_group->m_checked, this);
        if (previous && previous != this)
            previous->setChecked(false);
    } else if (m_group && m_group->m_checked == this) {
        m_group->m_checked = nullptr;
    }
    // A receiver of the other toggle's signal may have changed this toggle again. In that case the
    // newer state has already been reported.
    if (m_isChecked == checked)
        TACTUS_EMIT(toggled(checked));
}

Semantics Toggle::describe() const
{
    Semantics meaning = Clickable::describe();
    meaning.role = m_group ? QAccessible::RadioButton : QAccessible::CheckBox;
    meaning.state.checkable = true;
    meaning.state.checked = m_isChecked;
    return meaning;
}

void Toggle::bindChecked(Source<bool> source)
{
    bindInput(&Toggle::setChecked, std::move(source), &Toggle::isChecked, &Toggle::toggled);
}

} // namespace tactus
