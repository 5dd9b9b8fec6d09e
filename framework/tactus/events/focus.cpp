#include <tactus/events/focus.h>

#include <tactus/events/navigation_search.h>
#include <tactus/scene/node_private.h>

namespace tactus {

void Focus::select(Node *node)
{
    if (m_change != Change::None || node == m_selected)
        return;
    if (FocusScope *trap = node ? trapInFrontOf(*node) : nullptr) {
        trap->m_selectionBehind = node;
        return;
    }
    const CallScope scope;
    const quint32 change = ++m_changeCount;
    m_change = Change::Deselecting;
    Event event;
    m_events.send(m_selected, EventType::Deselect, event);
    if (m_changeCount != change)
        return;
    m_selected = node;
    m_change = Change::Selecting;
    m_events.send(node, EventType::Select, event);
    if (m_changeCount != change)
        return;
    m_change = Change::None;
    revealInScopes();
    TACTUS_EMIT(m_events.selectionChanged(m_selected));
}

void Focus::interrupt()
{
    const Change unfinished = std::exchange(m_change, Change::None);
    if (unfinished == Change::None)
        return;
    ++m_changeCount;
    // A dialog that opened during the change could not take the selection away at the time.
    if (unfinished == Change::Deselecting)
        m_selected = nullptr;
    else if (FocusScope *trap = m_selected ? trapInFrontOf(*m_selected) : nullptr)
        moveBehind(*trap);
    TACTUS_EMIT(m_events.selectionChanged(m_selected));
}

void Focus::moveBehind(FocusScope &trap)
{
    trap.m_selectionBehind = m_selected;
    select(nullptr);
}

Node *Focus::activeSelection() const
{
    const bool counts =
        m_selected && m_selected->isActive() && m_selected->scene() == &m_events.scene();
    return counts ? m_selected : nullptr;
}

void Focus::setHighlights(EventSystem::Highlights highlights)
{
    if (std::exchange(m_highlights, highlights) == highlights)
        return;
    const CallScope scope;
    NodePrivate::Nodes concerned{m_selected.data()};
    if (const PointerEvent *mouse = m_events.pointer(pointerIdOf(PointerButton::Left))) {
        for (Node *node : mouse->hovered)
            concerned.append(node);
    }
    for (const Node *node : concerned) {
        if (node)
            NodePrivate::of(*node).notifyContextChanged();
    }
    // Moving the mouse changes the highlights too, and that must not scroll anything.
    if (!highlights.hover)
        revealInScopes();
}

void Focus::revealInScopes()
{
    const Node *node = m_highlights.selection ? activeSelection() : nullptr;
    for (FocusScope *scope = node ? FocusScope::around(*node) : nullptr; scope;
         scope = FocusScope::around(scope->scopeNode()))
        callGuarded("reveal", [&] { scope->reveal(*node); });
}

void Focus::addTrap(Node &scope)
{
    m_traps.emplace_back(&scope);
    if (Node *selected = activeSelection(); selected && isDrawnBehind(*selected, scope))
        moveBehind(*FocusScope::of(scope));
}

FocusScope *Focus::trapInFrontOf(const Node &node)
{
    std::erase_if(m_traps, [](const Node *scope) { return !scope || !scope->isActive(); });
    const auto found = std::ranges::find_if(
        m_traps, [&](const Node *scope) { return isDrawnBehind(node, *scope); });
    return found == m_traps.end() ? nullptr : FocusScope::of(**found);
}

} // namespace tactus
