#include <screens/staff/outcome_panel.h>

#include <screens/staff/staff_words.h>

#include <tactus/widgets/button.h>
#include <tactus/widgets/controls/icon.h>
#include <tactus/widgets/label.h>

using namespace tactus;

namespace kiosk {

OutcomePanel::OutcomePanel(const Catalog &catalog, const Order &order, bool isNews)
{
    setVariant("desk-card");
    const bool isPaid = order.status == OrderStatus::Paid;
    const bool isCash = order.payment() && order.payment()->tender == Tender::Cash;
    const auto format = [&](Money amount) { return catalog.format(amount, order.currencyCode); };

    auto &words = add<Column>({.grow = 1}, Space::Small);
    words.setJustify(Align::Center);
    words.add<Icon>({.variant = "hero", .align = Align::Center}, isPaid ? "check" : "block");
    auto &heading = words.add<Label>({.name = "outcome", .variant = "instruction"},
                                     StaffWords::text(order.status));
    const auto ask = [&](const Text &instruction, Money amount) {
        heading.setText(instruction);
        words.add<Label>({.name = "sum", .variant = "change"}, format(amount));
    };
    const auto note = [&](const Text &text) { words.add<Label>({.variant = "notice"}, text); };

    const QString charged = format(order.charged());
    if (!order.payment()) {
        note(LAZY(tr("Nothing was paid.")));
    } else if (!isPaid && isNews) {
        ask([isCash] { return isCash ? tr("Give back in cash") : tr("Refund on the terminal"); },
            order.charged());
    } else if (!isPaid) {
        note([charged] { return tr("The payment of %1 was cancelled.").arg(charged); });
    } else if (isCash) {
        if (isNews)
            ask(LAZY(tr("Change")), order.change());
        note([charged, given = format(order.payment()->tendered)] {
            return tr("%1 received for %2").arg(given, charged);
        });
    } else {
        note(LAZY(tr("Paid on the card terminal")));
    }
    add<Button>({.name = "done", .variant = "go"}, LAZY(tr("Done")))
        .onClick(this, &OutcomePanel::finished);
}

} // namespace kiosk
