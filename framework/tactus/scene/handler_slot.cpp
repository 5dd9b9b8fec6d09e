#include <tactus/scene/handler_slot.h>

#include <tactus/scene/node.h>

namespace tactus {

HandlerSlot::HandlerSlot(Node &node, quint32 mask) : m_node(&node), m_mask(mask)
{
    HandlerSlot **end = &node.m_firstSlot;
    while (*end)
        end = &(*end)->m_next;
    *end = this;
    node.updateHandlerMask();
}

HandlerSlot::~HandlerSlot()
{
    if (!m_node)
        return;
    HandlerSlot **link = &m_node->m_firstSlot;
    while (*link != this)
        link = &(*link)->m_next;
    *link = m_next;
    m_node->updateHandlerMask();
}

void HandlerSlot::setHandlerEnabled(bool enabled)
{
    if (std::exchange(m_isEnabled, enabled) == enabled || !m_node)
        return;
    m_node->updateHandlerMask();
    if (!enabled)
        onCutOff();
}

void HandlerSlot::addToMask(quint32 bits)
{
    m_mask |= bits;
    if (m_node)
        m_node->updateHandlerMask();
}

} // namespace tactus
