#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// The base of dialogs, sheets, popups and toasts: a node that is drawn on a canvas above its
/// owner, and is destroyed as soon as that owner is hidden or removed.
///
/// It destroys itself when it is done, so keep it only in a QPointer.
class TACTUS_EXPORT Overlay : public Node {
    Q_OBJECT

public:
    /// Makes a `T` from `arguments` and shows it: now, or when `owner` next becomes active.
    template <std::derived_from<Overlay> T, typename... Arguments>
    static T &create(Node &owner, Arguments &&...arguments)
    {
        auto *overlay = new T(std::forward<Arguments>(arguments)...);
        overlay->Overlay::tieTo(owner);
        return *overlay;
    }

    /// Null in the constructor, and once the owner is deleted.
    Node *owner() const { return m_owner; }

protected:
    /// Overlays of one `order` share a canvas. An owner that is as high gets one just above its
    /// own.
    explicit Overlay(int order) : m_order(order) { }

    /// It has joined its canvas.
    virtual void onPresented() { }
    /// It is about to be destroyed because its owner has gone.
    virtual void onAbandoned() { }

    /// The overlays that wait for `owner` to become active, oldest first.
    static QList<Overlay *> waitingFor(const Node &owner);

private:
    void tieTo(Node &owner);
    void present();
    void onOwnerActiveChanged(bool isActive);

    int m_order;
    QPointer<Node> m_owner;
};

} // namespace tactus
