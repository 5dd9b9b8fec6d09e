// Workloads far larger than a real screen, which show whether a cost grows faster than the work.
#include <benchmarks/wide/scaling.h>

#include <benchmarks/wide/meter.h>
#include <benchmarks/wide/workloads.h>
#include <support/nesting.h>

#include <tactus/widgets/controls/radio_button.h>
#include <tactus/widgets/scrolling/scroll_view.h>

using namespace tactus;

namespace bench {
namespace {

QString sentence(int number)
{
    return QStringLiteral("Order %1 has a flat white with oat milk, two almond croissants and a "
                          "large orange juice, and is to be taken to the table by the window. ")
        .arg(number);
}

void timeWrappingLabels(test::Stage &stage, Meter &meter)
{
    constexpr int kLabels = 10'000;
    for (int round = 0; round < 3; ++round) {
        stage.scene().canvas().destroyChildren();
        meter.sample([&] {
            auto &column = stage.window().add<ScrollView>({.width = 400}).setContent<Column>();
            for (int i = 0; i < kLabels; ++i)
                column.add<Label>(sentence(round * kLabels + i));
        });
    }
    meter.report("build 10,000 wrapping labels");
    stage.scene().canvas().destroyChildren();
}

/// Times one more letter at the end of 30,000, in a label that shows the end of its text.
void timeAppending(test::Stage &stage, Meter &meter, const QString &name, const QString &separator)
{
    QString text;
    for (int i = 0; text.size() < 30'000; ++i)
        text += sentence(i) + separator;
    auto &view = stage.show<ScrollView>({.width = 800});
    auto &label = view.setContent<Label>(text);
    stage.scene().sync();
    view.scrollTo(view.maxOffset());
    for (int i = 0; i < 21; ++i)
        meter.sample([&] { label.setText(text += QChar(u'a' + i)); });
    meter.report(name);
    view.destroy();
}

} // namespace

void timeNesting()
{
    test::Stage stage(kScreen);
    Meter meter(stage);
    for (const suite::Nesting &nesting : suite::nestings()) {
        for (const int depth : {50, 200}) {
            auto &top = stage.show<Node>();
            auto &leaf = suite::nest(top, depth, nesting).add<Label>();
            // The leaf may be out of sight, and a sample has to paint something.
            auto &counter = top.add<Label>({.geometry = QRectF(1800, 0, 100, 30)});
            for (int i = 0; i < 9; ++i) {
                meter.sample([&] {
                    leaf.setText(QString(1 + i % 2, u'x'));
                    counter.setText(QString::number(i));
                });
            }
            meter.report(QString("a leaf, %1 deep: %2").arg(depth).arg(nesting.name));
            top.destroy();
        }
    }
}

void timeLongText()
{
    test::Stage stage(kScreen);
    Meter meter(stage);
    timeWrappingLabels(stage, meter);
    timeAppending(stage, meter, "append to a paragraph of 30,000", {});
    timeAppending(stage, meter, "append to lines of 30,000 in all", "\n");
}

void timeManyChoices()
{
    test::Stage stage(kScreen);
    Meter meter(stage);
    for (const int count : {2'000, 20'000}) {
        for (int round = 0; round < 3; ++round) {
            stage.scene().canvas().destroyChildren();
            meter.sample([&] {
                auto grid = std::make_unique<Grid>(GridSpec{.minCell = {188, 0}});
                for (int i = 0; i < count; ++i)
                    grid->add<RadioButton>(QString("Size %1").arg(round * count + i));
                stage.window().add<ScrollView>().setContent(std::move(grid));
            });
        }
        meter.report(QString("build %1 radio buttons").arg(count));
    }
}

} // namespace bench
