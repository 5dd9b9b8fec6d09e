#pragma once

#include <tactus/events/event_system.h>
#include <tactus/events/focus_scope.h>
#include <tactus/events/key_navigator.h>

namespace tactus {

/// Manages a scene's selection and key input. It decides which node is selected, whether the
/// selection is shown, and where each key goes. Containers take part through FocusScope.
class Focus {
public:
    explicit Focus(EventSystem &events) : m_events(events), m_navigator(events) { }

    // The selection, in focus.cpp

    Node *selected() const { return m_selected; }
    void select(Node *node);
    EventSystem::Highlights highlights() const { return m_highlights; }
    void setHighlights(EventSystem::Highlights highlights);
    /// Prevents the nodes behind `scope` from being selected. See `FocusScope::trapSelection`.
    void addTrap(Node &scope);
    /// Ends a change of the selection whose handler is waiting in an event loop.
    void interrupt();

    // Keys, in focus_keys.cpp

    /// A key goes to the key handlers first, and then to the scopes. If none uses it, the first
    /// arrow or Tab reveals the selection, and Enter acts only on a selection that shows.
    void pressKey(KeyEvent event);
    void releaseKey(int key);
    void releaseAllKeys();
    /// Releases the Submit and Cancel keys. They act once per press, so they count as held for only
    /// one update.
    void afterUpdate();
    /// Turns the keys that are held into events, during an update.
    KeyNavigator &navigator() { return m_navigator; }

private:
    /// How far a change of the selection has come.
    enum class Change : quint8 { None, Deselecting, Selecting };

    /// Clears the selection until `trap` is gone.
    void moveBehind(FocusScope &trap);
    Node *activeSelection() const;
    /// The earliest scope that traps the selection and lies in front of `node`, or null.
    FocusScope *trapInFrontOf(const Node &node);
    void revealInScopes();

    void offerToHandlers(KeyEvent &event);
    void offerToScopes(const Node &node, KeyEvent &event);
    bool isGuardedFrom(const KeyEvent &event, const Node &node) const;
    /// Returns true if the selection was showing already, so that the key should go on to act.
    bool showSelection();
    void setHeld(NavigationKeys keys, bool held);

    EventSystem &m_events;
    KeyNavigator m_navigator;
    QPointer<Node> m_selected;
    std::vector<QPointer<Node>> m_traps;
    EventSystem::Highlights m_highlights;
    Change m_change = Change::None;
    quint32 m_changeCount = 0;
};

} // namespace tactus
