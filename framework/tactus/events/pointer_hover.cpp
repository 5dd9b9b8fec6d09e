// This file tracks which nodes a pointer is hovering over.
#include <tactus/events/pointer.h>

#include <tactus/events/event_system.h>

namespace tactus {
namespace {

int depthOf(const Node *node)
{
    int depth = 0;
    for (; node; node = node->parentNode())
        ++depth;
    return depth;
}

} // namespace

void Pointer::hover(Node *target)
{
    Node *hit = target;
    const Node *previous = m_data.hoverTarget;
    const auto listed = [this] { return Nodes(m_data.hovered.begin(), m_data.hovered.end()); };
    if (!hit) {
        for (Node *node : listed())
            leave(node, true);
        m_data.hoverTarget = nullptr;
        return;
    }

    const bool toParents = m_events.hoversToParents();
    const Nodes chain = hoverChain(hit);
    if (hit == previous && !m_data.delta.isNull()) {
        for (Node *node : listed()) {
            if (isHovered(node))
                send(node, EventType::PointerMove);
        }
    }
    for (Node *node : hoveredInnermostFirst(chain))
        leave(node, toParents || !node->contains(hit));
    for (Node *node : chain) {
        if (!node || !node->isActive() || isHovered(node))
            continue;
        m_data.hovered.emplace_back(node);
        m_data.reentered = !toParents && previous && previous != node && previous->isActive()
            && node->contains(previous);
        send(node, EventType::Enter);
        m_data.reentered = false;
        if (isHovered(node))
            send(node, EventType::PointerMove);
    }
    m_data.hoverTarget = hit;
}

void Pointer::exitAll()
{
    for (Node *node : hoveredInnermostFirst({})) {
        if (unlist(node))
            send(node, EventType::Exit);
    }
    m_data.hoverTarget = nullptr;
}

void Pointer::leave(Node *node, bool fully)
{
    if (!isHovered(node))
        return;
    send(node, EventType::PointerMove);
    if (!unlist(node))
        return;
    m_data.fullyExited = fully;
    send(node, EventType::Exit);
    m_data.fullyExited = true;
}

Pointer::Nodes Pointer::hoverChain(Node *target) const
{
    const quint32 stoppers =
        m_events.hoversToParents() ? 0 : maskOf(EventType::Enter, EventType::Exit);
    Nodes chain;
    for (Node *node = target; node && node->parentNode(); node = node->parentNode()) {
        chain.append(node);
        if (node->handlerMask() & stoppers)
            break;
    }
    return chain;
}

Pointer::Nodes Pointer::hoveredInnermostFirst(const Nodes &except) const
{
    Nodes sorted;
    for (Node *node : m_data.hovered) {
        if (node && !except.contains(node))
            sorted.append(node);
    }
    if (sorted.size() < 2)
        return sorted;
    std::sort(sorted.begin(), sorted.end(),
              [](const Node *one, const Node *other) { return depthOf(one) > depthOf(other); });
    return sorted;
}

bool Pointer::isHovered(const Node *node) const
{
    return node
        && std::ranges::find(m_data.hovered, node, &QPointer<Node>::data) != m_data.hovered.end();
}

bool Pointer::unlist(const Node *node)
{
    return node && std::erase(m_data.hovered, node) > 0;
}

} // namespace tactus
