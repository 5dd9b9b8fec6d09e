#include <tactus/panel/display/display_window.h>

#include <tactus/panel/display/display_screen.h>
#include <tactus/panel/display/screens.h>

#include <QGuiApplication>
#include <qpa/qwindowsysteminterface.h>

namespace tactus::panel {
namespace {

/// Allocates a window's pixels, making each row an odd number of cache lines long. With a round row
/// length, such as 1920 pixels give, all the pixels of a column would compete for the same few
/// slots in the processor's cache.
QImage allocatePixels(QSize size)
{
    constexpr qsizetype kCacheLine = 64;
    const qsizetype stride =
        ((size.width() * qsizetype(sizeof(QRgb)) + kCacheLine - 1) / kCacheLine | 1) * kCacheLine;
    void *bits = size.isEmpty() ? nullptr : std::aligned_alloc(kCacheLine, stride * size.height());
    if (!bits)
        return {};
    return {static_cast<uchar *>(bits), size.width(), size.height(), stride,
            QImage::Format_RGB32,       std::free,    bits};
}

void giveFocusTo(QWindow *window)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    QWindowSystemInterface::handleFocusWindowChanged(window);
#else
    QWindowSystemInterface::handleWindowActivated(window);
#endif
}

} // namespace

DisplayWindow::DisplayWindow(QWindow *window, Screens &screens)
    : QPlatformWindow(window), m_screens(screens)
{
    QPlatformWindow::setGeometry(initialGeometry(window, windowGeometry(), 640, 480));
    window->setProperty(kProperty, QVariant::fromValue<void *>(static_cast<DirectOutput *>(this)));
    m_screenWatch = QObject::connect(window, &QWindow::screenChanged, [this] { refit(); });
}

DisplayWindow::~DisplayWindow()
{
    QObject::disconnect(m_screenWatch);
    window()->setProperty(kProperty, {});
    m_screens.remove(*this);
}

DisplayScreen &DisplayWindow::displayScreen() const
{
    QPlatformScreen *own = screen();
    return own ? *static_cast<DisplayScreen *>(own) : *m_screens.all().front();
}

void DisplayWindow::refit()
{
    setGeometry(geometry());
}

void DisplayWindow::setGeometry(const QRect &rect)
{
    const bool fills = !parent() && (m_isFirstOnScreen || m_isFullScreen);
    const QRect fitted = fills ? displayScreen().geometry() : rect;
    QPlatformWindow::setGeometry(fitted);
    QWindowSystemInterface::handleGeometryChange(window(), fitted);
    if (m_isVisible) {
        m_screens.restack();
        QWindowSystemInterface::handleExposeEvent(window(), QRect(QPoint(), fitted.size()));
    }
}

void DisplayWindow::setVisible(bool visible)
{
    if (std::exchange(m_isVisible, visible) == visible)
        return;
    if (visible) {
        m_isFirstOnScreen =
            window()->type() == Qt::Window && !displayScreen().topLevelAt(displayScreen().origin());
        m_screens.raise(*this);
        refit();
        if (!parent() && window()->type() != Qt::ToolTip)
            requestActivateWindow();
        return;
    }
    m_isPainted = false;
    m_screens.remove(*this);
    QWindowSystemInterface::handleExposeEvent(window(), {});
    if (QGuiApplication::focusWindow() != window())
        return;
    const std::vector<DisplayWindow *> &others = m_screens.windows();
    const auto next = std::ranges::find_if(
        others, [](const DisplayWindow *other) { return other->window()->isTopLevel(); });
    giveFocusTo(next == others.end() ? nullptr : (*next)->window());
}

void DisplayWindow::setWindowState(Qt::WindowStates states)
{
    m_isFullScreen = states.testAnyFlags(Qt::WindowFullScreen | Qt::WindowMaximized);
    refit();
}

void DisplayWindow::raise()
{
    if (m_isVisible)
        m_screens.raise(*this);
}

void DisplayWindow::lower()
{
    if (m_isVisible && !parent())
        m_screens.lower(*this);
}

void DisplayWindow::requestActivateWindow()
{
    if (!window()->flags().testFlag(Qt::WindowDoesNotAcceptFocus))
        giveFocusTo(window());
}

DirectOutput::Frame &DisplayWindow::frame()
{
    if (m_frame.pixels.size() != geometry().size()) {
        m_isPainted = false;
        m_screens.listLayers();
        m_frame = {allocatePixels(geometry().size())};
    }
    return m_frame;
}

void DisplayWindow::update(const QRect &area)
{
    if (m_isPainted)
        m_screens.update(area.translated(place().topLeft()));
}

void DisplayWindow::present()
{
    if (std::exchange(m_isPainted, true))
        m_screens.present();
    else
        m_screens.restack();
}

Rotation DisplayWindow::mounting() const
{
    return parent() ? Rotation::None : displayScreen().info().mounting;
}

void DisplayWindow::setPowered(bool isPowered)
{
    displayScreen().setPowered(isPowered);
}

QString DisplayWindow::error() const
{
    const Output *output = displayScreen().output();
    return output && !output->hasFailed() ? QString() : m_screens.error();
}

DirectOutput &DisplayBackingStore::output() const
{
    window()->create();
    return *DirectOutput::of(*window());
}

QPaintDevice *DisplayBackingStore::paintDevice()
{
    return &output().frame().pixels;
}

void DisplayBackingStore::flush(QWindow *, const QRegion &region, const QPoint &offset)
{
    for (const QRect &area : region)
        output().update(area.translated(offset));
    output().present();
}

} // namespace tactus::panel
