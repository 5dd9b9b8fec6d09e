#pragma once

#include <tactus/events/handlers.h>

namespace tactus {

/// The highest bid among the drag handlers of `node`.
DragBid bidOf(const Node &node, const PointerEvent &event);

/// Collects one bid from `event.dragTarget` and from each drag handler above it, and returns the
/// node that wins. Returns null if all decline.
Node *findDragWinner(const PointerEvent &event);

} // namespace tactus
