// How a node joins a tree, becomes active, and leaves again. Every way of leaving ends up here.
#include <tactus/scene/node_private.h>

#include <tactus/core/deferred_delete.h>
#include <tactus/core/logging.h>
#include <tactus/scene/scene_private.h>

#include <QChildEvent>

namespace tactus {
namespace {

/// Layout, painting, hits and destruction all recurse, so the depth is limited to protect the
/// stack.
constexpr int kMaxTreeDepth = 256;

int levelsAbove(const Node &node)
{
    return node.parentNode() ? 1 + levelsAbove(*node.parentNode()) : 0;
}

int levelsBelow(const Node &node)
{
    int levels = 0;
    for (const Node *child : node.allChildNodes())
        levels = std::max(levels, 1 + levelsBelow(*child));
    return levels;
}

void markAsDeleted(QObject &object)
{
    object.blockSignals(true);
    if (const auto *node = qobject_cast<Node *>(&object))
        NodePrivate::of(*node).isDeleted = true;
    for (QObject *child : object.children())
        markAsDeleted(*child);
}

} // namespace

Node::Node()
{
    static_assert(sizeof(NodePrivate) <= sizeof d
                  && alignof(NodePrivate) <= alignof(PrivateStorage));
    new (d.bytes) NodePrivate(*this);
}

Node::~Node()
{
    // `delete` has deactivated the node already, but one on the stack arrives here still active.
    d->isDestructing = true;
    if (d->isActive)
        d->detach();
    d->leaveParent();
    if (d->isQueuedForDelete)
        DeferredDelete::remove(*this);
    for (HandlerSlot *slot = d->firstSlot; slot; slot = slot->m_next)
        slot->m_node = nullptr;

    if (d->hasDeletedChildren) {
        DeferredDelete::forEach([this](QObject &queued) {
            if (auto *node = qobject_cast<Node *>(&queued); node && node->d->parent == this)
                node->setParent(this);
        });
    }
    for (Node *part : allChildNodes().first(d->partCount))
        part->setParent(this);
    // QObject deletes the children afterwards, when this object is no longer a Node.
    for (QObject *child : children()) {
        if (auto *node = qobject_cast<Node *>(child)) {
            node->d->parent = nullptr;
            node->d->isPart = false;
            node->d->isDeleted = true;
        }
    }
    d->~NodePrivate();
}

// These only forward. Were they inline, GCC would warn that `new` and `delete` do not match.
void *Node::operator new(size_t size)
{
    return ::operator new(size);
}

void Node::operator delete(void *memory)
{
    ::operator delete(memory);
}

void *Node::operator new(size_t size, std::align_val_t alignment)
{
    return ::operator new(size, alignment);
}

void Node::operator delete(Node *node, std::destroying_delete_t)
{
    if (!node->d->prepareDelete())
        return;
    void *memory = dynamic_cast<void *>(node);
    node->~Node();
    ::operator delete(memory);
}

void Node::operator delete(Node *node, std::destroying_delete_t, std::align_val_t alignment)
{
    if (!node->d->prepareDelete())
        return;
    void *memory = dynamic_cast<void *>(node);
    node->~Node();
    ::operator delete(memory, alignment);
}

bool NodePrivate::prepareDelete()
{
    if (!self.checkThread("delete"))
        return false;
    if (!mayLeaveParent("delete")) {
        self.setParent(parent); // The caller may be another QObject that had taken the part.
        return false;
    }
    leaveParent();
    isDestroyed = true;
    // The node's dialogs go before it, since they may use what it owns. Meanwhile it counts as
    // queued, so that a handler that removes it again does not have it freed twice.
    const bool wasQueued = std::exchange(isQueuedForDelete, true);
    const auto isElsewhere = [this](QObject &queued) {
        const auto *node = qobject_cast<Node *>(&queued);
        return node && !node->contains(&self);
    };
    if (isActive)
        DeferredDelete::flushAfter([this] { updateActivity(); }, isElsewhere);
    isQueuedForDelete = wasQueued;
    if (!CallScope::isOpen())
        return true;

    // The node has to stay in memory, so it is made to look deleted to the rest of the program.
    retire();
    self.setParent(nullptr);
    if (parent)
        of(*parent).hasDeletedChildren = true;
    DeferredDelete::clearPointersTo(self);
    markAsDeleted(self);
    return false;
}

void Node::destroy()
{
    if (checkThread() && d->mayLeaveParent("destroy")) {
        d->leaveParent();
        d->retire();
    }
}

void Node::destroyChildren()
{
    if (!checkThread())
        return;
    const CallScope scope;
    const NodePrivate::Nodes leaving(childNodes().begin(), childNodes().end());
    // The last child leaves first, because removing from the end of the list is cheapest.
    for (qsizetype i = leaving.size() - 1; i >= 0; --i) {
        leaving[i]->d->leaveParent();
        leaving[i]->d->isDestroyed = true;
    }
    for (Node *child : leaving)
        child->d->retire();
}

void Node::markAsPart(Node &node)
{
    Node *parent = node.parentNode();
    if (!parent || node.d->isPart)
        return;
    if (parent->childNodes().front() != &node)
        node.moveTo(*parent, 0);
    node.d->isPart = true;
    ++parent->d->partCount;
}

void Node::destroyPart(Node &part)
{
    part.d->leaveParent();
    part.d->retire();
}

bool NodePrivate::mayLeaveParent(const char *call) const
{
    if (isPart) {
        qCWarning(logGeneral, "%s was refused: this %s is a part of a %s, which needs it.", call,
                  self.metaObject()->className(), parent->metaObject()->className());
    }
    return !isPart;
}

void NodePrivate::leaveParent()
{
    if (!parent || isDestroyed)
        return;
    NodePrivate &above = of(*parent);
    std::vector<Node *> &siblings = above.children;
    siblings.erase(std::find(siblings.rbegin(), siblings.rend(), &self).base() - 1);
    above.partCount -= std::exchange(isPart, false);
    above.index.reset();
    vacate();
    if (placing == Placing::Flow)
        above.invalidateMeasure();
}

void NodePrivate::detach()
{
    const CallScope scope;
    leaveParent();
    parent = nullptr;
    updateActivity();
    if (!parent) // A handler may have put the node somewhere else meanwhile.
        setScene(nullptr);
}

void NodePrivate::retire()
{
    const CallScope scope;
    isDestroyed = true;
    // This comes first, so that the node's dialogs are queued, and freed, before it.
    updateActivity();
    if (std::exchange(isQueuedForDelete, true))
        return;
    const bool frameIsComing = scene && scene->root().isActive();
    DeferredDelete::add(self, frameIsComing, birth);
    if (frameIsComing)
        ScenePrivate::of(*scene).reportChange(false);
}

void Node::moveTo(Node &parent, qsizetype index)
{
    if (!checkThread() || !parent.checkThread() || d->isDestroyed || !d->mayLeaveParent("moveTo"))
        return;
    if (contains(&parent)) {
        qCWarning(logGeneral, "The node \"%s\" cannot move into itself.", qPrintable(objectName()));
        return;
    }
    if (d->parent != &parent && levelsAbove(parent) + 1 + levelsBelow(*this) > kMaxTreeDepth) {
        qCWarning(logGeneral, "The node \"%s\" cannot go into \"%s\": a tree may be %d deep.",
                  qPrintable(objectName()), qPrintable(parent.objectName()), kMaxTreeDepth);
        // A node from add() has no other owner. It is freed later, so that this does not recurse.
        if (!d->parent) {
            connect(&parent, &QObject::destroyed, this, [this] {
                if (!d->parent)
                    deleteLater();
            });
        }
        return;
    }
    if (d->isActive && d->scene != parent.scene()) {
        d->detach();
        if (d->isDestroyed || d->parent)
            return;
    }

    d->leaveParent();
    NodePrivate &above = *parent.d;
    const bool isInside = index >= 0 && index < std::ssize(parent.childNodes());
    above.children.insert(
        isInside ? above.children.begin() + above.partCount + index : above.children.end(), this);
    above.index.reset();
    d->parent = &parent;
    setParent(&parent);

    d->setScene(above.scene);
    d->markDirty(NodePrivate::Moved | NodePrivate::Arrange);
    if (d->placing != NodePrivate::Placing::Fixed)
        above.invalidateMeasure();
    if (d->scene)
        d->announceContext(true);
    d->updateActivity();
}

void Node::childEvent(QChildEvent *event)
{
    // A child that is still being constructed, or is being destroyed, does not cast to Node and is
    // skipped.
    auto *child = qobject_cast<Node *>(event->child());
    if (!child || child->d->isDestroyed)
        return;
    const bool isOurs = child->d->parent == this;
    if (event->removed() && isOurs && child->d->mayLeaveParent("setParent"))
        child->d->detach();
    else if (event->added() && !isOurs && !child->d->isPart)
        child->moveTo(*this);
}

void NodePrivate::setScene(Scene *newScene)
{
    if (std::exchange(scene, newScene) == newScene)
        return;
    for (Node *child : children)
        of(*child).setScene(newScene);
}

void Node::setVisible(bool visible)
{
    if (!assign(d->isVisible, visible) || d->isDestroyed)
        return;
    if (visible)
        d->markDirty(NodePrivate::Moved | NodePrivate::ArrangeBelow);
    else if (d->parent)
        d->vacate();
    if (d->parent && d->placing != NodePrivate::Placing::Fixed)
        d->parent->d->invalidateMeasure();
    const CallScope scope;
    d->updateActivity();
    TACTUS_EMIT(visibleChanged(d->isVisible));
}

void NodePrivate::updateActivity()
{
    const bool active = isVisible && !isDestroyed && parent && of(*parent).isActive;
    if (active == isActive)
        return;
    // The whole subtree changes, and the pointers let go of it, before any application code runs.
    const CallScope scope;
    Nodes changed;
    setActive(active, changed);
    if (active)
        ScenePrivate::of(*scene).reportChange(true);
    else if (Scene::Router *router = scene->router())
        router->onNodesDeactivated();
    for (const Node *node : changed)
        of(*node).announceActivity();
}

void NodePrivate::shutDown()
{
    if (!isActive)
        return;
    // A handler that is running may be waiting for a dialog to close.
    const bool tellsModals = CallScope::isOpen();
    const CallScope scope;
    Nodes changed;
    setActive(false, changed);
    if (Scene::Router *router = scene->router()) {
        for (const Node *node : changed)
            of(*node).owesDeactivation =
                router->isHeld(*node) || (tellsModals && node->group().containsNavigation);
        router->onNodesDeactivated();
        for (const Node *node : changed)
            of(*node).announceActivity();
    }
}

void NodePrivate::setActive(bool active, Nodes &changed)
{
    isActive = active;
    owesActivation = active;
    owesDeactivation |= !active;
    activationSync = ScenePrivate::of(*scene).syncCount;
    time.setClock(active ? &scene->clock() : nullptr);
    changed.append(&self);
    for (const Node *child : children) {
        if (NodePrivate &below = of(*child); below.isVisible && below.isActive != active)
            below.setActive(active, changed);
    }
}

void NodePrivate::announceActivity()
{
    if (std::exchange(owesDeactivation, false)) {
        // An earlier callback may have deleted the node, which blocks its signals. We unblock them
        // here, because receivers still need to learn that its presses have ended.
        const auto announce = [this](const char *what, const auto &call) {
            if (isDeleted)
                self.blockSignals(false);
            callGuarded(what, call);
            if (isDeleted)
                self.blockSignals(true);
        };
        forEachHandler(
            [&](HandlerSlot &slot) { announce("A handler", [&] { slot.onEventsLost(); }); });
        announce("onDeactivated", [this] { self.onDeactivated(); });
        announce("A receiver of activeChanged", [this] { emit self.activeChanged(false); });
    }
    if (std::exchange(owesActivation, false)) {
        callGuarded("onActivated", [this] { self.onActivated(); });
        if (isActive)
            TACTUS_EMIT(self.activeChanged(true));
    }
}

void NodePrivate::announceContext(bool restyle)
{
    const CallScope scope;
    Nodes subtree{&self};
    for (qsizetype i = 0; i < subtree.size(); ++i) {
        NodePrivate &node = of(*subtree[i]);
        if (restyle) {
            node.directionInScene = Qt::LayoutDirectionAuto;
            node.directionInScene = node.self.layoutDirection();
            node.invalidateContent();
            if (node.bindings)
                node.bindings->onRestyle();
        }
        subtree.append(node.children.data(), std::ssize(node.children));
    }
    for (const Node *node : subtree)
        of(*node).notifyContextChanged();
}

void NodePrivate::notifyContextChanged()
{
    if (!isDestroyed)
        callGuarded("onContextChanged", [this] { self.onContextChanged(); });
}

} // namespace tactus
