#include <tactus/panel/display/display_screen.h>

#include <tactus/panel/display/display_window.h>
#include <tactus/panel/display/screens.h>

#include <QPixmap>

namespace tactus::panel {

void DisplayScreen::setOutput(std::unique_ptr<Output> output)
{
    m_output = std::move(output);
    if (m_output) {
        m_info = m_output->info();
        m_output->setPowered(m_isPowered);
    }
}

void DisplayScreen::setPowered(bool isPowered)
{
    m_isPowered = isPowered;
    if (m_output)
        m_output->setPowered(isPowered);
}

QSizeF DisplayScreen::physicalSize() const
{
    // Some televisions report their aspect ratio as their size, such as 16 by 9 cm. We assume 96
    // dpi for them, as for a display that reports no size.
    constexpr qreal kMmPerPixelAt96Dpi = 25.4 / 96;
    const QSizeF size = m_info.millimetres;
    const bool isAspectRatio = size == QSizeF(160, 90) || size == QSizeF(160, 100);
    return size.isEmpty() || isAspectRatio ? QSizeF(m_info.size) * kMmPerPixelAt96Dpi : size;
}

QList<QPlatformScreen *> DisplayScreen::virtualSiblings() const
{
    return {m_screens.all().begin(), m_screens.all().end()};
}

QWindow *DisplayScreen::topLevelAt(const QPoint &point) const
{
    for (const DisplayWindow *window : m_screens.windows()) {
        if (!window->QPlatformWindow::parent() && window->place().contains(point))
            return window->window();
    }
    return nullptr;
}

QPlatformCursor *DisplayScreen::cursor() const
{
    return &m_screens.cursor();
}

QPixmap DisplayScreen::grabWindow(WId window, int x, int y, int width, int height) const
{
    const auto &windows = m_screens.windows();
    const auto found = std::ranges::find(windows, window, &DisplayWindow::winId);
    const QRect whole = found == windows.end() ? geometry() : (*found)->place();
    const QRect area = whole
        & QRect(whole.x() + x, whole.y() + y, width < 0 ? whole.width() : width,
                height < 0 ? whole.height() : height);
    QImage picture(area.size(), QImage::Format_RGB32);
    m_screens.compositor().write({picture.bits(), picture.bytesPerLine()}, area.topLeft(), area);
    return QPixmap::fromImage(std::move(picture));
}

} // namespace tactus::panel
