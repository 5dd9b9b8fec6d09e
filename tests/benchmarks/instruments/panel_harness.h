// The instrument panel's workloads and their pixel checks. See ../README.md.
#pragma once

#include "../peers/qt_driver.h"
#include "panel_scene.h"

#include <QLocale>
#include <QPainter>
#include <QPainterPath>

#include <span>

namespace bench {

// What each program does with new values. Both get the same calls.
class Instruments {
public:
    virtual ~Instruments() = default;
    virtual void setGauge(int /*gauge*/, int /*value*/) { }
    virtual void setLabel(int /*label*/, double /*value*/) { }
    virtual void appendToTrend(std::span<const Plant::Sample> /*samples*/) { }
    virtual void showPump(int /*frame*/) { }
};

// Which of the "paint-" workloads is wanted, if any.
struct PaintedCase {
    explicit PaintedCase(const Options &options) : name(options.workloads) { }

    bool has(const char *word) const { return name.find(word) != std::string::npos; }

    std::string name;
    bool isWanted = has("paint-"), isFull = has("-full"), isOpaque = has("-opaque"),
         isTurned = has("-turned");
};

// Call this in place of prepareQt(). It makes times and numbers look the same on every machine.
inline void preparePanelScene(const Options &options)
{
    prepareQt(options.window());
    qputenv("TZ", "UTC0");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
}

// The one function that both a Painted node and a QWidget draw with. The background changes its
// colour in each frame, so no pixel stays the same.
inline void drawPump(QPainter &painter, QSizeF size, int frame, bool isOpaque)
{
    const QRectF all(QPointF(), size);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(all, QColor(190 + frame % 2 * 30, 220, 250, isOpaque ? 255 : 128));

    const qreal radius = 0.36 * std::min(size.width(), size.height());
    painter.setPen(QPen(QColor(kInk), 3));
    painter.setBrush(QColor(kWhite));
    painter.drawEllipse(all.center(), radius, radius);
    QPainterPath blades;
    const QRectF wheel(all.center() - 0.9 * QPointF(radius, radius), 1.8 * QSizeF(radius, radius));
    for (int blade = 0; blade < 6; ++blade) {
        blades.moveTo(all.center());
        blades.arcTo(wheel, 60 * blade + 7 * frame, 25);
    }
    painter.fillPath(blades, QColor(kAccent));

    static const QFont font = fontFor({0, 0, 0, 18, true, Text::Left, kInk});
    painter.setFont(font);
    painter.drawText(QPointF(12, 22), QStringLiteral("%1 rpm").arg(1400 + frame));
}

// Draws the pump on something of `size` that lies as the frame buffer does.
inline void drawPumpOnPanel(QPainter &painter, QSize size, int frame, const PaintedCase &painted)
{
    if (painted.isTurned) {
        painter.translate(size.width(), 0);
        painter.rotate(90);
    }
    drawPump(painter, painted.isTurned ? size.transposed() : size, frame, painted.isOpaque);
}

class PanelHarness : Sampler {
public:
    PanelHarness(const Options &options, Instruments &instruments, Driver &driver)
        : Sampler(options, driver), m_instruments(instruments)
    {
    }

    int run()
    {
        m_junk.resize(std::size_t(m_options.evictMb) << 20);
        if (const PaintedCase painted(m_options); painted.isWanted) {
            m_driver.firstFrame();
            paint(painted);
            return 0;
        }
        fill();
        m_driver.firstFrame();
        if (m_options.wants("gauge"))
            gauges();
        if (m_options.wants("trend"))
            trend();
        if (m_options.wants("labels"))
            labels();
        return 0;
    }

private:
    static constexpr int kWarmUp = 10;

    // Times `change` and the frame that shows it. Steps count from 1.
    void sample(Samples &samples, int step, auto change)
    {
        Samples ignored;
        time(step <= kWarmUp ? ignored : samples, [&] {
            change();
            m_driver.settle();
        });
    }

    void fill()
    {
        for (int i = 0; i < kGauges; ++i)
            m_instruments.setGauge(i, m_plant.gaugeValue(i, 0));
        for (int i = 0; i < kLabels; ++i)
            m_instruments.setLabel(i, m_plant.labelValue(i, 0));
        const int width = m_layout.plot().w;
        for (std::int64_t column = kStartColumn - width - 2; column <= kStartColumn; ++column)
            m_instruments.appendToTrend(m_plant.column(column, width));
    }

    void gauges()
    {
        Samples samples;
        for (int step = 1; step <= kWarmUp + 200; ++step) {
            const int gauge = step % kGauges, turn = (step + kGauges - 1) / kGauges;
            const int before = m_plant.gaugeValue(gauge, turn - 1);
            const int value = m_plant.gaugeValue(gauge, turn);
            const Rect face = m_layout.gauge(gauge);
            const auto showsNeedleAt = [&](int at) {
                const double angle = needleAngle(at), reach = 0.2 * face.w;
                return pixel(int(face.x + face.w / 2.0 + reach * std::cos(angle)),
                             int(face.y + face.h / 2.0 - reach * std::sin(angle)))
                    == kInk;
            };
            const Rect reading{face.x, face.y + face.h * 4 / 5, face.w, face.h / 6};
            const auto oldReading = m_driver.grab(reading);

            sample(samples, step, [&] { m_instruments.setGauge(gauge, value); });
            if (!showsNeedleAt(value) || (std::abs(value - before) > 2 && showsNeedleAt(before)))
                fail("gauge: the needle is in the wrong place");
            if ((m_driver.grab(reading) == oldReading) != (value == before))
                fail("gauge: the reading was not redrawn");
        }
        report("gauge", samples, kGauges);
    }

    void trend()
    {
        constexpr int kGroup = 64, kSettledColumns = 6;
        const Rect plot = m_layout.plot();
        Samples samples;
        for (int step = 1; step <= kWarmUp + 5 * kGroup; ++step) {
            const auto column = m_plant.column(kStartColumn + step, plot.w);
            const int kept = plot.w - kSettledColumns;
            const auto before = m_driver.grab({plot.x + 1, plot.y, kept, m_layout.linesHeight()});

            sample(samples, step, [&] { m_instruments.appendToTrend(column); });
            if (m_driver.grab({plot.x, plot.y, kept, m_layout.linesHeight()}) != before)
                fail("trend: the plot did not move by one pixel");
            const double middle = std::midpoint(column.front().value, column.back().value);
            const Rgb newest = pixel(plot.x + plot.w - 1, plot.y + int(m_layout.plotY(middle)));
            if (qBlue(newest) - qRed(newest) < 100)
                fail("trend: the newest samples do not show");
        }
        report("trend", samples, kGroup);
    }

    void labels()
    {
        Samples samples;
        for (int step = 1; step <= kWarmUp + 100; ++step) {
            std::array<std::vector<Rgb>, kLabels> before;
            for (int i = 0; i < kLabels; ++i)
                before[i] = m_driver.grab(m_layout.label(i));
            sample(samples, step, [&] {
                for (int i = 0; i < kLabels; ++i)
                    m_instruments.setLabel(i, m_plant.labelValue(i, step));
            });
            for (int i = 0; i < kLabels; ++i)
                if (m_driver.grab(m_layout.label(i)) == before[i])
                    fail("labels: a label was not redrawn");
        }
        report("labels", samples);
    }

    // Each frame is compared with the same function drawn into an image.
    void paint(const PaintedCase &painted)
    {
        const Rect shown = m_layout.paintedOnPanel(painted.isFull, painted.isTurned);
        Samples samples;
        for (int step = 1; step <= kWarmUp + (painted.isFull ? 15 : 100); ++step) {
            sample(samples, step, [&] { m_instruments.showPump(step); });
            QImage expected(shown.w, shown.h, QImage::Format_RGB32);
            expected.fill(kBackground);
            QPainter painter(&expected);
            drawPumpOnPanel(painter, expected.size(), step, painted);
            painter.end();

            // Edges and glyphs may be rounded differently when they are turned after being drawn.
            const auto *wanted = reinterpret_cast<const Rgb *>(expected.constBits());
            const auto wrong = std::ranges::count_if(m_driver.grab(shown), [&](Rgb actual) {
                return std::abs(qRed(actual) - qRed(*wanted++)) > 8;
            });
            if (wrong > (painted.isTurned ? 400 : 0))
                fail(painted.name + ": " + std::to_string(wrong) + " pixels are wrong");
        }
        report(painted.name, samples);
    }

    Instruments &m_instruments;
    PanelLayout m_layout{m_options.window()};
    Plant m_plant{m_options.seed};
};

} // namespace bench
