#include <gallery/pages.h>

#include <tactus/layout/grid.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/controls/check_box.h>
#include <tactus/widgets/forms/calendar.h>
#include <tactus/widgets/forms/date_field.h>
#include <tactus/widgets/forms/form.h>
#include <tactus/widgets/forms/number_field.h>
#include <tactus/widgets/forms/time_field.h>
#include <tactus/widgets/forms/wheel_picker.h>
#include <tactus/widgets/pages/toast.h>

using namespace tactus;

namespace gallery {
namespace {

class FormsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    FormsPage()
    {
        addForm();
        addPickers();
    }

private:
    void addForm()
    {
        auto &form = addSection(LAZY(tr("A form"))).add<Form>();
        form.addRow<TextField>({.caption = LAZY(tr("Your name")),
                                .hint = LAZY(tr("As in your passport")),
                                .isRequired = true});
        form.addRow<NumberField>(LAZY(tr("Room temperature")),
                                 NumberSpec{.min = 16, .max = 28, .decimals = 1, .unit = "°C"})
            .setValue(35);
        form.addRow<DateField>(LAZY(tr("Date of birth")),
                               DateSpec{.max = today(), .asksYearFirst = true});
        form.addRow<DateRangeField>(LAZY(tr("Stay")), DateSpec{.min = today(), .minSpan = 1})
            .setRange({today(), today().addDays(3)});
        form.addRow<TimeField>(LAZY(tr("Wake-up call")), TimeSpec{.minuteStep = 5})
            .setTime({7, 30});
        auto &columns = form.add<Grid>(GridSpec{.minCell = {300, 0}});
        for (FormRow *row : form.rows())
            row->moveTo(columns);
        form.addRow<CheckBox>({.isRequired = true}, LAZY(tr("I accept the house rules")));
        form.add<Button>({.variant = "primary", .align = Align::Start}, LAZY(tr("Check in")))
            .onClick(&form, &Form::submit);
        connect(&form, &Form::submitted, this,
                [this] { Toast::show(*this, LAZY(tr("You are checked in."))); });
    }

    void addPickers()
    {
        auto &row = addRow(addSection(LAZY(tr("Calendar and wheel"))));
        row.setGap(Space::Huge);
        const QDate first = today().addDays(1 - today().day());
        const DateSpec spec{.isAvailable = [](QDate date) { return date.day() % 11 != 0; }};
        row.add<Calendar>(spec, Calendar::Mode::Range)
            .setRange({first.addDays(13), first.addDays(18)});
        row.add<WheelPicker>({.accessibleName = LAZY(tr("Floor")), .align = Align::Center}, 40,
                             [](int index) { return tr("Floor %L1").arg(index + 1); })
            .setCurrentIndex(6);
    }
};

} // namespace

std::unique_ptr<Page> makeFormsPage()
{
    return std::make_unique<FormsPage>();
}

} // namespace gallery
