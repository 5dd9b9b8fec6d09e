#include <tactus/events/focus_scope.h>

#include <tactus/events/focus.h>
#include <tactus/events/navigation_search.h>
#include <tactus/scene/node_private.h>

namespace tactus {
namespace {

/// This bit of a node's handler mask marks a focus scope. No event uses it.
constexpr quint32 kScopeBit = quint32(1) << 31;

} // namespace

FocusScope::FocusScope(Node *node) : HandlerSlot(*node, kScopeBit) { }

FocusScope *FocusScope::of(const Node &node)
{
    const NodePrivate &state = NodePrivate::of(node);
    HandlerSlot *slot = state.handlerMask & kScopeBit ? state.firstSlot : nullptr;
    while (slot && slot->mask() != kScopeBit)
        slot = slot->nextSlot();
    return static_cast<FocusScope *>(slot);
}

FocusScope *FocusScope::around(const Node &node)
{
    for (const Node *above = node.parentNode(); above; above = above->parentNode()) {
        if (FocusScope *scope = of(*above))
            return scope;
    }
    return nullptr;
}

void FocusScope::trapSelection()
{
    if (EventSystem *events = EventSystem::of(scopeNode())) {
        m_trapsSelection = true;
        events->focus().addTrap(scopeNode());
    }
}

void FocusScope::onEventsLost()
{
    EventSystem *events = EventSystem::of(scopeNode());
    if (!std::exchange(m_trapsSelection, false) || !events)
        return;
    if (Node *behind = std::exchange(m_selectionBehind, nullptr); behind && behind->isActive())
        events->select(behind);
}

void FocusScope::rememberSelection()
{
    const EventSystem *events = EventSystem::of(scopeNode());
    if (events && scopeNode().contains(events->selected()))
        m_remembered = events->selected();
}

void FocusScope::enterScope()
{
    const Node &node = scopeNode();
    EventSystem *events = EventSystem::of(node);
    if (!events || node.contains(events->selected()))
        return;
    const bool usesKeys = events->highlights().selection;
    Node *next = m_remembered && m_remembered->isActive() ? m_remembered.data() : nullptr;
    // Only keyboard users get a first selection. Touch users have no need for one.
    if (!next && usesKeys) {
        const std::vector<Node *> stops = tabStopsIn(node);
        const auto rank = [this](const Node *stop) { return rankAsFirstStop(*stop); };
        next = stops.empty() ? nullptr : std::ranges::min(stops, {}, rank);
    }
    const Node *selected = events->selected();
    const bool isInUseElsewhere = selected && selected->isActive()
        && !(node.parentNode() && node.parentNode()->contains(selected));
    if (!isInUseElsewhere || (next && usesKeys))
        events->select(next);
}

} // namespace tactus
