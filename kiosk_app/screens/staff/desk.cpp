#include <screens/staff/desk.h>

#include <screens/ordering/item_page.h>
#include <screens/staff/log_page.h>
#include <screens/staff/order_page.h>
#include <screens/staff/orders_page.h>
#include <screens/staff/report_page.h>
#include <screens/staff/sale_page.h>
#include <screens/staff/sold_out_page.h>
#include <screens/staff/staff_words.h>
#include <screens/staff/tools_page.h>

#include <tactus/widgets/pages/toast.h>

using namespace tactus;

namespace kiosk {

Desk::Desk(Outlet &outlet, Terminal &terminal, Terminal &customers)
    : Column(Space::None),
      m_outlet(outlet),
      m_till(outlet.till()),
      m_terminal(terminal),
      m_customers(customers),
      m_bar(add<Row>({.variant = "desk-bar"}, Space::None)),
      m_tabs(m_bar.add<Tabs>({.grow = 1})),
      m_pages(add<PageStack>({.grow = 1}, PageStack::Transition::None))
{
    const auto addTab = [this](const QString &name, const Text &caption) {
        m_tabs.addSegment(caption).setObjectName(name);
    };
    addTab("orders", [] { return tr("Orders"); });
    addTab("sale", [] { return tr("New sale"); });
    addTab("sold out", [] { return tr("Sold out"); });
    addTab("report", [] { return tr("Report"); });
    addTab("log", [] { return tr("Log"); });
    addTab("tools", [] { return tr("Tools"); });
    m_lock =
        &m_bar.add<Button>({.name = "lock", .variant = "quiet", .accessibleName = &lockCaption});
    m_lock->setIcon("lock");
    m_lock->onClick(this, &Desk::lockRequested);

    connect(&m_tabs, &Tabs::currentChanged, this, &Desk::showSection);
    connect(&terminal, &Terminal::scanned, this, &Desk::scan);
    connect(&m_till, &Till::shopChanged, this, &Desk::followShop);
    connect(&outlet.printer(), &TicketPrinter::drawerFailed, this, [this] {
        if (isActive())
            complain([] { return tr("The drawer did not open. Use its key."); });
    });
    followShop();
    showSection(Orders);
}

void Desk::adaptTo(QSizeF room)
{
    const bool isWide = room.width() > room.height();
    m_tabs.setVariant(isWide ? "desk" : "narrow-desk");
    m_lock->setText(isWide ? Text(&lockCaption) : Text());
}

void Desk::goTo(Section section)
{
    if (m_tabs.currentIndex() == section)
        m_pages.popToFirst();
    else
        m_tabs.setCurrentIndex(section);
}

void Desk::showSection(int section)
{
    m_pages.popToFirst();
    switch (section) {
    case Orders:
        connect(&m_pages.replace<OrdersPage>(m_till), &OrdersPage::chosen, this, &Desk::showOrder);
        break;
    case Sale:
        showSale();
        break;
    case SoldOut:
        m_pages.replace<SoldOutPage>(m_till);
        break;
    case Report:
        m_pages.replace<ReportPage>(m_till);
        break;
    case Log:
        connect(&m_pages.replace<LogPage>(m_till), &LogPage::chosen, this, &Desk::showOrder);
        break;
    case Tools:
        m_pages.replace<ToolsPage>(m_outlet, m_terminal, m_customers);
        break;
    }
}

void Desk::showSale()
{
    auto &page = m_pages.replace<SalePage>(m_till, m_cart);
    connect(&page, &SalePage::editRequested, this, &Desk::showItem<QModelIndex>);
    connect(&page, &SalePage::chargeRequested, this, &Desk::ringUp);
    connect(&page, &SalePage::productChosen, this, [this](int id) {
        const Menu &menu = m_till.shop().menu;
        if (menu.products[id].hasSizes())
            showItem(menu.products[id]);
        else
            sell(menu.firstItem(id));
    });
}

void Desk::showOrder(const Order &order)
{
    connect(&m_pages.push<OrderPage>(m_till, order), &OrderPage::finished, &m_pages,
            &PageStack::pop);
}

template <typename Subject>
void Desk::showItem(const Subject &subject)
{
    connect(&m_pages.push<ItemPage>(m_till, m_cart, subject), &ItemPage::finished, &m_pages,
            &PageStack::pop);
}

void Desk::sell(const Item &item)
{
    if (m_till.isSoldOut(item))
        complain([title = item.title()] { return tr("Sold out: %1").arg(title); });
    else if (!item.optionGroups.isEmpty())
        showItem(item);
    else if (!m_cart.add(item))
        complain(&ItemPage::cartIsFullNotice);
}

void Desk::ringUp()
{
    const OrderResult result = m_till.ringUp(m_cart);
    if (result) {
        showOrder(result.order);
        m_cart.clear();
    } else {
        complain(StaffWords::text(result.refusal));
    }
}

void Desk::scan(const QString &code)
{
    if (!isActive())
        return;
    if (const Item *item = m_till.shop().findBarcode(code)) {
        goTo(Sale);
        sell(*item);
    } else if (const auto order = Order::parseCode(code) ? m_till.find(code) : std::nullopt) {
        goTo(Orders);
        showOrder(*order);
    } else {
        complain([] { return tr("That code is neither an order nor on the menu."); });
    }
}

/// Moves a sale that was begun onto the new menu and its prices.
void Desk::followShop()
{
    if (qobject_cast<ItemPage *>(m_pages.currentPage()))
        m_pages.pop();
    const Shop &shop = m_till.shop();
    const QList<CartLine> lines = m_cart.lines();
    m_cart.clear();
    m_cart.setDining(shop.onlyDining.value_or(m_cart.dining()));
    for (CartLine line : lines) {
        const auto item = std::ranges::find_if(shop.menu.items, [&line](const Item &other) {
            return other.category == line.item.category && other.name == line.item.name
                && other.variant == line.item.variant;
        });
        if (item != shop.menu.items.end()) {
            line.setItem(*item);
            m_cart.add(line);
        }
    }
    if (!lines.isEmpty())
        complain([] { return tr("The menu has changed. Check the sale that you have begun."); });
}

void Desk::complain(const Text &words)
{
    Toast::show(*this, words, Toast::Kind::Error);
}

} // namespace kiosk
