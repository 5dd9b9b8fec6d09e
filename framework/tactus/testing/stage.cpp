#include <tactus/testing/stage.h>

#include <QFocusEvent>
#include <QGuiApplication>
#include <QPixmap>
#include <QScreen>

namespace tactus::test {

Stage::Stage(QSize size) : Stage(std::make_shared<VirtualClock>(), size) { }

Stage::Stage(Stage &first, QSize size) : Stage(first.m_clock, size) { }

Stage::Stage(std::shared_ptr<VirtualClock> clock, QSize size)
    : m_clock(std::move(clock)), m_window(m_clock.get())
{
    m_window.setFlag(Qt::FramelessWindowHint);
    m_window.resize(size);
    setDotsPerInch(96);
    m_window.show();
    while (!m_window.isExposed())
        QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

void Stage::setDotsPerInch(qreal dpi)
{
    m_window.setPanelSize(QSizeF(m_window.size()) * m_window.devicePixelRatio() * 25.4 / dpi);
}

void Stage::tap(const Target &target)
{
    Finger finger = press(target);
    advance(kTapTime);
    finger.lift();
    advance(kTapTime);
}

void Stage::loseFocus()
{
    m_window.requestActivate();
    QCoreApplication::processEvents();
    QFocusEvent event(QEvent::FocusOut, Qt::ActiveWindowFocusReason);
    QCoreApplication::sendEvent(&m_window, &event);
    m_window.renderNow();
}

void Stage::send(QInputEvent &event)
{
    // In 32 bits, as X11 and libinput count.
    event.setTimestamp(quint32(m_clock->now() / 1ms));
    QCoreApplication::sendEvent(&m_window, &event);
    m_window.renderNow();
}

void Stage::advance(Duration span)
{
    const Duration end = m_clock->now() + span;
    m_window.renderNow();
    do {
        const Duration next = std::min(end, m_clock->nextDeadline().value_or(end));
        m_clock->advance(std::max(next - m_clock->now(), Duration()));
        m_window.renderNow();
    } while (m_clock->now() < end);
}

bool Stage::settle(Duration limit)
{
    const Duration end = m_clock->now() + limit;
    m_window.renderNow();
    while (m_clock->isAnimating() && m_clock->now() < end)
        advance(*m_clock->nextDeadline() - m_clock->now());
    return !m_clock->isAnimating();
}

QImage Stage::screenshot()
{
    m_window.renderNow();
    QImage pixels = m_window.screen()->grabWindow(m_window.winId()).toImage();
    pixels.setDevicePixelRatio(1);
    return pixels.convertToFormat(QImage::Format_RGB32);
}

QRgb Stage::pixelAt(const Target &target)
{
    const QPointF point =
        m_window.mapFromScene(target.resolve(scene())) * m_window.devicePixelRatio();
    return screenshot().pixel(qFloor(point.x()), qFloor(point.y()));
}

bool Stage::matchesFullRepaint()
{
    const QImage partial = screenshot();
    return partial == scene().render(m_window.rotation());
}

} // namespace tactus::test
