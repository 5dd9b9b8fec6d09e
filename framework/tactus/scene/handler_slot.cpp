#include <tactus/scene/handler_slot.h>

#include <tactus/scene/node_private.h>

namespace tactus {

HandlerSlot::HandlerSlot(Node &node, quint32 mask) : m_node(&node), m_mask(mask)
{
    HandlerSlot **end = &NodePrivate::of(node).firstSlot;
    while (*end)
        end = &(*end)->m_next;
    *end = this;
    NodePrivate::of(node).updateHandlerMask();
}

HandlerSlot::~HandlerSlot()
{
    if (!m_node)
        return;
    HandlerSlot **link = &NodePrivate::of(*m_node).firstSlot;
    while (*link != this)
        link = &(*link)->m_next;
    *link = m_next;
    NodePrivate::of(*m_node).updateHandlerMask();
}

void HandlerSlot::setHandlerEnabled(bool enabled)
{
    if (std::exchange(m_isEnabled, enabled) == enabled || !m_node)
        return;
    NodePrivate::of(*m_node).updateHandlerMask();
    if (!enabled)
        callGuarded("A handler", [this] { onEventsLost(); });
}

void HandlerSlot::addToMask(quint32 bits)
{
    m_mask |= bits;
    if (m_node)
        NodePrivate::of(*m_node).updateHandlerMask();
}

} // namespace tactus
