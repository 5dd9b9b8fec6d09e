// How Tab and the arrow keys find the next node to select.
#pragma once

#include <tactus/core/export.h>
#include <tactus/events/event.h>

namespace tactus {

/// Whether Tab and the arrow keys may select `node`.
bool isTabStop(const Node &node);
/// The nodes below `root` that keys can select, in Tab order.
TACTUS_EXPORT std::vector<Node *> tabStopsIn(const Node &root);

/// Returns the node that a key moves the selection to from `from`, or null. The search never leaves
/// a group that has `containsNavigation` set. With `wraps`, an arrow that finds nothing ahead goes
/// to the farthest node behind.
TACTUS_EXPORT Node *findNeighbour(const Node &from, Direction direction, bool wraps = false);
/// Has the scopes around `from` make the nodes that a move in `direction` could reach.
void prepareMoveFrom(const Node &from, Direction direction);

/// Whether `node` is drawn before `front`, and is neither its ancestor nor its descendant.
bool isDrawnBehind(const Node &node, const Node &front);

} // namespace tactus
