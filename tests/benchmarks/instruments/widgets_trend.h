// The trend of the Qt Widgets peer.
#pragma once

#include "widgets_common.h"

#include <QDateTime>

#include <deque>

namespace bench {

// linuxfb's backing store cannot scroll, so QWidget::scroll() would repaint everything. The plot is
// kept in a pixmap instead, as a ring, so that a step moves no pixels within it.
class TrendWidget : public CachedWidget {
public:
    TrendWidget(QWidget *parent, const PanelLayout &layout)
        : CachedWidget(parent, layout.trend()),
          m_layout(layout),
          m_plot(toQt(layout.plot()).translated(-pos())),
          m_ring(m_plot.size()),
          m_reading(15 * layout.zoom, true)
    {
        const int zoom = layout.zoom;
        m_ring.fill(QColor(kWhite));
        QPainter painter(&m_background);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QColor(kBorder));
        painter.setBrush(QColor(kWhite));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), kRadius, kRadius);
        for (int value = 0; value <= kTrendMaximum; value += kValueStep) {
            drawWords(painter, {m_plot.left() - 8.0, m_plot.top() + layout.plotY(value)}, 1,
                      QString::number(value), 15 * zoom);
        }
        const qreal middle = (8 + m_plot.top() - 4) / 2.0;
        painter.fillRect(QRectF(16, std::round(middle) - 2, 18 * zoom, 4), QColor(kAccent));
        drawWords(painter, {22.0 + 18 * zoom, middle}, 0, "Flow", 15 * zoom);
        m_reading.set("0000"); // Tactus keeps this much room for four characters.
        m_readingEnd = {28 + 18 * zoom + painter.fontMetrics().horizontalAdvance("Flow")
                            + m_reading.width(),
                        baselineFor(middle, 15 * zoom)};
    }

    // Each call brings the samples of one column, which are reduced to their lowest and highest.
    void append(std::span<const Plant::Sample> samples)
    {
        m_history.insert(m_history.end(), samples.begin(), samples.end());
        const auto [low, high] = std::ranges::minmax(samples, {}, &Plant::Sample::value);
        const qreal entry = m_layout.plotY(samples.front().value);
        if (!m_columns.empty()) {
            m_columns.back().top = std::min(m_columns.back().top, entry);
            m_columns.back().bottom = std::max(m_columns.back().bottom, entry);
        }
        m_columns.push_back({entry, m_layout.plotY(high.value), m_layout.plotY(low.value)});
        m_newest = samples.front().time / kColumnTime;
        drawNewestColumns();
        update(m_plot);

        const QRect before = m_reading.ink();
        m_reading.set(QString::number(samples.back().value, 'f', 1));
        m_reading.moveTo(m_readingEnd.x() - m_reading.width(), m_readingEnd.y());
        update(before | m_reading.ink());
    }

private:
    struct Column {
        qreal entry, top, bottom;
    };

    static constexpr int kValueStep = 20;

    int timeStep() const { return m_layout.zoom == 1 ? 120 : 300; }

    // Calls `draw` for each place in the ring that holds a part of the `width` columns that end
    // with the one called `last`. Their right edge is at x = 0.
    void drawInRing(QPainter &painter, std::int64_t last, int width, auto draw)
    {
        for (int right = int(last % m_plot.width()) + 1; right - width < m_plot.width();
             right += m_plot.width()) {
            painter.setTransform(QTransform::fromTranslate(right, 0));
            draw();
        }
    }

    void drawNewestColumns()
    {
        // A time label is drawn once it is wholly in view, and erased before it is cut off.
        QPainter painter(&m_ring);
        const int half = m_timeLabelWidth / 2, top = m_layout.linesHeight();
        const QRect label(-m_timeLabelWidth, top, m_timeLabelWidth, m_plot.height() - top);
        if (const std::int64_t tick = m_newest + 1 - half; tick % timeStep() == 0) {
            drawInRing(painter, m_newest, label.width(), [&] {
                drawWords(painter, {qreal(-half), m_plot.height() - 9.75 * m_layout.zoom}, 0.5,
                          QDateTime::fromSecsSinceEpoch(tick).toString("HH:mm"),
                          15 * m_layout.zoom);
            });
        }
        if (const std::int64_t tick = m_newest - m_plot.width() + half; tick % timeStep() == 0) {
            drawInRing(painter, tick + half, label.width(),
                       [&] { painter.fillRect(label.adjusted(-1, 0, 0, 0), QColor(kWhite)); });
        }
        // A new column changes the line in the two before it as well.
        constexpr int kStrip = 3;
        drawInRing(painter, m_newest, kStrip,
                   [&] { drawStrip(painter, QRect(-kStrip, 0, kStrip, top)); });
    }

    void drawStrip(QPainter &painter, const QRect &strip)
    {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setClipRect(strip);
        painter.fillRect(strip, QColor(kWhite));
        for (int value = 0; value <= kTrendMaximum; value += kValueStep)
            painter.fillRect(strip.x(), int(m_layout.plotY(value)), strip.width(), 1,
                             QColor(kGridLine));

        const int sinceTick = int(m_newest % timeStep());
        painter.fillRect(-1 - sinceTick, 0, 1, strip.height(), QColor(kGridLine));

        // The outline of a line that is 2 px thick. Filling it is quicker than stroking the line.
        const auto count = std::min<qsizetype>(std::ssize(m_columns), strip.width() + 2);
        const auto columns = std::span(m_columns).last(count);
        QPolygonF outline(2 * count);
        for (qsizetype i = 1; i <= count; ++i) {
            const Column &left = columns[i - 1], &right = columns[std::min(i, count - 1)];
            const auto edge = qreal(i - count);
            outline[i - 1] = {edge, std::min({left.top - 0.41, right.top - 0.41, right.entry - 1})};
            outline[2 * count - i] = {
                edge, std::max({left.bottom + 0.41, right.bottom + 0.41, right.entry + 1})};
        }
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(kAccent));
        painter.drawPolygon(outline);
    }

    void paintEvent(QPaintEvent *event) override
    {
        QPainter painter(this);
        restore(painter, event->region() - m_plot);
        const int newer = int(m_newest % m_plot.width()) + 1, older = m_plot.width() - newer;
        if (older > 0)
            painter.drawPixmap(m_plot.topLeft(), m_ring, QRect(newer, 0, older, m_plot.height()));
        painter.drawPixmap(m_plot.topLeft() + QPoint(older, 0), m_ring,
                           QRect(0, 0, newer, m_plot.height()));
        painter.setPen(QColor(kInk));
        m_reading.draw(painter);
    }

    PanelLayout m_layout;
    QRect m_plot;
    QPixmap m_ring;
    QuickText m_reading;
    QPointF m_readingEnd;
    std::deque<Plant::Sample> m_history;
    std::vector<Column> m_columns;
    std::int64_t m_newest = 0;
    int m_timeLabelWidth = 38 * m_layout.zoom;
};

} // namespace bench
