// The panel's screen. Nothing here updates a widget: each is bound to the oven once.
#include "panel.h"

#include "loaf.h"

#include <tactus/svg/svg_view.h>
#include <tactus/tactus.h>

using namespace tactus;

namespace {

bool isOnline(const Oven &oven)
{
    return !oven.isRunning.isStale();
}

bool isIdle(const Oven &oven)
{
    return isOnline(oven) && !oven.isRunning.value();
}

QString stateOf(const Oven &oven)
{
    if (!isOnline(oven))
        return "No signal from the controller";
    if (isIdle(oven))
        return oven.beltSpeed.value() == 0 ? "Stopped" : "Jogging";
    const double excess = oven.temperature.value() - oven.setpoint;
    return excess < -10 ? "Heating up" : excess > 10 ? "Cooling down" : "Baking";
}

QString crustOf(const Oven &oven)
{
    if (oven.browning.isStale())
        return "Crust unknown";
    const double browning = oven.browning.value();
    return browning < 0.35 ? "Pale crust" : browning < 0.7 ? "Golden crust" : "Dark crust";
}

void addHeader(Row &header, const Oven &oven)
{
    header.add<Label>({.variant = "heading", .align = Align::Center}, "Bread oven");
    header.add<Label>({.name = "state", .variant = "muted", .grow = 1, .align = Align::Center},
                      [&] { return stateOf(oven); });
    header.add<Lamp>({.variant = "ok"}, "Running").bindValue(oven.isRunning);

    const auto isTooHot = [&] { return oven.temperature.value() >= Oven::kTooHot; };
    auto &alarm = header.add<Lamp>({.name = "alarm", .variant = "danger"}, "Too hot");
    alarm.bindValue(isTooHot);
    alarm.bindBlinking(isTooHot);
}

void addProcessPicture(Node &card, Oven &oven)
{
    auto &picture = card.add<SvgView>({.accessibleName = "The oven"}, ":/oven.svg");
    picture.element("heaters").bindVariant(
        [&] { return oven.heaterPower.value() > 0 ? "hot" : ""; });
    picture.element("belt").bindVariant([&] { return oven.beltSpeed.value() != 0 ? "on" : ""; });
    picture.element("speed").bindText(
        [&] { return QString("%1 m/min").arg(oven.beltSpeed.value(), 0, 'f', 1); });

    SvgElement &fan = picture.element("fan");
    fan.bindVariant([&] { return oven.isFanOn.value() ? "on" : ""; });
    fan.onClick(&picture, [&] { oven.toggleFan(); });
}

void addTemperatureControls(Row &card, Oven &oven)
{
    auto &gauge = card.add<Gauge>({.name = "temperature", .grow = 1}, 0, 300, "°C");
    gauge.addZone(190, 240, "ok").addZone(Oven::kTooHot, 300, "danger");
    gauge.setCaption("Temperature");
    gauge.setDecimals(0);
    gauge.bindValue(oven.temperature);

    auto &dial = card.add<Dial>({.name = "setpoint", .grow = 1}, 100, 280, 5, "°C");
    dial.setCaption("Setpoint");
    dial.bindValue(oven.setpoint);
}

void addTrendLines(Trend &trend, const Oven &oven)
{
    const auto addLine = [&](const Source<qreal> &source, const char *name, const char *variant) {
        TrendSeries &line = trend.addSeries(source, name);
        line.setVariant(variant);
        line.setUnit("°C");
        line.setDecimals(0);
    };
    addLine(oven.setpoint, "Setpoint", "muted");
    addLine(oven.temperature, "Temperature", "1");
    trend.setRange(0, 300);
}

void addBakeResults(Row &card, const Oven &oven)
{
    auto &power = card.add<LinearGauge>({.name = "power", .grow = 1}, 0, 100, "%", Qt::Vertical);
    power.setCaption("Heaters");
    power.bindValue(oven.heaterPower);

    auto &crust = card.add<Column>({.grow = 1});
    crust.add<Loaf>({.grow = 1}, oven.browning);
    crust.add<Label>({.variant = "note"}, [&] { return crustOf(oven); });
}

void askToStart(Node &owner, Oven &oven)
{
    auto &dialog =
        Dialog::ask(owner, "Start the oven?", "Check that nobody is near the belt.", {{"Cancel"}});
    dialog.addAnswer({"Start the oven", [&] { oven.start(); }, "primary"}).bindInteractable([&] {
        return isIdle(oven);
    });
}

void addButtons(Row &bar, Oven &oven)
{
    auto &start = bar.add<Button>({.variant = "primary", .grow = 1}, "Start");
    start.setIcon("play_arrow");
    start.bindInteractable([&] { return isIdle(oven); });
    start.onClick(&bar, [&] { askToStart(bar, oven); });

    // A hold ends however the press is lost: the finger slides off, the touchscreen is unplugged,
    // a dialog opens, the button is disabled, or the window closes.
    const auto addJogButton = [&](const char *text, const char *icon, Oven::Jog way) {
        auto &button = bar.add<Button>({.grow = 1}, text);
        button.setIcon(icon);
        button.bindInteractable([&] { return isIdle(oven); });
        button.onHold(&bar, [&oven, way](bool isHeld) { oven.jog(isHeld ? way : Oven::Jog::Off); });
    };
    addJogButton("Jog back", "fast_rewind", Oven::Jog::Back);
    addJogButton("Jog forward", "fast_forward", Oven::Jog::Forward);

    // Stop acts as the finger lands, even behind a dialog. The click is for keys.
    auto &stop = bar.add<Button>({.variant = "stop", .grow = 1}, "Stop");
    stop.setIcon("stop");
    stop.setAlwaysAvailable(true);
    stop.onHold(&bar, [&](bool) { oven.stop(); });
    stop.onClick(&bar, [&] { oven.stop(); });
}

} // namespace

Node &showPanel(Window &window, Oven &oven)
{
    window.watchTheme(":/oven.json");
    auto &page = window.add<Column>({.variant = "page"});
    addHeader(page.add<Row>({.variant = "header"}, Space::Large), oven);

    auto &upper = page.add<Row>({.grow = 1});
    addProcessPicture(upper.add<Panel>({.variant = "card", .grow = 5}), oven);
    addTemperatureControls(upper.add<Row>({.variant = "card", .grow = 4}), oven);

    auto &lower = page.add<Row>({.grow = 1});
    addTrendLines(lower.add<Trend>({.grow = 2}, 2min), oven);
    addBakeResults(lower.add<Row>({.variant = "card", .grow = 1}), oven);

    addButtons(page.add<Row>(), oven);
    return page;
}
