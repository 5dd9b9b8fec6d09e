#pragma once

#include <tactus/core/clock.h>
#include <tactus/core/export.h>
#include <tactus/printing/printer_settings.h>

#include <QImage>

#include <memory>

namespace tactus::test {

namespace detail {
class PrinterDevice;
}

/// Advances `clock` by `span` in small steps, and lets all Printers and FakePrinters exchange their
/// data at each step. It also waits for pictures that are being saved. It never sleeps.
TACTUS_EXPORT void runPrinters(VirtualClock &clock, Duration span);

/// A piece of paper that came out of a FakePrinter.
struct TACTUS_EXPORT PrintedTicket {
    /// The printed image, as wide as the paper. It is in Format_Mono, and 1 is black.
    QImage picture;
    /// The text that was sent in text mode, with a line feed after each line. It is empty in raster
    /// mode.
    QString text;
    /// True if the ticket was printed completely and cut. It is false if the paper or the power ran
    /// out, the job was abandoned, or the cut is still to come.
    bool isWhole = false;

    /// Returns whether the ticket has exactly the black dots of `expected`, an image from
    /// drawReceipt(). It ignores white margins, and the extra dots that keep picture data from
    /// looking like a command.
    bool shows(const QImage &expected) const;
};

struct FakePrinterOptions {
    enum Connection { Network, Serial };
    enum Replies {
        /// It answers like an Epson printer: `DLE EOT` at once, and `GS r` and `GS I` after the
        /// data before them.
        AllReplies,
        RealTimeOnly, ///< It answers only `DLE EOT`, as some clones do.
        NoReplies,
    };

    Connection connection = Network; ///< Network is loopback TCP, and Serial is a pseudo-terminal.
    Replies replies = AllReplies;
    QString model = QStringLiteral("TM-T20III"); ///< The name that it answers to `GS I`.
    int dots = 576; ///< The paper's width in dots. Anything wider is cut off.
    int bufferBytes = 20'000;
    int rowsPerSecond = 1'600; ///< The default is 200 mm a second.
    int baud = 38'400;
};

/// A simulated ESC/POS printer for tests. It runs on a virtual clock, and has the limits of a real
/// printer.
///
/// It serves one connection at a time, and an unfinished command carries over to the next
/// connection. When its buffer is full it stops reading, so status queries wait behind unprinted
/// data. On a serial line bytes take time to arrive. They are lost if the speed is wrong, or if the
/// buffer is full and there is no flow control.
class TACTUS_EXPORT FakePrinter {
public:
    /// `clock` must outlive the FakePrinter.
    explicit FakePrinter(VirtualClock &clock, const FakePrinterOptions &options = {});
    ~FakePrinter();
    Q_DISABLE_COPY_MOVE(FakePrinter)

    /// Returns settings that connect a Printer to this fake, with a drawer on pin 2 and no model
    /// name.
    PrinterSettings settings() const;
    /// Advances the clock by `span`, by calling runPrinters().
    void run(Duration span);

    /// Makes the paper run out after `afterRows` more rows of dots. There are 8 rows to a
    /// millimetre.
    void runOutOfPaper(int afterRows = 0);
    /// Loads new paper. Printing resumes from where it stopped.
    void loadPaper();
    void setPaperLow(bool isLow);
    void setCoverOpen(bool isOpen);
    /// Sets or clears an error that stops printing, such as a jammed cutter.
    void setError(bool hasError);
    /// Makes the printer report an error for `span` after each cut. Pass zero to turn this off.
    void setErrorAfterEachJob(Duration span);
    void setHangsUpAfterEachJob(bool hangsUp);
    /// Freezes or unfreezes the printer. While it is stalled it reads, prints and answers nothing,
    /// but loses no data.
    void setStalled(bool isStalled);
    /// Resets the network connection. Data that is already in the buffer still prints.
    void dropConnection();
    /// Switches the printer off or on. Switching off loses the buffer and the connection, and
    /// starting up takes 2 seconds.
    void setPowered(bool isPowered);
    void powerCycle();

    /// Returns every piece of paper that has something printed on it, oldest first.
    QList<PrintedTicket> tickets() const;
    QList<PrintedTicket> wholeTickets() const;
    /// Returns how many times the drawer has been opened.
    int drawerPulses() const;
    /// Returns how many bytes were lost or made no sense, as when picture data is read as commands.
    int misreadBytes() const;
    /// Returns every byte that the printer has read.
    const QByteArray &received() const;

private:
    std::unique_ptr<detail::PrinterDevice> m_device;
};

} // namespace tactus::test
