#include <screens/staff/staff_tabs.h>

#include <orders/order_lines.h>
#include <screens/ordering/item_page.h>
#include <screens/ordering/quick_add.h>
#include <screens/staff/log_page.h>
#include <screens/staff/order_page.h>
#include <screens/staff/orders_page.h>
#include <screens/staff/report_page.h>
#include <screens/staff/sold_out_page.h>
#include <screens/staff/staff_words.h>
#include <screens/staff/time_dialog.h>
#include <screens/staff/tools_page.h>

#include <tactus/widgets/navigation.h>
#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/pages/toast.h>

using namespace tactus;

namespace kiosk {

StaffTabs::StaffTabs(Services &services, Terminal &terminal, Terminal &customers)
    : Column(Space::None),
      m_services(services),
      m_shop(services.shop()),
      m_terminal(terminal),
      m_customers(customers),
      m_bar(add<Row>({.variant = "desk-bar"}, Space::None)),
      m_tabs(m_bar.add<Tabs>({.grow = 1})),
      m_pages(add<PageStack>({.grow = 1}, PageStack::Transition::None))
{
    const auto addTab = [this](const QString &name, const Text &caption) {
        m_tabs.addSegment(caption).setObjectName(name);
    };
    addTab("orders", LAZY(tr("Orders")));
    addTab("sale", LAZY(tr("New sale")));
    addTab("sold out", LAZY(tr("Sold out")));
    addTab("report", LAZY(tr("Report")));
    addTab("log", LAZY(tr("Log")));
    addTab("tools", LAZY(tr("Tools")));
    m_lock =
        &m_bar.add<Button>({.name = "lock", .variant = "quiet", .accessibleName = &lockCaption});
    m_lock->setIcon("lock");
    m_lock->onClick(this, &StaffTabs::lockRequested);

    connect(&m_tabs, &Tabs::currentChanged, this, &StaffTabs::showSection);
    connect(&terminal, &Terminal::scanned, this, &StaffTabs::scan);
    connect(&m_cart, &Cart::catalogAboutToChange, this, [this] {
        if (qobject_cast<ItemPage *>(m_pages.currentPage()))
            m_pages.pop();
    });
    connect(&m_cart, &Cart::changed, this, &StaffTabs::followCatalog);
    connect(&m_shop.catalog, &LiveCatalog::changed, this, &StaffTabs::followCatalog);
    connect(&m_shop.clock, &ShopClock::doubtChanged, this, &StaffTabs::askForTimeIfInDoubt);
    connect(&services.printer(), &Printer::drawerFailed, this, [this] {
        if (isActive())
            complain(LAZY(tr("The drawer did not open. Use its key.")));
    });
    clearSale();
    showSection(Orders);
}

void StaffTabs::adaptTo(QSizeF room)
{
    const bool isWide = room.width() > room.height();
    m_tabs.setVariant(isWide ? "desk" : "narrow-desk");
    m_lock->setText(isWide ? Text(&lockCaption) : Text());
}

void StaffTabs::onActivated()
{
    m_keepOpen.startRepeating(1min, 1min, [this] {
        if (m_amended)
            m_shop.orders.keepOpen(m_amended->id);
    });
    m_askForTime.start(0s, [this] { askForTimeIfInDoubt(); });
}

void StaffTabs::askForTimeIfInDoubt()
{
    if (isActive() && m_shop.clock.isInDoubt() && !isBusy())
        Overlay::create<TimeDialog>(*this, m_shop);
}

bool StaffTabs::isTakingMoney() const
{
    const auto *page = qobject_cast<const OrderPage *>(m_pages.currentPage());
    return page && page->isTakingMoney();
}

bool StaffTabs::isBusy() const
{
    return isTakingMoney() || qobject_cast<const ItemPage *>(m_pages.currentPage())
        || !EventSystem::of(*this)->frontScope().contains(this);
}

void StaffTabs::goTo(Section section)
{
    if (m_tabs.currentIndex() == section)
        m_pages.popToFirst();
    else
        m_tabs.setCurrentIndex(section);
}

void StaffTabs::showSection(int section)
{
    m_pages.popToFirst();
    switch (section) {
    case Orders:
        connect(&m_pages.replace<OrdersPage>(m_shop), &OrdersPage::chosen, this,
                &StaffTabs::showOrder);
        break;
    case Sale:
        showSale();
        break;
    case SoldOut:
        m_pages.replace<SoldOutPage>(m_shop.catalog, m_shop.soldOut);
        break;
    case Report:
        m_pages.replace<ReportPage>(m_shop);
        break;
    case Log:
        connect(&m_pages.replace<LogPage>(m_shop), &LogPage::chosen, this, &StaffTabs::showOrder);
        break;
    case Tools:
        m_pages.replace<ToolsPage>(m_services, m_terminal, m_customers);
        break;
    }
}

void StaffTabs::showSale()
{
    auto &page = m_pages.replace<SalePage>(m_shop.soldOut, m_cart);
    m_salePage = &page;
    setAmended(m_amended);
    connect(&page, &SalePage::editRequested, this, &StaffTabs::showItem<QModelIndex>);
    connect(&page, &SalePage::chargeRequested, this, &StaffTabs::ringUp);
    connect(&page, &SalePage::clearRequested, this, &StaffTabs::clearSale);
    connect(&page, &SalePage::productChosen, this, [this](int id) {
        const Menu &menu = m_cart.catalog().menu;
        if (menu.products[id].hasSizes())
            showItem(menu.products[id]);
        else
            sell(menu.firstItem(id));
    });
}

void StaffTabs::showOrder(const Order &order)
{
    auto &page = m_pages.push<OrderPage>(m_shop, order);
    connect(&page, &OrderPage::finished, &m_pages, &PageStack::pop);
    connect(&page, &OrderPage::amendRequested, this, &StaffTabs::amend);
}

template <typename Subject>
void StaffTabs::showItem(const Subject &subject)
{
    connect(&m_pages.push<ItemPage>(m_shop.soldOut, m_cart, subject), &ItemPage::finished, &m_pages,
            &PageStack::pop);
}

void StaffTabs::sell(const Item &item)
{
    if (QuickAdd::attempt(*this, m_shop.soldOut, m_cart, item) == QuickAdd::HasOptions)
        showItem(item);
}

void StaffTabs::clearSale()
{
    setAmended(std::nullopt);
    m_cart.clear();
    followCatalog();
    m_cart.setDining(m_cart.catalog().onlyDining.value_or(Dining::EatIn));
}

/// Gives an empty cart the newest catalog. A sale in progress keeps the menu and prices that it
/// started with.
void StaffTabs::followCatalog()
{
    if (!m_cart.isEmpty() || m_cart.catalog().edition == m_shop.catalog->edition)
        return;
    m_cart.setCatalog(m_shop.catalog.current());
    m_cart.setDining(m_cart.catalog().onlyDining.value_or(m_cart.dining()));
}

void StaffTabs::ringUp()
{
    OrderBook &orders = m_shop.orders;
    const OrderResult result = m_amended ? orders.amend(*m_amended, m_cart) : orders.ringUp(m_cart);
    if (result) {
        showOrder(result.order);
        clearSale();
    } else {
        complain(StaffWords::text(result.refusal));
    }
}

void StaffTabs::setAmended(std::optional<Order> order)
{
    m_amended = std::move(order);
    if (m_salePage)
        m_salePage->setAmendedNumber(m_amended ? m_amended->number : 0);
}

void StaffTabs::amend(const Order &order)
{
    if (!m_cart.isEmpty()) {
        complain(LAZY(tr("First charge or clear the sale that you have begun.")));
        return;
    }
    goTo(Sale);
    setAmended(m_shop.orders.canAmend(order) ? std::optional(order) : std::nullopt);
    m_cart.setDining(m_cart.catalog().onlyDining.value_or(order.dining));
    const QList<OrderLine> leftOut = addAgain(m_cart, order.lines);
    if (leftOut.isEmpty())
        return;
    Dialog &dialog =
        Dialog::tell(*this, LAZY(tr("The menu has changed")),
                     LAZY(tr("These are no longer on it as they were, and have left the sale:")));
    for (const OrderLine &line : leftOut)
        dialog.content().add<Label>({.variant = "strong"},
                                    StaffWords::title(m_cart.catalog(), line));
}

void StaffTabs::addToOrder(const Order &order, const Item &item)
{
    m_addition.clear();
    m_addition.setCatalog(m_shop.catalog.current());
    m_addition.setDining(order.dining);
    const auto add = [this, order] {
        if (m_addition.isEmpty())
            return;
        if (const OrderResult result = m_shop.orders.addTo(order, m_addition); !result)
            complain(StaffWords::text(result.refusal));
    };
    if (QuickAdd::attempt(*this, m_shop.soldOut, m_addition, item) != QuickAdd::HasOptions)
        return add();
    auto &page = m_pages.push<ItemPage>(m_shop.soldOut, m_addition, item);
    connect(&page, &ItemPage::finished, &m_pages, &PageStack::pop);
    connect(&page, &ItemPage::finished, this, add);
}

void StaffTabs::scan(const QString &code)
{
    if (!isActive())
        return;
    Node *page = m_pages.currentPage();
    const auto *orderPage = qobject_cast<OrderPage *>(page);
    const bool showsOpenOrder = orderPage && orderPage->order().status == OrderStatus::Open;
    const bool showsSale = page == m_salePage && !m_cart.isEmpty();
    const Item *item =
        (showsOpenOrder ? m_shop.catalog.current() : m_cart.catalog()).findBarcode(code);
    const auto order = !item && Order::parseCode(code) ? m_shop.orders.find(code) : std::nullopt;
    if (order && showsOpenOrder && order->id == orderPage->order().id)
        return;
    if (isBusy() || (order && (showsOpenOrder || showsSale))) {
        complain(LAZY(tr("Finish this first, then scan again.")));
    } else if (order) {
        goTo(Orders);
        showOrder(*order);
    } else if (!item) {
        complain(LAZY(tr("That code is neither an order nor on the menu.")));
    } else if (showsOpenOrder) {
        addToOrder(orderPage->order(), *item);
    } else if (auto *soldOutPage = qobject_cast<SoldOutPage *>(page)) {
        soldOutPage->find(*item);
    } else {
        goTo(Sale);
        sell(*item);
    }
}

void StaffTabs::complain(const Text &words)
{
    Toast::show(*this, words, Toast::Kind::Error);
}

} // namespace kiosk
