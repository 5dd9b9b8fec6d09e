#pragma once

#include <tactus/core/export.h>
#include <tactus/events/event.h>
#include <tactus/scene/handler_slot.h>

namespace tactus {

/// The interface through which a container takes part in keyboard focus. Scrollers, dialogs, page
/// stacks and keypads implement it, each overriding only what it needs. A node has one at most.
class TACTUS_EXPORT FocusScope : public HandlerSlot {
public:
    /// The scope of `node` itself, or null.
    static FocusScope *of(const Node &node);
    /// The nearest scope above `node`, or null.
    static FocusScope *around(const Node &node);

    Node &scopeNode() const { return *handledNode(); }

    // For a container that scrolls or pans

    /// The axes along which the content scrolls. An arrow key reaches content that is out of view
    /// only from inside the scope, and along one of these.
    virtual Qt::Orientations scrollAxes() const { return {}; }
    /// Keys have selected `node`, which lies inside. Bring it into view.
    virtual void reveal(const Node & /*node*/) { }
    /// A key is about to move the selection on from `from`, or in from outside if that is null.
    /// A container that makes its nodes on demand has to make the next one now.
    virtual void prepareMove(const Node * /*from*/, Direction /*direction*/) { }
    /// The node that takes the selection when there is content to scroll to, but no control in it.
    /// Return null if nothing can scroll.
    virtual Node *standIn() const { return nullptr; }
    /// Whether more than one step of content lies out of view in that direction.
    virtual bool hasMoreTowards(Direction /*arrow*/) const { return false; }

    // For a dialog or a page

    /// Whether the node is a backdrop through which what lies behind it can be seen. Only then do
    /// taps on it reach a control that is always available.
    virtual bool isClearBackdrop() const { return false; }
    /// When the selection enters the scope, it starts on the first control with the lowest rank.
    virtual int rankAsFirstStop(const Node & /*control*/) const { return 0; }
    /// Offers a key that no handler has used, even if the selection is elsewhere. Inner scopes are
    /// asked before outer ones, and scopes behind a dialog are not asked.
    virtual void onUnusedKey(KeyEvent & /*event*/) { }

protected:
    explicit FocusScope(Node *node);
    ~FocusScope() override = default;

    /// Keeps the selection from all that lies behind this node, until the node is deactivated. The
    /// selection then returns to where it was, or to where the program last tried to put it.
    void trapSelection();
    /// Notes which node inside the scope is selected, for `enterScope` to return to.
    void rememberSelection();
    /// Moves the selection to the node that was remembered. Without one, it goes to the first
    /// control, but only for someone who is using keys.
    void enterScope();

private:
    friend class Focus;

    void onEventsLost() final;

    QPointer<Node> m_remembered;
    QPointer<Node> m_selectionBehind;
    bool m_trapsSelection = false;
};

} // namespace tactus
