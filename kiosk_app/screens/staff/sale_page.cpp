#include <screens/staff/sale_page.h>

#include <screens/ordering/cart_list.h>
#include <screens/ordering/menu_browser.h>
#include <screens/ordering/totals.h>

#include <tactus/widgets/pages/dialog.h>

using namespace tactus;

namespace kiosk {

SalePage::SalePage(const Availability &availability, Cart &cart) : Column(Space::None), m_cart(cart)
{
    auto &browser = add<MenuBrowser>({.grow = 1}, availability, cart);
    m_panel = &add<Column>({.variant = "cart"}, Space::None);

    auto &heading = m_panel->add<Row>({.variant = "cart-part"}, Space::Small);
    m_dining = &heading.add<DiningSwitch>({.grow = 1}, cart);
    m_amending = &m_panel->add<Label>({.name = "amending", .variant = "notice", .visible = false});
    auto &lines = m_panel->add<CartList>({.name = "cart", .grow = 1}, availability, cart);
    m_panel->add<AddedTaxNote>({.name = "added tax", .variant = "added-tax"}, cart);

    auto &actions = m_panel->add<Row>({.variant = "cart-part"}, Space::Small);
    m_clear = &actions.add<Button>(
        {.name = "clear sale", .variant = "tool", .accessibleName = LAZY(tr("Clear the sale"))});
    m_clear->setIcon("delete");
    m_clear->onClick(this, &SalePage::askToClear);
    m_charge = &actions.add<Button>({.name = "charge", .variant = "go", .grow = 1});
    m_charge->onClick(this, &SalePage::chargeRequested);
    refresh();

    connect(&browser, &MenuBrowser::chosen, this, &SalePage::productChosen);
    connect(&lines, &CartList::editRequested, this, &SalePage::editRequested);
    connect(&cart, &Cart::changed, this, &SalePage::refresh);
    connect(&cart, &Cart::catalogChanged, this, &SalePage::refresh);
}

void SalePage::setAmendedNumber(int number)
{
    m_amending->setVisible(number > 0);
    m_amending->setText([number] { return tr("Changing order %1").arg(number); });
    refresh();
}

void SalePage::adaptTo(QSizeF room)
{
    const bool isWide = room.width() > room.height();
    setOrientation(isWide ? Qt::Horizontal : Qt::Vertical);
    m_panel->setSizing(isWide ? Sizing{.width = rect().width() * 0.32}
                              : Sizing{.height = rect().height() * 0.42});
}

void SalePage::refresh()
{
    m_dining->setGroup({.interactable = !m_cart.catalog().onlyDining});
    m_clear->setInteractable(!m_cart.isEmpty() || m_amending->isVisible());
    m_charge->setInteractable(!m_cart.isEmpty());
    m_charge->setText(
        [total = m_cart.catalog().format(m_cart.total())] { return tr("Charge %1").arg(total); });
}

void SalePage::askToClear()
{
    Dialog::ask(
        *this, LAZY(tr("Clear this sale?")),
        [isAmending = m_amending->isVisible()] {
            return isAmending ? tr("The order stays as it was.") : tr("All its items will go.");
        },
        {{LAZY(tr("Keep"))}, {LAZY(tr("Clear")), [this] { emit clearRequested(); }, "danger"}});
}

} // namespace kiosk
