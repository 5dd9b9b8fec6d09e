#include <tactus/printing/printer_link.h>

#include <tactus/core/timer.h>

#include <QFileInfo>
#include <QNetworkProxy>
#include <QTcpSocket>
#ifdef TACTUS_HAS_SERIAL_PORTS
#include <QSerialPort>
#endif

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

namespace tactus::detail {
namespace {

bool kernelHasOutput(qintptr descriptor)
{
    int bytes = 0;
    return ::ioctl(int(descriptor), TIOCOUTQ, &bytes) == 0 && bytes > 0;
}

class NetworkLink final : public PrinterLink {
public:
    explicit NetworkLink(const PrinterSettings &settings)
        : PrinterLink(QStringLiteral("%1:%2").arg(settings.host).arg(settings.port))
    {
        QObject::connect(&m_socket, &QTcpSocket::connected, [this] {
            m_socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
            notify();
        });
        QObject::connect(&m_socket, &QTcpSocket::readyRead, [this] { notify(); });
        QObject::connect(&m_socket, &QTcpSocket::errorOccurred, [this] {
            const bool hungUp = m_socket.error() == QAbstractSocket::RemoteHostClosedError;
            fail(hungUp ? "the printer closed the connection" : m_socket.errorString());
        });
        m_socket.setProxy(QNetworkProxy::NoProxy);
        m_socket.connectToHost(settings.host, settings.port);
    }

    ~NetworkLink() override
    {
        // We reset the connection, because after an ordinary close the kernel keeps trying to send,
        // and the drawer could open minutes later.
        if (isOpen() && !isDrained()) {
            const linger reset{1, 0};
            ::setsockopt(int(m_socket.socketDescriptor()), SOL_SOCKET, SO_LINGER, &reset,
                         sizeof reset);
        }
        m_socket.abort();
    }

    bool isOpen() const override { return m_socket.state() == QAbstractSocket::ConnectedState; }

    void write(const QByteArray &bytes) override
    {
        if (isOpen())
            m_socket.write(bytes);
    }

    QByteArray read() override
    {
        return m_socket.bytesAvailable() > 0 ? m_socket.readAll() : QByteArray();
    }

    bool isDrained() const override
    {
        return isOpen() && m_socket.bytesToWrite() == 0
            && !kernelHasOutput(m_socket.socketDescriptor());
    }

private:
    QTcpSocket m_socket;
};

#ifdef TACTUS_HAS_SERIAL_PORTS

int baudOf(const termios &mode)
{
    constexpr std::pair<speed_t, int> kSpeeds[] = {
        {B1200, 1'200},   {B2400, 2'400},   {B4800, 4'800},     {B19200, 19'200},
        {B38400, 38'400}, {B57600, 57'600}, {B115200, 115'200}, {B230400, 230'400},
    };
    for (const auto &[speed, baud] : kSpeeds) {
        if (::cfgetospeed(&mode) == speed)
            return baud;
    }
    return 9'600;
}

QSerialPort::FlowControl flowControlOf(const PrinterSettings &settings, const termios &mode)
{
    using enum PrinterSettings::FlowControl;
    const auto present = mode.c_cflag & CRTSCTS ? Hardware : mode.c_iflag & IXON ? XonXoff : None;
    switch (settings.flowControl.value_or(present)) {
    case XonXoff:
        return QSerialPort::SoftwareControl;
    case Hardware:
        return QSerialPort::HardwareControl;
    default:
        return QSerialPort::NoFlowControl;
    }
}

class SerialLink final : public PrinterLink {
public:
    /// `mode` is the port's current configuration, which supplies whatever `settings` leaves out.
    SerialLink(const PrinterSettings &settings, const termios &mode) : PrinterLink(settings.device)
    {
        m_port.setPortName(QFileInfo(settings.device).absoluteFilePath());
        m_port.setBaudRate(settings.baud.value_or(baudOf(mode)));
        m_port.setFlowControl(flowControlOf(settings, mode));
        QObject::connect(&m_port, &QSerialPort::readyRead, [this] { notify(); });
        QObject::connect(&m_port, &QSerialPort::errorOccurred, [this] {
            if (m_port.error() != QSerialPort::NoError)
                fail(m_port.errorString());
        });
        if (m_port.open(QIODevice::ReadWrite)) {
            m_port.clear(QSerialPort::Input);
            // Qt sets IXANY, which lets any incoming byte resume output after an XOFF. A status
            // reply would then resume it too early, so we clear the flag.
            if (termios set{}; ::tcgetattr(m_port.handle(), &set) == 0 && (set.c_iflag & IXANY)) {
                set.c_iflag &= ~tcflag_t{IXANY};
                ::tcsetattr(m_port.handle(), TCSANOW, &set);
            }
        }
    }

    ~SerialLink() override
    {
        m_port.disconnect();
        // We discard unsent bytes, because closing the port would otherwise block on a printer that
        // has stopped reading.
        if (m_port.isOpen())
            m_port.clear(QSerialPort::Output);
    }

    std::optional<int> baud() const override { return m_port.baudRate(); }
    void write(const QByteArray &bytes) override { m_port.write(bytes); }
    QByteArray read() override { return m_port.isOpen() ? m_port.readAll() : QByteArray(); }

    bool isDrained() const override
    {
        return m_port.bytesToWrite() == 0 && !kernelHasOutput(m_port.handle());
    }

private:
    QSerialPort m_port;
};

#else

class SerialLink final : public PrinterLink {
public:
    SerialLink(const PrinterSettings &settings, const termios &) : PrinterLink(settings.device)
    {
        fail("this Tactus was built without Qt Serial Port");
    }

    void write(const QByteArray &) override { }
    QByteArray read() override { return {}; }
    bool isDrained() const override { return false; }
};

#endif

/// A link to a USB printer, or to a file or pipe that stands in for one.
class DeviceLink final : public PrinterLink {
public:
    /// Takes ownership of `descriptor`. If it is negative, opening failed and `openError` is the
    /// errno.
    DeviceLink(const QString &path, int descriptor, int openError, Clock &clock)
        : PrinterLink(path), m_descriptor(descriptor), m_time(&clock)
    {
        if (descriptor < 0) {
            fail(qt_error_string(openError));
            return;
        }
        struct stat facts = {};
        m_canAnswer = ::fstat(descriptor, &facts) == 0 && S_ISCHR(facts.st_mode);
        // A USB printer's descriptor is always readable, even when it has no data. A socket
        // notifier would spin, so we poll on a timer.
        m_poll.startRepeating(kPollInterval, kPollInterval, [this] {
            writeSome();
            readSome();
        });
    }

    ~DeviceLink() override
    {
        if (m_descriptor >= 0)
            ::close(m_descriptor);
    }

    bool canAnswer() const override { return m_canAnswer; }

    void write(const QByteArray &bytes) override
    {
        m_output += bytes;
        writeSome();
    }

    QByteArray read() override { return std::exchange(m_input, {}); }

    // We also wait until the device is writable again, because closing a USB printer's file drops a
    // write that is still in progress.
    bool isDrained() const override
    {
        pollfd request{m_descriptor, POLLOUT, 0};
        return m_output.isEmpty() && ::poll(&request, 1, 0) > 0;
    }

private:
    static constexpr Duration kPollInterval = 5ms;

    void writeSome()
    {
        if (m_output.isEmpty() || !error().isEmpty())
            return;
        const ssize_t count = ::write(m_descriptor, m_output.constData(), size_t(m_output.size()));
        if (count >= 0)
            m_output.remove(0, count);
        else if (errno != EAGAIN && errno != EINTR)
            fail(qt_error_string(errno));
    }

    /// Read errors are ignored, because a printer that cannot send anything returns one on every
    /// read.
    void readSome()
    {
        char bytes[256];
        const ssize_t count = m_canAnswer ? ::read(m_descriptor, bytes, sizeof bytes) : 0;
        if (count > 0) {
            m_input.append(bytes, count);
            notify();
        }
    }

    int m_descriptor;
    bool m_canAnswer = false;
    QByteArray m_output;
    QByteArray m_input;
    TimeScope m_time;
    Timer m_poll{m_time};
};

std::unique_ptr<PrinterLink> openDevice(const PrinterSettings &settings, Clock &clock)
{
    const int descriptor = ::open(QFile::encodeName(settings.device).constData(),
                                  O_RDWR | O_APPEND | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    const int openError = errno;
    termios mode{};
    if (descriptor < 0 || ::tcgetattr(descriptor, &mode) != 0)
        return std::make_unique<DeviceLink>(settings.device, descriptor, openError, clock);
    // We close our descriptor only after the serial port has been opened, because closing a port's
    // last descriptor drops its DTR line.
    auto link = std::make_unique<SerialLink>(settings, mode);
    ::close(descriptor);
    return link;
}

} // namespace

std::unique_ptr<PrinterLink> PrinterLink::open(const PrinterSettings &settings, Clock &clock,
                                               std::function<void()> onChange)
{
    std::unique_ptr<PrinterLink> link = settings.host.isEmpty()
        ? openDevice(settings, clock)
        : std::make_unique<NetworkLink>(settings);
    link->m_onChange = std::move(onChange);
    return link;
}

void PrinterLink::notify() const
{
    if (m_onChange)
        m_onChange();
}

void PrinterLink::fail(const QString &cause)
{
    if (m_error.isEmpty())
        m_error = m_name + ": " + cause;
    notify();
}

} // namespace tactus::detail
