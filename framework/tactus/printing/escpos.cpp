#include <tactus/printing/escpos.h>

#include <tactus/printing/receipt_canvas.h>

namespace tactus::escpos {
namespace {

constexpr char kEsc = 0x1b;
constexpr char kGs = 0x1d;
constexpr char kDle = 0x10;
constexpr char kEot = 0x04;
constexpr char kEnq = 0x05;
constexpr char kDc4 = 0x14;
/// A cut is counted as this many rows of paper, to cover the feed from the print head to the blade
/// and the cut itself.
constexpr int kCutRows = 240;

QByteArray bytesOf(std::initializer_list<int> values)
{
    QByteArray bytes;
    for (const int value : values)
        bytes.append(char(value));
    return bytes;
}

/// A printer obeys real-time commands even in the middle of picture data. This breaks up any bytes
/// that look like one, by adding a single black dot.
void breakUpRealTimeCommands(QByteArray &dots)
{
    for (qsizetype at = dots.indexOf(kDle); at >= 0; at = dots.indexOf(kDle, at + 1)) {
        const char next = at + 1 < dots.size() ? dots.at(at + 1) : kEot;
        if (next == kEot || next == kEnq || next == kDc4)
            dots[at] = kDle | 0x08;
    }
}

} // namespace

Commands rasterJob(const Receipt &receipt, const PrinterModel &model)
{
    return Commands{start(model)} << picture(drawReceipt(receipt, model.dots)) << finish(model);
}

QByteArray join(const Commands &commands)
{
    QByteArray bytes;
    for (const Command &command : commands)
        bytes += command.bytes;
    return bytes;
}

Command start(const PrinterModel &model)
{
    QByteArray bytes = bytesOf({kEsc, '@', kEsc, 'a', 1});
    if (model.dotsPerInch)
        bytes += bytesOf({kGs, 'P', *model.dotsPerInch, *model.dotsPerInch});
    return {bytes};
}

Commands picture(const QImage &image, bool isDoubleSize)
{
    const int rowBytes = (image.width() + 7) / 8;
    const int maxRows = std::clamp(kMaxStripBytes / std::max(rowBytes, 1), 1, 255);
    const int scale = isDoubleSize ? 2 : 1;
    const auto rowAt = [&](int y) {
        return QByteArrayView(reinterpret_cast<const char *>(image.constScanLine(y)), rowBytes);
    };
    const auto isBlank = [&](int y) { return rowAt(y).count('\0') == rowBytes; };

    Commands commands;
    for (int y = 0; y < image.height();) {
        const int top = y;
        while (y < image.height() && isBlank(y))
            ++y;
        commands << feed((y - top) * scale);

        QByteArray dots;
        int rows = 0;
        for (; y < image.height() && rows < maxRows && !isBlank(y); ++y, ++rows)
            dots.append(rowAt(y));
        if (rows > 0) {
            breakUpRealTimeCommands(dots);
            const int size = isDoubleSize ? 3 : 0;
            commands.append(
                {bytesOf({kGs, 'v', '0', size, rowBytes % 256, rowBytes / 256, rows, 0}) + dots,
                 rows * scale});
        }
    }
    return commands;
}

Commands feed(int rows)
{
    Commands commands;
    while (rows > 0) {
        // A row count that equals DLE could combine with a status query that follows it, so such a
        // feed is split in two.
        const int step = rows == kDle ? rows / 2 : std::min(rows, 255);
        commands.append({bytesOf({kEsc, 'J', step}), step});
        rows -= step;
    }
    return commands;
}

Command finish(const PrinterModel &model)
{
    return {model.hasCutter ? bytesOf({kGs, 'V', 'B', 0}) : bytesOf({kEsc, 'd', 4}), kCutRows};
}

QByteArray padding()
{
    constexpr int kStripHeaderBytes = 8;
    return {kMaxStripBytes + kStripHeaderBytes, '\0'};
}

QByteArray drawerPulse(int pin, bool isRealTime)
{
    const int connector = pin == 2 ? 0 : 1;
    // Both pulses last 100 ms. The ordinary one then rests for 500 ms.
    return isRealTime ? bytesOf({kDle, kDc4, 1, connector, 1})
                      : bytesOf({kEsc, 'p', connector, 50, 250});
}

} // namespace tactus::escpos
