#include <screens/staff/day_page.h>

#include <tactus/core/language.h>
using namespace tactus;

namespace kiosk {

DayPage::DayPage(Shop &shop) : m_shop(shop)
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
            m_day = m_day.addDays(-days);
            refresh();
        });
        return &button;
    };
    addStep("earlier", LAZY(tr("The day before")), 1);
    m_next = addStep("later", LAZY(tr("The day after")), -1);
    connect(&shop.orders, &OrderBook::changed, this, &DayPage::refresh);
    connect(&shop.catalog, &LiveCatalog::changed, this, &DayPage::refresh);
}

void DayPage::onActivated()
{
    m_dayCheck.startRepeating(1min, 1min, [this] {
        if (m_shop.clock.today() != m_today)
            refresh();
    });
    refresh();
}

void DayPage::refresh()
{
    if (!isActive())
        return;
    if (const QDate today = m_shop.clock.today(); std::exchange(m_today, today) == m_day)
        m_day = today;
    m_date->setText([day = m_day] { return currentLocale().toString(day); });
    m_next->setInteractable(m_day < m_today);
    showDay(m_day);
}

} // namespace kiosk
