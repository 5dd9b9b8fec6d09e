#include <benchmarks/wide/workloads.h>

#include <benchmarks/pos/shop_screen.h>
#include <benchmarks/wide/meter.h>
#include <benchmarks/wide/scaling.h>

#include <tactus/layout/grid.h>
#include <tactus/paint/surface.h>
#include <tactus/widgets/controls/slider.h>
#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/pages/page_stack.h>
#include <tactus/widgets/scrolling/scroll_view.h>
#include <tactus/widgets/text_entry/text_field.h>
#include <tactus/widgets/trend/trend.h>

#include <QGuiApplication>
#include <QTouchEvent>

using namespace tactus;

namespace bench {
namespace {

/// The point-of-sale scene, with animation on.
struct ShopStage {
    explicit ShopStage(qreal scale = 1, Rotation rotation = Rotation::None)
        : stage(turned(kScreen * scale, rotation))
    {
        stage.window().setScale(scale);
        stage.window().setRotation(rotation);
        stage.window().setTheme(ShopScreen::theme());
        pages.push<ShopScreen>(shop);
        stage.advance(1s);
    }

    scene::Shop shop{1, 10'000};
    test::Stage stage;
    PageStack &pages = stage.show<PageStack>();
};

QPointF middleOf(scene::Rect rect)
{
    return {rect.x + rect.w / 2.0, rect.y + rect.h / 2.0};
}

void timeScene(const QString &name, qreal scale = 1, Rotation rotation = Rotation::None)
{
    ShopStage rig(scale, rotation);
    test::Stage &stage = rig.stage;
    Meter meter(stage);
    const auto sample = [&](const std::function<void()> &step) { meter.sample(step); };
    const auto report = [&](const char *workload) { meter.report(name + ": " + workload); };
    stage.window().setReducedMotion(true);
    for (const bool timesPress : {true, false}) {
        for (int i = 0; i < 100; ++i) {
            std::optional<test::Finger> finger;
            const std::function press = [&] {
                finger = stage.press(middleOf(scene::tileRect(i * 7 % 24)));
            };
            const std::function lift = [&] { finger->lift(); };
            timesPress ? sample(press) : press();
            timesPress ? lift() : sample(lift);
            stage.advance(1s);
        }
        report(timesPress ? "press" : "add");
    }

    test::Finger finger = stage.press({700, 1060});
    finger.moveBy({0, -60});
    for (int i = 0; i < 80; ++i)
        sample([&] { finger.moveBy({0, -12}); });
    stage.advance(1s);
    finger.lift();
    report("scroll");

    for (int i = 1; i <= 40; ++i) {
        sample([&] { stage.press(middleOf(scene::tabRect(i % 6))).lift(); });
        stage.advance(1s);
    }
    report("switch");
}

void timeFade()
{
    ShopStage rig;
    Meter meter(rig.stage);
    for (int i = 0; i < 24; ++i) {
        rig.stage.press(middleOf(scene::tileRect(i))).lift();
        meter.sampleAnimation();
    }
    meter.report("colour fade of a tile, a frame");
}

void timeFling()
{
    ShopStage rig;
    Meter meter(rig.stage);
    for (int i = 0; i < 3; ++i) {
        test::Finger finger = rig.stage.press({700, 1000});
        finger.moveBy({0, -500}, 128ms);
        finger.lift();
        meter.sampleAnimation();
    }
    meter.report("fling, a frame");
}

void timePages()
{
    ShopStage rig;
    Meter meter(rig.stage);
    for (const auto transition : {PageStack::Transition::Slide, PageStack::Transition::Fade}) {
        rig.pages.setTransition(transition);
        for (int i = 0; i < 3; ++i) {
            rig.pages.push<ShopScreen>(rig.shop);
            meter.sampleAnimation();
            rig.pages.pop();
            meter.sampleAnimation();
        }
        meter.report(transition == PageStack::Transition::Slide ? "page slide, a frame"
                                                                : "page fade, a frame");
    }
}

void timeDialog()
{
    ShopStage rig;
    Meter meter(rig.stage);
    for (int i = 0; i < 4; ++i) {
        Dialog &dialog = Dialog::tell(*rig.pages.currentPage(), "Still there?",
                                      "Your order is kept for a minute.");
        meter.sampleAnimation();
        dialog.answer(0);
        meter.sampleAnimation();
    }
    meter.report("dialog over a dimmed page, a frame");
}

QList<QPointF> letterKeys(const Node &root)
{
    QList<QPointF> found;
    for (const Node *child : root.allChildNodes()) {
        const QString name = child->isActive() ? child->semantics().name : QString();
        if (name.size() == 1 && name[0].isLetter())
            found += child->sceneRect().center();
        found += letterKeys(*child);
    }
    return found;
}

void timeKeyboard()
{
    test::Stage stage(kScreen);
    auto &field = stage.show<Column>().add<TextField>();
    stage.tap(field);
    stage.advance(1s);
    Meter meter(stage);
    const QList<QPointF> keys = letterKeys(stage.scene().root());
    for (int i = 0; i < 100; ++i) {
        meter.sample([&] { stage.press(keys[i * 7 % int(keys.size())]).lift(); });
        stage.advance(200ms);
        if (i % 20 == 19)
            field.setText({});
    }
    meter.report("on-screen key, down and up");
}

void timeRestyling()
{
    test::Stage stage(kScreen);
    auto &grid = stage.show<Grid>(GridSpec{.minCell = {180, 88}});
    int language = 0;
    for (int i = 0; i < 100; ++i) {
        grid.add<Button>([&language, i] {
            return QString(language % 2 ? "منتج %1 طازج" : "Fresh product %1")
                .arg(language * 100 + i);
        });
    }
    Meter meter(stage);
    for (int i = 0; i < 20; ++i)
        meter.sample([&] { stage.window().setTheme(i % 2 ? Theme::light() : Theme::dark()); });
    meter.report("theme switch, 100 buttons");
    for (int i = 0; i < 20; ++i) {
        meter.sample([&] {
            stage.window().setLayoutDirection(++language % 2 ? Qt::RightToLeft : Qt::LeftToRight);
            QEvent change(QEvent::LanguageChange);
            QCoreApplication::sendEvent(&stage.window(), &change);
        });
    }
    meter.report("language switch, 100 new captions");
}

void timeBuilding()
{
    test::Stage stage(kScreen);
    Meter meter(stage);
    for (const int nodes : {100, 1'000, 10'000}) {
        for (int round = 0; round < 7; ++round) {
            meter.sample([&] {
                auto &column = stage.window().add<ScrollView>().setContent<Column>();
                for (int i = 0; i < nodes / 4; ++i) {
                    auto &row = column.add<Row>();
                    row.add<Label>({.grow = 1}, QString("Product %1").arg(round * nodes + i));
                    row.add<Label>(QString::number(i));
                    row.add<Button>("Add");
                }
            });
            stage.scene().canvas().destroyChildren();
        }
        meter.report(QString("build, lay out and show %1 nodes").arg(nodes));
    }
}

void timeTenFingers()
{
    test::Stage stage(kScreen);
    auto &column = stage.show<Column>();
    QList<QPointF> places;
    for (int i = 0; i < 10; ++i)
        column.add<Slider>({.grow = 1}, 0, 1000, 1);
    stage.scene().sync();
    for (const Node *slider : column.childNodes())
        places += QPointF(30, slider->sceneRect().center().y());

    // All ten in one event, as a panel reports them.
    const auto report = [&](QEventPoint::State state, qreal x) {
        QList<QEventPoint> points;
        for (const QPointF place : places)
            points += QEventPoint(int(points.size()), state, place + QPointF(x, 0), {});
        QTouchEvent event(QEvent::TouchUpdate, QPointingDevice::primaryPointingDevice(), {},
                          points);
        stage.send(event);
    };
    Meter meter(stage);
    report(QEventPoint::Pressed, 0);
    for (int i = 5; i < 200; ++i)
        meter.sample([&] { report(QEventPoint::Updated, 8 * i); });
    report(QEventPoint::Released, 8 * 199);
    meter.report("ten fingers on ten sliders, a frame");
}

void timeTrend()
{
    test::Stage stage(kScreen);
    auto &trend = stage.show<Trend>(1h);
    trend.setRange(0, 100);
    TrendSeries &series = trend.addSeries("Noise");
    qint64 time = trend.now();
    const auto appendSamples = [&](int count) {
        for (int i = 0; i < count; ++i) {
            time += 10;
            series.append(time,
                          45 + 30 * std::sin(qreal(time) / 2e5)
                              + scene::hash(1, 0, quint32(time)) % 10);
        }
    };
    appendSamples(1'000'000);
    stage.advance(1s);

    Meter meter(stage);
    for (int i = 0; i < 100; ++i)
        meter.sample([&] { appendSamples(200); });
    meter.report("trend of a million samples: a step");
    test::Finger one = stage.press({700, 500});
    one.moveBy({60, 0});
    for (int i = 0; i < 60; ++i)
        meter.sample([&] { one.moveBy({12, 0}); });
    meter.report("trend of a million samples: pan");
    test::Finger other = stage.press({400, 500});
    other.moveBy({60, 0});
    for (int i = 0; i < 40; ++i)
        meter.sample([&] { other.moveBy({12, 0}); });
    meter.report("trend of a million samples: pinch");
    one.lift();
    other.lift();
}

} // namespace

std::vector<Workload> wideWorkloads()
{
    return {{"fade", timeFade},
            {"fling", timeFling},
            {"pages", timePages},
            {"dialog", timeDialog},
            {"keyboard", timeKeyboard},
            {"restyle", timeRestyling},
            {"build", timeBuilding},
            {"nesting", timeNesting},
            {"long-text", timeLongText},
            {"choices", timeManyChoices},
            {"fingers", timeTenFingers},
            {"trend", timeTrend},
            {"upright", [] { timeScene("upright"); }},
            {"turned",
             [] { timeScene("turned", 1, Rotation::Quarter); },
             {.size = kScreen.transposed()}},
            {"scaled", [] { timeScene("scale 1.25", 1.25); }, {.size = kScreen * 1.25}},
            {"24-bit", [] { timeScene("24 bits"); }, {.size = kScreen, .layout = {3}}},
            {"16-bit",
             [] { timeScene("16 bits"); },
             {.size = kScreen, .layout = {2, {11, 5}, {5, 6}, {0, 5}}}}};
}

} // namespace bench
