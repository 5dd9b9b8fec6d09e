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
        connect(&m_window.scene(), &Scene::nodeRepainted, this, announceChanges);
    }
}

void AccessibilityBridge::announceFocus(Node *node)
{
    if (node && node->isActive())
        notify(QAccessibleEvent(node, QAccessible::Focus));
}

/// Called for each repainted node. A change in a node's semantics always comes with a repaint, so
/// widgets need not report such changes themselves.
void AccessibilityBridge::announceChanges(Node *node)
{
    const Semantics now = node->semantics();
    if (now.role == QAccessible::NoRole)
        return;
    auto *accessible = dynamic_cast<AccessibleNode *>(QAccessible::queryAccessibleInterface(node));
    if (!accessible)
        return;
    const std::optional<Semantics> before = std::exchange(accessible->announced, now);
    const bool isAlert =
        now.role == QAccessible::AlertMessage || now.role == QAccessible::Notification;
    if (isAlert && (!before || before->name != now.name))
        notify(QAccessibleEvent(node, QAccessible::Alert));
    if (!before) {
        notify(QAccessibleEvent(node, QAccessible::ObjectShow));
        return;
    }
    if (before->name != now.name)
        notify(QAccessibleEvent(node, QAccessible::NameChanged));
    if (before->value != now.value || before->range != now.range)
        notify(QAccessibleValueChangeEvent(node, accessible->currentValue()));
    if (!(before->state == now.state))
        notify(QAccessibleStateChangeEvent(node, difference(before->state, now.state)));
}

} // namespace tactus
