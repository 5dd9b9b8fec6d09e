#pragma once

#include <tactus/core/export.h>
#include <tactus/platform/window.h>

#include <QWidget>

namespace tactus {

/// Shows a scene inside a Qt Widgets application, as one link of its focus chain: Tab goes through
/// the scene's controls and then on to the next widget.
///
/// The scene has a native window, so it gets every finger, and covers any widget that overlaps it.
class TACTUS_EXPORT SceneWidget : public QWidget {
    Q_OBJECT

public:
    /// Runs on real time, unless it is given a clock, which has to outlive it.
    explicit SceneWidget(QWidget *parent = nullptr, Clock *clock = nullptr);
    ~SceneWidget() override;

    /// To add nodes to, and for themes and settings. It lives as long as the widget.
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

    Window *m_window; ///< Owned by its container.
};

} // namespace tactus
