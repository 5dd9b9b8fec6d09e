#pragma once

#include <QtGlobal>

namespace tactus {

class Node;

/// The link between a node and an object that handles events for it. The scene knows only a mask
/// of bits; events/handlers.h gives them their meaning. Either end may be destroyed first.
class HandlerSlot {
public:
    Q_DISABLE_COPY_MOVE(HandlerSlot)

    /// Null once the node is gone.
    Node *handledNode() const { return m_node; }
    /// Zero while the handler is disabled.
    quint32 mask() const { return m_isEnabled ? m_mask : 0; }
    HandlerSlot *nextSlot() const { return m_next; }

    /// Events pass a disabled handler by, and it is told that what it had open is lost.
    void setHandlerEnabled(bool enabled);

protected:
    /// Comes after the node's earlier handlers.
    HandlerSlot(Node &node, quint32 mask);
    virtual ~HandlerSlot();

    void addToMask(quint32 bits);

private:
    friend class Node;

    /// The node was deactivated, or the handler disabled: no closing event will come.
    virtual void onCutOff() { }

    Node *m_node;
    HandlerSlot *m_next = nullptr;
    quint32 m_mask;
    bool m_isEnabled = true;
};

} // namespace tactus
