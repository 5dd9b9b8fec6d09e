// The panel's screen. Nothing here updates a widget: each is bound to the oven once.
#include "panel.h"

#include "loaf.h"

#include <tactus/svg/svg_view.h>
#include <tactus/tactus.h>

#include <QStandardItemModel>

using namespace tactus;
using Mode = Oven::Mode;

namespace {

bool isIdle(const Oven &oven)
{
    return !oven.mode.isStale() && oven.mode.value() != Mode::Running;
}

QString stateOf(const Oven &oven)
{
    if (oven.mode.isStale())
        return Oven::tr("No signal");
    if (isIdle(oven) && oven.beltSpeed.value() != 0)
        return Oven::tr("Jogging");
    if (isIdle(oven))
        return oven.mode.value() == Mode::Stopped ? Oven::tr("Stopped") : Oven::tr("Preheating");
    const double excess = oven.temperature.value() - oven.setpoint;
    if (std::abs(excess) <= 10)
        return Oven::tr("Baking");
    return excess < 0 ? Oven::tr("Heating up") : Oven::tr("Cooling down");
}

void addOverview(Grid &grid, Oven &oven)
{
    auto &picture = grid.add<Panel>({.variant = "card"}).add<SvgView>(":/oven.svg");
    picture.setAccessibleName(LAZY(Oven::tr("Bread oven")));
    picture.element("heaters").bindVariant(
        [&] { return oven.heaterPower.value() > 0 ? "hot" : ""; });
    picture.element("belt").bindVariant([&] { return oven.beltSpeed.value() != 0 ? "on" : ""; });
    picture.element("speed").bindText(
        [&] { return Oven::tr("%L1 m/min").arg(oven.beltSpeed.value(), 0, 'f', 1); });
    picture.element("hint").setText(LAZY(Oven::tr("Tap to switch the fan")));
    picture.element("fan").bindVariant([&] { return oven.wantsFan ? "on" : ""; });
    picture.element("fan").onClick(&picture, [&] { oven.wantsFan = !oven.wantsFan; });

    auto &heat = grid.add<Row>({.variant = "card"});
    auto &gauge = heat.add<Gauge>({.name = "temperature", .grow = 1}, 0, 300, "°C");
    gauge.addZone(190, 240, "ok").addZone(250, 300, "danger").setDecimals(0);
    gauge.setCaption(LAZY(Oven::tr("Temperature")));
    gauge.bindValue(oven.temperature);
    auto &dial = heat.add<Dial>({.name = "setpoint", .grow = 1}, 100, 280, 5, "°C");
    dial.setCaption(LAZY(Oven::tr("Setpoint")));
    dial.bindValue(oven.setpoint);

    auto &trend = grid.add<Trend>(2min);
    const auto addLine = [&](const Source<qreal> &source, const Text &name, const char *variant) {
        TrendSeries &line = trend.addSeries(source, name);
        line.setVariant(variant);
        line.setUnit("°C");
        line.setDecimals(0);
    };
    addLine(oven.setpoint, LAZY(Oven::tr("Setpoint")), "muted");
    addLine(oven.temperature, LAZY(Oven::tr("Temperature")), "1");
    trend.setRange(0, 300);

    auto &bake = grid.add<Row>({.variant = "card"});
    auto &power = bake.add<LinearGauge>({.name = "power", .grow = 1}, 0, 100, "%", Qt::Vertical);
    power.setCaption(LAZY(Oven::tr("Heaters")));
    power.bindValue(oven.heaterPower);
    auto &crust = bake.add<Column>({.grow = 1});
    crust.add<Loaf>({.grow = 1}, oven.browning);
    crust.add<Label>({.variant = "note"}, [&] {
        const QStringList looks{Oven::tr("Pale crust"), Oven::tr("Golden crust"),
                                Oven::tr("Dark crust")};
        return oven.browning.isStale() ? "–" : looks[int(oven.browning.value() * 2.9)];
    });
}

/// The lamp blinks until someone has acknowledged the alarms.
void addAlarms(Column &page, Lamp &lamp, const Oven &oven)
{
    auto *log = new QStandardItemModel(0, 4, &page);
    auto &table = page.add<TableView>({.accessibleName = LAZY(Oven::tr("Alarms")), .grow = 1}, log);
    table.setColumns({{.title = LAZY(Oven::tr("Time")), .width = 172},
                      {.title = LAZY(Oven::tr("Alarm")), .width = 110, .grow = 1},
                      {.title = "°C", .width = 50},
                      {.title = LAZY(Oven::tr("Status")), .width = 130}});
    table.setSelectionMode(TableView::SelectionMode::None);
    table.sortBy(0, Qt::DescendingOrder);
    auto &acknowledge = page.add<Button>({.align = Align::End}, LAZY(Oven::tr("Acknowledge all")));
    const auto showAlarm = [&](bool isNew) {
        lamp.setBlinking(isNew);
        lamp.setOn(isNew);
        acknowledge.setInteractable(isNew);
    };
    showAlarm(false);

    const auto record = [=](const QDateTime &time, const QString &message, int temperature) {
        constexpr int kMostAlarms = 1000;
        log->removeRow(kMostAlarms - 1);
        log->insertRow(0);
        for (int column = 0;
             const QVariant &cell : QVariantList{time, message, temperature, Oven::tr("New")})
            log->setData(log->index(0, column++), cell);
        showAlarm(true);
    };
    QObject::connect(&oven, &Oven::alarmRaised, &page, record, Qt::QueuedConnection);
    acknowledge.onClick(&page, [=] {
        for (int row = 0; row < log->rowCount(); ++row)
            log->setData(log->index(row, 3), Oven::tr("Acknowledged"));
        showAlarm(false);
    });
}

/// Puts the rows of a form side by side, as many as fit.
void spreadRows(Form &form)
{
    auto &grid = form.add<Grid>(GridSpec{.minCell = {220, 0}, .gap = Space::Large});
    for (FormRow *row : form.rows())
        row->moveTo(grid);
}

void addSetpoints(Form &form, Oven &oven)
{
    const auto addNumber = [&](const Text &caption, const NumberSpec &spec, auto &setting) {
        const auto limits = [spec] {
            return Oven::tr("From %L1 to %L2").arg(spec.min).arg(spec.max);
        };
        form.addRow<NumberField>({caption, limits}, spec).bindValue(setting);
    };
    addNumber(LAZY(Oven::tr("Temperature")), {100, 280, 0, "°C"}, oven.setpoint);
    addNumber(LAZY(Oven::tr("Alarm limit")), {120, 300, 0, "°C"}, oven.alarmLimit);
    addNumber(LAZY(Oven::tr("Belt speed")), {0.2, 3, 1, LAZY(Oven::tr("m/min"))}, oven.bakingSpeed);
    spreadRows(form);
}

void addSchedule(Form &form, Oven &oven)
{
    form.add<Switch>({.align = Align::Start}, LAZY(Oven::tr("Follow this schedule every day")))
        .bindChecked(oven.isScheduled);
    const TimeSpec times{.minuteStep = 5};
    form.addRow<TimeField>(LAZY(Oven::tr("Preheat at")), times).bindTime(oven.preheatTime);
    form.addRow<TimeField>(LAZY(Oven::tr("Stop at")), times).bindTime(oven.stopTime);
    spreadRows(form);
    form.add<Label>({.variant = "muted"}, LAZY(Oven::tr("The belt never starts by itself.")));
}

void addButtons(Row &bar, Oven &oven)
{
    const auto addButton = [&](const Text &text, const char *icon) -> Button & {
        auto &button = bar.add<Button>({.variant = "bar", .grow = 1}, text);
        button.setIcon(icon);
        button.bindInteractable([&] { return isIdle(oven); });
        return button;
    };
    addButton(LAZY(Oven::tr("Start")), "play_arrow")
        .onClick(&bar,
                 [&] {
                     Dialog::ask(bar, LAZY(Oven::tr("Start the oven?")),
                                 LAZY(Oven::tr("Check that nobody is near the belt.")),
                                 {{LAZY(Oven::tr("Cancel"))}})
                         .addAnswer({LAZY(Oven::tr("Start the oven")),
                                     [&] { oven.setMode(Mode::Running); }, "primary"})
                         .bindInteractable([&] { return isIdle(oven); });
                 })
        .setVariant("primary");

    // A hold ends however the press is lost: the finger slides off, the touchscreen is unplugged,
    // a dialog opens, the button is disabled, or the window closes.
    const auto jogging = [&oven](Oven::Jog way) {
        return [&oven, way](bool isHeld) { oven.jog(isHeld ? way : Oven::Jog::Off); };
    };
    addButton(LAZY(Oven::tr("Jog back")), "fast_rewind").onHold(&bar, jogging(Oven::Jog::Back));
    addButton(LAZY(Oven::tr("Jog forward")), "fast_forward")
        .onHold(&bar, jogging(Oven::Jog::Forward));

    // Stop acts as the finger lands, even behind a dialog. The click is for keys.
    auto &stop = bar.add<Button>({.variant = "stop", .grow = 1}, LAZY(Oven::tr("Stop")));
    stop.setIcon("stop");
    stop.setAlwaysAvailable(true);
    stop.onHold(&bar, [&](bool) { oven.setMode(Mode::Stopped); });
    stop.onClick(&bar, [&] { oven.setMode(Mode::Stopped); });
}

} // namespace

Node &showPanel(Window &window, Oven &oven)
{
    auto &page = window.add<Column>({.variant = "page"});
    auto &header = page.add<Row>({.variant = "header"}, Space::Large);
    header.add<Label>({.name = "state", .variant = "heading", .grow = 1, .align = Align::Center},
                      [&] { return stateOf(oven); });
    header.add<Lamp>({.variant = "ok"}, LAZY(Oven::tr("Running"))).bindValue([&] {
        return oven.mode.value() == Mode::Running;
    });
    auto &alarm = header.add<Lamp>({.name = "alarm", .variant = "danger"}, LAZY(Oven::tr("Alarm")));

    auto &tabs = page.add<TabPages>({.grow = 1});
    const GridSpec cards{.minCell = {340, 130}, .fillsHeight = true, .fitsChildren = false};
    addOverview(tabs.addPage<ScrollView>(LAZY(Oven::tr("Oven"))).setContent<Grid>(cards), oven);
    addAlarms(tabs.addPage<Column>(LAZY(Oven::tr("Alarms"))), alarm, oven);
    const auto addForm = [&](const Text &caption) -> Form & {
        return tabs.addPage<ScrollView>(caption).setContent<Form>({.variant = "form"});
    };
    addSetpoints(addForm(LAZY(Oven::tr("Setpoints"))), oven);
    addSchedule(addForm(LAZY(Oven::tr("Schedule"))), oven);
    addButtons(page.add<Row>(), oven);
    return page;
}
