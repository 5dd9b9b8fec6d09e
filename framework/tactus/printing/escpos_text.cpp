// This file prints receipts in the printer's own font. A receipt's text only ever produces
// printable bytes of the code page, so no text can be mistaken for a command.
#include <tactus/printing/escpos.h>

#include <tactus/printing/receipt_canvas.h>
#include <tactus/printing/receipt_parts.h>

namespace tactus::escpos {
namespace {

// Each code page lists its characters from byte 0x80 upwards. A space stands for a character that
// receipts do not need.
constexpr QStringView kCodePage437 = u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥ ƒáíóúñÑªº¿ ¬½¼¡«»"
                                     u"                                                "
                                     u" ß    µ          ±    ÷ ° ·  ²";
constexpr QStringView kWindows1252 = u"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ ¡¢£¤¥¦§¨©ª«¬ ®¯"
                                     u"°±²³´µ¶·¸¹º»¼½¾¿ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞß"
                                     u"àáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ";
static_assert(kCodePage437.size() == 126 && kWindows1252.size() == 128);

/// These replacements are used for signs that the code page lacks. None of them changes the meaning
/// of the text.
constexpr std::pair<QStringView, const char *> kSubstitutes[] = {
    {u"€", "EUR"},  {u"×", "x"},   {u"‐‑–—−", "-"}, {u"‘’‚", "'"},
    {u"“”„", "\""}, {u"…", "..."}, {u"•", "*"},
};

constexpr int kCharacterRows = 24;
constexpr int kLineGapRows = 6;

struct TextStyle {
    int width = 1;
    int height = 1;
    bool isBold = false;

    bool operator==(const TextStyle &) const = default;
};

QByteArray styleBytes(TextStyle style)
{
    const char bytes[] = {0x1d, '!', char((style.width - 1) << 4 | (style.height - 1)),
                          0x1b, 'E', char(style.isBold)};
    return {bytes, sizeof bytes};
}

class TextWriter {
public:
    TextWriter(const Receipt &receipt, const PrinterModel &model)
        : m_receipt(receipt),
          m_model(model),
          m_codePage(model.windows1252 ? kWindows1252 : kCodePage437)
    {
    }

    Commands job()
    {
        Command opening = start(m_model);
        // These commands turn Kanji mode off, select the US character set so that $ does not print
        // as a yen sign, and select the code page.
        opening.bytes += QByteArray("\x1c.\x1bR\0\x1bt", 7) + char(m_model.windows1252.value_or(0));
        // The usual code page number equals DLE, so a status query must not come straight after it.
        // The style commands keep the two apart.
        opening.bytes += styleBytes(m_style);
        m_commands = {opening};
        for (const Receipt::Row &row : m_receipt.rows())
            write(row);
        return m_commands << finish(m_model);
    }

private:
    void write(const Receipt::Row &row)
    {
        if (row.style == Receipt::Row::QrCode)
            return writeQrCode(row.text);
        const std::optional<QString> text = printable(row.text);
        const std::optional<QString> amount = printable(row.amount);
        if (!text || !amount || row.style == Receipt::Row::Picture
            || m_receipt.direction() == Qt::RightToLeft)
            return writePicture(row);

        const int height = m_receipt.isLarge() ? 2 : 1;
        switch (row.style) {
        case Receipt::Row::Title:
            return writeCentred(*text, {text->size() * 2 <= m_model.columns ? 2 : 1, 2, true});
        case Receipt::Row::Banner:
            writeRule(u'=');
            writeCentred(*text, {1, 2, true});
            return writeRule(u'=');
        case Receipt::Row::Number:
            return writeCentred(*text, {4, 4, true});
        case Receipt::Row::Heading:
            return writeCentred(*text, {1, height, true});
        case Receipt::Row::Line:
            return writeColumns(*text, *amount, {1, height}, 0);
        case Receipt::Row::Strong:
            return writeColumns(*text, *amount, {1, 2, true}, 0);
        case Receipt::Row::Detail:
        case Receipt::Row::StrongDetail:
            return writeColumns(*text, *amount,
                                {1, height, row.style == Receipt::Row::StrongDetail}, 2);
        case Receipt::Row::Rule:
            return writeRule(u'-');
        default:
            return writeCentred(*text, {1, height});
        }
    }

    /// Converts `text` to characters that the code page has. It returns std::nullopt if a character
    /// has no replacement.
    std::optional<QString> printable(const QString &text) const
    {
        QString result;
        for (const QChar character :
             detail::withoutControls(text).normalized(QString::NormalizationForm_C)) {
            if (character.unicode() < 0x80 || m_codePage.contains(character)) {
                result += character;
            } else if (character.isSpace()) {
                result += QChar::Nbsp;
            } else if (character.category() != QChar::Other_Format) {
                const auto *substitute =
                    std::find_if(std::begin(kSubstitutes), std::end(kSubstitutes),
                                 [&](const auto &each) { return each.first.contains(character); });
                if (substitute == std::end(kSubstitutes))
                    return std::nullopt;
                result += QLatin1StringView(substitute->second);
            }
        }
        return result;
    }

    void writeCentred(const QString &text, TextStyle style)
    {
        const auto fits = [&](const QString &line, bool) {
            return line.size() * style.width <= m_model.columns;
        };
        for (const QString &line : detail::wrapLines(text, fits))
            writeLine(line, style);
    }

    /// Writes text on the left and an amount on the right. The printer centres every line, so each
    /// is padded to the full width to keep the columns aligned.
    void writeColumns(const QString &text, const QString &amount, TextStyle style, int indent)
    {
        constexpr int kHang = 4;
        const int columns = m_model.columns;
        const QStringList amounts = detail::wrapLines(
            amount, [&](const QString &line, bool) { return line.size() <= columns * 3 / 5; });
        qsizetype amountRoom = 0;
        for (const QString &line : amounts)
            amountRoom = std::max(amountRoom, line.isEmpty() ? 0 : line.size() + 1);
        const QStringList texts = detail::wrapLines(text, [&](const QString &line, bool isFirst) {
            return indent + (isFirst ? 0 : kHang) + line.size() + amountRoom <= columns;
        });
        for (qsizetype at = 0; at < std::max(texts.size(), amounts.size()); ++at) {
            const QString head = QString(indent + (at == 0 ? 0 : kHang), u' ') + texts.value(at);
            const QString tail = amounts.value(at);
            writeLine(head.leftJustified(columns - tail.size()) + tail, style);
        }
    }

    void writeRule(QChar character) { writeLine(QString(m_model.columns, character), {}); }

    void writeLine(const QString &line, TextStyle style)
    {
        QByteArray bytes =
            std::exchange(m_style, style) == style ? QByteArray() : styleBytes(style);
        for (const QChar character : line) {
            const char16_t code = character.unicode();
            if (code >= 0x20 && code < 0x7f)
                bytes += char(code);
            else if (const qsizetype index = m_codePage.indexOf(character); index >= 0)
                bytes += char(0x80 + index);
            else
                bytes += ' ';
        }
        m_commands.append({bytes + '\n', style.height * kCharacterRows + kLineGapRows});
    }

    /// Sends a QR code as a picture, because not every printer can generate one. The picture is
    /// half size and the printer doubles it, so it takes a quarter of the bytes.
    void writeQrCode(const QString &text)
    {
        const QImage modules = detail::qrModules(text, m_model.dots);
        if (modules.isNull())
            return write({Receipt::Row::Note, text});
        const int moduleDots = detail::qrModuleDots(modules.width(), m_model.dots);
        const int side = modules.width() * moduleDots / 2;
        QImage code((side + 7) / 8 * 8, side, QImage::Format_Mono);
        code.fill(0);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x)
                code.setPixel(x, y, modules.pixelIndex(x * 2 / moduleDots, y * 2 / moduleDots));
        }
        const Commands quietZone = feed(kQrQuietModules * moduleDots);
        m_commands << quietZone << picture(code, true) << quietZone;
    }

    void writePicture(const Receipt::Row &row)
    {
        constexpr int kCharacterDots = 12;
        ReceiptCanvas canvas(m_receipt, std::min(m_model.dots, m_model.columns * kCharacterDots));
        canvas.draw(row);
        m_commands << picture(canvas.image());
    }

    const Receipt &m_receipt;
    const PrinterModel &m_model;
    QStringView m_codePage;
    TextStyle m_style;
    Commands m_commands;
};

} // namespace

Commands textJob(const Receipt &receipt, const PrinterModel &model)
{
    return TextWriter(receipt, model).job();
}

} // namespace tactus::escpos
