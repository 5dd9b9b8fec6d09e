#include <screens/customer/order_flow.h>

#include <screens/customer/menu_page.h>
#include <screens/customer/message_pages.h>
#include <screens/customer/review_page.h>
#include <screens/ordering/item_page.h>
#include <screens/ordering/quick_add.h>
#include <screens/ordering/shop_words.h>

#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/pages/toast.h>

using namespace tactus;

namespace kiosk {

OrderFlow::OrderFlow(Services &services, Cart &cart, const Preferences &preferences,
                     std::optional<Dining> dining)
    : m_services(services),
      m_availability(services.shop().soldOut),
      m_cart(cart),
      m_preferences(preferences)
{
    connect(this, &PageStack::currentPageChanged,
            [this] { setEscapeGoesBack(isAt<ItemPage>() || isAt<ReviewPage>()); });
    connect(&services, &Services::closedChanged, this, &OrderFlow::showFault);
    connect(&cart, &Cart::changed, this, [this] {
        if (m_cart.isEmpty() && isAt<ReviewPage>())
            pop();
    });
    if (dining)
        showMenu(*dining);
    else
        connect(&push<DiningPage>(), &DiningPage::chosen, this, &OrderFlow::showMenu);
}

void OrderFlow::showMenu(Dining dining)
{
    m_cart.setDining(dining);
    auto &menu = replace<MenuPage>(m_availability, m_cart);
    connect(&menu, &MenuPage::productChosen, this,
            [this](int id) { showItem(m_cart.catalog().menu.products[id]); });
    connect(&menu, &MenuPage::editRequested, this, &OrderFlow::showItem<QModelIndex>);
    connect(&menu, &MenuPage::reviewRequested, this, &OrderFlow::showReview);
}

template <typename Subject>
void OrderFlow::showItem(const Subject &subject)
{
    connect(&push<ItemPage>(m_availability, m_cart, subject), &ItemPage::finished, this,
            &PageStack::pop);
}

void OrderFlow::showReview()
{
    auto &review = push<ReviewPage>(m_availability, m_cart);
    connect(&review, &ReviewPage::editRequested, this, &OrderFlow::showItem<QModelIndex>);
    connect(&review, &ReviewPage::backRequested, this, &PageStack::pop);
    connect(&review, &ReviewPage::confirmed, this, &OrderFlow::placeOrder);
}

void OrderFlow::scan(const QString &code)
{
    if (isAt<OrderNumberPage>() || isAt<OutOfOrderPage>())
        return;
    const Item *item = m_cart.catalog().findBarcode(code);
    if (!item) {
        Toast::show(*this, LAZY(tr("That barcode is not on our menu.")), Toast::Kind::Error);
        return;
    }

    const QuickAdd::Result result = QuickAdd::attempt(*this, m_availability, m_cart, *item);
    if (result == QuickAdd::HasOptions) {
        if (isAt<ItemPage>())
            pop();
        showItem(*item);
    } else if (result == QuickAdd::Added) {
        const Text title = titleText(m_cart.catalog(), *item);
        const Text allergens = allergenText(m_cart.catalog(), CartLine::of(*item));
        Toast::show(
            *this,
            [title, allergens] {
                return tr("Added: %1").arg(title.toString()) + '\n' + allergens.toString();
            },
            Toast::Kind::Success);
    }
}

void OrderFlow::startOver()
{
    if (m_cart.isEmpty() || isAt<OrderNumberPage>()) {
        emit finished();
        return;
    }
    Dialog::ask(*this, LAZY(tr("Start over?")), LAZY(tr("Your order will be emptied.")),
                {{LAZY(tr("Keep ordering"))},
                 {LAZY(tr("Start over")), [this] { emit finished(); }, "danger"}});
}

void OrderFlow::placeOrder()
{
    const OrderResult result = m_services.shop().orders.place(m_cart, m_preferences.language());
    if (result) {
        connect(&push<OrderNumberPage>(m_services, result.order), &OrderNumberPage::finished, this,
                &OrderFlow::finished);
        emit orderPlaced();
    } else if (result.refusal == Refusal::SoldOut) {
        offerToRemoveSoldOut();
    } else {
        showFault();
    }
}

void OrderFlow::offerToRemoveSoldOut()
{
    const auto remove = [this] {
        for (QList<int> rows = m_availability.soldOutRows(m_cart); !rows.isEmpty();)
            m_cart.remove(rows.takeLast());
    };
    auto &dialog = Dialog::ask(*currentPage(), LAZY(tr("Sorry, something has sold out")),
                               LAZY(tr("Change or remove this to place your order:")),
                               {{LAZY(tr("Back"))}, {LAZY(tr("Remove")), remove, "primary"}});
    for (const int row : m_availability.soldOutRows(m_cart))
        dialog.content().add<Label>({.variant = "strong"},
                                    titleText(m_cart.catalog(), m_cart.lines()[row].item));
}

void OrderFlow::showFault()
{
    const QString cause = m_services.whyClosed();
    if (!cause.isEmpty() && !isAt<OutOfOrderPage>() && !isAt<OrderNumberPage>())
        push<OutOfOrderPage>(cause, !m_cart.isEmpty());
    else if (cause.isEmpty() && isAt<OutOfOrderPage>())
        pop();
}

} // namespace kiosk
