#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// The base class of dialogs, sheets, popups and toasts. An overlay is drawn on a canvas above its
/// owner, and is destroyed as soon as the owner is hidden or removed.
///
/// An overlay destroys itself when it is done, so refer to it only through a QPointer.
class TACTUS_EXPORT Overlay : public Node {
    Q_OBJECT

public:
    /// Makes a `T` from `arguments` and shows it. If `owner` is inactive, the overlay waits until
    /// the owner becomes active.
    template <std::derived_from<Overlay> T, typename... Arguments>
    static T &create(Node &owner, Arguments &&...arguments)
    {
        auto *overlay = new T(std::forward<Arguments>(arguments)...);
        overlay->Overlay::tieTo(owner);
        return *overlay;
    }

    /// The node that the overlay belongs to. It is null during construction, and after the owner
    /// has been deleted.
    Node *owner() const { return m_owner; }

protected:
    /// Overlays with the same `order` share a canvas. If the owner's canvas has that order or a
    /// higher one, the overlay is placed just above the owner instead.
    explicit Overlay(int order) : m_order(order) { }

    /// Called when the overlay has been added to its canvas.
    virtual void onPresented() { }
    /// Called just before the overlay is destroyed because its owner was hidden or removed.
    virtual void onAbandoned() { }

    /// Returns the overlays that are waiting for `owner` to become active, oldest first.
    static QList<Overlay *> waitingFor(const Node &owner);

private:
    void tieTo(Node &owner);
    void present();
    void onOwnerActiveChanged(bool isActive);

    int m_order;
    QPointer<Node> m_owner;
};

} // namespace tactus
