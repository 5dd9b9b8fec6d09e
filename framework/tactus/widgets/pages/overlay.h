#pragma once

#include <tactus/widgets/pages/tether.h>

namespace tactus {

/// The base of dialogs, sheets, popups and toasts: a node that is drawn on a canvas above its
/// owner, and is destroyed as soon as that owner is hidden, destroyed or deleted.
///
/// It destroys itself when it is done, so keep it only in a QPointer.
class Overlay : public Node {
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
    Node *owner() const { return m_tie ? m_tie->tether.node() : nullptr; }

protected:
    /// Overlays of one `order` share a canvas. An owner that is as high gets one just above its
    /// own.
    explicit Overlay(int order) : m_order(order) { }

    /// It has joined its canvas.
    virtual void onPresented() { }
    /// It is about to be destroyed because its owner has gone. Must run no application code.
    virtual void onAbandoned() { }

    /// Whether `node` is on a lower canvas, or in an earlier overlay of this one.
    bool liesOver(const Node &node) const;

private:
    struct Tie {
        Tie(Overlay &overlay, Node &owner);

        Tether tether;
        Timer activation;
        const QObject *ownerObject; ///< Still of use while the owner is being deleted.
    };

    void tieTo(Node &owner);
    void present();
    void abandon(Tether::Loss loss);

    int m_order;
    std::optional<Tie> m_tie;
};

} // namespace tactus
