#pragma once

#include <tactus/core/deferred_delete.h>
#include <tactus/paint/shape.h>
#include <tactus/scene/child_index.h>
#include <tactus/scene/handler_slot.h>
#include <tactus/scene/node.h>
#include <tactus/scene/node_bindings.h>

#include <QThread>
#include <QVarLengthArray>

namespace tactus {

/// A node's state, and the steps on it that only the framework takes. The layout, damage and
/// rendering passes work on this directly.
class NodePrivate {
public:
    /// What has to be done for the node before the next frame.
    enum DirtyFlag : quint8 {
        Arrange = 1,
        ArrangeBelow = 2, ///< Some descendant has to be arranged.
        Record = 4, ///< `paint()` has to be called.
        Bounds = 8, ///< The area that can be hit has changed, or the content offset has.
        Moved = 16, ///< Every pixel of the subtree has to be painted again.
        Resized = 32,
    };
    enum class Placing : quint8 { Flow, Anchored, Fixed };
    /// A copy of a list of nodes, for a loop whose body may change the tree.
    using Nodes = QVarLengthArray<Node *, 16>;

    /// The properties that few nodes have. They are kept apart so that the rest stay small.
    struct Extras {
        QTransform transform;
        Pose pose;
        qreal clipRadius = 0;
        QMarginsF hitPadding;
        Anchors anchors;
        Text accessibleName;
    };

    /// What the node has answered since it last changed.
    struct Measurements {
        struct Limited {
            qreal maxWidth = -1;
            QSizeF size;
        };

        /// The size at any width has a place of its own. Rows and grids ask for it on the way to
        /// every other answer, so losing it would make each level measure all those below again.
        QSizeF unlimited;
        std::array<Limited, 3> limited; ///< The one that was used last comes first.
        qreal slackWidth = -1;
        qreal slack = 0;
    };

    explicit NodePrivate(Node &node) : self(node) { }

    static NodePrivate &of(const Node &node) { return *node.d; }

    // The tree and activity, in node_lifetime.cpp

    /// Returns false, and logs a warning, for a part that its widget still needs.
    bool mayLeaveParent(const char *call) const;
    /// Takes the node out of its parent's lists. The `parent` field is left for the caller.
    void leaveParent();
    /// Deactivates the node and takes it out of the tree, without destroying it.
    void detach();
    /// Deactivates a node that has left its parent, and queues it to be freed.
    void retire();
    /// Does all that `delete` has to do before the destructors. Returns false if they have to wait.
    bool prepareDelete();
    void setScene(Scene *newScene);
    void updateActivity();
    /// Deactivates the subtree when its window is destroyed. Only nodes that are being pressed or
    /// dragged are notified, because the objects that the others report to may already be gone.
    void shutDown();
    /// Calls `onContextChanged()` on the subtree. With `restyle`, it is laid out again too.
    void announceContext(bool restyle);
    void notifyContextChanged();

    // Live data, in node_bindings.cpp

    NodeBindings &ensureBindings();
    void notifyWordsChanged();
    void reportGeometry();
    /// Calls code that measures or paints the node. Its Text functions are remembered and followed,
    /// and so are the properties that it reads, if the node has that `effect`.
    template <typename Code>
    void callReading(const char *what, std::unique_ptr<PassEffect> NodeBindings::*effect,
                     Code code) const
    {
        const NodeTextReader reader(self);
        if (bindings && effect && (*bindings).*effect)
            ((*bindings).*effect)->track(what, code);
        else
            callGuarded(what, code);
    }

    // Handlers

    void updateHandlerMask();
    /// Calls `visit` for each handler, in order. `visit` may add and remove handlers.
    template <typename Visit>
    void forEachHandler(Visit visit);

    // Layout, in node_layout.cpp

    void markDirty(quint8 flags);
    /// Clears a flag, and returns whether it was set.
    bool takeDirty(DirtyFlag flag) { return std::exchange(dirty, quint8(dirty & ~flag)) & flag; }
    void invalidateMeasure();
    /// Has the node measured, arranged and painted again.
    void invalidateContent()
    {
        markDirty(Record);
        invalidateMeasure();
    }
    void onSizingChanged();
    void setPlacing(Placing newPlacing);
    void assignGeometry(const QRectF &newGeometry);
    /// Arranges the nodes of this subtree that are marked for it.
    void layOut();

    // Drawing and hits

    /// Calls `paint()` and `paintOverlay()`, and returns how many of the shapes `paint()` made.
    size_t record(Drawing &shapes) const;
    std::span<const Shape> shapesBeneathChildren() const { return {drawing.data(), overlayStart}; }
    std::span<const Shape> shapesOverChildren() const
    {
        return std::span(drawing).subspan(overlayStart);
    }
    bool isHitTarget() const { return hitTarget ? *hitTarget : handlerMask || self.isSolid(); }
    /// Removes the node from its parent's dirty list and index, and notes the area that it leaves.
    void vacate();
    /// The positions of the children whose bounds meet `area`, in rising order.
    ChildIndex::Found childrenMeeting(const Extent &area) const;
    /// Brings `index` up to date, and returns the bounds of all children together.
    Extent indexChildren();
    /// The area that the node and its children draw on or can be hit in, in its own coordinates.
    Extent localBounds(const Extent &ofChildren) const;
    /// `localBounds` as of the last sync.
    Extent drawnBounds() { return localBounds(indexChildren()); }

    Extras &ensureExtras();

    // The fields that a hit reads come first, so that they share few cache lines.
    Node &self;
    Scene *scene = nullptr;
    Node *parent = nullptr;
    std::vector<Node *> children; ///< The parts come first.
    HandlerSlot *firstSlot = nullptr;
    quint32 handlerMask = 0;
    quint32 partCount = 0;
    quint32 activationSync = 0; ///< The scene's count of syncs when the node was last activated.
    bool isVisible = true;
    bool isActive = false;
    bool isPart = false;
    bool isDestroyed = false;
    bool isDeleted = false; ///< `delete` was called on it or on an ancestor, and is being put off.
    bool isDestructing = false; ///< The subclasses' destructors have run.
    bool isRunningAction = false;
    bool isQueuedForDelete = false;
    /// Some deleted children are waiting to be freed, and are no longer QObject children.
    bool hasDeletedChildren = false;
    bool owesActivation = false; ///< `onActivated()` has yet to be called.
    bool owesDeactivation = false;
    bool reportsGeometry = false; ///< Something has been connected to `geometryChanged`.
    bool clips = false;
    bool shieldsChildren = false;
    std::optional<bool> hitTarget;
    Placing placing = Placing::Flow;
    quint8 dirty = Arrange | Record | Moved;
    Qt::LayoutDirection direction = Qt::LayoutDirectionAuto;
    /// The result of `layoutDirection()` when the node was last restyled in a scene.
    Qt::LayoutDirection directionInScene = Qt::LayoutDirectionAuto;
    QRectF geometry;
    QPointF contentOffset;
    Group group;
    std::unique_ptr<Extras> extras;

    // What the scene remembers from one frame to the next.
    Extent bounds; ///< `localBounds`, in the coordinates of the parent's children.
    Drawing drawing;
    size_t overlayStart = 0; ///< The shapes from here on are drawn over the children.
    std::vector<Node *> dirtyChildren;
    std::vector<QRectF> vacated; ///< The bounds of the children that left since the last sync.
    std::unique_ptr<ChildIndex> index; ///< Only a node with many children has one.
    QPointF drawnContentOffset;
    int queuePosition = -1; ///< Where the node is in its parent's `dirtyChildren`.
    int indexPosition = -1; ///< Where the node is in its parent's `index`.

    std::unique_ptr<NodeBindings> bindings;
    QString variant;
    Sizing sizing;
    Measurements measurements;
    std::optional<QSizeF> minimumSize;
    TimeScope time;
    Qt::HANDLE thread = QThread::currentThreadId(); ///< The thread that made the node.
    quint64 birth = DeferredDelete::turnCount();

private:
    void setActive(bool active, Nodes &changed);
    void announceActivity();
};

template <typename Visit>
void NodePrivate::forEachHandler(Visit visit)
{
    if (firstSlot && !firstSlot->nextSlot()) {
        visit(*firstSlot);
        return;
    }
    QVarLengthArray<HandlerSlot *, 16> snapshot;
    for (HandlerSlot *slot = firstSlot; slot; slot = slot->nextSlot())
        snapshot.append(slot);
    for (const HandlerSlot *wanted : snapshot) {
        HandlerSlot *slot = firstSlot;
        while (slot && slot != wanted)
            slot = slot->nextSlot();
        if (slot)
            visit(*slot);
    }
}

} // namespace tactus
