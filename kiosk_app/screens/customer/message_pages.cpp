#include <screens/customer/message_pages.h>

#include <screens/ordering/dining_switch.h>

#include <tactus/widgets/controls/icon.h>
#include <tactus/widgets/scrolling/scroll_view.h>

using namespace tactus;

namespace kiosk {

MessagePage::MessagePage()
    : Column(Space::None),
      m_message(add<ScrollView>({.grow = 1}).setContent<Column>({.variant = "page"}, Space::Large))
{
    setVariant("screen");
    Scroller::around(m_message)->setIndicator(Scroller::Indicator::Always);
    m_message.setJustify(Align::Center);
}

DiningPage::DiningPage()
{
    m_message.add<Label>({.variant = "question"}, LAZY(tr("Where will you eat today?")));
    auto &choices = m_message.add<Row>({.maxWidth = 720}, Space::Large);
    const auto addChoice = [&](Dining dining, const char *name, const char *icon,
                               const Text &caption) {
        auto &tile = choices.add<Button>({.name = name, .variant = "dining", .grow = 1});
        auto &face = tile.add<Column>(Space::Large);
        face.add<Icon>({.variant = "dining", .align = Align::Center}, icon);
        face.add<Label>({.variant = "dining"}, caption);
        tile.onClick(this, [this, dining] { emit chosen(dining); });
    };
    addChoice(Dining::EatIn, "eat in", "restaurant", &DiningSwitch::eatIn);
    addChoice(Dining::TakeAway, "take away", "takeout_dining", &DiningSwitch::takeAway);
}

OrderNumberPage::OrderNumberPage(Services &services, const Order &order)
{
    m_thanks = &m_message.add<Label>({.variant = "question"}, LAZY(tr("Thank you!")));
    auto &card = m_message.add<Column>({.variant = "number", .align = Align::Center}, Space::None);
    card.add<Label>({.variant = "notice"}, LAZY(tr("Your order number")));
    m_number = &card.add<Label>({.name = "order number"}, QString::number(order.number));
    m_message.add<Label>(
        {.name = "amount due", .variant = "instruction"},
        [total = services.shop().catalog->format(order.totals.total, order.currencyCode)] {
            return tr("Please give this number at the counter, and pay %1 there.").arg(total);
        });
    auto &noTicket = m_message.add<Label>(
        {.name = "no ticket", .variant = "notice"},
        LAZY(tr("Sorry, we cannot print a ticket. Please remember your number.")));
    const auto followPrinter = [&noTicket, &services] {
        noTicket.setVisible(services.shop().catalog->tickets.printsOrderTickets
                            && !services.printer().status().canPrint());
    };
    connect(&services.printer(), &Printer::statusChanged, this, followPrinter);
    followPrinter();

    auto &actions = add<Column>({.variant = "actions"}).add<Row>({.maxWidth = 720});
    m_moreTime = &actions.add<Button>({.name = "more time",
                                       .variant = "countdown",
                                       .accessibleName = LAZY(tr("More time")),
                                       .grow = 1});
    m_moreTime->onClick(this, [this] { countDownFrom(kTime); });
    actions.add<Button>({.name = "done", .variant = "go", .grow = 1}, LAZY(tr("Done")))
        .onClick(this, &OrderNumberPage::finished);
}

void OrderNumberPage::countDownFrom(std::chrono::seconds left)
{
    if (left == 0s) {
        emit finished();
        return;
    }
    m_moreTime->setText(
        [left] { return QString("%1 · %2").arg(tr("More time")).arg(left.count()); });
    m_tick.start(1s, [this, left] { countDownFrom(left - 1s); });
}

void OrderNumberPage::adaptTo(QSizeF room)
{
    m_thanks->setVisible(room.height() >= 440);
    m_number->setVariant(room.width() >= 560 && room.height() >= 440 ? "number" : "tight-number");
}

OutOfOrderPage::OutOfOrderPage(const QString &cause, bool hasCart)
{
    setObjectName("out of order");
    m_message.add<Icon>({.variant = "hero", .align = Align::Center}, "storefront");
    m_message.add<Label>({.variant = "question"}, LAZY(tr("Sorry, this kiosk is out of order")));
    if (hasCart)
        m_message.add<Label>({.variant = "instruction"},
                             LAZY(tr("Your order has not been placed.")));
    m_message.add<Label>({.variant = "instruction"}, LAZY(tr("Please order at the counter.")));
    m_message.add<Column>({.variant = "well", .maxWidth = 720})
        .add<Label>({.name = "cause", .variant = "caption"}, "For staff: " + cause);
}

} // namespace kiosk
