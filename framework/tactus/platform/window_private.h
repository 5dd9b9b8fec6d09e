#pragma once

#include <tactus/platform/frame_pacer.h>
#include <tactus/platform/input_router.h>
#include <tactus/platform/presenter.h>
#include <tactus/platform/qt_input.h>
#include <tactus/platform/window.h>

class QInputMethodQueryEvent;

namespace tactus {

class AccessibilityBridge;
class DeviceClaim;
class ThemeWatcher;

/// Holds a window's scene, input handling and frame scheduling. They are kept in a separate object
/// because their code may still be running when a handler deletes the window.
class WindowPrivate : public QObject {
    Q_OBJECT

public:
    WindowPrivate(Window &owner, Clock *clock);
    ~WindowPrivate() override;

    /// Connects the members to each other. Call it once the window's `d` pointer has been set.
    void start();
    /// Ends every press, deletes the nodes, and lets go of the window.
    void shutDown();

    /// Returns false if `event` is of a kind that the event system does not take.
    bool takeInput(const QInputEvent &event);
    void takeComposition(const QInputMethodEvent &event);
    /// Passes the platform's questions on to the node that is being edited.
    void answer(QInputMethodQueryEvent &event);
    void onFocusOut();
    void renderNow();
    /// Applies a change in the window's size whose resize event has not arrived, or never will.
    void followSize();
    void updateViewport();

    Window *window; ///< Null once the window has been deleted.
    std::unique_ptr<SystemClock> ownClock;
    Scene scene;
    EventSystem events{scene};
    InputRouter router;
    FilterChain filters;
    QtInput input;
    std::optional<Presenter> presenter;
    FramePacer pacer{scene.clock()};
    std::unique_ptr<ThemeWatcher> themeWatcher;
    std::unique_ptr<AccessibilityBridge> accessibility;
    std::unique_ptr<DeviceClaim> deviceClaim;
    QString watchedTheme;
    QTransform toScene;
    Rotation rotation = Rotation::None;
    qreal scale = 1;
    QSizeF referenceSize;
    QSizeF panelSize;
    Qt::LayoutDirection direction = Qt::LayoutDirectionAuto;
    bool followsMounting = true;

private:
    void takeClaimedInput(const QInputEvent &event, const QRectF &area);
    void connectInputMethod();
    void requestFrame();
    void onEventLoopTurn();
    void renderFrame();
    qreal devicePixelsPerMm() const;

    bool m_frameIsPending = false;
    bool m_hasWarnedOfWait = false;
};

} // namespace tactus
