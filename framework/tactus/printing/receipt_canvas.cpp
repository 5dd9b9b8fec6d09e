#include <tactus/printing/receipt_canvas.h>

#include <tactus/paint/surface.h>
#include <tactus/paint/text/text_layout.h>
#include <tactus/printing/receipt_parts.h>

#include <QPainter>

namespace tactus {
namespace {

constexpr QRgb kInk = 0xff000000;
constexpr int kMargin = 4;
constexpr int kStroke = 2;
constexpr int kRuleGap = 8;
constexpr qreal kUnbounded = std::numeric_limits<qreal>::infinity();

/// Returns the extra room needed above and below a line for marks that reach outside it, as Arabic
/// ones do.
int overhangOf(const TextLayout &text)
{
    const QRectF ink = text.inkBounds();
    return qCeil(std::max({0.0, -ink.top(), ink.bottom() - text.size().height()}));
}

void drawText(QImage &band, const TextLayout &text, qreal x, int y)
{
    Surface surface(band);
    text.draw(surface, QPointF(qRound(x), y), 1, kInk);
}

/// Returns the Unicode mark, if one is needed, that makes a wrapped `line` keep the direction of
/// the whole `text`.
QString directionMark(const QString &text, const QString &line)
{
    if (text.isRightToLeft() == line.isRightToLeft())
        return {};
    return text.isRightToLeft() ? QStringLiteral("\u200f") : QStringLiteral("\u200e");
}

} // namespace

QImage drawReceipt(const Receipt &receipt, int dots)
{
    ReceiptCanvas canvas(receipt, dots);
    canvas.gap(kRuleGap);
    for (const Receipt::Row &row : receipt.rows())
        canvas.draw(row);
    canvas.gap(2 * kRuleGap);
    return canvas.image();
}

ReceiptCanvas::ReceiptCanvas(const Receipt &receipt, int dots)
    : m_width(std::max(dots / 8, 1) * 8),
      m_textSize((dots < 500 ? 22 : 26) + (receipt.isLarge() ? 6 : 0)),
      m_direction(receipt.direction())
{
}

void ReceiptCanvas::draw(const Receipt::Row &row)
{
    const int size = m_textSize;
    switch (row.style) {
    case Receipt::Row::Title:
        return centred(row.text, {size * 3 / 2, true});
    case Receipt::Row::Note:
        return centred(row.text, {size});
    case Receipt::Row::Banner:
        return boxed(row.text, {size * 5 / 4, true});
    case Receipt::Row::Number:
        return centred(row.text, {size * 4, true});
    case Receipt::Row::Heading:
        return centred(row.text, {size * 5 / 4, true});
    case Receipt::Row::Line:
        return line(row, {size});
    case Receipt::Row::Strong:
        return line(row, {size * 5 / 4, true});
    case Receipt::Row::Detail:
        return line(row, {size * 7 / 8, false, size});
    case Receipt::Row::StrongDetail:
        return line(row, {size * 7 / 8, true, size});
    case Receipt::Row::Rule:
        return rule();
    case Receipt::Row::QrCode:
        return qrCode(row.text);
    case Receipt::Row::Picture:
        return picture(row.picture);
    }
}

TextLayout ReceiptCanvas::layOut(const QString &text, Pen pen, qreal width, TextAlign align) const
{
    const Font font({.size = qreal(pen.size), .weight = pen.isBold ? 700 : 400});
    return {
        text, font, {.maxWidth = width, .maxLines = 0, .align = align, .direction = m_direction}};
}

void ReceiptCanvas::line(const Receipt::Row &row, Pen pen)
{
    const int room = m_width - 2 * kMargin - pen.indent;
    const TextLayout amount =
        layOut(detail::withoutControls(row.amount), pen, room * 0.65, TextAlign::End);
    const qreal textRoom = room - (row.amount.isEmpty() ? 0 : amount.size().width() + pen.size);
    const int hang = std::min(pen.size * 7 / 4, int(textRoom / 4));

    const QString text = detail::withoutControls(row.text);
    const auto layOutLine = [&](const QString &part) {
        return layOut(directionMark(text, part) + part, pen, kUnbounded, TextAlign::Start);
    };
    const auto fits = [&](const QString &part, bool isFirst) {
        return layOutLine(part).size().width() <= textRoom - (isFirst ? 0 : hang);
    };
    bool isFirst = true;
    for (const QString &part : detail::wrapLines(text, fits)) {
        const TextLayout head = layOutLine(part);
        const TextLayout &tail = isFirst ? amount : head;
        const int top = std::max(overhangOf(head), overhangOf(tail));
        QImage band = blank(qCeil(std::max(head.size().height(), tail.size().height())) + 2 * top);
        const auto drawFrom = [&](const TextLayout &layout, qreal start) {
            const qreal mirrored = m_width - start - layout.size().width();
            drawText(band, layout, m_direction == Qt::RightToLeft ? mirrored : start, top);
        };
        drawFrom(head, kMargin + pen.indent + (isFirst ? 0 : hang));
        if (std::exchange(isFirst, false))
            drawFrom(amount, m_width - kMargin - amount.size().width());
        append(band);
    }
}

void ReceiptCanvas::centred(const QString &text, Pen pen)
{
    const TextLayout layout =
        layOut(detail::withoutControls(text), pen, m_width - 4 * kMargin, TextAlign::Center);
    QImage band = blank(qCeil(layout.size().height()) + 2 * overhangOf(layout));
    drawText(band, layout, (m_width - layout.size().width()) / 2, overhangOf(layout));
    append(band);
}

void ReceiptCanvas::boxed(const QString &text, Pen pen)
{
    const qsizetype start = m_rows.size();
    rule();
    centred(text, pen);
    gap(kStroke);
    rule();
    const int rowBytes = m_width / 8;
    const qsizetype inset = qsizetype{kRuleGap} * rowBytes;
    for (qsizetype row = start + inset; row < m_rows.size() - inset; row += rowBytes) {
        m_rows[row] |= char(0xc0);
        m_rows[row + rowBytes - 1] |= 0x03;
    }
}

void ReceiptCanvas::rule()
{
    gap(kRuleGap);
    m_rows.append(qsizetype{kStroke} * m_width / 8, char(0xff));
    gap(kRuleGap);
}

void ReceiptCanvas::gap(int height)
{
    m_rows.append(qsizetype{height} * m_width / 8, 0);
}

void ReceiptCanvas::qrCode(const QString &text)
{
    const QImage modules = detail::qrModules(text, m_width);
    if (modules.isNull())
        return centred(text, {m_textSize});
    const int moduleDots = detail::qrModuleDots(modules.width(), m_width);
    const int side = modules.width() * moduleDots;
    const int quietZone = kQrQuietModules * moduleDots;
    QImage band = blank(side + 2 * quietZone);
    QPainter(&band).drawImage((m_width - side) / 2, quietZone, modules.scaled(side, side));
    append(band);
}

void ReceiptCanvas::picture(const QImage &image)
{
    if (image.isNull())
        return;
    const QSize room = image.size().boundedTo({m_width, 2 * m_width});
    const QImage fitted = image.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QImage band = blank(fitted.height());
    QPainter(&band).drawImage(fitted.rect().translated((m_width - fitted.width()) / 2, 0), fitted);
    append(band);
}

QImage ReceiptCanvas::blank(int height) const
{
    QImage band(m_width, height, QImage::Format_RGB32);
    band.fill(Qt::white);
    return band;
}

void ReceiptCanvas::append(const QImage &band)
{
    // The threshold is lighter than mid-grey, so that thin strokes still print.
    constexpr int kLightestInk = 150;
    const int rowBytes = m_width / 8;
    gap(band.height());
    char *out = m_rows.end() - qsizetype{rowBytes} * band.height();
    for (int y = 0; y < band.height(); ++y) {
        const auto *pixel = reinterpret_cast<const QRgb *>(band.constScanLine(y));
        for (int byte = 0; byte < rowBytes; ++byte) {
            int bits = 0;
            for (int bit = 0; bit < 8; ++bit, ++pixel)
                bits = bits << 1 | int(*pixel != 0xffffffff && qGray(*pixel) <= kLightestInk);
            *out++ = char(bits);
        }
    }
}

QImage ReceiptCanvas::image() const
{
    const int rowBytes = m_width / 8;
    QImage image = QImage(reinterpret_cast<const uchar *>(m_rows.constData()), m_width,
                          int(m_rows.size() / rowBytes), rowBytes, QImage::Format_Mono)
                       .copy();
    image.setColorTable({qRgb(255, 255, 255), kInk});
    return image;
}

} // namespace tactus
