#pragma once

#include <tactus/core/export.h>

#include <QImage>
#include <QList>
#include <QString>

namespace tactus {

/// The contents of a receipt or ticket, as rows from top to bottom. It is a plain value that does
/// not depend on any printer.
///
/// Text is never interpreted as printer commands, whatever characters it has. Long text wraps, and
/// a line feed starts a new line. A row with nothing to show is left out.
class TACTUS_EXPORT Receipt {
public:
    struct Row {
        enum Style {
            Title,
            Note,
            Banner,
            Number,
            Heading,
            Line,
            Strong,
            Detail,
            StrongDetail,
            Rule,
            QrCode,
            Picture,
        };

        Style style = Line;
        QString text = {};
        QString amount = {};
        QImage picture = {};

        bool operator==(const Row &) const = default;
    };

    /// Adds large, centred text, such as the shop's name.
    Receipt &title(const QString &text) { return add({Row::Title, text}); }
    /// Adds centred text in the ordinary size.
    Receipt &note(const QString &text) { return add({Row::Note, text}); }
    /// Adds bold text in a box, for something that must not be missed.
    Receipt &banner(const QString &text) { return add({Row::Banner, text}); }
    /// Adds text that is large enough to read across a counter, such as an order number.
    Receipt &number(const QString &text) { return add({Row::Number, text}); }
    /// Adds bold, centred text.
    Receipt &heading(const QString &text) { return add({Row::Heading, text}); }

    /// Adds a line with text at its start and an amount at its end. If the text wraps, the later
    /// lines are indented.
    Receipt &line(const QString &text, const QString &amount = {});
    /// Adds a larger, bold line, such as the total.
    Receipt &strong(const QString &text, const QString &amount = {});
    /// Adds a smaller, indented line, such as an option of the item above.
    Receipt &detail(const QString &text, const QString &amount = {});
    /// Adds a detail in bold, for one that must stand out, such as "No onion".
    Receipt &strongDetail(const QString &text, const QString &amount = {});

    Receipt &rule() { return add({Row::Rule}); }
    /// Adds a QR code. If the text is too long for a code that fits the paper, it is printed as a
    /// note instead.
    Receipt &qrCode(const QString &text) { return add({Row::QrCode, text}); }
    /// Adds a centred picture, such as a signature, with one dot for each pixel. One that is wider
    /// than the paper, or over twice that long, is scaled down. Grey becomes black or white.
    Receipt &picture(const QImage &image) { return add({.style = Row::Picture, .picture = image}); }
    Receipt &add(const Row &row);

    /// Sets the reading direction. On a right-to-left receipt, text starts on the right and amounts
    /// are on the left.
    Receipt &setDirection(Qt::LayoutDirection direction);
    /// Enlarges all text, for a kitchen ticket that is read from a distance.
    Receipt &setLarge(bool isLarge = true);

    const QList<Row> &rows() const { return m_rows; }
    Qt::LayoutDirection direction() const { return m_direction; }
    bool isLarge() const { return m_isLarge; }

    /// Returns this receipt with a banner at the top that says `word`. A Printer does this to every
    /// job that it repeats.
    Receipt markedAsCopy(const QString &word = QStringLiteral("COPY")) const;

    bool operator==(const Receipt &) const = default;

private:
    QList<Row> m_rows;
    Qt::LayoutDirection m_direction = Qt::LeftToRight;
    bool m_isLarge = false;
};

} // namespace tactus
