#pragma once

#include <tactus/paint/shape.h>
#include <tactus/scene/damage.h>
#include <tactus/scene/view.h>

#include <QPointer>

namespace tactus {

class Node;

/// Visits the nodes that have changed since the last frame. It records what they paint now, updates
/// their bounds, and works out which pixels differ.
class DamagePass {
public:
    explicit DamagePass(Damage &damage) : m_damage(&damage) { }

    void run(Node &root, const View &view) { refresh(root, &view); }
    /// Notes that a custom painting of `node` has changed.
    void notePainting(Node &node);
    bool hasPaintings() const { return !m_repainting.empty(); }
    /// Draws the custom paintings that have changed, and damages the pixels that differ. This is
    /// apart from `run` so that it happens once in a frame, however often the scene syncs.
    void settlePaintings(const View &view);
    /// Damages the shapes over and under each scrolled viewport, since they must not move with it.
    void settleScrolls(const Node &root, const View &view);

private:
    /// Calls `visit` with the view inside `node`. What it damages may be inside a layer.
    void enter(const Node &node, const View &outer, auto visit);
    /// `path` leads from the node that has the paintings up to one whose view is `local`.
    void settlePaintings(std::span<const Node *const> path, const View &local, bool isInLayer);

    /// `outer` is null below a node whose pixels are all damaged anyway.
    void refresh(Node &node, const View *outer);
    void refreshContent(Node &node, const View *local);
    void refreshChildren(Node &node, const View *local);
    void record(Node &node, const View *local);
    /// Lets `now` keep what is cached for `was`. Returns true if that leaves nothing to damage.
    bool passOn(Node &node, const Shape &was, Shape &now);
    /// Damages only the pixels that one or two figures cover. Returns false for other shapes.
    bool damageFigures(const View &local, const Shape *was, const Shape *now);
    /// Damages a shape that changed, except where opaque children of `covering` hide it.
    void damageShapes(const Node *covering, const View &local, const Shape *was, const Shape *now);
    /// Finds the largest part of `pixels` that one opaque shape hides, among `budget` descendants.
    void findCover(const Node &node, const View &local, const QRect &pixels, QRect &cover,
                   int &budget) const;
    /// Works from front to back. Returns false once an opaque shape hides all that lies behind it.
    bool damageOverlaps(const Node &node, const View &outer, const Damage::Scroll &scroll);
    void damageOverlap(const Damage::Scroll &scroll, const QRect &pixels, const QRect &plain);

    Damage *m_damage; ///< Inside a layer, this points to the damage in its upright pixels.
    Drawing m_recorded;
    std::vector<QPointer<Node>> m_repainting;
};

} // namespace tactus
