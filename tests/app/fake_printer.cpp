#include "fake_printer.h"

#include <QTcpSocket>
#include <QtEndian>

namespace kiosk::test {
namespace {

/// Less than was asked for once the client has gone.
QByteArray take(QTcpSocket &client, qsizetype count)
{
    while (client.bytesAvailable() < count && client.waitForReadyRead(60'000)) { }
    return client.read(count);
}

QImage pictureOf(const QByteArray &dots, int rowBytes)
{
    QImage picture = QImage(reinterpret_cast<const uchar *>(dots.data()), rowBytes * 8,
                            int(dots.size() / rowBytes), rowBytes, QImage::Format_Mono)
                         .copy();
    picture.setColorTable({qRgb(255, 255, 255), qRgb(0, 0, 0)});
    return picture;
}

} // namespace

FakePrinter::FakePrinter()
{
    m_server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_server, &QObject::deleteLater);
    QObject::connect(m_server, &QTcpServer::newConnection, m_server, [this] {
        const std::unique_ptr<QTcpSocket> client(m_server->nextPendingConnection());
        serve(*client);
    });
    m_thread.start();
    const auto listen = [this] {
        m_server->listen(QHostAddress::LocalHost);
        m_port = m_server->serverPort();
    };
    QMetaObject::invokeMethod(m_server, listen, Qt::BlockingQueuedConnection);
}

FakePrinter::~FakePrinter()
{
    m_thread.quit();
    m_thread.wait();
}

QByteArray FakePrinter::settings() const
{
    return "[printer]\ndrawer = 'pin 2'\naddress = '127.0.0.1:" + QByteArray::number(m_port)
        + "'\n";
}

FakePrinter::State FakePrinter::state() const
{
    const auto serveWaitingClients = [this] {
        while (m_server->waitForNewConnection(0)) { }
    };
    QMetaObject::invokeMethod(m_server, serveWaitingClients, Qt::BlockingQueuedConnection);
    const QMutexLocker lock(&m_mutex);
    return m_state;
}

void FakePrinter::serve(QTcpSocket &client)
{
    QByteArray dots;
    int rowBytes = 1;
    bool hasPrinted = false;
    for (QByteArray command; !(command = take(client, 2)).isEmpty();) {
        const QMutexLocker lock(&m_mutex);
        if (m_state.hangsUpAtOnce || (hasPrinted && m_state.hangsUpAfterJobs))
            return;
        if (command == "\x10\x04") {
            const quint8 reply = take(client, 1) == "\x04" ? m_state.paper : m_state.offlineCause;
            if (m_state.answers && !(hasPrinted && m_state.isSilentAfterJobs))
                client.putChar(char(reply));
        } else if (command == "\x1dv") {
            if (std::exchange(m_state.hangsUpInNextJob, false))
                return;
            const QByteArray head = take(client, 6).leftJustified(6, 0);
            rowBytes = qFromLittleEndian<quint16>(head.data() + 2);
            dots += take(client, qsizetype{rowBytes} * qFromLittleEndian<quint16>(head.data() + 4));
        } else if (command == "\x1dV" && take(client, 2).size() == 2) {
            hasPrinted = true;
            if (std::exchange(m_state.runsOutInNextJob, false))
                m_state.paper = 0x72;
            else
                m_state.tickets << pictureOf(std::exchange(dots, {}), rowBytes);
        } else if (command == "\x1bp" && take(client, 3).size() == 3) {
            ++m_state.pulses;
        } else if (command == "\x10\x14" && take(client, 3).size() == 3) {
            ++m_state.realTimePulses;
        } else if (command != "\x1b@") {
            m_state.unknownBytes += 2;
        }
    }
}

} // namespace kiosk::test
