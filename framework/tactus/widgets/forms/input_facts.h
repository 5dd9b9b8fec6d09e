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

/// Calls the slot `changed` of `receiver` when the value of `input` or of a child changes, and the
/// slot `edited` if the user changed it. Returns whether any of them was not connected yet.
bool followInput(const Node &input, const QObject &receiver, const char *changed,
                 const char *edited);

} // namespace tactus
