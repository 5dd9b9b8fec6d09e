#include <screens/customer/review_page.h>

#include <screens/ordering/dining_switch.h>
#include <screens/ordering/totals.h>

#include <tactus/widgets/button.h>
#include <tactus/widgets/controls/icon.h>
#include <tactus/widgets/label.h>

using namespace tactus;

namespace kiosk {

ReviewPage::ReviewPage(const Till &till, Cart &cart)
    : Column(Space::None),
      m_heading(add<Row>({.variant = "cart-part"})),
      m_body(add<Row>({.grow = 1}, Space::None)),
      m_lines(m_body.add<CartList>({.name = "cart", .grow = 3}, till, cart)),
      m_summary(m_body.add<ScrollView>())
{
    setVariant("screen");
    m_heading.add<Label>({.variant = "page-title"}, [] { return tr("Check your order"); });
    m_body.setPadding(Space::None, Space::Small);
    connect(&m_lines, &CartList::editRequested, this, &ReviewPage::editRequested);
    addSummary(till, cart);
    addActions(till, cart);
}

void ReviewPage::addSummary(const Till &till, Cart &cart)
{
    m_summary.setIndicator(Scroller::Indicator::Always);
    auto &card =
        m_summary.setContent<Column>({.variant = "summary"}).add<Column>({.variant = "card"});
    if (!till.shop().onlyDining)
        card.add<DiningSwitch>(cart);
    card.add<TotalsTable>(till, cart);
    auto &notice = card.add<Row>({.variant = "note"}, Space::Small);
    notice.add<Icon>({.variant = "accent"}, "storefront");
    notice.add<Label>({.grow = 1, .align = Align::Center},
                      [] { return tr("You pay at the counter."); });
}

void ReviewPage::addActions(const Till &till, const Cart &cart)
{
    auto &actions = add<Row>({.variant = "actions"});
    actions.setJustify(Align::Stretch);
    actions.add<Button>({.name = "back"}, [] { return tr("Add more"); })
        .onClick(this, &ReviewPage::backRequested);
    auto &place =
        actions.add<Button>({.name = "place order", .variant = "go", .grow = 1, .maxWidth = 480});
    place.onClick(this, &ReviewPage::confirmed);

    const auto refresh = [&] {
        if (!cart.isEmpty()) {
            place.setText([total = till.shop().format(cart.total())] {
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
    m_summary.setSizing(isWide ? Sizing{.grow = 2.4} : Sizing{.maxHeight = rect().height() * 0.36});
}

} // namespace kiosk
