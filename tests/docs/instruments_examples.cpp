// The code of docs/instruments.md and docs/drawings.md.
#include <tactus/core/feed.h>
#include <tactus/svg/svg_view.h>
#include <tactus/widgets/instruments/bar_chart.h>
#include <tactus/widgets/instruments/dial.h>
#include <tactus/widgets/instruments/gauge.h>
#include <tactus/widgets/instruments/lamp.h>

#include <QProperty>

using namespace tactus;

namespace instruments {

struct Oven {
    Feed<double> temperature;
    Feed<bool> isHeating;
    QProperty<double> setpoint;
};

struct Pump : QObject {
    void toggle() { isRunning = !isRunning; }

    QProperty<bool> isRunning;
};

void addOven(Node &page, Oven &oven)
{
    auto &gauge = page.add<Gauge>(0, 120, "°C").addZone(100, 120, "danger");
    gauge.setCaption("Oven");
    gauge.bindValue(oven.temperature);

    page.add<Dial>(20, 120, 5, "°C").bindValue(oven.setpoint);
    page.add<Lamp>({.variant = "ok"}, "Heating").bindValue(oven.isHeating);
}

void addShifts(Node &page)
{
    auto &chart = page.add<BarChart>();
    chart.setBars({{"Early", 412}, {"Late", 388}, {"Night", 95, "warning"}});
    chart.setFormat([](qreal weight) { return QString("%1 kg").arg(weight); });
}

void addPlant(Node &page, Pump &pump)
{
    auto &plant = page.add<SvgView>({.grow = 1}, "plant.svg");
    plant.element("level").setText("53 %");
    plant.element("pump").bindVariant([&pump] { return pump.isRunning ? "ok" : ""; });
    plant.element("pump").onClick(&pump, &Pump::toggle);
}

} // namespace instruments
