#include <tactus/events/item_raycaster.h>

#include <tactus/scene/scene.h>

namespace tactus {

ItemRaycaster::ItemRaycaster(Node &node, ItemAt itemAt)
    : Raycaster(&node), m_node(node), m_itemAt(std::move(itemAt))
{
}

void ItemRaycaster::raycast(QPointF point, std::vector<Hit> &hits)
{
    if (!m_node.isActive())
        return;
    m_targets.clear();
    for (Node *child : m_node.scene()->root().childNodes()) {
        if (auto *canvas = qobject_cast<Canvas *>(child))
            canvas->findTargets(point, m_targets);
    }
    if (m_targets.empty() || m_targets.back() != &m_node)
        return;
    if (const int item = m_itemAt(m_node.mapFromScene(point)); item >= 0)
        hits.push_back({.node = &m_node, .order = m_node.canvas()->order(), .item = item});
}

} // namespace tactus
