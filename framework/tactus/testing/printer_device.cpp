#include <tactus/testing/printer_device.h>

#include <QHash>

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <termios.h>
#include <unistd.h>

namespace tactus::test::detail {
namespace {

constexpr Duration kPrinterTick = 5ms;
constexpr Duration kPrinterStartTime = 2s;

speed_t speedOf(int baud)
{
    const QHash<int, speed_t> speeds{
        {9'600, B9600}, {19'200, B19200}, {38'400, B38400}, {57'600, B57600}, {115'200, B115200}};
    if (!speeds.contains(baud))
        qFatal("A FakePrinter cannot run at %d baud", baud);
    return speeds.value(baud);
}

} // namespace

PrinterDevice::PrinterDevice(VirtualClock &time, const FakePrinterOptions &options)
    : clock(time), mechanism(options), m_options(options)
{
    settings.drawerPin = 2;
    if (isSerial())
        openTerminal();
    else
        listen();
    pump();
}

PrinterDevice::~PrinterDevice()
{
    m_notifier.reset();
    for (const int descriptor : {m_line, m_listener, m_terminal}) {
        if (descriptor >= 0)
            ::close(descriptor);
    }
}

void PrinterDevice::pump(int rows)
{
    if (!isStalled || !m_isOn) {
        do {
            if (mechanism.work(std::exchange(rows, 0)))
                endJob();
        } while (readSome());
        sendReplies();
    }
    const bool isAwake = !isStalled || !m_isOn;
    if (!isAwake || (!mechanism.isMoving() && !m_lineTime))
        m_tick.stop();
    else if (!m_tick.isRunning())
        m_tick.startRepeating(kPrinterTick, kPrinterTick, [this] { tick(); });
    m_notifier->setEnabled(false);
    m_notifier->setSocket(m_line >= 0 ? m_line : m_listener);
    m_notifier->setEnabled(isAwake && !m_lineTime && (m_line < 0 || wantsBytes()));
}

void PrinterDevice::hangUp()
{
    if (isSerial() || m_line < 0)
        return;
    m_notifier->setEnabled(false);
    const linger reset{1, 0};
    ::setsockopt(m_line, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    ::close(std::exchange(m_line, -1));
}

void PrinterDevice::setPowered(bool isPowered)
{
    if (!isPowered) {
        m_isOn = false;
        m_start.stop();
        mechanism.losePower();
        hangUp();
    } else if (!m_isOn) {
        m_start.start(kPrinterStartTime, [this] { m_isOn = true; });
    }
    pump();
}

void PrinterDevice::listen()
{
    m_listener = ::socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    auto *generic = reinterpret_cast<sockaddr *>(&address);
    if (::bind(m_listener, generic, size) != 0 || ::listen(m_listener, SOMAXCONN) != 0
        || ::getsockname(m_listener, generic, &size) != 0) {
        qFatal("A FakePrinter cannot listen: %s", qPrintable(qt_error_string()));
    }
    settings.host = "127.0.0.1";
    settings.port = ntohs(address.sin_port);
    watch();
}

void PrinterDevice::openTerminal()
{
    constexpr int kFlags = O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC;
    m_line = ::posix_openpt(kFlags);
    if (m_line < 0 || ::unlockpt(m_line) != 0)
        qFatal("A FakePrinter has no terminal: %s", qPrintable(qt_error_string()));
    settings.device = QString::fromLocal8Bit(::ptsname(m_line));
    settings.baud = m_options.baud;
    settings.flowControl = PrinterSettings::FlowControl::XonXoff;
    // We keep the client's end open too, so that the terminal and its settings survive between
    // connections.
    m_terminal = ::open(::ptsname(m_line), kFlags);
    termios mode = terminalMode();
    ::cfmakeraw(&mode);
    ::tcsetattr(m_terminal, TCSANOW, &mode);
    watch();
}

void PrinterDevice::watch()
{
    m_notifier.emplace(QSocketNotifier::Read);
    QObject::connect(&*m_notifier, &QSocketNotifier::activated, [this] {
        if (isSerial())
            m_lineTime = clock.now();
        pump();
    });
}

termios PrinterDevice::terminalMode() const
{
    termios mode{};
    ::tcgetattr(m_terminal, &mode);
    return mode;
}

bool PrinterDevice::wantsBytes() const
{
    if (mechanism.room() > 0)
        return true;
    const termios mode = terminalMode();
    return isSerial() && !(mode.c_iflag & IXON) && !(mode.c_cflag & CRTSCTS);
}

void PrinterDevice::tick()
{
    m_rowFraction += kPrinterTick * m_options.rowsPerSecond;
    const auto rows = int(m_rowFraction / 1s);
    m_rowFraction %= 1s;
    pump(rows);
}

bool PrinterDevice::readNetwork()
{
    const int on = 1;
    if (m_line < 0) {
        m_line = ::accept4(m_listener, nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (m_line < 0)
            return false;
        ::setsockopt(m_line, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        if (!m_isOn)
            hangUp();
        return true;
    }
    sendReplies();
    if (mechanism.room() <= 0)
        return false;
    QByteArray bytes(mechanism.room(), Qt::Uninitialized);
    const ssize_t count = ::read(m_line, bytes.data(), size_t(bytes.size()));
    const bool isWaiting = count < 0 && errno == EAGAIN;
    // We acknowledge at once, because a delayed ACK would take real time, which the virtual clock
    // does not wait for.
    ::setsockopt(m_line, IPPROTO_TCP, TCP_QUICKACK, &on, sizeof on);
    if (count > 0)
        take(bytes.left(count));
    else if (!isWaiting)
        hangUp();
    return !isWaiting;
}

bool PrinterDevice::readTerminal()
{
    const Duration byteTime = Duration(10s) / m_options.baud;
    const qsizetype due = m_lineTime ? (clock.now() - *m_lineTime) / byteTime : 0;
    if (due == 0)
        return false;
    const qsizetype room = mechanism.room();
    const qsizetype most = !wantsBytes() ? 0 : room > 0 ? std::min(due, room) : due;
    QByteArray bytes(most, Qt::Uninitialized);
    bytes.resize(std::max<qsizetype>(::read(m_line, bytes.data(), size_t(most)), 0));
    if (bytes.isEmpty()) {
        m_lineTime.reset();
        return false;
    }
    m_lineTime = m_lineTime.value_or(Duration()) + bytes.size() * byteTime;
    const termios mode = terminalMode();
    if (m_isOn && (room <= 0 || ::cfgetospeed(&mode) != speedOf(m_options.baud)))
        mechanism.misreadBytes += int(bytes.size());
    else if (m_isOn)
        take(bytes);
    return true;
}

void PrinterDevice::take(const QByteArray &bytes)
{
    received += bytes;
    mechanism.receive(bytes);
}

void PrinterDevice::sendReplies()
{
    const QByteArray replies = mechanism.takeReplies();
    if (replies.isEmpty() || m_line < 0)
        return;
    [[maybe_unused]] const ssize_t count = isSerial()
        ? ::write(m_line, replies.constData(), size_t(replies.size()))
        : ::send(m_line, replies.constData(), size_t(replies.size()), MSG_NOSIGNAL);
}

void PrinterDevice::endJob()
{
    if (hangsUpAfterJob)
        hangUp();
    if (errorAfterJob > Duration()) {
        mechanism.hasError = true;
        m_recovery.start(errorAfterJob, [this] {
            mechanism.hasError = false;
            pump();
        });
    }
    mechanism.work(0);
}

} // namespace tactus::test::detail
