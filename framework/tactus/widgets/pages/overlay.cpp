#include <tactus/widgets/pages/overlay.h>

#include <tactus/events/event_system.h>
#include <tactus/scene/node_private.h>

namespace tactus {
namespace {

constexpr QLatin1StringView kCanvasName("tactus-overlays");
constexpr QLatin1StringView kPendingHolderName("tactus-waiting-overlays");

/// Returns the object that holds an inactive owner's overlays, or null. They cannot be children of
/// the owner itself, because it would then lay them out and draw them.
QObject *pendingOverlayHolderOf(const Node &owner)
{
    return owner.findChild<QObject *>(kPendingHolderName, Qt::FindDirectChildrenOnly);
}

Canvas &sharedCanvas(const Node &owner, int order)
{
    if (const Canvas *own = owner.canvas())
        order = std::max(order, own->order() + (own->objectName() == kCanvasName ? 0 : 1));
    for (Node *node : owner.scene()->root().childNodes()) {
        auto *canvas = qobject_cast<Canvas *>(node);
        if (canvas && canvas->order() == order && canvas->objectName() == kCanvasName)
            return *canvas;
    }
    Canvas &added = owner.scene()->addCanvas(order);
    added.setObjectName(kCanvasName);
    return added;
}

} // namespace

void Overlay::tieTo(Node &owner)
{
    if (!owner.checkThread("open"))
        return;
    m_owner = &owner;
    connect(&owner, &Node::activeChanged, this, &Overlay::onOwnerActiveChanged);
    if (owner.isActive()) {
        present();
        return;
    }
    if (!pendingOverlayHolderOf(owner))
        (new QObject(&owner))->setObjectName(kPendingHolderName);
    setParent(pendingOverlayHolderOf(owner));
}

QList<Overlay *> Overlay::waitingFor(const Node &owner)
{
    const QObject *room = pendingOverlayHolderOf(owner);
    return room ? room->findChildren<Overlay *>(Qt::FindDirectChildrenOnly) : QList<Overlay *>();
}

void Overlay::present()
{
    // An overlay that was closed while waiting for its owner is hidden, and must not appear.
    if (!isVisible())
        return;
    moveTo(sharedCanvas(*m_owner, m_order));
    if (isActive())
        onPresented();
}

void Overlay::onOwnerActiveChanged(bool isActive)
{
    if (!isActive) {
        // An owner on the stack is half destructed by now, so its slots must not be called.
        for (const Node *above = m_owner; above; above = above->parentNode()) {
            if (NodePrivate::of(*above).isDestructing)
                blockSignals(true);
        }
        onAbandoned();
        destroy();
    } else if (!parentNode() && m_owner && m_owner->isActive()) {
        present();
    }
}

} // namespace tactus
