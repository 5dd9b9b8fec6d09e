#include <screens/staff/alerts.h>

#include <screens/staff/staff_words.h>

#include <tactus/widgets/controls/icon.h>
#include <tactus/widgets/label.h>

using namespace tactus;

namespace kiosk {

Alerts::Alerts(Services &services) : Column(Space::None), m_services(services)
{
    connect(&services, &Services::troubleChanged, this, &Alerts::refresh);
    refresh();
}

void Alerts::refresh()
{
    destroyChildren();
    Shop &shop = m_services.shop();
    if (const std::optional<StoreFault> &fault = shop.store.fault())
        addAlert("store alert", "error", fault->message());
    if (!shop.store.notice().isEmpty())
        addAlert("store notice", "warning", LAZY(tr("The database has had trouble. See Tools.")));
    if (!shop.backups.error().isEmpty())
        addAlert("backup alert", "warning", LAZY(tr("Today's backup failed. See Tools.")));
    if (shop.clock.isInDoubt())
        addAlert("clock alert", "schedule",
                 LAZY(tr("The computer's clock seems wrong. See Tools.")));
    const PrinterStatus &status = m_services.printer().status();
    const TicketCounts tickets = shop.tickets.counts();
    if (status.needsStaff())
        addAlert("printer alert", "print", StaffWords::text(status, tickets.waiting));
    if (tickets.unconfirmed > 0) {
        addAlert("ticket alert", "receipt_long", [count = tickets.unconfirmed] {
            return tr("Tickets that may not have printed: %1. See Tools.").arg(count);
        });
    }
    if (!m_services.watcher().problems().errors.isEmpty()) {
        addAlert(
            "shop alert", "warning",
            LAZY(tr("The shop's files have errors, so the earlier menu is on sale. See Tools.")));
    }
}

void Alerts::addAlert(const QString &name, const QString &icon, const Text &words)
{
    auto &line = add<Row>({.variant = "alert"}, Space::Small);
    line.add<Icon>({.variant = "danger", .align = Align::Center}, icon);
    line.add<Label>({.name = name, .variant = "alert", .grow = 1, .align = Align::Center}, words);
}

} // namespace kiosk
