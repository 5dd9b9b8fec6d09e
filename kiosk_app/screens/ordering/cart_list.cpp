#include <screens/ordering/cart_list.h>

#include <screens/ordering/shop_words.h>

#include <tactus/widgets/controls/badge.h>
#include <tactus/widgets/controls/icon.h>
#include <tactus/widgets/controls/stepper.h>
#include <tactus/widgets/image.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/dialog.h>

using namespace tactus;

namespace kiosk {

class CartList::Line : public Row {
public:
    explicit Line(CartList &list) : Row(Space::Small), m_list(list)
    {
        setVariant("cart-line");
        m_controls.setJustify(Align::Stretch);
        m_edit.setIcon("edit");
        m_edit.onClick(this, [this] { emit m_list.editRequested(m_list.indexOf(*this)); });
        connect(&m_quantity, &Stepper::valueEdited, this, &Line::setQuantity);
    }

    void bind(const QModelIndex &row)
    {
        const Availability &availability = m_list.m_availability;
        const Cart &cart = m_list.m_cart;
        const CartLine &line = cart.lines()[row.row()];
        QStringList options;
        for (const Option &option : line.options)
            options.append(option.name);
        const Text title = titleText(cart.catalog(), line.item);

        setObjectName("line " + QString::number(row.row()));
        m_picture.setSource(line.item.picture);
        m_picture.setVisible(!line.item.picture.isEmpty());
        m_title.setText(title);
        m_total.setText(cart.catalog().format(line.total()));
        m_options.setText(listText(cart.catalog(), options));
        m_options.setVisible(!options.isEmpty());
        m_allergens.setText(allergenText(cart.catalog(), line));
        m_soldOut.setVisible(availability.isSoldOut(line));
        m_quantity.setValue(line.quantity);
        m_quantity.decreaseButton().setIcon(line.quantity == 1 ? "delete" : "remove");
        m_edit.setAccessibleName(
            [title] { return CartList::tr("Change %1").arg(title.toString()); });
    }

private:
    void setQuantity(int quantity)
    {
        const QModelIndex row = m_list.indexOf(*this);
        if (quantity > 0) {
            m_list.m_cart.setQuantity(row.row(), quantity);
        } else if (row.isValid()) {
            m_quantity.setValue(1);
            m_list.askToRemove(row);
        }
    }

    CartList &m_list;
    Image &m_picture = add<Image>({.align = Align::Start, .width = 52, .height = 52});
    Column &m_content = add<Column>({.grow = 1}, Space::Small);
    Column &m_words = m_content.add<Column>({.grow = 1}, Space::None);
    Row &m_firstLine = m_words.add<Row>(Space::Small);
    Label &m_title = m_firstLine.add<Label>({.variant = "strong", .grow = 1});
    Label &m_total = m_firstLine.add<Label>({.variant = "amount", .align = Align::Start});
    Label &m_options = m_words.add<Label>({.variant = "caption"});
    Label &m_allergens = m_words.add<Label>({.name = "line allergens", .variant = "caption"});
    Badge &m_soldOut = m_words.add<Badge>({.variant = "danger", .align = Align::Start},
                                          LAZY(CartList::tr("Sold out")));
    Row &m_controls = m_content.add<Row>(Space::Small);
    Stepper &m_quantity = m_controls.add<Stepper>({.name = "quantity"}, 0, Cart::kMaxQuantity);
    Button &m_edit = m_controls.add<Button>({.name = "edit", .variant = "round"});
};

CartList::CartList(const Availability &availability, Cart &cart)
    : ListView(cart), m_availability(availability), m_cart(cart)
{
    setVariant("cart");
    setIndicator(Indicator::Always);
    setRows([this] { return std::make_unique<Line>(*this); }, &Line::bind);

    auto &empty = add<Column>({.name = "empty cart",
                               .anchors = Anchors::at(Qt::AlignVCenter, {24, 0, 24, 0}),
                               .visible = cart.isEmpty()},
                              Space::Small);
    empty.add<Icon>({.variant = "hero", .align = Align::Center}, "shopping_basket");
    empty.add<Label>({.variant = "instruction"}, LAZY(tr("Nothing here yet")));
    empty.add<Label>({.variant = "notice"}, LAZY(tr("Pick something tasty.")));

    connect(&cart, &Cart::changed, this, [&] { empty.setVisible(cart.isEmpty()); });
    connect(&cart, &Cart::rowsInserted, this,
            [this](const QModelIndex &, int row) { ensureVisible(m_cart.index(row)); });
    connect(&availability, &Availability::changed, this, &ItemView::rebindRows);
}

void CartList::askToRemove(const QPersistentModelIndex &row)
{
    Dialog::ask(*this, LAZY(tr("Remove from your order?")),
                titleText(m_cart.catalog(), m_cart.lines()[row.row()].item),
                {{LAZY(tr("Keep"))},
                 {LAZY(tr("Remove")), [this, row] { m_cart.remove(row.row()); }, "danger"}});
}

} // namespace kiosk
