#include <tactus/scene/node_private.h>

#include <tactus/scene/scene_private.h>

namespace tactus {
namespace {

/// Up to this many children, looking at each one is as quick as using an index.
constexpr size_t kFewChildren = 24;

} // namespace

NodePrivate::Extras &NodePrivate::ensureExtras()
{
    if (!extras)
        extras = std::make_unique<Extras>();
    return *extras;
}

void NodePrivate::updateHandlerMask()
{
    handlerMask = 0;
    for (const HandlerSlot *slot = firstSlot; slot; slot = slot->nextSlot())
        handlerMask |= slot->mask();
    markDirty(Bounds);
}

void NodePrivate::markDirty(quint8 flags)
{
    dirty |= flags;
    const quint8 trail = flags & (Arrange | ArrangeBelow) ? ArrangeBelow : 0;
    // The marks stop at a hidden node, which passes them on when it is shown again.
    for (NodePrivate *node = this; node->parent && node->isVisible && !node->isDestroyed;) {
        NodePrivate &above = of(*node->parent);
        if (node->queuePosition < 0) {
            node->queuePosition = int(above.dirtyChildren.size());
            above.dirtyChildren.push_back(&node->self);
        } else if ((above.dirty & trail) == trail) {
            break;
        }
        above.dirty |= trail;
        node = &above;
    }
    if (isActive)
        ScenePrivate::of(*scene).reportChange(flags & (Moved | Bounds));
}

void NodePrivate::vacate()
{
    NodePrivate &above = of(*parent);
    if (queuePosition >= 0) {
        Node *last = above.dirtyChildren.back();
        above.dirtyChildren[queuePosition] = last;
        of(*last).queuePosition = queuePosition;
        above.dirtyChildren.pop_back();
        queuePosition = -1;
    }
    if (!bounds.isAbsent())
        above.vacated.push_back(std::exchange(bounds, {}).toRect());
    if (above.index)
        above.index->update(indexPosition, {});
    // The dirty list has a new order, so a layout pass that is walking it has to run again.
    above.markDirty(Bounds | ArrangeBelow);
}

size_t NodePrivate::record(Drawing &shapes) const
{
    Painter painter(shapes, self.layoutDirection());
    size_t beneathChildren = 0;
    callReading("paintOverlay", &NodeBindings::painting, [&] {
        callGuarded("paint", [&] { self.paint(painter); });
        beneathChildren = shapes.size();
        painter.setClip({});
        self.paintOverlay(painter);
    });
    return beneathChildren;
}

ChildIndex::Found NodePrivate::childrenMeeting(const Extent &area) const
{
    if (index)
        return index->find(area);
    ChildIndex::Found found;
    for (size_t i = 0; i < children.size(); ++i) {
        if (of(*children[i]).bounds.meets(area))
            found.append(int(i));
    }
    return found;
}

Extent NodePrivate::indexChildren()
{
    if (children.size() <= kFewChildren) {
        Extent all;
        for (const Node *child : children)
            all.include(of(*child).bounds);
        return all;
    }
    if (!index || index->needsRebuild()) {
        std::vector<Extent> extents;
        std::vector<ChildIndex::Footprint> footprints;
        extents.reserve(children.size());
        footprints.reserve(children.size());
        for (Node *child : children) {
            NodePrivate &state = of(*child);
            state.indexPosition = int(extents.size());
            extents.push_back(state.bounds);
            footprints.push_back({child, child->d_ptr.data(), state.firstSlot});
        }
        index = std::make_unique<ChildIndex>(extents, footprints);
    }
    return index->extent();
}

Extent NodePrivate::localBounds(const Extent &ofChildren) const
{
    Extent all;
    if (isHitTarget())
        all.include(self.hitRect());
    for (const Shape &shape : drawing)
        all.include(shape.bounds());
    if (!ofChildren.isAbsent())
        all.include(clips ? self.rect() : ofChildren.toRect().translated(-contentOffset));
    return all;
}

} // namespace tactus
