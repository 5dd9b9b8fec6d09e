#pragma once

#include <tactus/paint/shape.h>
#include <tactus/scene/damage.h>
#include <tactus/scene/view.h>

namespace tactus {

class Node;

/// Visits the nodes that have changed since the last frame. It records what they paint now, updates
/// their bounds, and works out which pixels differ.
class DamagePass {
public:
    explicit DamagePass(Damage &damage) : m_damage(damage) { }

    void run(Node &root, const View &view) { refresh(root, &view); }
    /// Damages the shapes over and under each scrolled viewport, since they must not move with it.
    void settleScrolls(const Node &root, const View &view);

private:
    /// `outer` is null below a node whose pixels are all damaged anyway.
    void refresh(Node &node, const View *outer);
    void refreshChildren(Node &node, const View *local);
    void record(Node &node, const View *local);
    /// Damages a shape that changed, except where opaque children of `covering` hide it.
    void damageShapes(const Node *covering, const View &local, const Shape *was, const Shape *now);
    /// Finds the largest part of `pixels` that one opaque shape hides, among `budget` descendants.
    void findCover(const Node &node, const View &local, const QRect &pixels, QRect &cover,
                   int &budget) const;
    /// Works from front to back. Returns false once an opaque shape hides all that lies behind it.
    bool damageOverlaps(const Node &node, const View &outer, const Damage::Scroll &scroll);
    void damageOverlap(const Damage::Scroll &scroll, const QRect &pixels, const QRect &plain);

    Damage &m_damage;
    Drawing m_recorded;
};

} // namespace tactus
