// Workloads for masks, text areas and pinyin, each on a small and a large input.
#include <benchmarks/wide/meter.h>
#include <benchmarks/wide/workloads.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/scrolling/scroller.h>
#include <tactus/widgets/text_entry/on_screen_keyboard.h>
#include <tactus/widgets/text_entry/text_area.h>

using namespace tactus;

namespace bench {
namespace {

void timeMask()
{
    for (const int groups : {3, 25}) {
        test::Stage stage(kScreen);
        auto &field = stage.show<Column>().add<TextField>();
        field.setMask(QString("9999 ").repeated(groups).trimmed());
        field.setText(QString(4 * groups - 2, u'4'));
        field.select();
        Meter meter(stage);
        for (int key = 0; key < 40; ++key)
            meter.sample([&] { key % 2 == 0 ? field.insert("7") : field.backspace(); });
        meter.report(QStringLiteral("type in a mask of %1 digits").arg(4 * groups));
    }
}

void timeTextArea()
{
    for (const int length : {1000, 99'000}) {
        QString text;
        for (int word = 0; text.size() < length; ++word)
            text += QString(word % 40 == 39 ? "night %1.\n" : "room %1 ").arg(word);
        test::Stage stage(kScreen);
        auto &area = stage.show<Column>().add<TextArea>({.maxWidth = 800});
        Meter meter(stage);
        const auto report = [&](const char *name) { meter.report(QString(name).arg(length)); };
        for (int round = 0; round < 5; ++round) {
            area.clear();
            stage.advance(20ms);
            meter.sample([&] { area.setText(text); });
        }
        report("fill a text area with %1 characters");

        area.select();
        area.setSelection(length / 2, length / 2);
        stage.advance(1s);
        for (int key = 0; key < 60; ++key)
            meter.sample([&] { area.insert(key % 2 == 0 ? "a" : " "); });
        report("type amid %1 characters");
        for (int key = 0; key < 40; ++key)
            meter.sample([&] { key < 20 ? area.undo() : area.redo(); });
        report("undo amid %1 characters");

        auto &view = *area.findChild<Scroller *>();
        for (int step = 0; step < 40; ++step)
            meter.sample([&] { view.scrollTo(QPointF(0, 1 + 2 * step)); });
        report("scroll %1 characters");
    }
}

void timePinyin()
{
    const auto layout = KeyboardLayout::load("chinese");
    if (!layout)
        return;
    for (const QString letters : {"z", "zhonghuarenmingongheguo"}) {
        test::Stage stage(kScreen);
        OnScreenKeyboard::of(stage.scene()).setLayouts({*layout});
        auto &field = stage.show<Column>().add<TextField>();
        stage.tap(field);
        stage.advance(1s);
        Meter meter(stage);
        for (int round = 0; round < 10; ++round) {
            for (const QChar letter : letters) {
                Node &key = stage.find(test::byRole(QAccessible::Button, letter));
                meter.sample([&] { key.perform(Semantics::Action::Press); });
            }
            field.clear();
            stage.advance(20ms);
        }
        meter.report(QStringLiteral("a letter of %1 in pinyin").arg(letters.size()));
    }
}

} // namespace

std::vector<Workload> textEntryWorkloads()
{
    return {{"mask", timeMask}, {"text-area", timeTextArea}, {"pinyin", timePinyin}};
}

} // namespace bench
