#include <screens/staff/order_page.h>

#include <screens/staff/payment_panel.h>
#include <screens/staff/staff_words.h>

#include <tactus/widgets/controls/icon.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/pages/toast.h>
#include <tactus/widgets/panel.h>
#include <tactus/widgets/scrolling/scroll_view.h>

using namespace tactus;

namespace kiosk {

OrderPage::OrderPage(Till &till, Order order)
    : m_till(till),
      m_order(std::move(order)),
      m_card(add<Column>({.variant = "desk-card", .grow = 1}, Space::Small)),
      m_side(add<PageStack>({.grow = 1}, PageStack::Transition::None))
{
    setVariant("desk-page");
    addHeading();
    addLines();
    addActions();
    showStatus();
    connect(&till, &Till::ordersChanged, this, &OrderPage::refresh);
}

void OrderPage::addHeading()
{
    auto &heading = m_card.add<Row>();
    auto &back = heading.add<Button>({.name = "back",
                                      .variant = "round",
                                      .accessibleName = [] { return tr("Back"); },
                                      .align = Align::Center});
    back.setIcon("arrow_back");
    back.onClick(this, &OrderPage::finished);
    auto &words = heading.add<Column>({.grow = 1}, Space::None);
    words.add<Label>({.name = "title", .variant = "title"},
                     [number = m_order.number] { return tr("Order %1").arg(number); });
    words.add<Label>({.variant = "caption"}, StaffWords::whenAndWhere(m_till, m_order));
    m_status = &heading.add<Badge>({.name = "status", .align = Align::Center});
    m_card.add<Panel>({.variant = "divider"});
}

void OrderPage::addLines()
{
    auto &scroller = m_card.add<ScrollView>({.grow = 1});
    scroller.setIndicator(Scroller::Indicator::Always);
    auto &lines = scroller.setContent<Column>(Space::Small);
    lines.setPadding(Space::Small);
    const auto own = std::bind_front(StaffWords::own, std::cref(m_till.shop()));
    for (const OrderLine &line : std::as_const(m_order.lines)) {
        auto &row = lines.add<Row>(Space::Small);
        row.add<Label>({.variant = "amount", .align = Align::Start, .minWidth = 36},
                       QString("%1 ×").arg(line.quantity));
        auto &words = row.add<Column>({.grow = 1}, Space::None);
        words.add<Label>(Item::titleOf(own(line.name), own(line.variant)));
        for (const OrderedOption &option : line.options)
            words.add<Label>({.variant = "caption"}, own(option.name));
        row.add<Label>({.variant = "amount", .align = Align::Start}, format(line.total()));
    }

    m_card.add<Panel>({.variant = "divider"});
    auto &totals = m_card.add<Column>(Space::None);
    totals.setPadding(Space::None, Space::Small);
    for (const TaxTotal &tax : std::as_const(m_order.totals.taxes)) {
        auto &row = totals.add<Row>();
        row.add<Label>(
            {.variant = "caption", .grow = 1},
            [rate = tax.rate.label(m_till.shop().locale), isIncluded = tax.rate.isIncluded] {
                return isIncluded ? tr("Includes %1").arg(rate) : rate;
            });
        row.add<Label>({.variant = "caption"}, format(tax.tax));
    }
    auto &total = totals.add<Row>();
    total.add<Label>({.variant = "title", .grow = 1}, [] { return tr("Total"); });
    total.add<Label>({.name = "total", .variant = "total"}, format(m_order.totals.total));
}

void OrderPage::addActions()
{
    auto &actions = m_card.add<Row>(Space::Small);
    const auto addReprint = [&](const QString &name, const Text &caption, auto reprint) {
        auto &button = actions.add<Button>({.name = name, .variant = "tool", .grow = 1}, caption);
        button.setCoolDown(std::chrono::seconds(1));
        button.onClick(this, [this, reprint] {
            if (check(std::invoke(reprint, m_till, m_order.id)))
                Toast::show(*this, [] { return tr("Sent to the printer."); });
        });
    };
    addReprint(
        "reprint", [] { return tr("Reprint"); }, &Till::reprint);
    addReprint(
        "kitchen", [] { return tr("Kitchen ticket"); }, &Till::reprintForKitchen);
    m_void = &actions.add<Button>({.name = "void", .variant = "void", .grow = 1},
                                  [] { return tr("Void"); });
    m_void->onClick(this, &OrderPage::askToVoid);
}

void OrderPage::adaptTo(QSizeF room)
{
    setOrientation(room.width() > room.height() ? Qt::Horizontal : Qt::Vertical);
}

void OrderPage::refresh()
{
    const std::optional<Order> order = m_till.order(m_order.id);
    if (order && order->status != m_order.status) {
        m_order = *order;
        showStatus();
    }
}

void OrderPage::showStatus()
{
    m_status->setVariant(StaffWords::toneOf(m_order.status));
    m_status->setText(StaffWords::text(m_order.status));
    m_void->setInteractable(m_till.canVoid(m_order));
    if (m_order.status != OrderStatus::Open) {
        showOutcome();
        return;
    }
    auto &panel = m_side.replace<PaymentPanel>(m_till, m_order);
    connect(&panel, &PaymentPanel::cashTaken, this,
            [this](Money tendered) { check(m_till.takeCash(m_order.id, tendered)); });
    connect(&panel, &PaymentPanel::terminalApproved, this,
            [this] { check(m_till.recordTerminalPayment(m_order.id)); });
}

void OrderPage::showOutcome()
{
    auto &card = m_side.replace<Column>();
    card.setVariant("desk-card");
    auto &words = card.add<Column>({.grow = 1}, Space::Small);
    words.setJustify(Align::Center);
    const bool isPaid = m_order.status == OrderStatus::Paid;
    words.add<Icon>({.variant = "hero", .align = Align::Center}, isPaid ? "check" : "block");
    const auto addSum = [&](const Text &caption, Money amount) {
        words.add<Label>({.variant = "instruction"}, caption);
        words.add<Label>({.name = "sum", .variant = "change"}, format(amount));
    };

    if (!m_order.payment) {
        words.add<Label>({.variant = "instruction"}, StaffWords::text(m_order.status));
        words.add<Label>({.variant = "notice"}, [] { return tr("Nothing was paid."); });
    } else if (const bool isCash = m_order.payment->tender == Tender::Cash; !isPaid) {
        addSum([isCash] { return isCash ? tr("Give back in cash") : tr("Refund on the terminal"); },
               m_order.charged());
    } else if (isCash) {
        addSum([] { return tr("Change"); }, m_order.change());
        words.add<Label>(
            {.variant = "notice"},
            [due = format(m_order.charged()), given = format(m_order.payment->tendered)] {
                return tr("%1 received for %2").arg(given, due);
            });
    } else {
        addSum([] { return tr("Paid on the card terminal"); }, m_order.charged());
    }
    card.add<Button>({.name = "done", .variant = "go"}, [] { return tr("Done"); })
        .onClick(this, &OrderPage::finished);
}

void OrderPage::askToVoid()
{
    Dialog::ask(
        *m_side.currentPage(),
        [number = m_order.number] { return tr("Void order %1?").arg(number); },
        [isPaid = m_order.payment.has_value(), sum = format(m_order.charged())] {
            return isPaid ? tr("You will have to give %1 back. This cannot be undone.").arg(sum)
                          : tr("It can then no longer be paid. This cannot be undone.");
        },
        {{[] { return tr("Keep"); }},
         {[] { return tr("Void order"); }, [this] { check(m_till.voidOrder(m_order.id)); },
          "danger"}});
}

bool OrderPage::check(const OrderResult &result)
{
    if (!result) {
        Toast::show(*this, StaffWords::text(result.refusal), Toast::Kind::Error);
        refresh();
    }
    return bool(result);
}

} // namespace kiosk
