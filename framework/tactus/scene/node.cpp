// A node's place in the tree, its activity, and what it inherits.
#include <tactus/scene/node.h>

#include <tactus/core/language.h>
#include <tactus/core/logging.h>
#include <tactus/scene/scene.h>

namespace tactus {
namespace {

/// Layout, painting, hits and destruction all recurse.
constexpr int kMaxTreeDepth = 256;

int levelsAbove(const Node &node)
{
    return node.parentNode() ? 1 + levelsAbove(*node.parentNode()) : 0;
}

int levelsBelow(const Node &node)
{
    int levels = 0;
    for (const Node *child : node.childNodes())
        levels = std::max(levels, 1 + levelsBelow(*child));
    return levels;
}

} // namespace

Node::Node() = default;

Node::~Node()
{
    leaveParent();
    if (m_isActive) {
        Guarded untold;
        setActive(false, untold);
        m_scene->reportDeactivation();
    }
    for (HandlerSlot *slot = m_firstSlot; slot; slot = slot->m_next)
        slot->m_node = nullptr;
    // QObject deletes the children later, when this is no longer a Node.
    for (QObject *child : children()) {
        if (auto *node = qobject_cast<Node *>(child))
            node->m_parent = nullptr;
    }
}

void Node::moveTo(Node &parent, qsizetype index)
{
    if (m_isDestroyed)
        return;
    if (contains(&parent)) {
        qCWarning(logGeneral, "The node \"%s\" cannot move into itself.", qPrintable(objectName()));
        return;
    }
    if (m_parent != &parent && levelsAbove(parent) + 1 + levelsBelow(*this) > kMaxTreeDepth) {
        qCWarning(logGeneral, "The node \"%s\" cannot go into \"%s\": a tree may be %d deep.",
                  qPrintable(objectName()), qPrintable(parent.objectName()), kMaxTreeDepth);
        // What add() made has no other owner. Freed later, so that this does not recurse either.
        if (!m_parent) {
            connect(&parent, &QObject::destroyed, this, [this] {
                if (!m_parent)
                    deleteLater();
            });
        }
        return;
    }
    const QPointer<Node> alive(this);
    const QPointer<Node> destination(&parent);
    if (m_isActive && m_scene != parent.m_scene) {
        setVisible(false);
        if (!alive || !destination || m_isDestroyed)
            return;
        m_isVisible = true;
    }

    leaveParent();
    std::vector<Node *> &siblings = parent.m_children;
    const bool isInside = index >= 0 && index < std::ssize(siblings);
    siblings.insert(isInside ? siblings.begin() + index : siblings.end(), this);
    parent.m_retained.index.reset();
    m_parent = &parent;
    setParent(&parent);

    setScene(parent.m_scene);
    markDirty(Retained::Moved | Retained::Arrange);
    if (m_placing != Placing::Fixed)
        parent.invalidateMeasure();
    if (m_scene)
        announceContext(true);
    updateActivity();
}

void Node::destroy()
{
    leaveParent();
    retire();
}

void Node::destroyChildren()
{
    const Guarded leaving(m_children.begin(), m_children.end());
    // From the back, where leaving is cheapest.
    for (qsizetype i = leaving.size() - 1; i >= 0; --i) {
        leaving[i]->leaveParent();
        leaving[i]->m_isDestroyed = true;
    }
    for (Node *child : leaving) {
        if (child)
            child->retire();
    }
}

void Node::leaveParent()
{
    if (!m_parent || m_isDestroyed)
        return;
    std::vector<Node *> &siblings = m_parent->m_children;
    siblings.erase(std::find(siblings.rbegin(), siblings.rend(), this).base() - 1);
    m_parent->m_retained.index.reset();
    m_retained.vacate(*this);
    if (m_placing == Placing::Flow)
        m_parent->invalidateMeasure();
}

void Node::retire()
{
    m_isDestroyed = true;
    if (m_scene)
        m_scene->freeLater(*this);
    else
        deleteLater();
    updateActivity();
}

bool Node::contains(const Node *other) const
{
    while (other && other != this)
        other = other->m_parent;
    return other != nullptr;
}

void Node::setScene(Scene *scene)
{
    if (std::exchange(m_scene, scene) == scene)
        return;
    for (Node *child : m_children)
        child->setScene(scene);
}

void Node::apply(const Props &props)
{
    if (!props.name.isEmpty())
        setObjectName(props.name);
    if (!props.variant.isEmpty())
        setVariant(props.variant);
    if (props.accessibleName != Text())
        setAccessibleName(props.accessibleName);
    if (props.geometry)
        setGeometry(*props.geometry);
    if (props.anchors)
        setAnchors(*props.anchors);
    const auto either = [](const auto &given, const auto &old) { return given ? given : old; };
    setSizing({.grow = props.grow.value_or(m_sizing.grow),
               .align = props.align.value_or(m_sizing.align),
               .width = either(props.width, m_sizing.width),
               .height = either(props.height, m_sizing.height),
               .minWidth = props.minWidth.value_or(m_sizing.minWidth),
               .minHeight = props.minHeight.value_or(m_sizing.minHeight),
               .maxWidth = either(props.maxWidth, m_sizing.maxWidth),
               .maxHeight = either(props.maxHeight, m_sizing.maxHeight)});
    setClips(props.clips.value_or(m_clips));
    setVisible(props.visible.value_or(m_isVisible));
}

void Node::setVisible(bool visible)
{
    if (std::exchange(m_isVisible, visible) == visible || m_isDestroyed)
        return;
    if (visible)
        markDirty(Retained::Moved | Retained::ArrangeBelow);
    else if (m_parent)
        m_retained.vacate(*this);
    if (m_parent && m_placing != Placing::Fixed)
        m_parent->invalidateMeasure();
    updateActivity();
}

void Node::updateActivity()
{
    const bool active = m_isVisible && !m_isDestroyed && m_parent && m_parent->m_isActive;
    if (active == m_isActive)
        return;
    // The whole subtree changes, and pointers let go, before any application code runs.
    Guarded changed;
    setActive(active, changed);
    if (active)
        m_scene->reportChange(true);
    else
        m_scene->reportDeactivation();
    for (const QPointer<Node> &node : changed) {
        if (node)
            node->announceActivity();
    }
}

void Node::setActive(bool active, Guarded &changed)
{
    m_isActive = active;
    m_owesActivation = active;
    m_activationSync = m_scene->syncCount();
    m_owesDeactivation |= !active;
    m_time.setClock(active ? &m_scene->clock() : nullptr);
    changed.append(this);
    for (Node *child : m_children) {
        if (child->m_isVisible && child->m_isActive != active)
            child->setActive(active, changed);
    }
}

bool Node::isNewlyShown() const
{
    return m_isActive && m_activationSync == m_scene->syncCount();
}

void Node::announceActivity()
{
    const QPointer<Node> alive(this);
    if (std::exchange(m_owesDeactivation, false)) {
        forEachHandler(
            [](HandlerSlot &slot) { callGuarded("A handler", [&] { slot.onCutOff(); }); });
        if (alive)
            callGuarded("onDeactivated", [this] { onDeactivated(); });
    }
    if (alive && std::exchange(m_owesActivation, false))
        callGuarded("onActivated", [this] { onActivated(); });
}

void Node::announceContext(bool restyle)
{
    Guarded subtree{this};
    for (qsizetype i = 0; i < subtree.size(); ++i) {
        Node *node = subtree[i];
        if (restyle)
            node->relayout();
        for (Node *child : node->m_children)
            subtree.append(child);
    }
    for (const QPointer<Node> &node : subtree) {
        if (node)
            node->notifyContextChanged();
    }
}

void Node::notifyContextChanged()
{
    callGuarded("onContextChanged", [this] { onContextChanged(); });
}

void Node::setGroup(const Group &group)
{
    const Group old = std::exchange(m_group, group);
    if (old == group)
        return;
    const bool inheritanceChanged = old.ignoreParentGroups != group.ignoreParentGroups;
    markDirty(inheritanceChanged || old.opacity != group.opacity ? Retained::Moved
                                                                 : Retained::Bounds);
    if (inheritanceChanged || old.interactable != group.interactable)
        announceContext(false);
}

void Node::setOpacity(qreal opacity)
{
    Group changed = m_group;
    changed.opacity = std::clamp<qreal>(opacity, 0, 1);
    setGroup(changed);
}

bool Node::groupsAllow(bool Group::*flag) const
{
    for (const Node *node = this; node; node = node->m_parent) {
        if (!(node->m_group.*flag))
            return false;
        if (node->m_group.ignoreParentGroups)
            break;
    }
    return true;
}

Node *Node::nearestGroupWith(bool Group::*flag) const
{
    auto *node = const_cast<Node *>(this);
    while (node && !(node->m_group.*flag))
        node = node->m_parent;
    return node;
}

void Node::updateHandlerMask()
{
    m_handlerMask = 0;
    for (const HandlerSlot *slot = m_firstSlot; slot; slot = slot->m_next)
        m_handlerMask |= slot->mask();
    markDirty(Retained::Bounds);
}

void Node::setVariant(const QString &variant)
{
    if (variant == m_variant)
        return;
    m_variant = variant;
    relayout();
    notifyContextChanged();
}

const Style &Node::style(Part part, StyleState state) const
{
    // Outside a scene there is no knowing which variants exist.
    return styleSheet().style(part, m_scene ? m_variant : QString(), state);
}

const StyleSheet &Node::styleSheet() const
{
    if (m_scene)
        return m_scene->styleSheet();
    static const StyleSheet standard;
    return standard;
}

void Node::setAccessibleName(const Text &name)
{
    extras().accessibleName = name;
    repaint();
}

Semantics Node::semantics() const
{
    const Language::Scope speaking(m_scene ? m_scene->language() : nullptr);
    Semantics meaning = describe();
    if (m_extras && m_extras->accessibleName != Text()) {
        meaning.name = m_extras->accessibleName.toString();
        if (meaning.role == QAccessible::NoRole)
            meaning.role = m_children.empty() ? QAccessible::Graphic : QAccessible::Grouping;
    }
    return meaning;
}

Tween Node::makeTween(Easing easing)
{
    return makeTween([this] { repaint(); }, easing);
}

Tween Node::makeTween(Timer::Callback onChange, Easing easing)
{
    return Tween(m_time, std::move(onChange), easing);
}

Node::Extras &Node::extras()
{
    if (!m_extras)
        m_extras = std::make_unique<Extras>();
    return *m_extras;
}

void Node::repaint()
{
    markDirty(Retained::Record);
}

void Node::markDirty(quint8 flags)
{
    m_retained.dirty |= flags;
    const quint8 trail =
        flags & (Retained::Arrange | Retained::ArrangeBelow) ? Retained::ArrangeBelow : 0;
    // A hidden node keeps the marks below it until it shows again.
    for (Node *node = this; node->m_parent && node->m_isVisible && !node->m_isDestroyed;
         node = node->m_parent) {
        Retained &above = node->m_parent->m_retained;
        const bool wasQueued = !above.enqueue(*node);
        if (wasQueued && (above.dirty & trail) == trail)
            break;
        above.dirty |= trail;
    }
    if (m_isActive)
        m_scene->reportChange(flags & (Retained::Moved | Retained::Bounds));
}

} // namespace tactus
