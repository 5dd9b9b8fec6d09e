#include <screens/customer/menu_page.h>

using namespace tactus;

namespace kiosk {

MenuPage::MenuPage(const Availability &availability, Cart &cart)
    : Column(Space::None),
      m_cart(cart),
      m_browser(add<MenuBrowser>({.grow = 1}, availability, cart)),
      m_panel(add<Column>({.variant = "cart"}, Space::None)),
      m_heading(m_panel.add<Row>({.variant = "cart-part"})),
      m_lines(m_panel.add<CartList>({.name = "cart", .grow = 1}, availability, cart)),
      m_tax(m_panel.add<AddedTaxNote>({.name = "added tax", .variant = "added-tax"}, cart)),
      m_checkout(m_panel.add<Column>({.variant = "cart-part"})),
      m_sum(m_checkout.add<Row>()),
      m_count(m_sum.add<Label>({.variant = "muted", .align = Align::Center})),
      m_total(m_sum.add<Label>({.name = "total", .variant = "total", .align = Align::Center})),
      m_review(
          m_checkout.add<Button>({.name = "review", .variant = "go"}, LAZY(tr("Review order"))))
{
    setVariant("screen");
    m_heading.add<Label>({.variant = "heading"}, LAZY(tr("Your order")));
    m_sum.setJustify(Align::Stretch);
    m_checkout.setJustify(Align::Stretch);
    m_review.onClick(this, &MenuPage::reviewRequested);
    connect(&m_browser, &MenuBrowser::chosen, this, &MenuPage::productChosen);
    connect(&m_lines, &CartList::editRequested, this, &MenuPage::editRequested);
    connect(&cart, &Cart::changed, this, &MenuPage::refresh);
    refresh();
}

void MenuPage::adaptTo(QSizeF room)
{
    const bool isBeside = room.width() >= 1000;
    const bool showsLines = isBeside || (room.height() >= 900 && !m_cart.isEmpty());
    setOrientation(isBeside ? Qt::Horizontal : Qt::Vertical);
    m_panel.setVisible(isBeside || room.height() >= 260);
    m_panel.setSizing(isBeside ? Sizing{.width = rect().width() * 0.31} : Sizing{});
    m_heading.setVisible(showsLines);
    m_lines.setVisible(showsLines);
    m_lines.setSizing(isBeside ? Sizing{.grow = 1} : Sizing{.maxHeight = rect().height() * 0.19});
    m_checkout.setOrientation(isBeside ? Qt::Vertical : Qt::Horizontal);
    m_count.setVisible(room.width() >= 600);
}

void MenuPage::refresh()
{
    m_count.setText([count = m_cart.itemCount()] { return tr("Items: %1").arg(count); });
    m_total.setText(m_cart.catalog().format(m_cart.total()));
    m_review.setInteractable(!m_cart.isEmpty());
    relayout();
}

} // namespace kiosk
