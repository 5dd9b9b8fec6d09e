// This file decides where each key goes.
#include <tactus/events/focus.h>

#include <tactus/events/input_method.h>
#include <tactus/events/navigation_search.h>

namespace tactus {
namespace {

NavigationKeys meaningOf(int key)
{
    if (isSubmitKey(key))
        return NavigationKey::Submit;
    if (isCancelKey(key))
        return NavigationKey::Cancel;
    switch (key) {
    case Qt::Key_Left:
        return NavigationKey::Left;
    case Qt::Key_Right:
        return NavigationKey::Right;
    case Qt::Key_Up:
        return NavigationKey::Up;
    case Qt::Key_Down:
        return NavigationKey::Down;
    default:
        return {};
    }
}

} // namespace

void Focus::pressKey(KeyEvent event)
{
    if (!m_events.isListening())
        return;
    m_events.scene().sync(); // As for a raycast, handlers may rely on current geometry.
    const NavigationKeys meaning = meaningOf(event.key);
    const quint32 interruptions = m_events.interruptionCount();
    offerToHandlers(event);
    // If a handler waited in an event loop, the key is long past and may have been released.
    if (m_events.interruptionCount() != interruptions)
        return;
    if (const Node *selected = activeSelection(); selected && isGuardedFrom(event, *selected))
        event.use();
    if (!event.used)
        offerToScopes(m_events.frontScope(), event);
    if (event.used) {
        setHeld(meaning, false);
        return;
    }
    if (!m_events.isNavigationEnabled())
        return;

    if (event.key == Qt::Key_Tab || event.key == Qt::Key_Backtab) {
        const bool goesBack = event.key == Qt::Key_Backtab || event.modifiers & Qt::ShiftModifier;
        MoveEvent move;
        move.direction = goesBack ? Direction::Previous : Direction::Next;
        // A caret already shows where the selection is.
        if (InputMethod::of(m_events.scene()).editor())
            setHighlights({.selection = true, .hover = false});
        if (showSelection())
            m_events.send(m_selected, EventType::Move, move);
    } else if (meaning & (NavigationKey::Submit | NavigationKey::Cancel)) {
        const bool selectionShows = m_highlights.selection && activeSelection();
        if (!event.isRepeat && (meaning & NavigationKey::Cancel || selectionShows))
            setHeld(meaning, true);
    } else if (meaning && showSelection()) {
        setHeld(meaning, true);
    }
}

void Focus::releaseKey(int key)
{
    setHeld(meaningOf(key), false);
}

void Focus::releaseAllKeys()
{
    m_events.input().setHeldKeys({});
}

void Focus::afterUpdate()
{
    setHeld(NavigationKey::Submit | NavigationKey::Cancel, false);
}

void Focus::setHeld(NavigationKeys keys, bool held)
{
    InputSource &input = m_events.input();
    input.setHeldKeys(held ? input.heldKeys() | keys : input.heldKeys() & ~keys);
}

void Focus::offerToHandlers(KeyEvent &event)
{
    Node *node = activeSelection() ? activeSelection() : &m_events.frontScope();
    while (!event.used && (node = m_events.nearestHandler(node, EventType::Key))) {
        Node *parent = node->parentNode();
        m_events.send(node, EventType::Key, event);
        node = parent;
    }
}

void Focus::offerToScopes(const Node &node, KeyEvent &event)
{
    // The loop uses an index because a scope that takes the key may change the tree.
    for (size_t i = 0; i < node.allChildNodes().size() && !event.used; ++i) {
        if (const Node *child = node.allChildNodes()[i]; child->isActive())
            offerToScopes(*child, event);
    }
    FocusScope *scope = FocusScope::of(node);
    if (scope && !event.used && !isGuardedFrom(event, node))
        callGuarded("A handler", [&] { scope->onUnusedKey(event); });
}

bool Focus::isGuardedFrom(const KeyEvent &event, const Node &node) const
{
    return isSubmitKey(event.key) && m_events.isGuarded(node);
}

bool Focus::showSelection()
{
    const Node *selected = activeSelection();
    const bool canMoveOn = selected && selected->handlerMask() & maskOf(EventType::Move);
    if (canMoveOn && m_highlights.selection)
        return true;
    if (!canMoveOn) {
        const std::vector<Node *> stops = tabStopsIn(m_events.frontScope());
        select(stops.empty() ? nullptr : stops.front());
    }
    setHighlights({.selection = true, .hover = false});
    return false;
}

} // namespace tactus
