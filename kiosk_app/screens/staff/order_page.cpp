#include <screens/staff/order_page.h>

#include <orders/order_lines.h>
#include <screens/ordering/totals.h>
#include <screens/staff/outcome_panel.h>
#include <screens/staff/payment_panel.h>
#include <screens/staff/question_panel.h>
#include <screens/staff/staff_words.h>

#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/pages/toast.h>
#include <tactus/widgets/panel.h>
#include <tactus/widgets/scrolling/scroll_view.h>

using namespace tactus;

namespace kiosk {

OrderPage::OrderPage(Shop &shop, Order order)
    : m_shop(shop),
      m_order(std::move(order)),
      m_card(add<Column>({.variant = "desk-card", .grow = 1}, Space::Small)),
      m_side(add<PageStack>({.grow = 1}, PageStack::Transition::None))
{
    setVariant("desk-page");
    addHeading();
    m_lines = &m_card.add<Column>({.grow = 1}, Space::Small);
    showLines();
    addActions();
    showStage(false);
    connect(&shop.soldOut, &Availability::changed, this, &OrderPage::refresh);
    connect(&shop.orders, &OrderBook::changed, this, &OrderPage::refresh);
}

void OrderPage::addHeading()
{
    auto &heading = m_card.add<Row>();
    auto &back = heading.add<Button>({.name = "back",
                                      .variant = "round",
                                      .accessibleName = LAZY(tr("Back")),
                                      .align = Align::Center});
    back.setIcon("arrow_back");
    back.onClick(this, &OrderPage::finished);
    auto &words = heading.add<Column>({.grow = 1}, Space::None);
    words.add<Label>({.name = "title", .variant = "title"},
                     [number = m_order.number] { return tr("Order %1").arg(number); });
    words.add<Label>({.variant = "caption"}, StaffWords::whenAndWhere(m_shop, m_order));
    m_status = &heading.add<Badge>({.name = "status", .align = Align::Center});
    m_amend = &heading.add<Button>({.name = "amend",
                                    .variant = "round",
                                    .accessibleName = LAZY(tr("Change the order")),
                                    .align = Align::Center});
    m_amend->setIcon("edit");
    m_amend->onClick(this, &OrderPage::askToAmend);
    m_card.add<Panel>({.variant = "divider"});
}

void OrderPage::showLines()
{
    m_lines->destroyChildren();
    auto &scroller = m_lines->add<ScrollView>({.grow = 1});
    scroller.setIndicator(Scroller::Indicator::Always);
    auto &lines = scroller.setContent<Column>(Space::Small);
    lines.setPadding(Space::Small);
    for (const OrderLine &line : std::as_const(m_order.lines)) {
        auto &row = lines.add<Row>(Space::Small);
        row.add<Label>({.variant = "amount", .align = Align::Start, .minWidth = 36},
                       QString("%1 ×").arg(line.quantity));
        auto &words = row.add<Column>({.grow = 1}, Space::None);
        words.add<Label>(StaffWords::title(m_shop.catalog.current(), line));
        for (const OrderedOption &option : line.options)
            words.add<Label>({.variant = "caption"},
                             StaffWords::own(m_shop.catalog.current(), option.name));
        row.add<Label>({.variant = "amount", .align = Align::Start}, format(line.total()));
    }

    m_lines->add<Panel>({.variant = "divider"});
    m_lines->add<TotalsTable>(m_shop.catalog.current(), m_order)
        .setPadding(Space::None, Space::Small);
}

void OrderPage::addActions()
{
    auto &actions = m_card.add<Row>(Space::Small);
    const auto addReprint = [&](const QString &name, const Text &caption,
                                bool (TicketQueue::*reprint)(const Order &)) {
        auto &button = actions.add<Button>({.name = name, .variant = "tool", .grow = 1}, caption);
        button.setCoolDown(std::chrono::seconds(1));
        button.onClick(this, [this, reprint] {
            const bool isQueued = std::invoke(reprint, m_shop.tickets, m_order);
            if (check({isQueued ? Refusal::None : Refusal::NotStored}))
                Toast::show(*this, LAZY(tr("It prints as soon as the printer can.")));
        });
    };
    addReprint("reprint", LAZY(tr("Reprint")), &TicketQueue::reprint);
    addReprint("kitchen", LAZY(tr("Kitchen ticket")), &TicketQueue::reprintForKitchen);
    m_void = &actions.add<Button>({.name = "void", .variant = "void", .grow = 1}, LAZY(tr("Void")));
    m_void->onClick(this, &OrderPage::askToVoid);
}

void OrderPage::adaptTo(QSizeF room)
{
    setOrientation(room.width() > room.height() ? Qt::Horizontal : Qt::Vertical);
}

bool OrderPage::isTakingMoney() const
{
    const auto *panel = qobject_cast<const PaymentPanel *>(m_side.currentPage());
    return m_order.isAtTerminal() || (panel && panel->hasAmount());
}

/// Keeps the order from expiring while it is on screen, as the customer may be finding their money.
void OrderPage::onActivated()
{
    m_keepOpen.startRepeating(1min, 1min, [this] { m_shop.orders.keepOpen(m_order.id); });
    m_shop.orders.keepOpen(m_order.id);
}

void OrderPage::refresh()
{
    const Order before = std::exchange(m_order, m_shop.orders.order(m_order.id).value_or(m_order));
    if (m_order.revision != before.revision)
        showLines();
    if (m_order.revision != before.revision || m_order.status != before.status
        || stageNow() != m_stage || m_stage == Stage::Unavailable)
        showStage(true);
}

QString OrderPage::unavailableTitles() const
{
    QStringList titles;
    const Catalog &catalog = m_shop.catalog.current();
    for (const OrderLine &line : unavailableLines(m_order, catalog.menu, m_shop.soldOut)) {
        QStringList words{StaffWords::title(catalog, line)};
        for (const OrderedOption &option : line.options)
            words << StaffWords::own(catalog, option.name);
        titles << words.join(" + ");
    }
    return titles.join('\n');
}

OrderPage::Stage OrderPage::stageNow() const
{
    if (m_order.status != OrderStatus::Open)
        return Stage::Over;
    if (m_order.isAtTerminal())
        return Stage::AtTerminal;
    const QString titles = unavailableTitles();
    return titles.isEmpty() || titles == m_accepted ? Stage::Counting : Stage::Unavailable;
}

void OrderPage::showStage(bool isNews)
{
    m_stage = stageNow();
    m_status->setVariant(StaffWords::toneOf(m_order.status));
    m_status->setText(StaffWords::text(m_order.status));
    m_amend->setVisible(m_order.status != OrderStatus::Paid && m_stage != Stage::AtTerminal);
    m_void->setInteractable(m_shop.cashRegister.canVoid(m_order));
    switch (m_stage) {
    case Stage::Unavailable:
        return askAboutUnavailable();
    case Stage::Counting:
        return countCash();
    case Stage::AtTerminal:
        return askAboutTerminal();
    case Stage::Over:
        connect(&m_side.replace<OutcomePanel>(m_shop.catalog.current(), m_order, isNews),
                &OutcomePanel::finished, this, &OrderPage::finished);
    }
}

void OrderPage::askAboutUnavailable()
{
    const QString titles = unavailableTitles();
    auto &panel = m_side.replace<QuestionPanel>(
        "block", LAZY(tr("Sold out, or no longer on the menu:")), titles);
    panel.addAnswer("charge anyway", "tool", LAZY(tr("Charge anyway")))
        .onClick(this, [this, titles] {
            m_accepted = titles;
            refresh();
        });
    panel.addAnswer("change order", "go", LAZY(tr("Change the order"))).onClick(this, [this] {
        emit amendRequested(Order(m_order));
    });
}

void OrderPage::countCash()
{
    CashRegister &cashRegister = m_shop.cashRegister;
    auto &panel = m_side.replace<PaymentPanel>(m_shop.catalog.current(), m_order,
                                               cashRegister.cashDue(m_order));
    connect(&panel, &PaymentPanel::cashTaken, this, [this, &cashRegister](Money tendered) {
        check(cashRegister.takeCash(m_order, tendered));
    });
    connect(&panel, &PaymentPanel::terminalChosen, this,
            [this, &cashRegister] { check(cashRegister.startTerminalPayment(m_order)); });
}

void OrderPage::askAboutTerminal()
{
    auto &panel = m_side.replace<QuestionPanel>(
        "credit_card",
        [total = format(m_order.totals.total)] {
            return tr("Charge %1 on the card terminal").arg(total);
        },
        LAZY(tr("Record the payment only once the terminal has approved it.")));
    panel.addAnswer("not paid", "tool", LAZY(tr("Not paid"))).onClick(this, [this] {
        check(m_shop.cashRegister.cancelTerminalPayment(m_order));
    });
    panel.addAnswer("approved", "go", LAZY(tr("Approved"))).onClick(this, [this] {
        check(m_shop.cashRegister.recordTerminalPayment(m_order));
    });
}

void OrderPage::askToAmend()
{
    Dialog::ask(
        *m_side.currentPage(),
        [number = m_order.number] { return tr("Change order %1?").arg(number); },
        [keepsNumber = m_shop.orders.canAmend(m_order)] {
            return keepsNumber ? tr("It keeps its number, and stays as it is until you charge it.")
                               : tr("Its items go into a new sale.");
        },
        {{LAZY(tr("Keep"))},
         {LAZY(tr("Change the order")), [this] { emit amendRequested(Order(m_order)); },
          "primary"}});
}

void OrderPage::askToVoid()
{
    Dialog::ask(
        *m_side.currentPage(),
        [number = m_order.number] { return tr("Void order %1?").arg(number); },
        [isPaid = m_order.payment().has_value(), sum = format(m_order.charged())] {
            return isPaid ? tr("You will have to give %1 back. This cannot be undone.").arg(sum)
                          : tr("It can then no longer be paid. This cannot be undone.");
        },
        {{LAZY(tr("Keep"))},
         {LAZY(tr("Void order")), [this] { check(m_shop.cashRegister.voidOrder(m_order)); },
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
