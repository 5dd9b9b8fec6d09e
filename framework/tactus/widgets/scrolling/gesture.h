#pragma once

#include <tactus/core/export.h>
#include <tactus/events/handlers.h>

namespace tactus {

/// The base class of gestures that can be attached to any node. The node owns its gestures; delete
/// a gesture to detach it. Once a gesture begins, its fingers no longer click anything.
class TACTUS_EXPORT Gesture : public QObject, protected DragHandler {
    Q_OBJECT

public:
    /// Like a node, a gesture that a handler deletes is switched off at once and freed later.
    static void operator delete(Gesture *gesture, std::destroying_delete_t);
    static void operator delete(void *memory);
    static void *operator new(size_t size);

    /// Disabling cancels a gesture in progress.
    void setEnabled(bool enabled) { setHandlerEnabled(enabled); }

protected:
    explicit Gesture(Node &node) : QObject(&node), DragHandler(&node) { }

    /// Returns the node's gesture of type `T`, and makes it on first use.
    template <std::derived_from<Gesture> T>
    static T &attachedTo(Node &node)
    {
        auto *existing = node.findChild<T *>(QString(), Qt::FindDirectChildrenOnly);
        return existing ? *existing : *new T(node);
    }

    Node &node() const { return *handledNode(); }
    /// Whether the event can start a gesture: it is a deliberate press by a finger or the left
    /// mouse button, and the node is not disabled.
    bool canBeginWith(const PointerEvent &event) const;
};

} // namespace tactus
