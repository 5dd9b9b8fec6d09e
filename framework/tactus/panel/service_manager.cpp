#include <tactus/panel/service_manager.h>

#include <QCoreApplication>

#include <csignal>
#include <sys/eventfd.h>

#include <tactus_systemd.h>
#if TACTUS_SYSTEMD
#include <systemd/sd-daemon.h>
#endif

namespace tactus {
namespace {

#if TACTUS_SYSTEMD
void notifySystemd(const QByteArray &state)
{
    sd_notify(0, state.constData());
}

std::chrono::microseconds watchdogTime()
{
    uint64_t time = 0;
    return std::chrono::microseconds(sd_watchdog_enabled(0, &time) > 0 ? time : 0);
}
#else
void notifySystemd(const QByteArray &) { }

std::chrono::microseconds watchdogTime()
{
    return {};
}
#endif

/// Returns the eventfd through which the signal handler wakes the event loop. Writing to it is one
/// of the few things that are safe in a signal handler.
int stopEvent()
{
    static const int descriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return descriptor;
}

void handleStopSignals(void (*handler)(int))
{
    struct sigaction action { };
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    for (const int signal : {SIGTERM, SIGINT})
        sigaction(signal, &action, nullptr);
}

} // namespace

void ServiceManager::prepareLogging()
{
    if (!qEnvironmentVariableIsSet("JOURNAL_STREAM"))
        return;
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    qSetMessagePattern("%{if-debug}<7>%{endif}%{if-info}<6>%{endif}%{if-warning}<4>%{endif}"
                       "%{if-critical}<3>%{endif}%{if-fatal}<2>%{endif}"
                       "%{if-category}%{category}: %{endif}%{message}");
}

ServiceManager::ServiceManager()
{
    m_stopRequest.setSocket(stopEvent());
    m_stopRequest.setEnabled(true);
    // The eventfd is never read, so a signal that arrives early also ends an event loop that starts
    // later.
    QObject::connect(&m_stopRequest, &QSocketNotifier::activated, [] { QCoreApplication::exit(); });
    handleStopSignals([](int) { eventfd_write(stopEvent(), 1); });
    QObject::connect(&m_heartbeat, &QTimer::timeout, [] { notifySystemd("WATCHDOG=1"); });
}

ServiceManager::~ServiceManager()
{
    handleStopSignals(SIG_DFL);
}

void ServiceManager::reportReady(const QString &status)
{
    notifySystemd("READY=1\nSTATUS=" + status.simplified().toUtf8());
    if (const auto time = watchdogTime(); time.count() > 0)
        m_heartbeat.start(std::chrono::ceil<std::chrono::milliseconds>(time / 3));
}

void ServiceManager::reportStopping()
{
    notifySystemd("STOPPING=1");
}

} // namespace tactus
