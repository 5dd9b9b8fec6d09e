#pragma once

#include <QImage>
#include <QMutex>
#include <QTcpServer>
#include <QThread>

namespace kiosk::test {

/// An ESC/POS printer on loopback, with a thread of its own. It serves one client at a time.
class FakePrinter {
public:
    struct State {
        quint8 paper = 0x12; ///< Its reply to DLE EOT 4.
        quint8 offlineCause = 0x12; ///< To DLE EOT 2.
        bool answers = true;
        bool hangsUpAtOnce = false;
        bool hangsUpInNextJob = false;
        bool hangsUpAfterJobs = false;
        bool runsOutInNextJob = false;
        bool isSilentAfterJobs = false;

        QList<QImage> tickets; ///< Those that reached their cut.
        int pulses = 0;
        int realTimePulses = 0;
        int unknownBytes = 0;
    };

    FakePrinter();
    ~FakePrinter();

    /// For shop.toml.
    QByteArray settings() const;
    /// Once all that clients have sent and closed has been read.
    State state() const;

    template <typename Value>
    void set(Value State::*member, std::type_identity_t<Value> value)
    {
        const QMutexLocker lock(&m_mutex);
        m_state.*member = value;
    }

private:
    void serve(QTcpSocket &client);

    mutable QMutex m_mutex;
    State m_state;
    QThread m_thread;
    QTcpServer *m_server = new QTcpServer; // Deleted on its thread.
    quint16 m_port = 0;
};

} // namespace kiosk::test
