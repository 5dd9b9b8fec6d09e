#pragma once

#include <tactus/paint/shape.h>
#include <tactus/scene/damage.h>
#include <tactus/scene/view.h>

namespace tactus {

class Node;

/// Follows the marks that changes left in the tree: records what those nodes paint now, updates
/// their bounds, and works out which pixels differ from the last frame.
class DamagePass {
public:
    explicit DamagePass(Damage &damage) : m_damage(damage) { }

    void run(Node &root, const View &view) { refresh(root, &view); }
    /// Damages what lies over or under each scrolled viewport and must not move with it.
    void settleScrolls(const Node &root, const View &view);

private:
    /// `outer` is null below a node whose pixels are all damaged anyway.
    void refresh(Node &node, const View *outer);
    void refreshChildren(Node &node, const View *local);
    void record(Node &node, const View *local);
    void damageShapes(const Node &node, const View &local, const Shape *was, const Shape *now);
    void findCover(const Node &node, const View &local, const QRect &pixels, QRect &cover,
                   int &budget) const;
    /// False once something opaque hides all that is further back.
    bool damageBystanders(const Node &node, const View &outer, const Damage::Scroll &scroll);
    void damageBystander(const Damage::Scroll &scroll, const QRect &pixels, const QRect &plain);

    Damage &m_damage;
    Drawing m_recorded;
};

} // namespace tactus
