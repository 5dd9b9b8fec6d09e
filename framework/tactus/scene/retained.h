#pragma once

#include <tactus/paint/shape.h>
#include <tactus/scene/child_index.h>

namespace tactus {

class Node;

/// What the scene remembers of a node from one sync to the next. For the scene's own use.
struct Retained {
    enum Dirt : quint8 {
        Arrange = 1,
        ArrangeBelow = 2,
        Record = 4,
        Bounds = 8, ///< What can be hit has changed, or the content offset.
        Moved = 16, ///< Every pixel of the subtree is in doubt.
        Resized = 32,
    };

    /// A turned or sheared subtree, rendered as one sprite.
    struct Layer {
        QImage sprite;
        QTransform transform;
        int rotation = 0;
    };

    Extent bounds; ///< All that the subtree draws or can be hit at, among the parent's children.
    Drawing drawing;
    std::vector<Node *> dirtyChildren;
    std::vector<QRectF> vacated; ///< The bounds of children that left since the last sync.
    std::unique_ptr<ChildIndex> index; ///< Only with many children.
    mutable std::unique_ptr<Layer> layer;
    QPointF contentOffset;
    int queuePosition = -1; ///< In the parent's `dirtyChildren`.
    int indexPosition = -1; ///< In the parent's `index`.
    quint8 dirty = Arrange | Record | Moved;

    /// Clears a flag, and tells whether it was set.
    bool take(Dirt flag) { return std::exchange(dirty, quint8(dirty & ~flag)) & flag; }
    /// False if `child` was in `dirtyChildren` already.
    bool enqueue(Node &child);
    /// Takes `self`, whose state this is, off its parent's books.
    void vacate(Node &self);

    /// The positions of the children of `self` whose bounds meet `area`, in rising order.
    ChildIndex::Found childrenMeeting(const Node &self, const Extent &area) const;
    /// Brings `index` up to date, and returns the bounds of all children.
    Extent indexChildren(const Node &self);
    /// What `self` draws or can be hit at, with its children, in its own coordinates.
    Extent localBounds(const Node &self, const Extent &children) const;
};

} // namespace tactus
