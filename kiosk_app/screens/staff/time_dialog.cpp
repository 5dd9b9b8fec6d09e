#include <screens/staff/time_dialog.h>

#include <screens/staff/staff_words.h>
#include <tactus/core/language.h>

using namespace tactus;

namespace kiosk {

TimeDialog::TimeDialog(Shop &shop) : Dialog(LAZY(tr("What is the date and time?"))), m_shop(shop)
{
    const QDateTime computer = shop.clock.computerTime();
    content().add<Label>(
        {.variant = "muted"}, [time = StaffWords::time(shop.catalog.current(), computer, {})] {
            return tr("The computer says %1, which does not fit the last order.").arg(time);
        });
    // Round up to the next minute, so that the suggested time is not before the last booking.
    const QDateTime start = shop.catalog->localTime(shop.clock.now().addMSecs(59'999));
    m_day = start.date();
    addDayPicker();
    auto &fields = content().add<Row>();
    fields.setJustify(Align::Center);
    fields.setLayoutDirection(Qt::LeftToRight); // The hour is left of the minute in every language.
    m_hour = addField(fields, "hour", LAZY(tr("Hour")), 23, start.time().hour());
    m_minute = addField(fields, "minute", LAZY(tr("Minute")), 59, start.time().minute());

    // This answer lets staff recover if an order was wrongly booked with a future time.
    if (shop.clock.couldBeRight()) {
        addAnswer({LAZY(tr("The computer is right")),
                   [&shop] { shop.clock.setTime(shop.clock.computerTime()); }});
    }
    m_use = &addAnswer(
        {LAZY(tr("Use this time")), [this] { m_shop.clock.setTime(chosen()); }, "primary"});
    refresh();
}

void TimeDialog::addDayPicker()
{
    auto &row = content().add<Row>(Space::Small);
    const auto addStep = [&](const QString &name, const QString &icon, const Text &words,
                             int days) {
        auto &button = row.add<Button>({.name = name, .variant = "round", .accessibleName = words});
        button.setIcon(icon);
        button.setAutoRepeat(Button::AutoRepeat());
        button.onClick(this, [this, days] {
            m_day = m_day.addDays(days);
            refresh();
        });
    };
    addStep("earlier", "remove", LAZY(tr("The day before")), -1);
    m_dayLabel = &row.add<Label>({.variant = "instruction", .grow = 1, .align = Align::Center});
    addStep("later", "add", LAZY(tr("The day after")), 1);
}

Stepper *TimeDialog::addField(Node &row, const QString &name, const Text &caption, int most,
                              int value)
{
    auto &field = row.add<Column>(Space::None);
    field.add<Label>({.variant = "notice"}, caption);
    auto &stepper = field.add<Stepper>({.name = name, .accessibleName = caption}, 0, most);
    stepper.setValue(value);
    connect(&stepper, &Stepper::valueEdited, this, &TimeDialog::refresh);
    return &stepper;
}

QDateTime TimeDialog::chosen() const
{
    return {m_day, QTime(m_hour->value(), m_minute->value()), m_shop.catalog->timeZone};
}

void TimeDialog::refresh()
{
    m_dayLabel->setText([day = m_day] { return currentLocale().toString(day); });
    m_use->setInteractable(chosen().isValid() && chosen() >= m_shop.clock.lastBooking());
}

} // namespace kiosk
