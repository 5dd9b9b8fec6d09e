#include <screens/customer/review_page.h>

#include <screens/ordering/dining_switch.h>
#include <screens/ordering/totals.h>

#include <tactus/widgets/button.h>
#include <tactus/widgets/controls/icon.h>
#include <tactus/widgets/label.h>

using namespace tactus;

namespace kiosk {

ReviewPage::ReviewPage(const Availability &availability, Cart &cart)
    : Column(Space::None),
      m_heading(add<Row>({.variant = "cart-part"})),
      m_body(add<Row>({.grow = 1}, Space::None)),
      m_lines(m_body.add<CartList>({.name = "cart", .grow = 3}, availability, cart)),
      m_summary(m_body.add<ScrollView>()),
      m_actions(add<Row>({.variant = "actions"}))
{
    setVariant("screen");
    m_heading.add<Label>({.variant = "page-title"}, LAZY(tr("Check your order")));
    m_body.setPadding(Space::None, Space::Small);
    connect(&m_lines, &CartList::editRequested, this, &ReviewPage::editRequested);
    addSummary(cart);
    addActions(cart);
}

void ReviewPage::addSummary(Cart &cart)
{
    m_summary.setIndicator(Scroller::Indicator::Always);
    auto &card =
        m_summary.setContent<Column>({.variant = "summary"}).add<Column>({.variant = "card"});
    if (!cart.catalog().onlyDining)
        card.add<DiningSwitch>(cart);
    card.add<TotalsTable>(cart);
}

void ReviewPage::addActions(const Cart &cart)
{
    m_actions.add<Button>({.name = "back"}, LAZY(tr("Add more")))
        .onClick(this, &ReviewPage::backRequested);
    auto &place = m_actions.add<Button>({.name = "place order", .variant = "go", .grow = 1});
    m_notice = &m_actions.add<Row>({.variant = "note"}, Space::Small);
    m_notice->add<Icon>({.variant = "accent", .align = Align::Center}, "storefront");
    m_notice->add<Label>({.grow = 1, .align = Align::Center}, LAZY(tr("You pay at the counter.")));
    place.onClick(this, &ReviewPage::confirmed);

    const auto refresh = [&] {
        if (!cart.isEmpty()) {
            place.setText([total = cart.catalog().format(cart.total())] {
                return tr("Place order · %1").arg(total);
            });
        }
    };
    connect(&cart, &Cart::changed, this, refresh);
    refresh();
}

void ReviewPage::adaptTo(QSizeF room)
{
    const bool isWide = room.width() >= 700;
    m_body.setOrientation(isWide ? Qt::Horizontal : Qt::Vertical);
    // The notice sits where the menu page has its Review button, so that a double tap on Review
    // cannot place the order.
    m_actions.setOrientation(isWide ? Qt::Horizontal : Qt::Vertical);
    m_notice->setSizing(isWide ? Sizing{.width = rect().width() * 0.34}
                               : Sizing{.minHeight = 68 * rect().width() / room.width()});
    m_summary.setSizing(isWide ? Sizing{.grow = 2.4} : Sizing{.maxHeight = rect().height() * 0.36});
}

} // namespace kiosk
