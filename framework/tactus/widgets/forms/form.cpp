#include <tactus/widgets/forms/form.h>

#include <tactus/core/revision.h>
#include <tactus/events/event_system.h>
#include <tactus/events/navigation_search.h>
#include <tactus/widgets/forms/input_facts.h>
#include <tactus/widgets/scrolling/scroller.h>
#include <tactus/widgets/text_entry/text_field.h>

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

Form::Form()
    : Column(Space::Medium),
      m_values(std::make_unique<Revision>()),
      m_rows(std::make_unique<Revision>())
{
    bindSetter(&Form::reportValid, [this] { return isStillValid(); });
}

Form::~Form()
{
    // The inputs of a form that is held by value are still active, and report as they end.
    for (FormRow *row : rows())
        row->m_form = nullptr;
}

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
    m_values->follow();
    m_rows->follow();
    return std::ranges::none_of(rows(), hasProblem);
}

bool Form::isStillValid() const
{
    m_values->follow();
    m_rows->follow();
    const bool seemsValid = std::ranges::none_of(
        rows(), [](const FormRow *row) { return !row->m_wasValid && hasProblem(row); });
    // One edit can mend one row and break another, which may not have been checked again yet.
    return seemsValid && (m_wasValid || isValid());
}

bool Form::validate()
{
    if (!checkThread())
        return false;
    const CallScope scope;
    for (const FormRow *row : rows()) {
        if (row->input())
            finishEntriesIn(*row->input());
    }
    const std::vector<FormRow *> all = rows();
    std::ranges::for_each(all, &FormRow::reveal);
    const auto first = std::ranges::find_if(all, hasProblem);
    if (first == all.end())
        return true;
    const std::vector<Node *> stops = tabStopsIn(**first);
    const auto wrong = std::ranges::find_if(
        stops, [](const Node *stop) { return !problemOfInput(*stop).isEmpty(); });
    goTo(**first, wrong != stops.end() ? *wrong : stops.empty() ? nullptr : stops.front());
    return false;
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
        if (row->input())
            dropEntriesIn(*row->input());
        row->m_isTouched = false;
        row->m_outsideError = {};
        row->m_value->advance();
    }
    m_values->advance();
}

std::pair<FormRow *, Node *> Form::stopAfter(const FormRow &row, const Node &input) const
{
    const std::vector<FormRow *> all = rows();
    for (auto other = std::ranges::find(all, &row); other != all.end(); ++other) {
        std::vector<Node *> stops;
        if ((*other)->isInUse())
            stops = tabStopsIn(**other);
        // The parts of an input, such as the button that shows a password, are passed over.
        const auto isOwn = [&](const Node *stop) { return input.contains(stop); };
        const auto next = std::find_if(stops.rbegin(), stops.rend(), isOwn).base();
        if (next != stops.end() && (*other != &row || next != stops.begin()))
            return {*other, *next};
    }
    return {};
}

void Form::moveOnFrom(const FormRow &row, const Node &input)
{
    if (!isActive() || !groupsAllow(&Group::interactable))
        return;
    if (const auto [nextRow, stop] = stopAfter(row, input); stop)
        goTo(*nextRow, stop);
    else
        submit();
}

void Form::goTo(const FormRow &row, Node *stop)
{
    if (!row.isActive())
        return;
    if (auto *field = qobject_cast<TextField *>(stop))
        field->startEditing();
    else if (stop)
        EventSystem::of(row)->select(stop);
    if (Scroller *scroller = Scroller::around(row))
        scroller->ensureVisible(row, Scroller::Motion::Animated);
}

void Form::reportValid(bool valid)
{
    if (assign(m_wasValid, valid))
        TACTUS_EMIT(validChanged(valid));
}

} // namespace tactus
