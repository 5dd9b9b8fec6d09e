#include <screens/staff/order_page.h>

#include <screens/ordering/totals.h>
#include <screens/staff/outcome_panel.h>
#include <screens/staff/payment_panel.h>
#include <screens/staff/staff_words.h>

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
    showStatus(false);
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
    m_amend = &heading.add<Button>({.name = "amend",
                                    .variant = "round",
                                    .accessibleName = [] { return tr("Change the order"); },
                                    .align = Align::Center});
    m_amend->setIcon("edit");
    m_amend->onClick(this, &OrderPage::askToAmend);
    m_card.add<Panel>({.variant = "divider"});
}

void OrderPage::addLines()
{
    auto &scroller = m_card.add<ScrollView>({.grow = 1});
    scroller.setIndicator(Scroller::Indicator::Always);
    auto &lines = scroller.setContent<Column>(Space::Small);
    lines.setPadding(Space::Small);
    for (const OrderLine &line : std::as_const(m_order.lines)) {
        auto &row = lines.add<Row>(Space::Small);
        row.add<Label>({.variant = "amount", .align = Align::Start, .minWidth = 36},
                       QString("%1 ×").arg(line.quantity));
        auto &words = row.add<Column>({.grow = 1}, Space::None);
        words.add<Label>(StaffWords::title(m_till.shop(), line));
        for (const OrderedOption &option : line.options)
            words.add<Label>({.variant = "caption"}, StaffWords::own(m_till.shop(), option.name));
        row.add<Label>({.variant = "amount", .align = Align::Start}, format(line.total()));
    }

    m_card.add<Panel>({.variant = "divider"});
    m_card.add<TotalsTable>(m_till.shop(), m_order).setPadding(Space::None, Space::Small);
}

void OrderPage::addActions()
{
    auto &actions = m_card.add<Row>(Space::Small);
    const auto addReprint = [&](const QString &name, const Text &caption, auto reprint) {
        auto &button = actions.add<Button>({.name = name, .variant = "tool", .grow = 1}, caption);
        button.setCoolDown(std::chrono::seconds(1));
        button.onClick(this, [this, reprint] {
            if (check(std::invoke(reprint, m_till, m_order.id)))
                Toast::show(*this, [] { return tr("It prints as soon as the printer can."); });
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

bool OrderPage::isTakingCash() const
{
    const auto *panel = qobject_cast<const PaymentPanel *>(m_side.currentPage());
    return panel && panel->hasAmount();
}

/// It must not expire between the terminal's approval and the cashier's.
void OrderPage::onActivated()
{
    m_keepOpen.startRepeating(1min, 1min, [this] { m_till.keepOpen(m_order.id); });
    m_till.keepOpen(m_order.id);
}

void OrderPage::refresh()
{
    const std::optional<Order> order = m_till.order(m_order.id);
    if (order && order->status != m_order.status) {
        m_order = *order;
        showStatus(true);
    }
}

void OrderPage::showStatus(bool isNews)
{
    m_status->setVariant(StaffWords::toneOf(m_order.status));
    m_status->setText(StaffWords::text(m_order.status));
    m_amend->setVisible(m_order.status != OrderStatus::Paid);
    m_void->setInteractable(m_till.canVoid(m_order));
    if (m_order.status != OrderStatus::Open) {
        connect(&m_side.replace<OutcomePanel>(m_till.shop(), m_order, isNews),
                &OutcomePanel::finished, this, &OrderPage::finished);
        return;
    }
    auto &panel = m_side.replace<PaymentPanel>(m_till, m_order);
    connect(&panel, &PaymentPanel::cashTaken, this,
            [this](Money tendered) { check(m_till.takeCash(m_order.id, tendered)); });
    connect(&panel, &PaymentPanel::terminalApproved, this,
            [this] { check(m_till.recordTerminalPayment(m_order.id)); });
}

void OrderPage::askToAmend()
{
    Dialog::ask(
        *m_side.currentPage(),
        [number = m_order.number] { return tr("Change order %1?").arg(number); },
        [] { return tr("Its items go into a new sale, which takes its place."); },
        {{[] { return tr("Keep"); }},
         {[] { return tr("Change the order"); }, [this] { emit amendRequested(Order(m_order)); },
          "primary"}});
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
