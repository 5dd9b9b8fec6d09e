#include <tactus/testing/printer_mechanism.h>

#include <tactus/paint/surface.h>
#include <tactus/paint/text/text_layout.h>

#include <QStringDecoder>

namespace tactus::test::detail {
namespace {

constexpr int kCellWidth = 12;
constexpr int kCellHeight = 24;
constexpr int kLineSpacing = 30;
constexpr int kRowsForACut = 160;

struct CommandShape {
    QByteArrayView start;
    int length;
};

constexpr CommandShape kCommandShapes[] = {
    {"\x10\x04", 3}, {"\x10\x14", 5}, {"\033@", 2}, {"\033E", 3},  {"\033J", 3},
    {"\033R", 3},    {"\033a", 3},    {"\033d", 3}, {"\033p", 5},  {"\033t", 3},
    {"\034.", 2},    {"\035!", 3},    {"\035I", 3}, {"\035P", 4},  {"\035VA", 4},
    {"\035VB", 4},   {"\035V", 3},    {"\035r", 3}, {"\035v0", 8},
};

void setDot(QByteArray &row, int x)
{
    if (x >= 0 && x < row.size() * 8)
        row[x / 8] |= char(0x80 >> x % 8);
}

/// Returns the image of one character in the printer's font, in Format_RGB32.
const QImage &cellOf(QChar character, bool isBold)
{
    static QHash<QPair<QChar, bool>, QImage> cells;
    QImage &cell = cells[{character, isBold}];
    if (cell.isNull()) {
        const TextLayout text(character, Font({.size = 20, .weight = isBold ? 700 : 450}),
                              {.lineHeight = 1.2});
        cell = QImage(std::max(kCellWidth, qCeil(text.size().width())), kCellHeight,
                      QImage::Format_RGB32);
        cell.fill(Qt::white);
        {
            Surface surface(cell);
            text.draw(surface, {(cell.width() - text.size().width()) / 2, 0}, 1, 0xff000000);
        }
        cell =
            cell.scaled(kCellWidth, kCellHeight, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return cell;
}

} // namespace

void PrinterMechanism::receive(const QByteArray &bytes)
{
    m_buffer += bytes;
    for (const char byte : bytes) {
        if (m_realTimeCommand.isEmpty() && byte != 0x10)
            continue;
        m_realTimeCommand += byte;
        if (m_realTimeCommand.size() == 1)
            continue;
        const char kind = m_realTimeCommand.at(1);
        if (m_realTimeCommand.size() < (kind == 0x04 ? 3 : kind == 0x14 ? 5 : 2))
            continue;
        if (kind == 0x04 && byte >= 1 && byte <= 4
            && m_options.replies != FakePrinterOptions::NoReplies) {
            m_replies += char(status(byte));
        } else if (kind == 0x14 && m_realTimeCommand.at(2) == 1) {
            ++drawerPulses;
        }
        m_realTimeCommand.clear();
    }
}

quint8 PrinterMechanism::status(int which) const
{
    int bits = 0x12;
    if (which == 1)
        bits |= isOnline() ? 0 : 0x08;
    else if (which == 2)
        bits |= (isCoverOpen ? 0x04 : 0) | (isOutOfPaper() ? 0x20 : 0) | (hasError ? 0x40 : 0);
    else if (which == 3)
        bits |= hasError ? 0x08 : 0;
    else
        bits |= (isPaperLow ? 0x0c : 0) | (isOutOfPaper() ? 0x60 : 0);
    return quint8(bits);
}

bool PrinterMechanism::work(int rows)
{
    while (isOnline()) {
        if (!isMoving()) {
            if (!parseNext())
                break;
        } else if (rows-- == 0) {
            break;
        } else if (!m_rowsToFeed.isEmpty()) {
            feedRow();
        } else if (--m_cutCountdown == 0) {
            const bool wasTicket = m_hasInk;
            tearOff(true);
            if (wasTicket)
                return true;
        }
    }
    return false;
}

/// Executes the next command in the buffer. It returns false if the buffer does not hold a complete
/// one.
bool PrinterMechanism::parseNext()
{
    const auto take = [this](qsizetype count) {
        QByteArray bytes = m_buffer.left(count);
        m_buffer.remove(0, count);
        return bytes;
    };
    if (m_picture.rowsLeft > 0) {
        if (m_buffer.size() < m_picture.rowBytes)
            return false;
        --m_picture.rowsLeft;
        printPictureRow(take(m_picture.rowBytes));
        return true;
    }
    qsizetype zeros = 0;
    while (zeros < m_buffer.size() && m_buffer.at(zeros) == 0)
        ++zeros;
    m_buffer.remove(0, zeros);
    if (m_buffer.isEmpty())
        return false;
    for (const auto &[start, length] : kCommandShapes) {
        if (!start.startsWith(
                QByteArrayView(m_buffer).first(std::min(start.size(), m_buffer.size()))))
            continue;
        if (m_buffer.size() < length)
            return false;
        execute(take(length));
        return true;
    }
    const char byte = take(1).front();
    if (byte == '\n')
        printLine();
    else if (quint8(byte) < 0x20 || byte == 0x7f)
        ++misreadBytes;
    else
        addCharacter(byte);
    return true;
}

void PrinterMechanism::execute(const QByteArray &command)
{
    const auto at = [&](int index) { return int(quint8(command.at(index))); };
    const bool repliesInTurn = m_options.replies == FakePrinterOptions::AllReplies;
    if (command.startsWith("\033@")) {
        m_modes = {};
        m_line.clear();
        // A new job is starting, so anything printed and not yet cut belongs to an abandoned one.
        m_isTorn = m_hasInk;
    } else if (command.startsWith("\033E")) {
        m_modes.isBold = (at(2) & 1) != 0;
    } else if (command.startsWith("\033J")) {
        // Epson's printers feed in half dots until they are told their resolution.
        const bool isEpson = repliesInTurn && m_options.model.startsWith("TM-");
        feed(isEpson && !m_modes.feedsInDots ? at(2) / 2 : at(2));
    } else if (command.startsWith("\033a")) {
        m_modes.alignment = at(2) % '0';
    } else if (command.startsWith("\033d")) {
        feed(at(2) * kLineSpacing);
        m_cutCountdown = 1; // We assume that someone tears the ticket off.
    } else if (command.startsWith("\033p")) {
        drawerPulses += at(3) > 0 ? 1 : 0;
    } else if (command.startsWith("\033t")) {
        m_modes.codePage = at(2);
    } else if (command.startsWith("\035!")) {
        m_modes.width = (at(2) >> 4 & 7) + 1;
        m_modes.height = (at(2) & 7) + 1;
    } else if (command == "\035IC" && repliesInTurn) {
        m_replies += '_' + m_options.model.toLatin1() + '\0';
    } else if (command.startsWith("\035P")) {
        m_modes.feedsInDots = at(3) == (m_options.dots == 512 ? 180 : 203);
    } else if (command.startsWith("\035V")) {
        m_cutCountdown = kRowsForACut;
    } else if (command.startsWith("\035r") && repliesInTurn) {
        m_replies += char(isPaperLow ? 0x03 : 0x00);
    } else if (command.startsWith("\035v0")) {
        const int rowBytes = at(4) + 256 * at(5);
        if (!m_line.isEmpty() || rowBytes > 256)
            misreadBytes += int(command.size());
        else if (rowBytes > 0)
            m_picture = {rowBytes, at(6) + 256 * at(7), 1 + (at(3) & 1), 1 + (at(3) >> 1 & 1)};
    }
}

void PrinterMechanism::addCharacter(char byte)
{
    int width = m_modes.width;
    for (const Character &character : std::as_const(m_line))
        width += character.modes.width;
    if (width * kCellWidth > m_options.dots)
        printLine();
    QChar value = QLatin1Char(byte);
    if (quint8(byte) >= 0x80) {
        QStringDecoder decoder(m_modes.codePage == 16 ? "windows-1252" : "IBM437");
        if (decoder.isValid())
            value = QString(decoder(QByteArrayView(&byte, 1))).front();
    }
    m_line.append({value, m_modes});
}

void PrinterMechanism::printLine()
{
    const QList<Character> line = std::exchange(m_line, {});
    int width = 0;
    int height = 0;
    for (const Character &character : line) {
        width += character.modes.width * kCellWidth;
        height = std::max(height, character.modes.height * kCellHeight);
    }
    QList<QByteArray> rows(std::max(height, kLineSpacing), QByteArray(m_options.dots / 8, 0));
    int left = leftEdge(width);
    for (const auto &[value, modes] : line) {
        m_pieceText += value;
        const QImage &cell = cellOf(value, modes.isBold);
        const int cellWidth = kCellWidth * modes.width;
        const int cellHeight = kCellHeight * modes.height;
        for (int y = 0; y < cellHeight && !value.isSpace(); ++y) {
            const auto *pixels = reinterpret_cast<const QRgb *>(cell.scanLine(y / modes.height));
            for (int x = 0; x < cellWidth; ++x) {
                if ((pixels[x / modes.width] & 0xff) < 150)
                    setDot(rows[height - cellHeight + y], left + x);
            }
        }
        left += cellWidth;
    }
    m_pieceText += u'\n';
    m_rowsToFeed += rows;
}

void PrinterMechanism::printPictureRow(const QByteArray &dots)
{
    const int scale = m_picture.xScale;
    const int left = leftEdge(int(dots.size()) * 8 * scale);
    QByteArray row(m_options.dots / 8, 0);
    if (scale == 1 && left % 8 == 0) {
        row = (row.left(left / 8) + dots).leftJustified(row.size(), 0, true);
    } else {
        for (int x = 0; x < dots.size() * 8 * scale; ++x) {
            if (dots.at(x / scale / 8) & 0x80 >> x / scale % 8)
                setDot(row, left + x);
        }
    }
    m_rowsToFeed += QList<QByteArray>(m_picture.yScale, row);
}

void PrinterMechanism::feed(int rows)
{
    m_rowsToFeed += QList<QByteArray>(rows, QByteArray(m_options.dots / 8, 0));
}

int PrinterMechanism::leftEdge(int width) const
{
    return std::max(m_options.dots - width, 0) * std::min(m_modes.alignment, 2) / 2;
}

void PrinterMechanism::feedRow()
{
    const QByteArray row = m_rowsToFeed.takeFirst();
    m_piece += row;
    m_hasInk = m_hasInk || row.count('\0') != row.size();
    if (m_paperRows)
        runOutOfPaper(*m_paperRows - 1);
}

void PrinterMechanism::runOutOfPaper(int afterRows)
{
    m_paperRows = afterRows;
    if (isOutOfPaper() && m_hasInk)
        tearOff(false);
}

void PrinterMechanism::losePower()
{
    m_buffer.clear();
    m_realTimeCommand.clear();
    m_replies.clear();
    m_modes = {};
    m_picture = {};
    m_line.clear();
    m_rowsToFeed.clear();
    m_cutCountdown = 0;
    m_isTorn = m_hasInk;
}

PrintedTicket PrinterMechanism::pieceInPrinter() const
{
    const int rowBytes = m_options.dots / 8;
    QImage picture = QImage(reinterpret_cast<const uchar *>(m_piece.constData()), m_options.dots,
                            int(m_piece.size() / rowBytes), rowBytes, QImage::Format_Mono)
                         .copy();
    picture.setColorTable({qRgb(255, 255, 255), qRgb(0, 0, 0)});
    return {picture, m_pieceText};
}

void PrinterMechanism::tearOff(bool isCut)
{
    if (m_hasInk) {
        m_tickets.append(pieceInPrinter());
        m_tickets.last().isWhole = isCut && !m_isTorn;
    }
    m_piece.clear();
    m_pieceText.clear();
    m_hasInk = false;
    // If the paper ran out, the rest of this ticket prints on the next roll, and is not whole
    // either.
    m_isTorn = !isCut;
}

QList<PrintedTicket> PrinterMechanism::tickets() const
{
    return m_hasInk ? m_tickets + QList{pieceInPrinter()} : m_tickets;
}

} // namespace tactus::test::detail
