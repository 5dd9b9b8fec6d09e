#include <tactus/widgets/button.h>
#include <tactus/widgets/controls/check_box.h>
#include <tactus/widgets/forms/date_field.h>
#include <tactus/widgets/forms/form.h>
#include <tactus/widgets/forms/number_field.h>
#include <tactus/widgets/forms/time_field.h>
#include <tactus/widgets/forms/wheel_picker.h>
#include <tactus/widgets/scrolling/scroll_view.h>

#include <QProperty>

namespace forms_examples {

using namespace tactus;

void addGuestForm(Node &page, const std::function<void()> &checkIn)
{
    auto &form = page.add<ScrollView>({.grow = 1}).setContent<Form>();
    form.addRow<TextField>({.caption = "Name", .hint = "As in your passport", .isRequired = true});
    auto &email = form.addRow<TextField>("E-mail", "", TextField::Purpose::Email);
    form.rowOf(email).addCheck([&] { return email.text().contains('@') ? "" : "Include an @."; });
    form.addRow<CheckBox>({.isRequired = true}, "I accept the house rules");
    form.add<Button>("Check in").onClick(&form, &Form::submit);
    QObject::connect(&form, &Form::submitted, &page, checkIn);
}

void addSetpoint(Form &form, Button &save, QProperty<double> &setpoint)
{
    const NumberSpec celsius{.min = -20, .max = 120, .decimals = 1, .unit = "°C"};
    form.addRow<NumberField>("Setpoint", celsius).bindValue(setpoint);
    save.bindInteractable([&] { return form.isValid(); });
}

void addDates(Form &form, QProperty<DateRange> &stay)
{
    form.addRow<DateField>("Date of birth", DateSpec{.max = today(), .asksYearFirst = true});
    form.addRow<DateRangeField>("Stay", DateSpec{.min = today(), .minSpan = 1}).bindRange(stay);
    form.addRow<TimeField>("Breakfast", TimeSpec{.min = {6, 30}, .max = {10, 0}, .minuteStep = 15});
}

void addWheels(Form &form)
{
    form.addRow<WheelPicker>("Size", std::vector<Text>{"Small", "Medium", "Large"});
    form.addRow<WheelPicker>("Floor", 40, [](int index) { return QString::number(index + 1); });
}

} // namespace forms_examples
