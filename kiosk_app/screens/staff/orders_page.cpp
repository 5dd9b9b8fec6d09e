#include <screens/staff/orders_page.h>

#include <screens/staff/staff_words.h>

#include <tactus/widgets/button.h>
#include <tactus/widgets/controls/badge.h>
#include <tactus/widgets/controls/icon.h>
#include <tactus/widgets/pages/toast.h>
#include <tactus/widgets/scrolling/list_view.h>
#include <tactus/widgets/text_entry/number_pad.h>

using namespace tactus;

namespace kiosk {

class OrdersPage::OrderRow : public Button {
public:
    void show(Shop &shop, const Order &order)
    {
        QStringList lines;
        for (const OrderLine &line : order.lines)
            lines.append(QString("%1 × %2")
                             .arg(line.quantity)
                             .arg(StaffWords::title(shop.catalog.current(), line)));
        setObjectName("order " + QString::number(order.number));
        m_number.setText(QString::number(order.number));
        m_lines.setText(lines.join(", "));
        m_when.setText(StaffWords::whenAndWhere(shop, order));
        m_status.setVisible(order.status != OrderStatus::Open);
        m_status.setVariant(StaffWords::toneOf(order.status));
        m_status.setText(StaffWords::text(order.status));
        m_total.setText(shop.catalog->format(order.charged(), order.currencyCode));
    }

private:
    Row &m_content = add<Row>(Space::Small);
    Label &m_number = m_content.add<Label>({.variant = "order-number", .align = Align::Center});
    Column &m_words = m_content.add<Column>({.grow = 1}, Space::None);
    Label &m_lines = m_words.add<Label>({.variant = "line"});
    Label &m_when = m_words.add<Label>({.variant = "caption"});
    Badge &m_status = m_content.add<Badge>({.align = Align::Center});
    Label &m_total =
        m_content.add<Label>({.variant = "amount", .align = Align::Center, .minWidth = 72});
};

OrdersPage::OrdersPage(Shop &shop)
    : m_shop(shop),
      m_main(add<Column>({.grow = 1})),
      m_filter(m_main.add<SegmentedControl>()),
      m_finder(add<Column>({.variant = "desk-card"}, Space::Small))
{
    setVariant("desk-page");
    m_filter.addSegment(LAZY(tr("To pay"))).setObjectName("open");
    m_filter.addSegment(LAZY(tr("Recent"))).setObjectName("recent");

    auto &list = m_main.add<ListView>({.variant = "orders", .grow = 1}, m_orders);
    list.setRows<OrderRow>({.variant = "order"}, [this](OrderRow &row, const QModelIndex &index) {
        row.show(m_shop, m_orders.at(index));
    });
    m_empty = &list.add<Column>(
        {.name = "no orders", .anchors = Anchors::at(Qt::AlignVCenter, {24, 0, 24, 0})},
        Space::Small);
    m_empty->add<Icon>({.variant = "hero", .align = Align::Center}, "receipt_long");
    m_empty->add<Label>({.variant = "instruction"}, LAZY(tr("No orders here")));
    m_empty->add<Label>({.variant = "notice"}, LAZY(tr("New ones appear by themselves.")));
    addFinder();

    connect(&list, &ListView::activated, this,
            [this](const QModelIndex &index) { emit chosen(Order(m_orders.at(index))); });
    connect(&m_filter, &SegmentedControl::currentChanged, this, [this] {
        m_orders.reset({});
        refresh();
    });
    connect(&shop.orders, &OrderBook::changed, this, &OrdersPage::refresh);
}

void OrdersPage::addFinder()
{
    m_finder.add<Label>({.variant = "heading"}, LAZY(tr("Find an order")));
    m_finder.add<Label>({.variant = "caption"}, LAZY(tr("Enter its number, or scan its ticket.")));
    auto &pad = m_finder.add<NumberPad>({.name = "number", .grow = 1});
    pad.setMaxDigits(6);
    auto &button = m_finder.add<Button>({.name = "find", .variant = "primary"}, LAZY(tr("Find")));
    button.setInteractable(false);

    const auto find = [this, &pad] {
        const QString number = pad.text();
        pad.clear();
        if (const std::optional<Order> order = m_shop.orders.find(number)) {
            emit chosen(*order);
        } else {
            Toast::show(
                *this, [number] { return tr("There is no order %1 today.").arg(number); },
                Toast::Kind::Error);
        }
    };
    button.onClick(this, find);
    connect(&pad, &NumberPad::submitted, this, find);
    connect(&pad, &NumberPad::textChanged, &button,
            [&button](const QString &text) { button.setInteractable(!text.isEmpty()); });
}

void OrdersPage::adaptTo(QSizeF room)
{
    const bool isWide = room.width() > room.height();
    setOrientation(isWide ? Qt::Horizontal : Qt::Vertical);
    m_finder.setSizing(isWide ? Sizing{.width = rect().width() * 0.31} : Sizing{});
}

void OrdersPage::refresh()
{
    if (!isActive())
        return;
    m_orders.update(m_filter.currentIndex() == 0 ? m_shop.orders.openOrders()
                                                 : m_shop.orders.recentOrders(),
                    &Order::id);
    m_empty->setVisible(m_orders.rowCount() == 0);
}

} // namespace kiosk
