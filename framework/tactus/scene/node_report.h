// The test kit and the inspector use these to describe nodes to a developer.
#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus::node_report {

inline constexpr const char *kGroupLetsThrough = "its group lets pointers through";

/// All descendants of `root`, active or not, in the order in which they are drawn.
TACTUS_EXPORT std::vector<Node *> nodesBelow(const Node &root);
/// The point of the scene at which to press `node`. That is its middle, or the nearest point of its
/// shape if `isHitAt` leaves the middle out.
TACTUS_EXPORT QPointF middleOf(const Node &node);

/// The name of a class, without its namespaces.
TACTUS_EXPORT QString typeName(const std::type_info &type);
/// Names a node and its place, as in `Button "pay" at (20, 40)`.
TACTUS_EXPORT QString describe(const Node &node);
/// Explains why `node` is not visible at a point of its scene, such as "it is hidden". Returns an
/// empty string if it is visible.
TACTUS_EXPORT QString whyOutOfSight(const Node &node, QPointF point);

} // namespace tactus::node_report
