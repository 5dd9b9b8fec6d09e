// This header is part of FakePrinter's implementation, and not of the public API.
#pragma once

#include <tactus/testing/fake_printer.h>

namespace tactus::test::detail {

/// Simulates a printer's buffer, command parser and paper, following Epson's command reference. It
/// shares no code with the encoder that it tests, and knows nothing of time or connections.
class PrinterMechanism {
public:
    explicit PrinterMechanism(FakePrinterOptions options) : m_options(std::move(options)) { }

    qsizetype room() const { return m_options.bufferBytes - m_buffer.size(); }
    /// Adds `bytes` to the buffer. Real-time commands among them are obeyed at once, even inside
    /// picture data.
    void receive(const QByteArray &bytes);
    /// Processes the buffer for as long as it takes to print `rows` rows. If it cuts a ticket, it
    /// stops early and returns true.
    bool work(int rows);
    /// Returns whether the printer is feeding or cutting, so that it needs only time to make
    /// progress.
    bool isMoving() const { return isOnline() && (!m_rowsToFeed.isEmpty() || m_cutCountdown > 0); }
    QByteArray takeReplies() { return std::exchange(m_replies, {}); }

    void runOutOfPaper(int afterRows);
    void loadPaper() { m_paperRows.reset(); }
    void losePower();

    QList<PrintedTicket> tickets() const;

    bool isPaperLow = false;
    bool isCoverOpen = false;
    bool hasError = false;
    int drawerPulses = 0;
    int misreadBytes = 0;

private:
    /// Holds the print modes that `ESC @` resets.
    struct Modes {
        int alignment = 0;
        int width = 1;
        int height = 1;
        bool isBold = false;
        int codePage = 0;
        bool feedsInDots = false;
    };
    struct Character {
        QChar value;
        Modes modes;
    };
    struct Picture {
        int rowBytes = 0;
        int rowsLeft = 0;
        int xScale = 1;
        int yScale = 1;
    };

    bool isOutOfPaper() const { return m_paperRows == 0; }
    bool isOnline() const { return !isOutOfPaper() && !isCoverOpen && !hasError; }
    quint8 status(int which) const;

    bool parseNext();
    void execute(const QByteArray &command);
    void addCharacter(char byte);
    void printLine();
    void printPictureRow(const QByteArray &dots);
    void feed(int rows);
    int leftEdge(int width) const;

    void feedRow();
    PrintedTicket pieceInPrinter() const;
    void tearOff(bool isCut);

    FakePrinterOptions m_options;
    QByteArray m_buffer;
    QByteArray m_realTimeCommand;
    QByteArray m_replies;

    Modes m_modes;
    Picture m_picture;
    QList<Character> m_line;
    QList<QByteArray> m_rowsToFeed;
    int m_cutCountdown = 0;

    std::optional<int> m_paperRows;
    QByteArray m_piece;
    QString m_pieceText;
    bool m_hasInk = false;
    bool m_isTorn = false;
    QList<PrintedTicket> m_tickets;
};

} // namespace tactus::test::detail
