#pragma once

#include <tactus/scene/semantics.h>

#include <QAccessible>
#include <QObject>

namespace tactus {

class Node;
class Window;

/// Reports a window's changes to assistive technology. It costs nothing while none is listening.
class AccessibilityBridge : public QObject, private QAccessible::ActivationObserver {
    Q_OBJECT

public:
    explicit AccessibilityBridge(Window &window);
    ~AccessibilityBridge() override;

private:
    void accessibilityActiveChanged(bool active) override;
    static void announceFocus(Node *node);
    /// Takes note of what `node` and its descendants say now, so that changes can be told later.
    void remember(Node &node);
    void announceChanges(Node *node);
    void announceActivity(bool isActive);
    /// Returns what was last reported about the node, and null if it is left out of the tree.
    std::optional<Semantics> *recordOf(Node &node, const Semantics &now);

    Window &m_window;
};

} // namespace tactus
