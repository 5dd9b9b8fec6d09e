#pragma once

#include <tactus/events/event.h>

namespace tactus {

class EventSystem;

/// What a double click is recognised by.
struct ClickMemory {
    QPointer<Node> target;
    Duration time{};
    int count = 0;
};

/// One finger or mouse button, and the events that its doings cause. An input module calls
/// `locate()`, then the steps that apply.
///
/// Handlers can change anything, so claims and activity are read afresh after every event sent.
/// Only the hit is kept.
class Pointer {
public:
    explicit Pointer(EventSystem &events) : m_events(events) { }

    /// Becomes a new pointer, keeping only its memory allocations.
    void reset(int id);

    int id() const { return m_data.id; }
    PointerEvent &data() { return m_data; }
    const PointerEvent &data() const { return m_data; }
    ClickMemory &clickMemory() { return m_clickMemory; }
    /// Pressed, and not since released or cancelled.
    bool isPressed() const { return m_isPressed; }

    /// The pointer has moved in this update if `delta` is not null.
    void locate(QPointF position, QPointF delta, const Hit &hit, Duration time);

    void press(bool isBounce = false);
    void drag();
    void release();
    /// Ends the press, the drag and all hovering, and confirms nothing.
    void cancel();
    void scroll(QPointF notches);

    /// Makes `target` and its ancestors the hovered nodes; with null, none.
    void hover(Node *target);
    void exitAll();

    /// Keeps the pointer from doing anything more until its module cancels it. Sends nothing, so
    /// it is safe in the middle of any step.
    void doom() { m_isDoomed = true; }
    bool isDoomed() const { return m_isDoomed; }
    /// Whether it has a claim on `root` or on a node below.
    bool involves(const Node &root) const;
    void dropInactiveNodes();

private:
    using Nodes = QVarLengthArray<QPointer<Node>, 16>;

    void send(Node *node, EventType type);
    Node *nearest(EventType type) const;
    Node *claimable(EventType type) const;
    void countClick(Node *target);
    void beginDrag();
    void dropClaims();

    Nodes hoverChain(Node *target) const;
    Nodes hoveredInnermostFirst() const;
    bool isHovered(const Node *node) const;
    bool unlist(const Node *node);
    void leave(const QPointer<Node> &node, bool fully);

    EventSystem &m_events;
    PointerEvent m_data;
    ClickMemory m_clickMemory;
    // While Down is being sent: the hit's chain, split by whether it was deactivated meanwhile.
    Nodes m_watched;
    Nodes m_lost;
    bool m_isPressed = false;
    bool m_isDoomed = false;
};

} // namespace tactus
