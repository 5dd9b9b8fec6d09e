#include <tactus/widgets/pages/overlay.h>

#include <tactus/events/event_system.h>

namespace tactus {
namespace {

constexpr QLatin1StringView kCanvasName("tactus-overlays");
constexpr QLatin1StringView kWaitingRoomName("tactus-waiting-overlays");

/// Returns the object that holds an inactive owner's overlays, or null. They cannot be children of
/// the owner itself, because it would then lay them out and draw them.
QObject *waitingRoomOf(const Node &owner)
{
    return owner.findChild<QObject *>(kWaitingRoomName, Qt::FindDirectChildrenOnly);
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
    if (!waitingRoomOf(owner))
        (new QObject(&owner))->setObjectName(kWaitingRoomName);
    setParent(waitingRoomOf(owner));
}

QList<Overlay *> Overlay::waitingFor(const Node &owner)
{
    const QObject *room = waitingRoomOf(owner);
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
        onAbandoned();
        destroy();
    } else if (!parentNode() && m_owner && m_owner->isActive()) {
        present();
    }
}

} // namespace tactus
