// This header is part of FakePrinter's implementation, and not of the public API.
#pragma once

#include <tactus/core/timer.h>
#include <tactus/testing/printer_mechanism.h>

#include <QSocketNotifier>

struct termios;

namespace tactus::test::detail {

/// Connects a PrinterMechanism to a socket or a pseudo-terminal, and drives it from the clock.
class PrinterDevice {
public:
    PrinterDevice(VirtualClock &time, const FakePrinterOptions &options);
    ~PrinterDevice();
    Q_DISABLE_COPY_MOVE(PrinterDevice)

    /// Reads, prints and replies as far as is possible now, feeding at most `rows` rows of paper.
    /// It then sets up the timer and the notifier that will call it again.
    void pump(int rows = 0);
    void hangUp();
    void setPowered(bool isPowered);

    VirtualClock &clock;
    PrinterMechanism mechanism;
    PrinterSettings settings;
    QByteArray received;
    Duration errorAfterJob{};
    bool hangsUpAfterJob = false;
    bool isStalled = false;

private:
    bool isSerial() const { return m_options.connection == FakePrinterOptions::Serial; }

    void listen();
    void openTerminal();
    void watch();
    termios terminalMode() const;
    bool wantsBytes() const;
    void tick();

    /// Reads from the connection, and returns whether anything happened.
    bool readSome() { return isSerial() ? readTerminal() : readNetwork(); }

    bool readNetwork();
    bool readTerminal();
    void take(const QByteArray &bytes);

    /// Sends the mechanism's pending replies. They are lost if there is no connection.
    void sendReplies();
    void endJob();

    FakePrinterOptions m_options;
    bool m_isOn = true;
    int m_listener = -1;
    int m_terminal = -1;
    int m_line = -1; ///< The client's socket, or our end of the pseudo-terminal.
    std::optional<QSocketNotifier> m_notifier;
    /// The time at which the next byte started to cross the serial line. It is not set while the
    /// line is idle.
    std::optional<Duration> m_lineTime;
    Duration m_rowFraction{};
    TimeScope m_time{&clock};
    Timer m_tick{m_time};
    Timer m_start{m_time};
    Timer m_recovery{m_time};
};

} // namespace tactus::test::detail
