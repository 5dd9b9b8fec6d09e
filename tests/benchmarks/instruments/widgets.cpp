// The instrument panel in Qt Widgets: opaque widgets, cached backgrounds, updates of only what
// changes, numbers from cached glyphs, and a plot that is kept as a ring and drawn a strip at a
// time.
#include "widgets_trend.h"

#include <QApplication>

using namespace bench;

namespace {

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
