#pragma once

#include <tactus/core/export.h>
#include <tactus/events/raycaster.h>

#include <functional>

namespace tactus {

/// Finds which item is under a point, for a node that paints many items, such as seats. It reports
/// the item in `Hit::item`.
///
/// It answers only where the node itself would be hit and nothing covers it, so transforms, clips,
/// groups and dialogs apply to the items too. The node has to be a hit target.
class TACTUS_EXPORT ItemRaycaster final : public Raycaster {
public:
    /// A function that returns the number of the item at a point in the node's coordinates, or -1.
    using ItemAt = std::function<int(QPointF local)>;

    /// `node` owns the raycaster. Register it with `EventSystem::addRaycaster`.
    ItemRaycaster(Node &node, ItemAt itemAt);

    void raycast(QPointF point, std::vector<Hit> &hits) override;

private:
    Node &m_node;
    ItemAt m_itemAt;
    std::vector<Node *> m_targets;
};

} // namespace tactus
