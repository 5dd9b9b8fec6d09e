#include <screens/ordering/menu_browser.h>

#include <screens/ordering/shop_words.h>

#include <tactus/widgets/image.h>

using namespace tactus;

namespace kiosk {

constexpr int kMeasuredCategories = 40;
constexpr qreal kRailMargin = 24;

class MenuBrowser::CategoryTab : public Toggle {
public:
    explicit CategoryTab(MenuBrowser &browser) : m_browser(browser)
    {
        setVariant("category");
        m_picture.setAspectRatio(1);
        connect(this, &Toggle::toggled, [this](bool isChecked) {
            if (isChecked != isCurrent())
                m_browser.showCategory(m_category);
        });
    }

    void bind(const QModelIndex &index)
    {
        m_category = index.row();
        const Menu &menu = m_browser.m_cart.catalog().menu;
        const Category &category = menu.categories[m_category];
        const QString &picture = menu.firstItem(category.productIds.first()).picture;
        setObjectName(category.name);
        setChecked(isCurrent());
        m_picture.setVisible(!picture.isEmpty());
        m_picture.setSource(picture);
        m_name.setText(m_browser.categoryName(m_category));
    }

private:
    bool isCurrent() const
    {
        return m_category == m_browser.m_category && m_browser.m_search.text().isEmpty();
    }

    MenuBrowser &m_browser;
    int m_category = -1;
    Column &m_content = add<Column>({.align = Align::Center}, Space::Tiny);
    Image &m_picture = m_content.add<Image>({.align = Align::Center, .height = 48});
    Label &m_name = m_content.add<Label>({.variant = "category"});
};

MenuBrowser::MenuBrowser(const Availability &availability, const Cart &cart)
    : Column(Space::None),
      m_cart(cart),
      m_body(add<Row>({.grow = 1}, Space::None)),
      m_rail(m_body.add<ListView>({.name = "categories", .variant = "rail"}, m_categories)),
      m_shelf(m_body.add<Column>({.grow = 1}, Space::None)),
      m_header(m_shelf.add<Row>({.variant = "shelf-header"}, Space::Small)),
      m_title(m_header.add<Label>({.variant = "shelf-title", .grow = 4, .align = Align::Center})),
      m_search(m_header.add<TextField>({.name = "search", .variant = "search", .grow = 3},
                                       LAZY(tr("Search")))),
      m_clearSearch(m_header.add<Button>({.name = "clear search",
                                          .variant = "round",
                                          .accessibleName = LAZY(tr("Clear the search"))})),
      m_grid(m_shelf.add<ProductGrid>({.name = "products", .variant = "shelf", .grow = 1},
                                      availability, cart)),
      m_nothingFound(
          m_grid.add<Label>({.name = "nothing found",
                             .variant = "notice",
                             .anchors = Anchors::fill({24, 24, 24, 24})},
                            LAZY(tr("Nothing found. Try another word, or choose a category."))))
{
    m_rail.setRows([this] { return std::make_unique<CategoryTab>(*this); }, &CategoryTab::bind);
    m_search.setIcon("search");
    m_search.setMaxLength(60);
    m_clearSearch.setIcon("close");
    m_clearSearch.onClick(&m_search, &TextField::clear);
    connect(&m_search, &TextField::textChanged, this, &MenuBrowser::showProducts);
    connect(&m_grid, &ProductGrid::chosen, this, &MenuBrowser::chosen);
    connect(&cart, &Cart::catalogAboutToChange, this, [this] { m_categories.setStringList({}); });
    connect(&cart, &Cart::catalogChanged, this, &MenuBrowser::showCatalog);
    showCatalog();
}

void MenuBrowser::adaptTo(QSizeF room)
{
    // Widen the category list to fit the longest word, up to a quarter of the width, so that words
    // are not split.
    const qreal least = 136 * rect().width() / room.width();
    const Style &name = styleSheet().style("label", "category", {});
    qreal longestWord = 0;
    for (int category = 0; category < std::min(m_categories.rowCount(), kMeasuredCategories);
         ++category) {
        for (const QString &word : categoryName(category).toString().split(u' '))
            longestWord = std::max(longestWord, name.sizeFor(word).width());
    }
    m_rail.setSizing(
        {.width = std::max(least, std::min(longestWord + kRailMargin, rect().width() / 4))});
    m_title.setVisible(room.width() >= 600);
}

void MenuBrowser::showCatalog()
{
    QStringList names;
    for (const Category &category : m_cart.catalog().menu.categories)
        names.append(category.name);
    m_categories.setStringList(names);
    m_rail.setVisible(names.size() > 1);
    showCategory(0);
}

void MenuBrowser::showCategory(int category)
{
    m_category = category;
    m_search.clear();
    showProducts();
}

void MenuBrowser::showProducts()
{
    const Catalog &catalog = m_cart.catalog();
    const bool isSearching = !m_search.text().isEmpty();
    const QList<int> ids = isSearching ? catalog.search(m_search.text())
                                       : catalog.menu.categories.value(m_category).productIds;
    m_grid.setProducts(ids);
    m_title.setText(isSearching ? Text(LAZY(tr("Results"))) : categoryName(m_category));
    m_clearSearch.setVisible(isSearching);
    m_nothingFound.setVisible(ids.isEmpty());
    m_rail.rebindRows();
}

Text MenuBrowser::categoryName(int category) const
{
    const QList<Category> &all = m_cart.catalog().menu.categories;
    if (const QString name = all.value(category).name; !name.isEmpty())
        return shopText(m_cart.catalog(), name);
    return [isAlone = all.size() < 2] { return isAlone ? tr("Menu") : tr("Other"); };
}

} // namespace kiosk
