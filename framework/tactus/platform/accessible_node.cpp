#include <tactus/platform/accessible_node.h>

#include <tactus/events/navigation_search.h>
#include <tactus/platform/window.h>

namespace tactus {
namespace {

QAccessibleInterface *interfaceOf(QObject *object)
{
    return QAccessible::queryAccessibleInterface(object);
}

/// Returns the frontmost modal dialog, or null.
const Node *frontModal(const Scene &scene)
{
    for (const Node *node = &EventSystem::of(scene.root())->frontScope(); node;
         node = node->parentNode()) {
        if (node->semantics().state.modal)
            return node;
    }
    return nullptr;
}

bool isBehind(const Node &node, const Node *modal)
{
    return modal && isDrawnBehind(node, *modal);
}

void gatherChildren(const Node &parent, const Node *modal, bool skipsText, QList<Node *> &found)
{
    for (Node *child : parent.allChildNodes()) {
        if (!child->isActive() || isBehind(*child, modal))
            continue;
        const QAccessible::Role role = child->semantics().role;
        if (role == QAccessible::NoRole)
            gatherChildren(*child, modal, skipsText, found);
        else if (!skipsText || role != QAccessible::StaticText)
            found.append(child);
    }
}

bool performGuarded(Node &node, Semantics::Action action)
{
    bool isDone = false;
    callGuarded("perform", [&] { isDone = node.perform(action); });
    return isDone;
}

} // namespace

bool isPressable(QAccessible::Role role)
{
    constexpr std::array kRoles{
        QAccessible::Button,   QAccessible::CheckBox, QAccessible::RadioButton,
        QAccessible::PageTab,  QAccessible::ComboBox, QAccessible::ListItem,
        QAccessible::MenuItem, QAccessible::Cell,     QAccessible::Link};
    return std::ranges::count(kRoles, role) > 0;
}

AccessibleNode::AccessibleNode(Node &node) : QAccessibleObject(&node), m_node(&node) { }

AccessibleNode::AccessibleNode(Window &window)
    : QAccessibleObject(&window), m_node(&window.scene().root())
{
}

Semantics AccessibleNode::semantics() const
{
    return isWindow() ? Semantics{QAccessible::Window, window()->title()} : m_node->semantics();
}

QWindow *AccessibleNode::window() const
{
    return Window::of(*m_node);
}

QAccessibleInterface *AccessibleNode::parent() const
{
    if (isWindow())
        return interfaceOf(QCoreApplication::instance());
    Node *above = m_node->parentNode();
    while (above && above->semantics().role == QAccessible::NoRole)
        above = above->parentNode();
    return above ? interfaceOf(above) : interfaceOf(window());
}

QList<Node *> AccessibleNode::children() const
{
    QList<Node *> found;
    if (m_node->isActive()) {
        m_node->scene()->sync();
        // A button's labels already make up its name, so they are not listed as children.
        gatherChildren(*m_node, frontModal(*m_node->scene()), isPressable(role()), found);
    }
    return found;
}

QAccessibleInterface *AccessibleNode::child(int index) const
{
    return interfaceOf(children().value(index));
}

int AccessibleNode::indexOfChild(const QAccessibleInterface *child) const
{
    return child ? int(children().indexOf(child->object())) : -1;
}

QAccessibleInterface *AccessibleNode::childAt(int x, int y) const
{
    const QList<Node *> all = children();
    const auto front = std::find_if(all.rbegin(), all.rend(), [&](Node *node) {
        return interfaceOf(node)->rect().contains(x, y);
    });
    return front == all.rend() ? nullptr : interfaceOf(*front);
}

QAccessibleInterface *AccessibleNode::focusChild() const
{
    const EventSystem *events = EventSystem::of(*m_node);
    Node *selected = events ? events->selected() : nullptr;
    return m_node->contains(selected) && selected->isActive() ? interfaceOf(selected) : nullptr;
}

QString AccessibleNode::text(QAccessible::Text kind) const
{
    if (kind == QAccessible::Name)
        return semantics().name;
    return kind == QAccessible::Value ? semantics().value : QString();
}

QAccessible::State AccessibleNode::state() const
{
    QAccessible::State state = semantics().state;
    state.invisible = !m_node->isActive();
    state.offscreen = rect().isEmpty();
    state.active = isWindow() && window()->isActive();
    return state;
}

QRect AccessibleNode::rect() const
{
    const Window *shown = Window::of(*m_node);
    if (!shown || !m_node->isActive())
        return {};
    QRectF area = m_node->sceneRect();
    for (const Node *above = m_node->parentNode(); above; above = above->parentNode()) {
        if (above->clips() || !above->parentNode())
            area &= above->sceneRect();
    }
    const QRectF inWindow(shown->mapFromScene(area.topLeft()),
                          shown->mapFromScene(area.bottomRight()));
    return inWindow.normalized().toRect().translated(shown->mapToGlobal(QPoint()));
}

void *AccessibleNode::interface_cast(QAccessible::InterfaceType type)
{
    if (type == QAccessible::ActionInterface && !isWindow())
        return static_cast<QAccessibleActionInterface *>(this);
    if (type == QAccessible::ValueInterface && semantics().range)
        return static_cast<QAccessibleValueInterface *>(this);
    return nullptr;
}

bool AccessibleNode::canAct() const
{
    const EventSystem *events = EventSystem::of(*m_node);
    return m_node->isActive() && events && events->isEnabled() && !semantics().state.disabled
        && !isBehind(*m_node, frontModal(*m_node->scene()));
}

QStringList AccessibleNode::actionNames() const
{
    if (!canAct())
        return {};
    const Semantics meaning = semantics();
    QStringList names;
    if (isPressable(meaning.role))
        names += meaning.state.checkable ? toggleAction() : pressAction();
    if (meaning.range && meaning.range->step > 0)
        names += {increaseAction(), decreaseAction()};
    if (meaning.state.focusable)
        names += setFocusAction();
    return names;
}

void AccessibleNode::doAction(const QString &name)
{
    if (!canAct())
        return;
    if (name == pressAction() || name == toggleAction()) {
        // The selection moves as it does for a finger, which finishes an entry that is under way.
        const QPointer<Node> node(m_node);
        EventSystem *events = EventSystem::of(*node);
        if (events->selected() && isTabStop(*node)
            && !node->nearestGroupWith(&Group::keepsSelection))
            events->select(node);
        if (node)
            performGuarded(*node, Semantics::Action::Press);
    } else if (name == increaseAction()) {
        performGuarded(*m_node, Semantics::Action::Increase);
    } else if (name == decreaseAction()) {
        performGuarded(*m_node, Semantics::Action::Decrease);
    } else if (name == setFocusAction() && semantics().state.focusable) {
        EventSystem *events = EventSystem::of(*m_node);
        events->setHighlights({.selection = true, .hover = false});
        events->select(m_node);
    }
}

QVariant AccessibleNode::currentValue() const
{
    const Semantics meaning = semantics();
    return meaning.range ? QVariant(meaning.range->value) : QVariant(meaning.value);
}

void AccessibleNode::setCurrentValue(const QVariant &value)
{
    const Semantics::Range start = range();
    if (start.step <= 0)
        return;
    const qreal wanted = std::clamp(value.toDouble(), start.minimum, start.maximum);
    const auto action =
        wanted > start.value ? Semantics::Action::Increase : Semantics::Action::Decrease;
    // A step may delete the node, and this object with it. The scope delays that until we return.
    const CallScope scope;
    for (int steps = qRound(std::abs(wanted - start.value) / start.step); steps > 0; --steps) {
        if (!canAct() || !performGuarded(*m_node, action))
            return;
    }
}

} // namespace tactus
