#include <tactus/events/raycaster.h>

namespace tactus {

bool Hit::isInFrontOf(const Hit &other) const
{
    const auto rank = [](const Hit &hit) {
        return std::tuple(hit.priority, hit.layer, hit.order, hit.raycasterIndex, hit.depth,
                          -hit.distance, -hit.arrival);
    };
    return rank(*this) > rank(other);
}

void CanvasRaycaster::raycast(QPointF point, std::vector<Hit> &hits)
{
    m_targets.clear();
    m_canvas.findTargets(point, m_targets);
    int depth = 0;
    for (Node *target : m_targets)
        hits.push_back({.node = target, .order = m_canvas.order(), .depth = depth++});
}

} // namespace tactus
