#pragma once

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
    static void announceChanges(Node *node);

    Window &m_window;
};

} // namespace tactus
