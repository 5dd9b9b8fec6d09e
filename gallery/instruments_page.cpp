#include <gallery/pages.h>

#include <tactus/core/language.h>
#include <tactus/svg/svg_view.h>
#include <tactus/widgets/instruments/bar_chart.h>
#include <tactus/widgets/instruments/dial.h>
#include <tactus/widgets/instruments/gauge.h>
#include <tactus/widgets/instruments/lamp.h>
#include <tactus/widgets/instruments/linear_gauge.h>

using namespace tactus;

namespace gallery {
namespace {

constexpr const char *kPumpStation = R"(
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 520 190" fill="none" stroke="currentColor"
     stroke-width="3" stroke-linejoin="round">
  <path id="pipe" d="M130 140h80M270 140h70M400 140h50V50h60" stroke-width="8"/>
  <rect x="20" y="90" width="110" height="80" fill="#3d9be9" fill-opacity=".35" stroke="none"/>
  <path d="M20 20v150h110V20"/>
  <text id="level" x="75" y="138" font-size="22" text-anchor="middle" fill="currentColor"/>
  <g id="pump"><circle cx="240" cy="140" r="30" fill="#888"/><path d="M229 123l29 17-29 17z"/></g>
  <path id="valve" d="M340 120l60 40v-40l-60 40z"/>
  <circle id="sensor" cx="370" cy="50" r="16" fill="#888"/><path d="M370 66v74"/>
</svg>)";

class InstrumentsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    InstrumentsPage()
    {
        addGauges();
        addDoubtfulReadings();
        addLamps();
        addBarChart();
        addDrawing();
    }

private:
    template <typename Kind, typename... Arguments>
    static Kind &addThermometer(Node &row, const Text &caption, qreal value, Arguments... more)
    {
        auto &gauge = row.add<Kind>(0, 120, "°C", more...);
        gauge.addZone(40, 80, "ok").addZone(80, 100, "warning").addZone(100, 120, "danger");
        gauge.setCaption(caption);
        gauge.setValue(value);
        return gauge;
    }

    void addGauges()
    {
        auto &row = addRow(addSection(LAZY(tr("Gauges and dials"))));
        row.setGap(Space::Large);
        auto &dial = row.add<Dial>(0, 120, 1, "°C");
        dial.setCaption(LAZY(tr("Setpoint")));
        dial.setValue(72);
        const Text oven = LAZY(tr("Oven"));
        for (AbstractGauge *gauge : std::initializer_list<AbstractGauge *>{
                 &addThermometer<Gauge>(row, oven, dial.value()),
                 &addThermometer<LinearGauge>(row, oven, dial.value(), Qt::Vertical),
                 &addThermometer<LinearGauge>(row, oven, dial.value())}) {
            connect(&dial, &Dial::valueChanged, gauge, &AbstractGauge::setValue);
        }
    }

    void addDoubtfulReadings()
    {
        auto &row = addRow(addSection(LAZY(tr("Readings that need attention"))));
        row.setGap(Space::Large);
        addThermometer<Gauge>(row, LAZY(tr("Too hot")), 108);
        addThermometer<Gauge>(row, LAZY(tr("Out of range")), 164);
        addThermometer<Gauge>(row, LAZY(tr("Stale")), 72).setStale(true);
        addThermometer<Gauge>(row, LAZY(tr("No reading")), qQNaN());
    }

    void addLamps()
    {
        auto &row = addRow(addSection(LAZY(tr("Lamps"))));
        row.setGap(Space::Large);
        row.add<Lamp>(LAZY(tr("Heater")));
        row.add<Lamp>(LAZY(tr("Power"))).setOn(true);
        row.add<Lamp>({.variant = "ok"}, LAZY(tr("Running"))).setOn(true);
        row.add<Lamp>({.variant = "warning"}, LAZY(tr("Door open"))).setOn(true);
        row.add<Lamp>({.variant = "danger"}, LAZY(tr("Too hot"))).setBlinking(true);
        row.add<Lamp>(LAZY(tr("Stale"))).setStale(true);
    }

    void addBarChart()
    {
        std::vector<BarChart::Bar> days;
        for (const qreal change : {12.0, 30.5, 0.0, -14.0, 22.0, 41.0, 8.5}) {
            const int day = int(days.size()) + 1;
            days.push_back({[day] { return currentLocale().dayName(day, QLocale::ShortFormat); },
                            change, change < 0 ? "danger" : ""});
        }
        addSection(LAZY(tr("Bar chart"))).add<BarChart>(days);
    }

    void addDrawing()
    {
        auto &view = addSection(LAZY(tr("Process picture"))).add<SvgView>({.height = 240});
        view.loadData(kPumpStation);
        view.element("level").setText("53 %");
        view.element("sensor").setStale(true);
        const auto addSwitch = [&](const QString &id, const Text &name, const QString &variant) {
            SvgElement &element = view.element(id);
            element.setAccessibleName(name);
            element.setVariant(variant);
            element.onClick(&element, [&element, variant] {
                element.setVariant(element.variant().isEmpty() ? variant : QString());
            });
        };
        addSwitch("pump", LAZY(tr("Pump")), "ok");
        addSwitch("valve", LAZY(tr("Valve")), "warning");
    }
};

} // namespace

std::unique_ptr<Page> makeInstrumentsPage()
{
    return std::make_unique<InstrumentsPage>();
}

} // namespace gallery
