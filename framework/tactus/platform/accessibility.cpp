#include <tactus/platform/accessibility.h>

#include <tactus/platform/accessible_node.h>
#include <tactus/platform/window.h>

#include <bit>

namespace tactus {
namespace {

QAccessibleInterface *makeInterface(const QString &, QObject *object)
{
    if (auto *window = qobject_cast<Window *>(object))
        return new AccessibleNode(*window);
    auto *node = qobject_cast<Node *>(object);
    return node ? new AccessibleNode(*node) : nullptr;
}

void notify(QAccessibleEvent &&event)
{
    QAccessible::updateAccessibility(&event);
}

QAccessible::State difference(QAccessible::State one, QAccessible::State other)
{
    return std::bit_cast<QAccessible::State>(std::bit_cast<quint64>(one)
                                             ^ std::bit_cast<quint64>(other));
}

} // namespace

AccessibilityBridge::AccessibilityBridge(Window &window) : m_window(window)
{
    QAccessible::installFactory(makeInterface);
    QAccessible::installActivationObserver(this);
    AccessibilityBridge::accessibilityActiveChanged(QAccessible::isActive());
}

AccessibilityBridge::~AccessibilityBridge()
{
    QAccessible::removeActivationObserver(this);
}

void AccessibilityBridge::accessibilityActiveChanged(bool active)
{
    m_window.events().disconnect(this);
    m_window.scene().disconnect(this);
    if (active) {
        connect(&m_window.events(), &EventSystem::selectionChanged, this, announceFocus);
        connect(&m_window.scene(), &Scene::nodeRepainted, this,
                &AccessibilityBridge::announceChanges);
        remember(m_window.scene().root());
    }
}

void AccessibilityBridge::announceFocus(Node *node)
{
    if (node && node->isActive())
        notify(QAccessibleEvent(node, QAccessible::Focus));
}

std::optional<Semantics> *AccessibilityBridge::recordOf(Node &node, const Semantics &now)
{
    if (now.role == QAccessible::NoRole)
        return nullptr;
    auto *accessible = dynamic_cast<AccessibleNode *>(QAccessible::queryAccessibleInterface(&node));
    if (!accessible)
        return nullptr;
    connect(&node, &Node::activeChanged, this, &AccessibilityBridge::announceActivity,
            Qt::UniqueConnection);
    return &accessible->announced;
}

void AccessibilityBridge::remember(Node &node)
{
    const Semantics now = node.semantics();
    if (std::optional<Semantics> *record = recordOf(node, now))
        *record = node.isActive() ? std::optional(now) : std::nullopt;
    for (Node *child : node.allChildNodes())
        remember(*child);
}

/// Called for each repainted node. A change in what a node itself says always comes with a repaint,
/// so widgets need not report such changes themselves.
void AccessibilityBridge::announceChanges(Node *node)
{
    const Semantics now = node->semantics();
    std::optional<Semantics> *record = recordOf(*node, now);
    if (!record || *record == now)
        return;
    const std::optional<Semantics> before = std::exchange(*record, now);
    const bool isRenamed = before && before->name != now.name;
    if (isRenamed)
        notify(QAccessibleEvent(node, QAccessible::NameChanged));
    // Screen readers speak an alert as it starts to show. Qt does not pass its Alert event on.
    const bool isAlert =
        now.role == QAccessible::AlertMessage || now.role == QAccessible::Notification;
    if (!before || (isAlert && isRenamed))
        notify(QAccessibleEvent(node, QAccessible::ObjectShow));
    if (before && (before->value != now.value || before->range != now.range)) {
        notify(QAccessibleValueChangeEvent(
            node, now.range ? QVariant(now.range->value) : QVariant(now.value)));
    }
    if (before && !(before->state == now.state))
        notify(QAccessibleStateChangeEvent(node, difference(before->state, now.state)));

    // A control may be named after the labels on it.
    for (Node *above = node->parentNode(); above && (!before || isRenamed);
         above = above->parentNode()) {
        if (isPressable(above->semantics().role))
            announceChanges(above);
    }
}

void AccessibilityBridge::announceActivity(bool isActive)
{
    auto *node = qobject_cast<Node *>(sender());
    if (!node || !QAccessible::isActive())
        return;
    if (isActive) {
        node->repaint();
        return;
    }
    auto *accessible = dynamic_cast<AccessibleNode *>(QAccessible::queryAccessibleInterface(node));
    if (!accessible || !std::exchange(accessible->announced, std::nullopt))
        return;
    notify(QAccessibleEvent(node, QAccessible::ObjectHide));
    // The node may still be in its parent, so a new name is worked out in the next frame.
    for (Node *above = node->parentNode(); above; above = above->parentNode()) {
        if (above->isActive() && isPressable(above->semantics().role))
            above->repaint();
    }
}

} // namespace tactus
