#include <tactus/kiosk/libinput_keeper.h>

#include <tactus/kiosk/kiosk_log.h>
#include <tactus/kiosk/panel_platform.h>

#include <QGenericPluginFactory>

namespace tactus {

std::unique_ptr<LibinputKeeper> LibinputKeeper::createIfNeeded()
{
    const QString platform = QGuiApplication::platformName();
    const bool isOurs = (platform == u"linuxfb" || platform == u"eglfs")
        && qEnvironmentVariableIntValue("QT_QPA_FB_DISABLE_INPUT") != 0;
    const auto makeHandler = [] { return QGenericPluginFactory::create("libinput", {}); };
    return isOurs ? std::make_unique<LibinputKeeper>(makeHandler) : nullptr;
}

LibinputKeeper::LibinputKeeper(Factory makeHandler) : m_makeHandler(std::move(makeHandler))
{
    m_restart.setSingleShot(true);
    connect(&m_restart, &QTimer::timeout, this, &LibinputKeeper::restart);
    qGuiApp->installEventFilter(this);
    start();
}

bool LibinputKeeper::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::TouchCancel)
        m_restart.start(0);
    return false;
}

void LibinputKeeper::restart()
{
    m_handler.reset();
    // The new handler will report no release of what is down now, on any device.
    cancelAllInput();
    start();
    qCInfo(logKiosk, "input restarted after a cancelled touch");
}

void LibinputKeeper::start()
{
    m_handler.reset(m_makeHandler());
    if (!m_handler)
        qCCritical(logKiosk, "There is no input: this Qt lacks libinput. Set input = \"evdev\".");
}

} // namespace tactus
