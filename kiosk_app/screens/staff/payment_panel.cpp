#include <screens/staff/payment_panel.h>

#include <screens/staff/staff_words.h>

#include <tactus/pos/cash.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/dialog.h>

using namespace tactus;

namespace kiosk {

PaymentPanel::PaymentPanel(const Catalog &catalog, const Order &order, Money due)
    : Column(Space::Small)
{
    setVariant("desk-card");
    const Currency currency = catalog.currencyOf(order.currencyCode);
    const auto format = [currency, locale = catalog.locale](Money amount) {
        return formatMoney(amount, currency, locale);
    };

    auto &heading = add<Row>();
    heading.add<Label>({.name = "due", .variant = "heading", .grow = 1},
                       [sum = format(due)] { return tr("Cash due %1").arg(sum); });
    auto &balance =
        heading.add<Label>({.name = "balance", .variant = "amount", .align = Align::Center});

    // If the currency's decimals are not used in practice, as with the rupiah, the pad counts whole
    // units.
    const Money unit{due.minor % currency.shownUnit() == 0 ? currency.shownUnit() : 1};
    auto &counting = add<Row>({.grow = 1});
    auto &pad =
        counting.add<MoneyPad>({.name = "tendered", .grow = 5},
                               [format, unit](qint64 count) { return format(unit * count); });
    m_pad = &pad;
    pad.setMaximum(std::max<qint64>(due.minor / unit.minor * 10, 999'999'999));
    auto &sums = counting.add<Column>({.grow = 2}, Space::Small);
    const QList<Money> likely = quickCash(due, currency);
    for (const Money sum : likely) {
        sums.add<Button>({.variant = "sum", .grow = 1}, format(sum))
            .onClick(&pad, [&pad, sum, unit] { pad.setAmount(sum.minor / unit.minor); });
    }

    auto &actions = add<Row>(Space::Small);
    actions
        .add<Button>({.name = "terminal", .variant = "tool", .grow = 2},
                     StaffWords::text(Tender::Terminal))
        .onClick(this, &PaymentPanel::terminalChosen);
    auto &take = actions.add<Button>({.name = "take cash", .variant = "go", .grow = 3},
                                     LAZY(tr("Take cash")));
    // An amount above twice the largest quick-cash button is probably a typo, so it needs
    // confirmation.
    take.onClick(this, [this, &pad, unit, format, mostUnasked = likely.last() * 2] {
        if (const Money sum = unit * pad.amount(); sum.minor > mostUnasked.minor)
            askAboutCash(sum, format(sum));
        else
            emit cashTaken(sum);
    });
    take.setInteractable(due.minor == 0);
    // Enter always asks for confirmation, because a short barcode also arrives as digits and Enter.
    connect(&pad, &MoneyPad::submitted, this, [this, due, unit, format](qint64 count) {
        if (const Money sum = unit * count; sum.minor >= due.minor)
            askAboutCash(sum, format(sum));
    });
    connect(&pad, &MoneyPad::amountChanged, this,
            [&take, &balance, due, unit, format](qint64 count) {
                const qint64 over = (unit * count - due).minor;
                take.setInteractable(over >= 0);
                balance.setVisible(count > 0);
                balance.setText([over, sum = format({std::abs(over)})] {
                    return over < 0 ? tr("%1 short").arg(sum) : tr("Change: %1").arg(sum);
                });
            });
}

void PaymentPanel::askAboutCash(Money tendered, const QString &sum)
{
    Dialog &dialog = Dialog::open(*this, [sum] { return tr("Take %1 in cash?").arg(sum); });
    dialog.addAnswer({LAZY(tr("Cancel"))});
    dialog.addAnswer(
        {LAZY(tr("Take cash")), [this, tendered] { emit cashTaken(tendered); }, "primary"});
}

} // namespace kiosk
