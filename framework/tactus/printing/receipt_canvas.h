#pragma once

#include <tactus/core/export.h>
#include <tactus/printing/receipt.h>

#include <QImage>

namespace tactus {

class TextLayout;
enum class TextAlign : quint8;

/// Draws `receipt` for paper that is `dots` wide, and returns a Format_Mono image in which 1 is
/// black. Call it only on the GUI thread.
TACTUS_EXPORT QImage drawReceipt(const Receipt &receipt, int dots);

/// Draws the rows of a receipt one below another, on a strip that grows as needed. All sizes are in
/// dots.
class TACTUS_EXPORT ReceiptCanvas {
public:
    /// Takes the direction and text size from `receipt`, but draws none of its rows. `dots` is the
    /// width, and must be a multiple of 8.
    ReceiptCanvas(const Receipt &receipt, int dots);

    void draw(const Receipt::Row &row);
    void gap(int height);

    /// Returns what has been drawn, as a Format_Mono image in which 1 is black.
    QImage image() const;

private:
    struct Pen {
        int size;
        bool isBold = false;
        int indent = 0;
    };

    void line(const Receipt::Row &row, Pen pen);
    void centred(const QString &text, Pen pen);
    void boxed(const QString &text, Pen pen);
    void rule();
    void qrCode(const QString &text);
    void picture(const QImage &image);

    TextLayout layOut(const QString &text, Pen pen, qreal width, TextAlign align) const;
    QImage blank(int height) const;
    void append(const QImage &band);

    int m_width;
    int m_textSize;
    Qt::LayoutDirection m_direction;
    QByteArray m_rows;
};

} // namespace tactus
