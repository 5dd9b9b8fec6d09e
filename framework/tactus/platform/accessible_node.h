#pragma once

#include <tactus/scene/node.h>

#include <QAccessibleObject>

namespace tactus {

class Window;

/// Whether a node with this role has one action, and is named after any labels on it.
bool isPressable(QAccessible::Role role);

/// Presents a node, or a whole window, to assistive technology. Nodes without a role are left out,
/// and so is everything behind a modal dialog.
class AccessibleNode final : public QAccessibleObject,
                             public QAccessibleActionInterface,
                             public QAccessibleValueInterface {
public:
    explicit AccessibleNode(Node &node);
    explicit AccessibleNode(Window &window);

    /// The semantics that were last reported, for detecting what has changed.
    std::optional<Semantics> announced;

    QWindow *window() const override;
    QAccessibleInterface *parent() const override;
    int childCount() const override { return int(children().size()); }
    QAccessibleInterface *child(int index) const override;
    int indexOfChild(const QAccessibleInterface *child) const override;
    QAccessibleInterface *childAt(int x, int y) const override;
    QAccessibleInterface *focusChild() const override;

    QAccessible::Role role() const override { return semantics().role; }
    QString text(QAccessible::Text kind) const override;
    QAccessible::State state() const override;
    QRect rect() const override;
    void *interface_cast(QAccessible::InterfaceType type) override;

    QStringList actionNames() const override;
    void doAction(const QString &name) override;
    QStringList keyBindingsForAction(const QString &) const override { return {}; }

    QVariant currentValue() const override;
    /// Reaches `value` by repeated Increase or Decrease actions, as a user would.
    void setCurrentValue(const QVariant &value) override;
    QVariant minimumValue() const override { return range().minimum; }
    QVariant maximumValue() const override { return range().maximum; }
    QVariant minimumStepSize() const override { return range().step; }

private:
    bool isWindow() const { return object() != m_node; }
    bool canAct() const;
    Semantics semantics() const;
    Semantics::Range range() const { return semantics().range.value_or(Semantics::Range{}); }
    QList<Node *> children() const;

    Node *m_node; // For a window, this is the root of its scene.
};

} // namespace tactus
