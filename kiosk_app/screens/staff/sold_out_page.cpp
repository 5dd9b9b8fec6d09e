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
        const Entry &entry = m_page.m_entries.at(index);
        m_stock = entry.stock;
        const QString title = m_page.titleOf(entry);
        setObjectName(title);
        setText(title);
        setChecked(isSoldOut());
    }

private:
    bool isSoldOut() const
    {
        const SoldOutSwitches &switches = m_page.m_switches;
        if (const auto *product = std::get_if<const Product *>(&m_stock))
            return switches.isSoldOut(**product, m_page.m_catalog.menu);
        const auto *item = std::get_if<const Item *>(&m_stock);
        return item ? switches.isSoldOut(**item)
                    : switches.isSoldOut(*std::get<const Option *>(m_stock));
    }

    bool trySwitch(bool isOn)
    {
        SoldOutSwitches &switches = m_page.m_switches;
        if (const auto *product = std::get_if<const Product *>(&m_stock))
            return switches.set(**product, m_page.m_catalog.menu, isOn);
        const auto *item = std::get_if<const Item *>(&m_stock);
        return item ? switches.set(**item, isOn)
                    : switches.set(*std::get<const Option *>(m_stock), isOn);
    }

    void store(bool isOn)
    {
        if (isOn != isSoldOut() && !trySwitch(isOn)) {
            setChecked(!isOn);
            Toast::show(m_page, StaffWords::text(Refusal::NotStored), Toast::Kind::Error);
        }
    }

    SoldOutPage &m_page;
    Stock m_stock;
};

SoldOutPage::SoldOutPage(const LiveCatalog &catalog, SoldOutSwitches &switches)
    : m_catalog(catalog.current()),
      m_switches(switches),
      m_header(add<Row>()),
      m_kind(m_header.add<SegmentedControl>({.grow = 1})),
      m_search(m_header.add<TextField>({.name = "search", .variant = "search", .grow = 1},
                                       LAZY(tr("Search")))),
      m_hint(add<Label>({.variant = "muted"}))
{
    setVariant("desk-page");
    m_kind.addSegment(LAZY(tr("Items"))).setObjectName("items");
    m_kind.addSegment(LAZY(tr("Options"))).setObjectName("options");
    m_search.setIcon("search");
    m_search.setMaxLength(60);
    auto &grid =
        add<GridView>({.variant = "stock", .grow = 1}, &m_entries, CellSpec{.minWidth = 300});
    grid.setIndicator(Scroller::Indicator::Always);
    grid.setRows([this] { return std::make_unique<StockSwitch>(*this); }, &StockSwitch::bind);

    connect(&m_kind, &SegmentedControl::currentChanged, this, &SoldOutPage::showStock);
    connect(&m_search, &TextField::textChanged, this, &SoldOutPage::showStock);
    connect(&catalog, &LiveCatalog::changed, this, [this, &catalog] {
        m_entries.reset({});
        m_catalog = catalog.current();
        showStock();
    });
    connect(&switches, &Availability::changed, &grid, &ItemView::rebindRows);
    showStock();
}

void SoldOutPage::find(const Item &item)
{
    m_kind.setCurrentIndex(0);
    m_search.setText(StaffWords::own(m_catalog, item.name));
}

QString SoldOutPage::titleOf(const Entry &entry) const
{
    if (const auto *item = std::get_if<const Item *>(&entry.stock))
        return m_catalog.title(**item, m_catalog.language());
    if (const auto *option = std::get_if<const Option *>(&entry.stock))
        return StaffWords::own(m_catalog, entry.group->name) + ": "
            + StaffWords::own(m_catalog, (*option)->name);
    const Item &first = m_catalog.menu.firstItem(std::get<const Product *>(entry.stock)->id);
    return tr("%1 (all sizes)").arg(StaffWords::own(m_catalog, first.name));
}

void SoldOutPage::showStock()
{
    const QString query = m_search.text().trimmed();
    m_entries.reset(m_kind.currentIndex() == 0 ? findItems(query) : findOptions(query));
    m_hint.setText([isEmpty = m_entries.rowCount() == 0] {
        return isEmpty ? tr("Nothing found.")
                       : tr("Switch on what has sold out. Customers see it at once.");
    });
}

QList<SoldOutPage::Entry> SoldOutPage::findItems(const QString &query) const
{
    const Menu &menu = m_catalog.menu;
    QList<Entry> found;
    const auto addProduct = [&](const Product &product) {
        if (product.hasSizes())
            found.append({&product});
        for (const int id : product.itemIds)
            found.append({&menu.items[id]});
    };
    if (query.isEmpty()) {
        std::ranges::for_each(menu.products, addProduct);
    } else {
        for (const int id : m_catalog.search(query))
            addProduct(menu.products[id]);
    }
    return found;
}

QList<SoldOutPage::Entry> SoldOutPage::findOptions(const QString &query) const
{
    QList<Entry> found;
    QSet<QString> groups;
    for (const Item &item : m_catalog.menu.items) {
        for (const OptionGroup &group : item.optionGroups) {
            if (groups.contains(group.id))
                continue;
            groups.insert(group.id);
            for (const Option &option : group.options) {
                if (StaffWords::own(m_catalog, option.name).contains(query, Qt::CaseInsensitive))
                    found.append({&option, &group});
            }
        }
    }
    return found;
}

} // namespace kiosk
