// How the test kit and the inspector speak of nodes to a developer.
#pragma once

#include <tactus/scene/node.h>

namespace tactus::wording {

inline constexpr const char *kGroupLetsThrough = "its group lets pointers through";

/// Active or not, in the order in which they are drawn.
std::vector<Node *> nodesBelow(const Node &root);
QPointF middleOf(const Node &node);

/// Without namespaces.
QString typeName(const std::type_info &type);
/// Such as `Button "pay" at (20, 40)`.
QString describe(const Node &node);
/// Why `node` does not show at a point of its scene, such as "it is hidden". Empty if it does.
QString whyOutOfSight(const Node &node, QPointF point);

} // namespace tactus::wording
