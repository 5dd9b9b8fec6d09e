#include <tactus/widgets/pages/overlay.h>

#include <tactus/events/event_system.h>

namespace tactus {
namespace {

constexpr QLatin1StringView kCanvasName("tactus-overlays");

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

Overlay::Tie::Tie(Overlay &overlay, Node &owner)
    : tether(owner, [&overlay](Tether::Loss loss) { overlay.abandon(loss); }),
      activation(owner.makeTimer()),
      ownerObject(&owner)
{
}

void Overlay::tieTo(Node &owner)
{
    m_tie.emplace(*this, owner);
    if (owner.isActive()) {
        present();
    } else {
        setParent(&owner);
        m_tie->activation.start({}, [this] { present(); });
    }
}

void Overlay::present()
{
    // One that was closed while it waited has been hidden.
    if (!isVisible())
        return;
    const QPointer<Overlay> alive(this);
    moveTo(sharedCanvas(*owner(), m_order));
    if (alive && isActive())
        onPresented();
}

void Overlay::abandon(Tether::Loss loss)
{
    if (loss == Tether::Loss::Deleted) {
        // Qt has not yet cut the connections to the owner, of which only the QObject is left.
        if (const EventSystem *events = EventSystem::of(*this))
            events->disconnect(m_tie->ownerObject);
        blockSignals(true);
        for (QObject *object : findChildren<QObject *>())
            object->blockSignals(true);
    }
    m_tie->activation.stop();
    onAbandoned();
    destroy();
}

bool Overlay::liesOver(const Node &node) const
{
    for (const Node *level = this; level->parentNode(); level = level->parentNode()) {
        for (const Node *sibling : level->parentNode()->childNodes()) {
            if (sibling == level)
                break;
            if (sibling->contains(&node))
                return true;
        }
    }
    return false;
}

} // namespace tactus
