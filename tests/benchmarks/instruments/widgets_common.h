// What the widgets of the Qt Widgets peer share: quick text, and a cached background.
#pragma once

#include "panel_harness.h"

#include <QGlyphRun>
#include <QPaintEvent>
#include <QWidget>

namespace bench {

inline QFont inter(int pixelSize, bool isSemiBold = false)
{
    return fontFor({0, 0, 0, pixelSize, isSemiBold, Text::Left, 0});
}

// The baseline that centres Inter's capitals on `middle`.
inline qreal baselineFor(qreal middle, int pixelSize)
{
    return std::round(middle + 0.727 * pixelSize / 2);
}

// Draws words for a cached picture. `anchor` is 0 if `at` is their left end, and 1 if their right.
inline void drawWords(QPainter &painter, QPointF at, qreal anchor, const QString &words,
                      int pixelSize)
{
    painter.setFont(inter(pixelSize));
    painter.setPen(QColor(kSlate));
    const qreal width = QFontMetricsF(painter.font()).horizontalAdvance(words);
    painter.drawText(QPointF(at.x() - anchor * width, baselineFor(at.y(), pixelSize)), words);
}

// A short text that changes often. It is put together from cached glyphs and kerned advances,
// because a QStaticText would have to lay out each new number.
class QuickText {
public:
    QuickText(int pixelSize, bool isSemiBold, const QString &alphabet = "0123456789.")
        : m_pixelSize(pixelSize)
    {
        const QFont font = inter(pixelSize, isSemiBold);
        const QFontMetricsF metrics(font);
        m_run.setRawFont(QRawFont::fromFont(font));
        for (const QChar letter : alphabet) {
            Letter &known = m_letters[letter.unicode() % kSlots];
            known.glyph = m_run.rawFont().glyphIndexesForString(letter).front();
            known.advance = metrics.horizontalAdvance(letter);
            for (const QChar next : alphabet) {
                known.kerning[next.unicode() % kSlots] =
                    metrics.horizontalAdvance(QString(letter) + next) - known.advance
                    - metrics.horizontalAdvance(next);
            }
        }
    }

    void set(const QString &text)
    {
        m_count = int(text.size());
        m_width = 0;
        for (int i = 0; i < m_count; ++i) {
            const Letter &letter = m_letters[text[i].unicode() % kSlots];
            m_glyphs[i] = letter.glyph;
            m_places[i] = {m_width, 0};
            m_width += letter.advance
                + (i + 1 < m_count ? letter.kerning[text[i + 1].unicode() % kSlots] : 0);
        }
    }

    void moveTo(qreal left, qreal baseline) { m_origin = {left, baseline}; }
    qreal width() const { return m_width; }

    QRect ink() const
    {
        const qreal height = 0.78 * m_pixelSize;
        return QRectF(m_origin.x(), m_origin.y() - height, m_width, height + 1).toAlignedRect();
    }

    void draw(QPainter &painter)
    {
        m_run.setRawData(m_glyphs.data(), m_places.data(), m_count);
        painter.drawGlyphRun(m_origin, m_run);
    }

private:
    static constexpr int kSlots = 32; // The letters of an alphabet differ in their low five bits.

    struct Letter {
        quint32 glyph;
        qreal advance;
        std::array<qreal, kSlots> kerning;
    };

    std::array<Letter, kSlots> m_letters{};
    std::array<quint32, 8> m_glyphs{};
    std::array<QPointF, 8> m_places;
    QGlyphRun m_run;
    QPointF m_origin;
    qreal m_width = 0;
    int m_count = 0, m_pixelSize;
};

// A widget that paints over a cached picture of everything in it that does not change.
class CachedWidget : public QWidget {
protected:
    CachedWidget(QWidget *parent, Rect area) : QWidget(parent), m_background(area.w, area.h)
    {
        setGeometry(toQt(area));
        setAttribute(Qt::WA_OpaquePaintEvent);
        m_background.fill(QColor(kBackground));
    }

    void restore(QPainter &painter, const QRegion &region) const
    {
        for (const QRect &part : region)
            painter.drawPixmap(part.topLeft(), m_background, part);
    }

    QPixmap m_background;
};

} // namespace bench
