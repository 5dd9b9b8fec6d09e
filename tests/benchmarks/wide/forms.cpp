// Workloads for forms and pickers, each on a small and a large input.
#include <benchmarks/wide/meter.h>
#include <benchmarks/wide/workloads.h>

#include <tactus/widgets/forms/calendar.h>
#include <tactus/widgets/forms/date_field.h>
#include <tactus/widgets/forms/form.h>
#include <tactus/widgets/forms/number_field.h>
#include <tactus/widgets/forms/time_field.h>
#include <tactus/widgets/forms/wheel_picker.h>
#include <tactus/widgets/scrolling/scroll_view.h>

using namespace tactus;

namespace bench {
namespace {

constexpr QRectF kPickerArea(100, 100, 400, 420);

void timeForm()
{
    for (const int rows : {5, 200}) {
        test::Stage stage(kScreen);
        auto &view = stage.show<ScrollView>();
        Meter meter(stage);
        for (int round = 0; round < 5; ++round) {
            meter.sample([&] {
                auto &form = view.setContent<Form>();
                for (int row = 0; row < rows; ++row)
                    form.addRow<NumberField>("Setpoint", NumberSpec{.max = 1e6}).setValue(row);
            });
        }
        meter.report(QStringLiteral("build a form of %1 numbers").arg(rows));

        auto &field = *view.content()->findChild<NumberField *>();
        field.select();
        for (int key = 0; key < 40; ++key)
            meter.sample([&] { key % 2 == 0 ? field.insert("7") : field.backspace(); });
        meter.report(QStringLiteral("type in a form of %1 numbers").arg(rows));
    }
}

void timeWheel()
{
    for (const int count : {60, 1'000'000}) {
        test::Stage stage(kScreen);
        auto &wheel = stage.show<WheelPicker>({.geometry = kPickerArea}, count,
                                              [](int index) { return QString::number(index); });
        stage.fling(wheel, {0, -3000});
        Meter meter(stage);
        meter.sampleAnimation();
        meter.report(QStringLiteral("fling a wheel of %1 items").arg(count));
    }
}

void timePickers()
{
    test::Stage stage(kScreen);
    stage.window().setReducedMotion(true);
    Meter meter(stage);
    auto &calendar = stage.show<Calendar>({.geometry = kPickerArea});
    for (int month = 0; month < 40; ++month)
        meter.sample([&] { calendar.showMonth(calendar.month().addMonths(1)); });
    meter.report("turn a calendar's month");

    const auto timeOpening = [&](PopupField &field, const QString &name) {
        for (int round = 0; round < 10; ++round) {
            meter.sample([&] { field.click(); });
            field.close();
            stage.advance(1s);
        }
        meter.report(name);
    };
    const Props place{.geometry = QRectF(800, 100, 300, 60)};
    timeOpening(stage.show<DateField>(place, DateSpec{{1, 1, 1}, {9999, 1, 1}}),
                "open a calendar of 9,999 years");
    timeOpening(stage.show<TimeField>(place), "open the wheels for a time");
}

} // namespace

std::vector<Workload> formWorkloads()
{
    return {{"form", timeForm}, {"wheel", timeWheel}, {"pickers", timePickers}};
}

} // namespace bench
