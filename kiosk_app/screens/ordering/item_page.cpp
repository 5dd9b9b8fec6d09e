#include <screens/ordering/item_page.h>

#include <screens/ordering/shop_words.h>

#include <tactus/widgets/controls/icon.h>
#include <tactus/widgets/controls/stepper.h>
#include <tactus/widgets/pages/toast.h>

using namespace tactus;

namespace kiosk {
namespace {

QList<Item> sizesOf(const Menu &menu, const Item &item)
{
    QList<Item> sizes;
    for (const int id : menu.products.value(item.productId).itemIds)
        sizes.append(menu.items[id]);
    return sizes;
}

Item firstOnSale(const Availability &availability, const Menu &menu, const Product &product)
{
    for (const int id : product.itemIds) {
        if (!availability.isSoldOut(menu.items[id]))
            return menu.items[id];
    }
    return menu.firstItem(product.id);
}

CartLine newLine(const Availability &availability, const Item &item)
{
    CartLine line = CartLine::of(item);
    line.options.removeIf(
        [&availability](const Option &option) { return availability.isSoldOut(option); });
    return line;
}

} // namespace

ItemPage::ItemPage(const Availability &availability, Cart &cart, const Product &product)
    : ItemPage(availability, cart, firstOnSale(availability, cart.catalog().menu, product))
{
}

ItemPage::ItemPage(const Availability &availability, Cart &cart, const Item &item)
    : ItemPage(availability, cart, newLine(availability, item), {})
{
}

ItemPage::ItemPage(const Availability &availability, Cart &cart, const QModelIndex &row)
    : ItemPage(availability, cart, cart.lines()[row.row()], row)
{
}

ItemPage::ItemPage(const Availability &availability, Cart &cart, CartLine line,
                   const QModelIndex &row)
    : Column(Space::None),
      m_availability(availability),
      m_cart(cart),
      m_line(std::move(line)),
      m_row(row),
      m_body(add<Row>({.grow = 1}, Space::None)),
      m_sidePicture(m_body.add<Stack>({.variant = "showcase", .grow = 2}).add<DishPicture>()),
      m_scroller(m_body.add<ScrollView>({.grow = 3})),
      m_details(m_scroller.setContent<Column>(Space::Large)),
      m_topPicture(m_details.add<DishPicture>())
{
    setVariant("screen");
    m_scroller.setIndicator(Scroller::Indicator::Always);
    m_details.setPadding(Space::Large);
    addIntroduction();
    addActions();
    connect(&availability, &Availability::changed, this, &ItemPage::refresh);
    refresh();
}

void ItemPage::addIntroduction()
{
    const QList<Item> sizes = sizesOf(m_cart.catalog().menu, m_line.item);
    const Item &first = sizes.first();
    m_hasPicture =
        std::ranges::any_of(sizes, [](const Item &size) { return !size.picture.isEmpty(); });

    auto &words = m_details.add<Column>(Space::Small);
    words.add<Label>({.variant = "page-title"},
                     sizes.size() > 1 ? shopText(m_cart.catalog(), first.name)
                                      : titleText(m_cart.catalog(), first));
    m_description = &words.add<Label>({.name = "description", .variant = "muted"});
    auto &notice = words.add<Row>({.variant = "note", .align = Align::Start}, Space::Small);
    notice.add<Icon>({.variant = "accent"}, "info");
    m_allergens = &notice.add<Label>({.name = "allergens", .align = Align::Center});

    if (sizes.size() > 1) {
        m_sizePicker = &m_details.add<SizePicker>(m_cart.catalog(), m_availability, m_line, sizes);
        connect(m_sizePicker, &Picker::lineChanged, this, &ItemPage::refresh);
    }
}

void ItemPage::addActions()
{
    auto &actions = add<Row>({.variant = "actions"});
    actions.add<Button>({.name = "back"}, LAZY(tr("Back"))).onClick(this, &ItemPage::finished);
    auto &way = actions.add<Row>({.grow = 1});
    way.setJustify(Align::End);

    auto &quantity =
        way.add<Stepper>({.name = "quantity", .align = Align::Center}, 1, Cart::kMaxQuantity);
    quantity.setValue(m_line.quantity);
    connect(&quantity, &Stepper::valueEdited, this, [this](int value) {
        m_line.quantity = value;
        refresh();
    });
    m_confirm = &way.add<Button>({.name = "confirm", .variant = "go", .grow = 1, .maxWidth = 420});
    m_confirm->onClick(this, &ItemPage::confirm);
}

void ItemPage::addOptionPickers()
{
    for (OptionPicker *picker : std::exchange(m_optionPickers, {}))
        picker->destroy();
    m_shownGroups = m_line.item.optionGroups;
    for (const OptionGroup &group : std::as_const(m_shownGroups)) {
        m_optionPickers.append(
            &m_details.add<OptionPicker>(m_cart.catalog(), m_availability, m_line, group));
        connect(m_optionPickers.last(), &Picker::lineChanged, this, &ItemPage::refresh);
    }
}

void ItemPage::adaptTo(QSizeF room)
{
    const bool isWide = room.width() >= 700 && room.width() > room.height();
    const qreal share = m_shownGroups.isEmpty() && !m_sizePicker ? 0.5 : 0.24;
    m_sidePicture.parentNode()->setVisible(m_hasPicture && isWide);
    m_topPicture.setVisible(m_hasPicture && !isWide);
    m_topPicture.setSizing({.height = rect().height() * share});
}

void ItemPage::refresh()
{
    if (m_shownGroups != m_line.item.optionGroups)
        addOptionPickers();
    if (m_sizePicker)
        m_sizePicker->refresh();
    for (OptionPicker *picker : std::as_const(m_optionPickers))
        picker->refresh();

    m_sidePicture.setDish(m_line.item.picture);
    m_topPicture.setDish(m_line.item.picture);
    m_description->setText(shopText(m_cart.catalog(), m_line.item.description));
    m_description->setVisible(!m_line.item.description.isEmpty());
    m_allergens->setText(allergenText(m_cart.catalog(), m_line));
    m_confirm->setInteractable(!m_availability.isSoldOut(m_line));
    m_confirm->setText([this, price = m_cart.catalog().format(m_line.total())] {
        if (m_availability.isSoldOut(m_line))
            return tr("Sold out");
        return (m_row.isValid() ? tr("Save · %1") : tr("Add · %1")).arg(price);
    });
}

void ItemPage::confirm()
{
    for (OptionPicker *picker : std::as_const(m_optionPickers)) {
        if (!picker->isMet()) {
            picker->insist();
            m_scroller.ensureVisible(*picker, Scroller::Motion::Animated);
            Toast::show(*this, LAZY(tr("There is still something to choose.")));
            return;
        }
    }
    if (m_row.isValid() ? m_cart.replace(m_row.row(), m_line) : m_cart.add(m_line))
        emit finished();
    else
        Toast::show(*this, &ItemPage::cartIsFullNotice, Toast::Kind::Error);
}

} // namespace kiosk
