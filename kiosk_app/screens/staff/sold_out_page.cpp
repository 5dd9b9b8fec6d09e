#include <screens/staff/sold_out_page.h>

#include <screens/staff/staff_words.h>

#include <tactus/widgets/controls/switch.h>
#include <tactus/widgets/pages/toast.h>
#include <tactus/widgets/scrolling/grid_view.h>

using namespace tactus;

namespace kiosk {

class SoldOutPage::StockSwitch : public Switch {
public:
    explicit StockSwitch(SoldOutPage &page) : m_page(page)
    {
        setVariant("stock");
        connect(this, &Toggle::toggled, this, &StockSwitch::store);
    }

    void bind(const QModelIndex &index)
    {
        m_stock = m_page.m_stock.at(index);
        const Shop &shop = m_page.m_till.shop();
        const auto *option = std::get_if<const Option *>(&m_stock);
        const QString title = option
            ? StaffWords::own(shop, (*option)->name)
            : shop.title(*std::get<const Item *>(m_stock), shop.language());
        setObjectName(title);
        setText(title);
        setChecked(isSoldOut());
    }

private:
    bool isSoldOut() const
    {
        return std::visit([this](auto *stock) { return m_page.m_till.isSoldOut(*stock); }, m_stock);
    }

    void store(bool isOn)
    {
        const auto set = [&](auto *stock) { return m_page.m_till.setSoldOut(*stock, isOn); };
        if (isOn != isSoldOut() && !std::visit(set, m_stock)) {
            setChecked(!isOn);
            Toast::show(m_page, StaffWords::text(Refusal::NotStored), Toast::Kind::Error);
        }
    }

    SoldOutPage &m_page;
    Stock m_stock;
};

SoldOutPage::SoldOutPage(Till &till)
    : m_till(till),
      m_header(add<Row>()),
      m_kind(m_header.add<SegmentedControl>({.grow = 1})),
      m_search(m_header.add<TextField>({.name = "search", .variant = "search", .grow = 1},
                                       [] { return tr("Search"); })),
      m_hint(add<Label>({.variant = "muted"}))
{
    setVariant("desk-page");
    m_kind.addSegment([] { return tr("Items"); }).setObjectName("items");
    m_kind.addSegment([] { return tr("Options"); }).setObjectName("options");
    m_search.setIcon("search");
    m_search.setMaxLength(60);
    auto &grid =
        add<GridView>({.variant = "stock", .grow = 1}, &m_stock, CellSpec{.minWidth = 300});
    grid.setIndicator(Scroller::Indicator::Always);
    grid.setRows([this] { return std::make_unique<StockSwitch>(*this); }, &StockSwitch::bind);

    connect(&m_kind, &SegmentedControl::currentChanged, this, &SoldOutPage::showStock);
    connect(&m_search, &TextField::textChanged, this, &SoldOutPage::showStock);
    connect(&till, &Till::shopAboutToChange, this, [this] { m_stock.reset({}); });
    connect(&till, &Till::shopChanged, this, &SoldOutPage::showStock);
    connect(&till, &Till::soldOutChanged, &m_stock, &ListModel<Stock>::refresh);
    showStock();
}

void SoldOutPage::showStock()
{
    const QString query = m_search.text().trimmed();
    m_stock.reset(m_kind.currentIndex() == 0 ? findItems(query) : findOptions(query));
    m_hint.setText([isEmpty = m_stock.rowCount() == 0] {
        return isEmpty ? tr("Nothing found.")
                       : tr("Switch on what has sold out. Customers see it at once.");
    });
}

QList<SoldOutPage::Stock> SoldOutPage::findItems(const QString &query) const
{
    const Menu &menu = m_till.shop().menu;
    QList<Stock> found;
    if (query.isEmpty()) {
        for (const Item &item : menu.items)
            found.append(&item);
    } else {
        for (const int productId : m_till.shop().search(query)) {
            for (const int id : menu.products[productId].itemIds)
                found.append(&menu.items[id]);
        }
    }
    return found;
}

QList<SoldOutPage::Stock> SoldOutPage::findOptions(const QString &query) const
{
    QList<Stock> found;
    QSet<QString> groups;
    for (const Item &item : m_till.shop().menu.items) {
        for (const OptionGroup &group : item.optionGroups) {
            if (groups.contains(group.id))
                continue;
            groups.insert(group.id);
            for (const Option &option : group.options) {
                if (StaffWords::own(m_till.shop(), option.name)
                        .contains(query, Qt::CaseInsensitive))
                    found.append(&option);
            }
        }
    }
    return found;
}

} // namespace kiosk
