#include <screens/staff/day_page.h>

using namespace tactus;

namespace kiosk {

DayPage::DayPage(Till &till) : m_till(till)
{
    setVariant("desk-page");
    auto &heading = add<Row>(Space::Small);
    m_date =
        &heading.add<Label>({.name = "day", .variant = "title", .grow = 1, .align = Align::Center});
    const auto addStep = [&](const QString &name, const Text &words, int days) {
        auto &button =
            heading.add<Button>({.name = name, .variant = "round", .accessibleName = words});
        button.setIcon(days > 0 ? "chevron_left" : "chevron_right");
        button.onClick(this, [this, days] {
            m_daysAgo += days;
            refresh();
        });
        return &button;
    };
    addStep(
        "earlier", [] { return tr("The day before"); }, 1);
    m_next = addStep(
        "later", [] { return tr("The day after"); }, -1);
    connect(&till, &Till::ordersChanged, this, &DayPage::refresh);
    connect(&till, &Till::shopChanged, this, &DayPage::refresh);
}

void DayPage::refresh()
{
    if (!isActive())
        return;
    const QDate day = m_till.today().addDays(-m_daysAgo);
    m_date->setText([day] { return QLocale().toString(day); });
    m_next->setInteractable(m_daysAgo > 0);
    showDay(day);
}

} // namespace kiosk
