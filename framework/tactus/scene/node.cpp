// A node's place in the tree, and the group, style and meaning that it has there.
#include <tactus/scene/node_private.h>

#include <tactus/core/language.h>
#include <tactus/scene/scene_private.h>

namespace tactus {

Node *Node::parentNode() const
{
    return d->parent;
}

std::span<Node *const> Node::childNodes() const
{
    return allChildNodes().subspan(d->partCount);
}

std::span<Node *const> Node::allChildNodes() const
{
    return d->children;
}

Scene *Node::scene() const
{
    return d->scene;
}

bool Node::isVisible() const
{
    return d->isVisible;
}

bool Node::isActive() const
{
    return d->isActive;
}

bool Node::isNewlyShown() const
{
    return d->isActive && d->activationSync == ScenePrivate::of(*d->scene).syncCount;
}

const Group &Node::group() const
{
    return d->group;
}

quint32 Node::handlerMask() const
{
    return d->handlerMask;
}

const QString &Node::variant() const
{
    return d->variant;
}

const Drawing &Node::drawing() const
{
    return d->drawing;
}

bool Node::contains(const Node *other) const
{
    while (other && other != this)
        other = other->d->parent;
    return other != nullptr;
}

bool Node::checkThread(const char *call) const
{
    return QThread::currentThreadId() == d->thread || tactus::checkThread(*this, call);
}

bool Node::runAction(const std::function<void()> &action)
{
    if (std::exchange(d->isRunningAction, true))
        return false;
    callGuarded("A handler", action);
    d->isRunningAction = false;
    return true;
}

void Node::apply(const Props &props)
{
    if (!checkThread())
        return;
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
    const Sizing &old = d->sizing;
    const auto either = [](const auto &given, const auto &kept) { return given ? given : kept; };
    setSizing({.grow = props.grow.value_or(old.grow),
               .align = props.align.value_or(old.align),
               .width = either(props.width, old.width),
               .height = either(props.height, old.height),
               .minWidth = props.minWidth.value_or(old.minWidth),
               .minHeight = props.minHeight.value_or(old.minHeight),
               .maxWidth = either(props.maxWidth, old.maxWidth),
               .maxHeight = either(props.maxHeight, old.maxHeight)});
    if (props.clips)
        setClips(*props.clips);
    if (props.visible)
        setVisible(*props.visible);
}

void Node::setGroup(const GroupChange &change)
{
    const Group old = d->group;
    if (!assign(d->group, change.appliedTo(old)))
        return;
    const CallScope scope;
    const Group &now = d->group;
    const bool inheritanceChanged = old.ignoreParentGroups != now.ignoreParentGroups;
    d->markDirty(inheritanceChanged || old.opacity != now.opacity ? NodePrivate::Moved
                                                                  : NodePrivate::Bounds);
    if (inheritanceChanged || old.interactable != now.interactable)
        d->announceContext(false);
    TACTUS_EMIT(groupChanged());
}

void Node::setOpacity(qreal opacity)
{
    if (checkThread())
        setGroup({.opacity = std::clamp<qreal>(opacity, 0, 1)});
}

Group GroupChange::appliedTo(const Group &old) const
{
    if (*this == GroupChange())
        return {};
    return {opacity.value_or(old.opacity),
            interactable.value_or(old.interactable),
            blocksRaycasts.value_or(old.blocksRaycasts),
            ignoreParentGroups.value_or(old.ignoreParentGroups),
            keepsSelection.value_or(old.keepsSelection),
            containsNavigation.value_or(old.containsNavigation),
            alwaysAvailable.value_or(old.alwaysAvailable)};
}

bool Node::groupsAllow(bool Group::*flag) const
{
    for (const Node *node = this; node; node = node->d->parent) {
        if (!(node->d->group.*flag))
            return false;
        if (node->d->group.ignoreParentGroups)
            break;
    }
    return true;
}

Node *Node::nearestGroupWith(bool Group::*flag) const
{
    auto *node = const_cast<Node *>(this);
    while (node && !(node->d->group.*flag))
        node = node->d->parent;
    return node;
}

void Node::setVariant(const QString &variant)
{
    if (!assign(d->variant, variant))
        return;
    const CallScope scope;
    relayout();
    d->notifyContextChanged();
    TACTUS_EMIT(variantChanged(QString(d->variant)));
}

const Style &Node::style(Part part, StyleState state) const
{
    // Outside a scene the theme is not known, and so neither are its variants.
    return styleSheet().style(part, d->scene ? d->variant : QString(), state);
}

const StyleSheet &Node::styleSheet() const
{
    if (d->scene)
        return *ScenePrivate::of(*d->scene).styleSheet;
    static const StyleSheet standard;
    return standard;
}

void Node::setAccessibleName(const Text &name)
{
    if (checkThread() && assign(d->ensureExtras().accessibleName, name))
        repaint();
}

Semantics Node::semantics() const
{
    const Language::Scope speaking(d->scene ? d->scene->language() : nullptr);
    const NodeTextReader reader(*this);
    Semantics meaning;
    callGuarded("describe", [&] { meaning = describe(); });
    if (d->extras && d->extras->accessibleName != Text()) {
        meaning.name = d->extras->accessibleName.toString();
        if (meaning.role == QAccessible::NoRole)
            meaning.role = d->children.empty() ? QAccessible::Graphic : QAccessible::Grouping;
    }
    return meaning;
}

Timer Node::makeTimer()
{
    return Timer(d->time);
}

Tween Node::makeTween(Easing easing)
{
    return makeTween([this] { repaint(); }, easing);
}

Tween Node::makeTween(Timer::Callback onChange, Easing easing)
{
    return Tween(d->time, std::move(onChange), easing);
}

void Node::repaint()
{
    if (!checkThread())
        return;
    d->markDirty(NodePrivate::Record);
    if (d->bindings && d->scene && !ScenePrivate::of(*d->scene).isInPass)
        d->bindings->recheckTexts();
}

} // namespace tactus
