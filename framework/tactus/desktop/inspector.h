#pragma once

#include <tactus/core/export.h>

#include <QWidget>

#include <memory>

namespace tactus {

class Window;

/// A debugging tool for a window. It shows the node tree, each pointer's targets, recent events,
/// repainted areas and frame times, and explains where a press at any point would go.
///
/// It is attached to the window only while it is visible, and records nothing while a PIN or a
/// password is being entered. It is safe to destroy any node, or the window, while it is open.
class TACTUS_EXPORT Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Window &window, QWidget *parent = nullptr);
    ~Inspector() override;

    /// Lists the hits at a point of the scene, and why each other node there was passed over.
    void pick(QPointF point);
    /// Turns picking mode on or off. In this mode a press in the window calls `pick` instead of
    /// reaching the nodes. The mode applies only while the inspector is visible.
    void setPicking(bool picking);
    /// Updates the display now. This also happens ten times a second while the inspector is
    /// visible.
    void refresh();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Parts;

    void layOutParts();
    void detach();
    void showHistory();

    std::unique_ptr<Parts> m_parts;
};

} // namespace tactus
