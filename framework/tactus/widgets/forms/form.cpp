#include <tactus/widgets/forms/form.h>

#include <tactus/events/event_system.h>
#include <tactus/events/navigation_search.h>
#include <tactus/widgets/forms/number_field.h>
#include <tactus/widgets/scrolling/scroller.h>

#include <QProperty>

namespace tactus {
namespace {

void collectRows(const Node &parent, std::vector<FormRow *> &rows)
{
    for (Node *child : parent.allChildNodes()) {
        if (auto *row = qobject_cast<FormRow *>(child))
            rows.push_back(row);
        else
            collectRows(*child, rows);
    }
}

bool hasProblem(const FormRow *row)
{
    return !row->problem().isEmpty();
}

} // namespace

/// A check may read any input, so every row follows `values`. Only `isValid()` follows `rows`.
struct Form::Revisions {
    QProperty<quint64> values{0};
    QProperty<quint64> rows{0};
};

Form::Form() : Column(Space::Medium), m_revisions(std::make_unique<Revisions>())
{
    bindSetter(&Form::reportValid, [this] { return isValid(); });
}

Form::~Form() = default;

void Form::appendRow(const RowSpec &spec, std::unique_ptr<Node> input)
{
    adopt(std::unique_ptr<FormRow>(new FormRow(*this, spec, std::move(input)))).followProblem();
}

FormRow &Form::rowOf(const Node &input) const
{
    auto *row = qobject_cast<FormRow *>(input.parentNode());
    if (!row || row->m_form != this)
        qFatal("Form::rowOf needs an input that addRow of the same form returned.");
    return *row;
}

std::vector<FormRow *> Form::rows() const
{
    std::vector<FormRow *> rows;
    collectRows(*this, rows);
    return rows;
}

bool Form::isValid() const
{
    dependOnValues();
    m_revisions->rows.value();
    return std::ranges::none_of(rows(), hasProblem);
}

bool Form::validate()
{
    if (!checkThread())
        return false;
    const CallScope scope;
    for (const FormRow *row : rows()) {
        if (TextField *field = row->textField(); field && field->isEditing())
            field->stopEditing();
    }
    const std::vector<FormRow *> all = rows();
    std::ranges::for_each(all, &FormRow::reveal);
    const auto first = std::ranges::find_if(all, hasProblem);
    if (first != all.end())
        goTo(**first);
    return first == all.end();
}

void Form::submit()
{
    const CallScope scope;
    if (validate())
        runAction([this] { emit submitted(); });
}

void Form::reset()
{
    if (!checkThread())
        return;
    const CallScope scope;
    for (FormRow *row : rows()) {
        if (auto *number = qobject_cast<NumberField *>(row->input()))
            number->revert();
        row->m_isTouched = false;
        row->m_outsideError = {};
    }
    noteValueChange();
}

FormRow *Form::rowAfter(const FormRow &row) const
{
    const std::vector<FormRow *> all = rows();
    const auto next = std::find_if(std::ranges::find(all, &row), all.end(), [&](FormRow *other) {
        return other != &row && other->isInUse() && !tabStopsIn(*other).empty();
    });
    return next == all.end() ? nullptr : *next;
}

void Form::moveOnFrom(const FormRow &row)
{
    if (!isActive() || !groupsAllow(&Group::interactable))
        return;
    if (const FormRow *next = rowAfter(row))
        goTo(*next);
    else
        submit();
}

void Form::goTo(const FormRow &row)
{
    if (!row.isActive())
        return;
    if (TextField *field = row.textField())
        field->startEditing();
    else if (const std::vector<Node *> stops = tabStopsIn(row); !stops.empty())
        EventSystem::of(row)->select(stops.front());
    if (Scroller *scroller = Scroller::around(row))
        scroller->ensureVisible(row, Scroller::Motion::Animated);
}

void Form::reportValid(bool valid)
{
    if (assign(m_wasValid, valid))
        TACTUS_EMIT(validChanged(valid));
}

void Form::dependOnValues() const
{
    m_revisions->values.value();
}

void Form::noteValueChange()
{
    m_revisions->values = m_revisions->values.valueBypassingBindings() + 1;
}

void Form::noteRowChange()
{
    m_revisions->rows = m_revisions->rows.valueBypassingBindings() + 1;
}

} // namespace tactus
