// What a form can find out about any input. It asks through Qt's properties and signals, so that it
// works with an application's own widgets too. This header is not part of the public API.
#pragma once

#include <tactus/scene/node.h>

namespace tactus {

/// Whether the user has yet to enter or choose anything. A container is blank if all its inputs
/// are.
bool isBlankInput(const Node &input);
/// Returns the input's own complaint about its value, or an empty string.
QString problemOfInput(const Node &input);

/// Whether the user is in the middle of an entry, in the input or in a child of it.
bool isBeingEdited(const Node &input);
/// Ends typing and flings, so that the values are those that the user sees.
void finishEntriesIn(Node &input);
/// Drops what the user has entered but not finished.
void dropEntriesIn(Node &input);

/// Returns `input` and the nodes below it that are a `T`, apart from the parts of widgets.
template <typename T>
std::vector<T *> inputsIn(Node &input)
{
    std::vector<T *> found;
    if (T *own = qobject_cast<T *>(&input))
        found.push_back(own);
    for (Node *child : input.childNodes())
        std::ranges::copy(inputsIn<T>(*child), std::back_inserter(found));
    return found;
}

/// Calls the slot `changed` of `receiver` when the value of `input` or of a child changes, and the
/// slot `edited` if the user changed it. Returns whether any of them was not connected yet.
bool followInput(const Node &input, const QObject &receiver, const char *changed,
                 const char *edited);

} // namespace tactus
