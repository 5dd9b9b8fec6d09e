#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// The top of a tree of nodes, as large as the scene. `Scene::addCanvas` makes one.
class TACTUS_EXPORT Canvas : public Node {
    Q_OBJECT

public:
    /// A canvas of higher order lies in front; among equals, the later one does.
    int order() const { return m_order; }

    /// Appends the hit targets at a point of the scene, from back to front. Sync the scene first.
    void findTargets(QPointF point, std::vector<Node *> &targets);

private:
    friend class Scene;

    explicit Canvas(int order) : m_order(order) { }

    static void findTargets(Node &node, QPointF point, bool inBlockingGroups,
                            std::vector<Node *> &targets);

    int m_order;
};

} // namespace tactus
