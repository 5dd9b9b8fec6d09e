// Tactus's entry in the instrument benchmark: stock widgets, with no painting or caching of its
// own.
#include "panel_harness.h"

#include <tactus/panel/panel.h>
#include <tactus/platform/window.h>
#include <tactus/widgets/instruments/gauge.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/painted.h>
#include <tactus/widgets/trend/trend.h>

using namespace bench;

namespace {

class StockPanel : public Instruments {
public:
    StockPanel(tactus::Window &window, const PanelLayout &layout)
    {
        for (int i = 0; i < kGauges; ++i) {
            m_gauges[i] = &window.add<tactus::Gauge>({.geometry = toQt(layout.gauge(i))}, 0,
                                                     kGaugeMaximum, "bar");
            m_gauges[i]->addZone(kDangerFrom, kGaugeMaximum, "danger").setDecimals(0);
        }
        for (int i = 0; i < kLabels; ++i) {
            window.add<tactus::Label>({.variant = "caption", .geometry = toQt(layout.caption(i))},
                                      toQt(captionText(i)));
            m_labels[i] = &window.add<tactus::Label>(
                {.variant = "amount", .geometry = toQt(layout.label(i))});
        }
        auto &trend =
            window.add<tactus::Trend>({.geometry = toQt(layout.trend())},
                                      std::chrono::milliseconds(layout.plot().w * kColumnTime));
        trend.setRange(0, kTrendMaximum);
        trend.setWallClock([] { return kStartColumn * kColumnTime; });
        m_series = &trend.addSeries("Flow");
        m_series->setDecimals(1);
    }

private:
    void setGauge(int gauge, int value) override { m_gauges[gauge]->setValue(value); }

    void setLabel(int label, double value) override
    {
        m_labels[label]->setText(QString::number(value, 'f', 1));
    }

    void appendToTrend(std::span<const Plant::Sample> samples) override
    {
        for (const auto &[time, value] : samples)
            m_series->append(time, value);
    }

    std::array<tactus::Gauge *, kGauges> m_gauges{};
    std::array<tactus::Label *, kLabels> m_labels{};
    tactus::TrendSeries *m_series;
};

class Pump : public tactus::Painted<>, public Instruments {
public:
    explicit Pump(bool isOpaque) : m_isOpaque(isOpaque) { setOpaque(isOpaque); }

private:
    void showPump(int frame) override
    {
        m_frame = frame;
        update();
    }

    void draw(QPainter &painter) const override
    {
        drawPump(painter, rect().size(), m_frame, m_isOpaque);
    }

    bool m_isOpaque;
    int m_frame = 0;
};

} // namespace

int main(int argc, char **argv)
{
    const Options options(argc, argv);
    preparePanelScene(options);
    tactus::preparePanel();
    const QGuiApplication application(argc, argv);
    prepareFonts();
    const PanelLayout layout(options.window());

    // Like the peer, the window paints at once, and does not wait for the display to refresh.
    tactus::SystemClock clock;
    clock.setFrameInterval(tactus::Duration(1));
    tactus::Window window(&clock);
    window.setFlag(Qt::FramelessWindowHint);
    window.setGeometry(toQt(layout.window));
    window.setTheme(tactus::Theme::load(QStringLiteral(":/bench/theme.json")).value());
    window.setTextScale(layout.zoom);

    std::optional<StockPanel> panel;
    Instruments *instruments = nullptr;
    if (const PaintedCase painted(options); painted.isWanted) {
        window.setRotation(painted.isTurned ? tactus::Rotation::Quarter : tactus::Rotation::None);
        instruments = &window.add<Pump>(
            {.geometry = toQt(layout.painted(painted.isFull, painted.isTurned))}, painted.isOpaque);
    } else {
        instruments = &panel.emplace(window, layout);
    }
    window.show();

    QtDriver driver(&window);
    return PanelHarness(options, *instruments, driver).run();
}
