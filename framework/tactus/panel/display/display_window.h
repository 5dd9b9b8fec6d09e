#pragma once

#include <tactus/platform/direct_output.h>

#include <qpa/qplatformbackingstore.h>
#include <qpa/qplatformwindow.h>

namespace tactus::panel {

class DisplayScreen;
class Screens;

/// The platform window of the "tactus" plugin. It is opaque and owns its pixels. The first window
/// to be shown on a screen fills that screen.
class DisplayWindow final : public QPlatformWindow, public DirectOutput {
public:
    DisplayWindow(QWindow *window, Screens &screens);
    ~DisplayWindow() override;
    Q_DISABLE_COPY_MOVE(DisplayWindow)

    /// Returns the window's rectangle on the desktop.
    QRect place() const { return {mapToGlobal({}), geometry().size()}; }
    /// Returns the window's frame, or null if it has not been painted yet.
    const Frame *picture() const { return m_isPainted ? &m_frame : nullptr; }
    DisplayScreen &displayScreen() const;
    /// Resizes a window that fills its screen to the screen's current size, and asks the
    /// application to repaint it.
    void refit();

    void setGeometry(const QRect &rect) override;
    void setVisible(bool visible) override;
    void setWindowState(Qt::WindowStates states) override;
    bool isExposed() const override { return m_isVisible; }
    WId winId() const override { return WId(this); }
    void raise() override;
    void lower() override;
    void requestActivateWindow() override;
    void propagateSizeHints() override { }

    Frame &frame() override;
    void update(const QRect &area) override;
    void present() override;
    Rotation mounting() const override;
    void setPowered(bool isPowered) override;
    QString error() const override;

private:
    Screens &m_screens;
    Frame m_frame;
    QMetaObject::Connection m_screenWatch;
    bool m_isVisible = false;
    bool m_isPainted = false;
    bool m_isFirstOnScreen = false;
    bool m_isFullScreen = false;
};

/// Lets windows that do not use Tactus, such as those of Qt Widgets, paint into a DisplayWindow.
class DisplayBackingStore : public QPlatformBackingStore {
public:
    using QPlatformBackingStore::QPlatformBackingStore;

    QPaintDevice *paintDevice() override;
    void resize(const QSize &, const QRegion &) override { }
    void flush(QWindow *window, const QRegion &region, const QPoint &offset) override;

private:
    DirectOutput &output() const;
};

} // namespace tactus::panel
