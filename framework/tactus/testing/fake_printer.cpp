#include <tactus/testing/fake_printer.h>

#include <tactus/testing/printer_device.h>

#include <QAbstractEventDispatcher>
#include <QThreadPool>

namespace tactus::test {
namespace {

/// Processes events until none are left. Data that is written to loopback or to a pseudo-terminal
/// can be read at once, so nothing is still in transit afterwards.
void exchangeBytes()
{
    // There is a limit because a test's own timers may keep the event loop busy for ever.
    constexpr int kMostRounds = 1'000;
    QThreadPool::globalInstance()->waitForDone();
    int idleRounds = 0;
    for (int round = 0; round < kMostRounds && idleRounds < 2; ++round) {
        const bool didWork =
            QAbstractEventDispatcher::instance()->processEvents(QEventLoop::AllEvents);
        idleRounds = didWork ? 0 : idleRounds + 1;
    }
}

/// Iterates over the black dots of a picture, row by row from the top left.
class InkCursor {
public:
    explicit InkCursor(const QImage &picture)
        : m_bits(picture.constBits()),
          m_width(picture.width()),
          m_height(picture.height()),
          m_stride(picture.bytesPerLine())
    {
        advance();
    }

    bool isAtEnd() const { return y >= m_height; }

    void advance()
    {
        for (++x; y < m_height; ++y, x = 0) {
            for (const uchar *row = m_bits + y * m_stride; x < m_width; ++x) {
                if (row[x / 8] == 0)
                    x |= 7;
                else if (row[x / 8] & 0x80 >> x % 8)
                    return;
            }
        }
    }

    int x = -1;
    int y = 0;

private:
    const uchar *m_bits;
    int m_width;
    int m_height;
    qsizetype m_stride;
};

} // namespace

void runPrinters(VirtualClock &clock, Duration span)
{
    // The steps are short, so that a byte which the kernel delivers one step late cannot cause a
    // timeout.
    constexpr Duration kLongestStep = 50ms;
    const Duration end = clock.now() + span;
    for (;;) {
        exchangeBytes();
        const Duration now = clock.now();
        const std::optional<Duration> due = clock.nextDeadline();
        if (now >= end && (!due || *due > now))
            return;
        const Duration next = due ? std::min({*due, now + kLongestStep, end}) : end;
        clock.advance(std::max(next - now, Duration()));
    }
}

bool PrintedTicket::shows(const QImage &expected) const
{
    InkCursor wanted(expected);
    InkCursor printed(picture);
    const int right = printed.x - wanted.x;
    const int down = printed.y - wanted.y;
    while (!wanted.isAtEnd() && !printed.isAtEnd()) {
        const int x = printed.x;
        const int y = printed.y;
        if (x != wanted.x + right || y != wanted.y + down)
            return false;
        wanted.advance();
        printed.advance();
        // The encoder adds a dot to break up bytes that look like a real-time command. Such a dot
        // comes straight after an expected one, and is skipped.
        const bool isExtra = printed.x != wanted.x + right || printed.y != wanted.y + down;
        if (isExtra && printed.x == x + 1 && printed.y == y)
            printed.advance();
    }
    return wanted.isAtEnd() && printed.isAtEnd();
}

FakePrinter::FakePrinter(VirtualClock &clock, const FakePrinterOptions &options)
    : m_device(std::make_unique<detail::PrinterDevice>(clock, options))
{
}

FakePrinter::~FakePrinter() = default;

PrinterSettings FakePrinter::settings() const
{
    return m_device->settings;
}

void FakePrinter::run(Duration span)
{
    runPrinters(m_device->clock, span);
}

void FakePrinter::runOutOfPaper(int afterRows)
{
    m_device->mechanism.runOutOfPaper(afterRows);
    m_device->pump();
}

void FakePrinter::loadPaper()
{
    m_device->mechanism.loadPaper();
    m_device->pump();
}

void FakePrinter::setPaperLow(bool isLow)
{
    m_device->mechanism.isPaperLow = isLow;
}

void FakePrinter::setCoverOpen(bool isOpen)
{
    m_device->mechanism.isCoverOpen = isOpen;
    m_device->pump();
}

void FakePrinter::setError(bool hasError)
{
    m_device->mechanism.hasError = hasError;
    m_device->pump();
}

void FakePrinter::setErrorAfterEachJob(Duration span)
{
    m_device->errorAfterJob = span;
}

void FakePrinter::setHangsUpAfterEachJob(bool hangsUp)
{
    m_device->hangsUpAfterJob = hangsUp;
}

void FakePrinter::setStalled(bool isStalled)
{
    m_device->isStalled = isStalled;
    m_device->pump();
}

void FakePrinter::dropConnection()
{
    m_device->hangUp();
    m_device->pump();
}

void FakePrinter::setPowered(bool isPowered)
{
    m_device->setPowered(isPowered);
}

void FakePrinter::powerCycle()
{
    setPowered(false);
    setPowered(true);
}

QList<PrintedTicket> FakePrinter::tickets() const
{
    return m_device->mechanism.tickets();
}

QList<PrintedTicket> FakePrinter::wholeTickets() const
{
    QList<PrintedTicket> whole = tickets();
    whole.removeIf([](const PrintedTicket &ticket) { return !ticket.isWhole; });
    return whole;
}

int FakePrinter::drawerPulses() const
{
    return m_device->mechanism.drawerPulses;
}

int FakePrinter::misreadBytes() const
{
    return m_device->mechanism.misreadBytes;
}

const QByteArray &FakePrinter::received() const
{
    return m_device->received;
}

} // namespace tactus::test
