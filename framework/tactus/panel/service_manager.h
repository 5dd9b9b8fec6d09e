#pragma once

#include <QSocketNotifier>
#include <QTimer>

namespace tactus {

/// Does what systemd expects of a service: it reports readiness, feeds the watchdog and stops
/// cleanly. While it lives, SIGTERM and SIGINT end the event loop with status 0. It is safe to use
/// outside systemd.
class ServiceManager {
public:
    /// Prefixes each log line with its syslog priority, if the output goes to the journal.
    static void prepareLogging();

    /// Returns whether systemd started this process and is waiting to be told that it is ready.
    static bool isService() { return qEnvironmentVariableIsSet("NOTIFY_SOCKET"); }

    ServiceManager();
    ~ServiceManager();
    Q_DISABLE_COPY_MOVE(ServiceManager)

    /// Tells systemd that the program is ready, and starts the watchdog heartbeat, which stops if
    /// the event loop hangs. Call it again to change the status text.
    void reportReady(const QString &status);
    static void reportStopping();

private:
    QSocketNotifier m_stopRequest{QSocketNotifier::Read};
    QTimer m_heartbeat;
};

} // namespace tactus
