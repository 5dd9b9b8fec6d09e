#pragma once

#include <tactus/core/export.h>
#include <tactus/events/raycaster.h>

#include <functional>

namespace tactus {

/// Tells apart the items that one node paints, such as seats, by setting `Hit::item`.
///
/// It answers only where the node would be hit anyway and nothing covers it. So transforms, clips,
/// groups and dialogs apply to the items as they do to the node, which has to be a hit target.
class TACTUS_EXPORT ItemRaycaster final : public Raycaster {
public:
    /// From a point in the node's coordinates to the number of the item there, or -1.
    using ItemAt = std::function<int(QPointF local)>;

    /// The node owns it. Hand it to `EventSystem::addRaycaster`.
    ItemRaycaster(Node &node, ItemAt itemAt);

    void raycast(QPointF point, std::vector<Hit> &hits) override;

private:
    Node &m_node;
    ItemAt m_itemAt;
    std::vector<Node *> m_targets;
};

} // namespace tactus
