#pragma once

#include <tactus/panel/display/output.h>

#include <qpa/qplatformscreen.h>

namespace tactus::panel {

class Screens;

/// A Qt screen on which windows are placed. An Output shows it while a display is connected.
///
/// The screen outlives its output. So when a monitor is unplugged or a driver is replaced, its
/// windows stay where they are, and never jump to a display that other people are looking at.
class DisplayScreen : public QPlatformScreen {
public:
    explicit DisplayScreen(Screens &screens) : m_screens(screens) { }

    /// Returns the output, or null while no display is connected.
    Output *output() const { return m_output.get(); }
    void setOutput(std::unique_ptr<Output> output);
    /// Describes the current output, or the last one if there is none now.
    const Output::Info &info() const { return m_info; }
    QPoint origin() const { return m_origin; }
    void setOrigin(QPoint origin) { m_origin = origin; }
    /// Turns the display on or off. The choice also applies to any output that is connected later.
    void setPowered(bool isPowered);

    QRect geometry() const override { return {m_origin, m_info.size}; }
    int depth() const override { return 32; }
    QImage::Format format() const override { return QImage::Format_RGB32; }
    QString name() const override { return m_info.name; }
    QSizeF physicalSize() const override;
    QDpi logicalDpi() const override { return logicalBaseDpi(); }
    qreal refreshRate() const override { return m_info.refreshRate; }
    QList<QPlatformScreen *> virtualSiblings() const override;
    QWindow *topLevelAt(const QPoint &point) const override;
    QPlatformCursor *cursor() const override;
    QPixmap grabWindow(WId window, int x, int y, int width, int height) const override;

private:
    Screens &m_screens;
    std::unique_ptr<Output> m_output;
    Output::Info m_info{.device = {}, .name = {}, .size = {1280, 800}};
    QPoint m_origin;
    bool m_isPowered = true;
};

} // namespace tactus::panel
