// The instrument panel in Qt Widgets: opaque widgets, cached backgrounds, updates of only what
// changes, numbers from cached glyphs, and a plot that is kept as a ring and drawn a strip at a
// time.
#include "panel_harness.h"

#include <QApplication>
#include <QDateTime>
#include <QGlyphRun>
#include <QPaintEvent>
#include <QWidget>

#include <deque>

using namespace bench;

namespace {

QFont inter(int pixelSize, bool isSemiBold = false)
{
    return fontFor({0, 0, 0, pixelSize, isSemiBold, Text::Left, 0});
}

// The baseline that centres Inter's capitals on `middle`.
qreal baselineFor(qreal middle, int pixelSize)
{
    return std::round(middle + 0.727 * pixelSize / 2);
}

// Draws words for a cached picture. `anchor` is 0 if `at` is their left end, and 1 if their right.
void drawWords(QPainter &painter, QPointF at, qreal anchor, const QString &words, int pixelSize)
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

class GaugeWidget : public CachedWidget {
public:
    GaugeWidget(QWidget *parent, Rect area, int zoom)
        : CachedWidget(parent, area),
          m_zoom(zoom),
          m_number(30 * zoom, true),
          m_unit(18 * zoom, false, "bar")
    {
        m_unit.set("bar");
        QPainter painter(&m_background);
        painter.setRenderHint(QPainter::Antialiasing);
        const auto band = [&](int from, int to, qreal width, Rgb colour) {
            const QPointF corner = QPointF(1, 1) * (kTrack + width / 2) * zoom;
            painter.setPen(QPen(QColor(colour), width * zoom, Qt::SolidLine, Qt::FlatCap));
            painter.drawArc(QRectF(centre() - corner, centre() + corner), (210 - 2 * from) * 16,
                            2 * (from - to) * 16);
        };
        band(0, kGaugeMaximum, 2, kOutline);
        band(kDangerFrom, kGaugeMaximum, 12, kDanger);
        for (int value = 0; value <= kGaugeMaximum; value += 5) {
            const bool isMajor = value % 20 == 0;
            painter.setPen(QPen(QColor(isMajor ? kSlate : kOutline), (isMajor ? 2 : 1) * zoom,
                                Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(pointAt(value, kTrack), pointAt(value, kTrack - (isMajor ? 8 : 4)));
            if (!isMajor)
                continue;
            const QString label = QString::number(value);
            const qreal depth = std::abs(std::cos(needleAngle(value)))
                    * QFontMetricsF(inter(13)).horizontalAdvance(label)
                + std::abs(std::sin(needleAngle(value))) * 0.727 * 13;
            drawWords(painter, pointAt(value, kTrack - 12 - depth / 2), 0.5, label, 13 * zoom);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(kInk));
        painter.drawEllipse(centre(), kNeedle * zoom, kNeedle * zoom);
    }

    void setValue(int value)
    {
        const QRect oldNeedle = needleBounds(), oldReading = m_number.ink() | m_unit.ink();
        const QPointF tip = pointAt(value, kTrack - kNeedle / 4);
        const QPointF side = pointAt(value - 45, kNeedle / 2) - centre();
        m_needle = {centre() + side, tip + side / 4, tip - side / 4, centre() - side};

        m_number.set(QString::number(value));
        const qreal gap = 4, baseline = baselineFor(174 * m_zoom, 30 * m_zoom);
        const qreal left = (width() - m_number.width() - gap - m_unit.width()) / 2;
        m_number.moveTo(std::round(left), baseline);
        m_unit.moveTo(std::round(left + m_number.width() + gap), baseline);
        update(oldNeedle | needleBounds());
        update(oldReading | m_number.ink() | m_unit.ink());
    }

private:
    static constexpr qreal kTrack = 88, kNeedle = 7;

    QPointF centre() const { return QRectF(rect()).center(); }
    QRect needleBounds() const { return m_needle.boundingRect().toAlignedRect(); }
    QPointF pointAt(qreal value, qreal distance) const
    {
        const qreal angle = needleAngle(value);
        return centre() + distance * m_zoom * QPointF(std::cos(angle), -std::sin(angle));
    }

    void paintEvent(QPaintEvent *event) override
    {
        QPainter painter(this);
        restore(painter, event->region());
        painter.setPen(QColor(kInk));
        m_number.draw(painter);
        painter.setPen(QColor(kSlate));
        m_unit.draw(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(kInk));
        painter.drawConvexPolygon(m_needle);
    }

    int m_zoom;
    QuickText m_number, m_unit;
    QPolygonF m_needle;
};

// All twenty labels are one widget, so a frame needs only one paint event and one painter.
class LabelsWidget : public CachedWidget {
public:
    LabelsWidget(QWidget *parent, const PanelLayout &layout)
        : CachedWidget(parent, areaOf(layout)),
          m_layout(layout),
          m_values(kLabels, QuickText(18 * layout.zoom, true))
    {
        QPainter painter(&m_background);
        for (int i = 0; i < kLabels; ++i) {
            const QRectF box = toQt(layout.caption(i)).translated(-pos());
            drawWords(painter, {box.left(), box.center().y()}, 0, toQt(captionText(i)),
                      15 * layout.zoom);
        }
    }

    void setValue(int label, double value)
    {
        QuickText &text = m_values[label];
        const QRect before = text.ink();
        const QRectF box = toQt(m_layout.label(label)).translated(-pos());
        text.set(QString::number(value, 'f', 1));
        text.moveTo(box.right() - text.width(), baselineFor(box.center().y(), 18 * m_layout.zoom));
        // One rectangle for each column is quicker than a region of twenty.
        QRect &column = m_changed[label / 10];
        column |= (before.width() > 0 ? before : QRect()) | text.ink();
        update(column);
    }

private:
    static Rect areaOf(const PanelLayout &layout)
    {
        const Rect first = layout.caption(0);
        return {first.x, first.y, layout.window.w - first.x, 10 * first.h};
    }

    void paintEvent(QPaintEvent *event) override
    {
        QPainter painter(this);
        restore(painter, event->region());
        painter.setPen(QColor(kInk));
        for (QuickText &text : m_values)
            text.draw(painter);
        m_changed = {};
    }

    PanelLayout m_layout;
    std::vector<QuickText> m_values;
    std::array<QRect, 2> m_changed;
};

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

class WidgetPanel : public Instruments {
public:
    WidgetPanel(QWidget *window, const PanelLayout &layout)
        : m_labels(new LabelsWidget(window, layout)), m_trend(new TrendWidget(window, layout))
    {
        for (int i = 0; i < kGauges; ++i)
            m_gauges[i] = new GaugeWidget(window, layout.gauge(i), layout.zoom);
    }

private:
    void setGauge(int gauge, int value) override { m_gauges[gauge]->setValue(value); }
    void setLabel(int label, double value) override { m_labels->setValue(label, value); }
    void appendToTrend(std::span<const Plant::Sample> samples) override
    {
        m_trend->append(samples);
    }

    std::array<GaugeWidget *, kGauges> m_gauges{};
    LabelsWidget *m_labels;
    TrendWidget *m_trend;
};

class PumpWidget : public QWidget, public Instruments {
public:
    PumpWidget(QWidget *window, const PanelLayout &layout, const PaintedCase &painted)
        : QWidget(window), m_case(painted)
    {
        setGeometry(toQt(layout.paintedOnPanel(painted.isFull, painted.isTurned)));
        setAttribute(Qt::WA_OpaquePaintEvent, painted.isOpaque);
    }

private:
    void showPump(int frame) override
    {
        m_frame = frame;
        update();
    }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        drawPumpOnPanel(painter, size(), m_frame, m_case);
    }

    PaintedCase m_case;
    int m_frame = 0;
};

} // namespace

int main(int argc, char **argv)
{
    const Options options(argc, argv);
    preparePanelScene(options);
    QApplication app(argc, argv);
    prepareFonts();
    const PanelLayout layout(options.window());

    QWidget window(nullptr, Qt::FramelessWindowHint);
    window.setGeometry(toQt(layout.window));
    window.setPalette(QPalette(QColor(kBackground), QColor(kBackground)));
    std::optional<WidgetPanel> panel;
    const PaintedCase painted(options);
    Instruments *instruments = painted.isWanted
        ? static_cast<Instruments *>(new PumpWidget(&window, layout, painted))
        : &panel.emplace(&window, layout);
    window.show();

    QtDriver driver(window.windowHandle());
    return PanelHarness(options, *instruments, driver).run();
}
