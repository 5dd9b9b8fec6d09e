#pragma once

#include <tactus/core/export.h>

#include <QWidget>

#include <memory>

namespace tactus {

class Window;

/// Shows what goes on in a window: its tree, each pointer's claims, events, damage and frame
/// times, and why a press at some point goes where it does.
///
/// It is attached to the window only while it shows. It records nothing while a secret is being
/// entered. Any node, and the window, may be destroyed at any time.
class TACTUS_EXPORT Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Window &window, QWidget *parent = nullptr);
    ~Inspector() override;

    /// Lists the hits at a point of the scene, and why each other node there was passed over.
    void pick(QPointF point);
    /// While this is on and the inspector shows, a press in the window picks, and presses nothing.
    void setPicking(bool picking);
    /// Catches up now, as it does ten times a second while it shows.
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
