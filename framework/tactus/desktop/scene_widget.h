#pragma once

#include <tactus/core/export.h>
#include <tactus/platform/window.h>

#include <QWidget>

namespace tactus {

/// Embeds a scene in a Qt Widgets application. It takes part in the focus chain: Tab goes through
/// the scene's controls and then on to the next widget.
///
/// The scene has a native window, so it gets multi-touch input, and is drawn over any widget that
/// overlaps it.
class TACTUS_EXPORT SceneWidget : public QWidget {
    Q_OBJECT

public:
    /// The scene runs on real time unless you pass a `clock`, which must outlive the widget.
    explicit SceneWidget(QWidget *parent = nullptr, Clock *clock = nullptr);
    ~SceneWidget() override;

    /// The window to which you add nodes, and on which you set the theme. It lives as long as the
    /// widget.
    Window &sceneWindow() const { return *m_window; }

    QSize sizeHint() const override;

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void enter(Direction direction);
    void leaveOnLastTab(KeyEvent &key);

    Window *m_window; ///< The window is owned by its container widget.
};

} // namespace tactus
