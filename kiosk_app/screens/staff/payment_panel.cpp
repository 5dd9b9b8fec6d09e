#include <screens/staff/payment_panel.h>

#include <screens/staff/staff_words.h>

#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/dialog.h>

using namespace tactus;

namespace kiosk {

PaymentPanel::PaymentPanel(const Till &till, const Order &order) : Column(Space::Small)
{
    setVariant("desk-card");
    const Money due = till.cashDue(order);
    const auto format = [&till, code = order.currencyCode](Money amount) {
        return till.shop().format(amount, code);
    };

    auto &heading = add<Row>();
    heading.add<Label>({.name = "due", .variant = "heading", .grow = 1},
                       [sum = format(due)] { return tr("Cash due %1").arg(sum); });
    auto &balance =
        heading.add<Label>({.name = "balance", .variant = "amount", .align = Align::Center});

    auto &counting = add<Row>({.grow = 1});
    auto &pad = counting.add<MoneyPad>({.name = "tendered", .grow = 5},
                                       [format](qint64 amount) { return format({amount}); });
    m_pad = &pad;
    pad.setMaximum(std::max<qint64>(due.minor * 10, 999'999'999));
    auto &sums = counting.add<Column>({.grow = 2}, Space::Small);
    const QList<Money> likely = till.likelyCash(order);
    for (const Money sum : likely) {
        sums.add<Button>({.variant = "sum", .grow = 1}, format(sum)).onClick(&pad, [&pad, sum] {
            pad.setAmount(sum.minor);
        });
    }

    auto &actions = add<Row>(Space::Small);
    actions
        .add<Button>({.name = "terminal", .variant = "tool", .grow = 2},
                     StaffWords::text(Tender::Terminal))
        .onClick(this, [this, total = format(order.totals.total)] { askAboutTerminal(total); });
    auto &take = actions.add<Button>({.name = "take cash", .variant = "go", .grow = 3},
                                     [] { return tr("Take cash"); });
    take.onClick(this, [this, &pad] { emit cashTaken({pad.amount()}); });
    take.setInteractable(due.minor == 0);

    // A short barcode, or one from a slow scanner, also arrives as digits and Enter.
    connect(&pad, &MoneyPad::submitted, this, [this, likely, due, format](qint64 amount) {
        if (likely.contains(Money{amount}))
            emit cashTaken({amount});
        else if (amount > due.minor)
            askAboutCash({amount}, format({amount}));
    });
    connect(&pad, &MoneyPad::amountChanged, this, [&take, &balance, due, format](qint64 amount) {
        const qint64 over = amount - due.minor;
        take.setInteractable(over >= 0);
        balance.setVisible(amount > 0);
        balance.setText([over, sum = format({std::abs(over)})] {
            return over < 0 ? tr("%1 short").arg(sum) : tr("Change: %1").arg(sum);
        });
    });
}

void PaymentPanel::askAboutTerminal(const QString &total)
{
    Dialog::ask(
        *this, [total] { return tr("Charge %1 on the card terminal").arg(total); },
        [] { return tr("Record the payment only once the terminal has approved it."); },
        {{[] { return tr("Cancel"); }},
         {[] { return tr("Approved"); }, [this] { emit terminalApproved(); }, "primary"}});
}

void PaymentPanel::askAboutCash(Money tendered, const QString &sum)
{
    Dialog &dialog = Dialog::open(*this, [sum] { return tr("Take %1 in cash?").arg(sum); });
    dialog.addAnswer({[] { return tr("Cancel"); }});
    dialog.addAnswer({[] { return tr("Take cash"); },
                      [this, tendered] { emit cashTaken(tendered); }, "primary"});
}

} // namespace kiosk
