#include <tactus/testing/stage.h>

#include <tactus/core/feed_hub.h>
#include <tactus/scene/scene_private.h>
#include <tactus/testing/diagnosis.h>
#include <tactus/widgets/image.h>

#include <QFocusEvent>
#include <QPixmap>
#include <QRegularExpression>
#include <QScreen>
#include <QTest>

namespace tactus::test {
namespace {

std::shared_ptr<VirtualClock> borrowClock(Window &window, Caller caller)
{
    auto *clock = dynamic_cast<VirtualClock *>(&window.clock());
    if (!clock)
        fail("A stage needs a window that was made with a VirtualClock.", caller);
    return {std::shared_ptr<void>(), clock};
}

} // namespace

Stage::Stage(QSize size, Duration startTime)
    : Stage(std::make_shared<VirtualClock>(startTime), size)
{
}

Stage::Stage(Stage &first, QSize size) : Stage(first.m_clock, size) { }

Stage::Stage(std::shared_ptr<VirtualClock> clock, QSize size)
    : m_clock(std::move(clock)),
      m_ownWindow(std::make_unique<Window>(m_clock.get())),
      m_window(*m_ownWindow)
{
    m_window.resize(size);
    setDotsPerInch(96);
    open();
}

Stage::Stage(Window &window, Caller caller) : m_clock(borrowClock(window, caller)), m_window(window)
{
    open();
}

Stage::~Stage() = default;

void Stage::open()
{
    if (QTest::currentTestFunction())
        QTest::failOnWarning(QRegularExpression(".?"));
    m_window.setFlag(Qt::FramelessWindowHint);
    m_window.setVisible(true);
    QCoreApplication::processEvents();
    if (!waitUntil([this] { return m_window.isExposed(); }))
        fail("The window does not show. Use the platform \"offscreen\".");
    QCoreApplication::processEvents();
}

void Stage::reportFingerDown(Caller pressedAt)
{
    if (m_allowsFingersDown || hasFailed() || std::uncaught_exceptions() > 0)
        return;
    reportFailure("The finger that was pressed here is still down at the end of the test. Lift "
                  "it, or call allowFingersDown().",
                  pressedAt);
}

void Stage::failAsWrongType(const std::type_info &type, const Node &node, Caller caller)
{
    fail(describe(node) + " is no " + typeName(type) + '.', caller);
}

void Stage::setDotsPerInch(qreal dpi)
{
    m_window.setPanelSize(QSizeF(m_window.size()) * m_window.devicePixelRatio() * 25.4 / dpi);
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
    // Timestamps have 32 bits, as they do in X11 and libinput.
    event.setTimestamp(quint32(m_clock->now() / 1ms));
    if (m_liveWindow)
        QCoreApplication::sendEvent(&m_window, &event);
    if (m_liveWindow)
        m_window.renderNow();
}

void Stage::renderWindows()
{
    // We use QPointers because painting one window may close another.
    QVarLengthArray<QPointer<Window>, 2> windows;
    for (QWindow *window : QGuiApplication::allWindows())
        windows.append(qobject_cast<Window *>(window));
    for (const QPointer<Window> &window : windows) {
        if (window && &window->clock() == m_clock.get())
            window->renderNow();
    }
}

void Stage::advance(Duration span)
{
    const Duration end = m_clock->now() + span;
    renderWindows();
    do {
        const Duration next = std::min(end, m_clock->nextDeadline().value_or(end));
        m_clock->advance(std::max(next - m_clock->now(), Duration()));
        renderWindows();
    } while (m_clock->now() < end);
}

bool Stage::settle(Duration limit)
{
    const Duration end = m_clock->now() + limit;
    FeedHub::instance().deliverNow();
    renderWindows();
    while (m_clock->isAnimating() && m_clock->now() < end)
        advance(*m_clock->nextDeadline() - m_clock->now());
    return !m_clock->isAnimating();
}

bool Stage::waitUntil(const std::function<bool()> &condition, Duration limit)
{
    // While the clock stands still, a window paints only one frame by itself, so we render
    // explicitly. The same goes for the delivery of feeds.
    const auto holdsNow = [&] {
        FeedHub::instance().deliverNow();
        renderWindows();
        return condition();
    };
    const bool holds = QTest::qWaitFor(holdsNow, int(limit / 1ms));
    renderWindows();
    return holds;
}

QImage Stage::screenshot()
{
    FeedHub::instance().deliverNow();
    Image::waitForPictures(scene());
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

} // namespace tactus::test
