#pragma once

#include <tactus/core/export.h>

#include <QtGlobal>

namespace tactus {

class Node;

/// The link between a node and an object that handles events for it. Either may be destroyed first.
/// The scene sees only a mask of bits, and events/handlers.h gives the bits their meaning.
class TACTUS_EXPORT HandlerSlot {
public:
    Q_DISABLE_COPY_MOVE(HandlerSlot)

    /// Returns null once the node has been freed.
    Node *handledNode() const { return m_node; }
    /// The events that the handler takes. This is zero while the handler is disabled.
    quint32 mask() const { return m_isEnabled ? m_mask : 0; }
    HandlerSlot *nextSlot() const { return m_next; }

    /// A disabled handler gets no events. Disabling it ends any press, hover or drag that it had.
    void setHandlerEnabled(bool enabled);

protected:
    /// The new handler gets each event after the handlers that the node already has.
    HandlerSlot(Node &node, quint32 mask);
    virtual ~HandlerSlot();

    void addToMask(quint32 bits);

private:
    friend class Node;
    friend class NodePrivate;

    /// The node was deactivated or the handler disabled, so no Up, Exit or EndDrag will come.
    virtual void onEventsLost() { }

    Node *m_node;
    HandlerSlot *m_next = nullptr;
    quint32 m_mask;
    bool m_isEnabled = true;
};

} // namespace tactus
