#include <support/fixtures.h>

#include <tactus/svg/svg_view.h>
#include <tactus/tactus.h>
#include <tactus/testing/monkey.h>

#include <QRandomGenerator>
#include <QScopedValueRollback>
#include <QStringListModel>

using namespace tactus;

namespace {

/// Every stock widget, on a screen that keeps no reference to any of them.
void addEveryWidget(Node &parent, QAbstractItemModel &model)
{
    auto &page = parent.add<Row>(Space::Tiny);
    auto &controls = page.add<ScrollView>({.grow = 1}).setContent<Column>(Space::Tiny);
    auto &ask = controls.add<Button>("Ask");
    ask.onClick(&ask, [&ask] {
        auto &sheet = Sheet::open(ask, "Milk");
        sheet.content().add<Dropdown>(std::vector<Text>{"Oat", "Soya"});
        sheet.content().add<TextField>("Name");
        sheet.addAnswer({"Add", [&ask] { Toast::show(ask, "Added"); }});
    });
    auto &pay = controls.add<Button>("Pay").onAttempt(&parent, 1s, [](const auto &) {});
    QObject::connect(&pay, &Button::resultUnknown, &pay, &Button::finishAttempt);
    auto &terms = controls.add<RichLabel>(Markdown("- See [the terms](a) and [the *prices*](b)."));
    terms.onLink(&terms, [&terms](const QString &target) {
        terms.setMarkdown(Markdown(target == "a" ? "[Back](b)" : "# [Terms](a)\n\n[Prices](b)"));
    });
    controls.add<Slider>();
    controls.add<Stepper>();
    controls.add<SegmentedControl>("S", "M", "L");
    controls.add<TextField>("Name");
    controls.add<Dropdown>(std::vector<Text>{"Here", "To go"});
    auto &form = controls.add<Form>();
    form.addRow<NumberField>({.caption = "Guests", .isRequired = true}, NumberSpec{.max = 9});
    form.addRow<TextField>("Phone").setMask("(999) 99");
    form.addRow<TextField>("Code", "", TextField::Purpose::Password).setCanShowPassword(true);
    form.addRow<TextArea>("Wishes").setText(QString("a quiet room ").repeated(30));
    form.addRow<DateRangeField>("Stay");
    form.addRow<TimeField>("Arrival");
    controls.add<Switch>("Receipt");
    controls.add<RadioButton>("Card");
    controls.add<RadioButton>("Cash");
    controls.add<HoldButton>("Void");

    auto &middle = page.add<Column>({.grow = 1}, Space::Tiny);
    auto &views = middle.add<Row>({.grow = 2}, Space::Tiny);
    views.add<TableView>({.grow = 1}, model)
        .setColumns({{"Drink", 40}, {.title = "Order", .width = 160, .source = 0}})
        .setColumnCells<Button>(1, [](Button &cell, const QModelIndex &) { cell.setText("Add"); });
    views.add<ListView>({.grow = 1}, model);
    auto &list = middle.add<ListView>({.grow = 2}, model);
    list.setSectionRole(Qt::DisplayRole);
    list.setReorderable(true);
    list.setRowActions(
        {{"Again", [&model](const QModelIndex &item) { model.insertRow(item.row()); }}});
    auto &zoom = middle.add<ZoomView>({.grow = 1});
    DragSource::of(zoom.content().add<Button>("Ticket"));
    TrendSeries &level = middle.add<Trend>({.grow = 1}, 10s).addSeries("Level");
    for (int i = 0; i < 100; ++i)
        level.append(i * qint64(500), i % 7);
    auto &instruments = middle.add<Row>({.height = 90}, Space::Tiny);
    auto &dial = instruments.add<Dial>({.grow = 1});
    auto &gauge = instruments.add<Gauge>({.grow = 1}).addZone(80, 100, "danger");
    QObject::connect(&dial, &Dial::valueChanged, &gauge, &Gauge::setValue);
    controls.add<LinearGauge>();
    controls.add<Lamp>("Alarm").setBlinking(true);
    controls.add<BarChart>().setValues({3, -1, 2});
    auto &tabs = middle.add<TabPages>({.height = 200});
    auto &carousel = tabs.addPage<Carousel>("Slides", 1s);
    carousel.addSlide<QrCode>("Ticket");
    carousel.addSlide<Button>("Offer");
    carousel.addSlide<VideoView>();
    tabs.addPage<SignaturePad>("Sign");
    auto &plan = middle.add<SvgView>({.height = 60});
    plan.loadData("<svg viewBox='0 0 3 1'><rect id='pump' width='2' height='1'/></svg>");
    SvgElement &pump = plan.element("pump");
    pump.onClick(&pump, [&pump] { pump.setStale(!pump.isStale()); });
    DropTarget::of(middle);
    Swipe::of(middle.add<Button>("Swipe"));

    auto &pages = page.add<PageStack>({.grow = 1});
    auto &first = pages.push<Column>(Space::Tiny);
    first.add<Button>("PIN").onClick(&pages, [&pages] { pages.push<PinPad>(4); });
    first.add<MoneyPad>({.grow = 1});
}

/// TACTUS_MONKEY_STEPS and TACTUS_MONKEY_SEED give a longer run, or another.
test::MonkeyOptions meddlingOptions()
{
    return {.seed = quint32(qEnvironmentVariableIntValue("TACTUS_MONKEY_SEED")),
            .steps = std::max(5000, qEnvironmentVariableIntValue("TACTUS_MONKEY_STEPS")),
            .stepsPerScene = 200,
            .repaintCheckInterval = 20,
            .setsValues = true,
            .mayRemove = [](const Node &) { return true; }};
}

} // namespace

class MeddlingTest : public QObject {
    Q_OBJECT

private slots:
    void everyWidgetSurvivesBeingSetAndRemoved()
    {
        test::expectSurvivesMonkey(meddlingOptions(), [](test::Monkey &monkey) {
            QStringListModel model(QStringList(50, "Tea"));
            test::Stage stage({720, 480});
            addEveryWidget(stage.scene().canvas(), model);
            int steps = 0;
            monkey.play(stage, [&] {
                // A new screen goes in front now and then, in place of what has been removed.
                if (++steps % 50 == 0)
                    addEveryWidget(stage.scene().canvas(), model);
                return QString();
            });
        });
    }

    /// Fingers and keys act from inside handlers of every kind, as they do in a nested event loop.
    void everyPressEndsOnceWhileHandlersWait()
    {
        test::MonkeyOptions options = meddlingOptions();
        options.steps /= 4;
        options.mayRemove = {};
        test::expectSurvivesMonkey(options, [](test::Monkey &monkey) {
            QStringListModel model(QStringList(50, "Tea"));
            QRandomGenerator random(1);
            bool isWaiting = false;
            test::Stage stage({720, 480});
            test::Touchscreen second(stage);
            addEveryWidget(stage.scene().canvas(), model);
            const auto wait = [&](Event &) {
                if (isWaiting || random.bounded(10) > 0)
                    return;
                const QScopedValueRollback waiting(isWaiting, true);
                test::Finger finger =
                    second.press(QPointF(random.bounded(720), random.bounded(480)));
                finger.moveBy(QPointF(0, random.bounded(40)));
                finger.lift();
            };
            stage.advance({});
            for (Node *node : stage.scene().canvas().findChildren<Node *>()) {
                for (int type = 0; type <= int(EventType::Key); ++type) {
                    if (node->handlerMask() & maskOf(EventType(type)))
                        EventTrigger::of(*node).on(EventType(type), wait);
                }
            }
            monkey.play(stage);
            isWaiting = true; // Nothing more may be pressed while the stage goes.
        });
    }
};

TACTUS_TEST(MeddlingTest)
#include "meddling_test.moc"
