#include <tactus/widgets/forms/input_facts.h>

#include <tactus/widgets/forms/calendar.h>
#include <tactus/widgets/forms/form.h>
#include <tactus/widgets/forms/number_field.h>
#include <tactus/widgets/forms/wheel_picker.h>

#include <QMetaMethod>
#include <QVariant>

namespace tactus {
namespace {

/// Returns std::nullopt if neither the node nor a child of it is an input that can be blank.
std::optional<bool> blankness(const Node &node)
{
    if (const QVariant empty = node.property("empty"); empty.isValid())
        return empty.toBool();
    if (const auto *field = qobject_cast<const TextField *>(&node))
        return field->text().trimmed().isEmpty();
    if (const QVariant checked = node.property("checked"); checked.isValid())
        return !checked.toBool();
    if (const QVariant index = node.property("currentIndex"); index.isValid())
        return index.toInt() < 0;

    std::optional<bool> isBlank;
    for (const Node *child : node.childNodes()) {
        if (const std::optional<bool> own = child->isVisible() ? blankness(*child) : std::nullopt)
            isBlank = isBlank.value_or(true) && *own;
    }
    return isBlank;
}

} // namespace

bool isBlankInput(const Node &input)
{
    return blankness(input).value_or(false);
}

QString problemOfInput(const Node &input)
{
    QString problem = input.property("problem").toString();
    const auto *field = qobject_cast<const TextField *>(&input);
    if (problem.isEmpty() && field && !isBlankInput(input) && !field->isAcceptable())
        return Form::tr("Check this entry.");
    for (const Node *child : input.childNodes()) {
        if (problem.isEmpty() && child->isVisible())
            problem = problemOfInput(*child);
    }
    return problem;
}

bool isBeingEdited(const Node &input)
{
    return input.property("editing").toBool()
        || std::ranges::any_of(input.childNodes(),
                               [](const Node *child) { return isBeingEdited(*child); });
}

void finishEntriesIn(Node &input)
{
    for (TextField *field : inputsIn<TextField>(input)) {
        if (field->isEditing())
            field->stopEditing();
    }
    std::ranges::for_each(inputsIn<WheelPicker>(input), &WheelPicker::finishTurning);
}

void dropEntriesIn(Node &input)
{
    std::ranges::for_each(inputsIn<NumberField>(input), &NumberField::revert);
    for (Calendar *calendar : inputsIn<Calendar>(input))
        calendar->setRange(calendar->range());
}

bool followInput(const Node &input, const QObject &receiver, const char *changed,
                 const char *edited)
{
    bool isNew = false;
    const auto link = [&](const QMetaMethod &signal, const char *slot) {
        const QMetaObject &type = *receiver.metaObject();
        if (QObject::connect(&input, signal, &receiver, type.method(type.indexOfSlot(slot)),
                             Qt::UniqueConnection))
            isNew = true;
    };
    const QMetaObject &type = *input.metaObject();
    for (int index = Node::staticMetaObject.methodCount(); index < type.methodCount(); ++index) {
        const QByteArray name = type.method(index).name();
        if (type.method(index).methodType() == QMetaMethod::Signal
            && (name == "chosen" || name == "edited" || name.endsWith("Edited")))
            link(type.method(index), edited);
    }
    for (int index = Node::staticMetaObject.propertyCount(); index < type.propertyCount();
         ++index) {
        if (type.property(index).hasNotifySignal())
            link(type.property(index).notifySignal(), changed);
    }
    for (const Node *child : input.childNodes())
        isNew |= followInput(*child, receiver, changed, edited);
    return isNew;
}

} // namespace tactus
