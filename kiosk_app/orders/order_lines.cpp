#include <orders/order_lines.h>

namespace kiosk {
namespace {

/// Picks one of the things that have the same name. If there are several, it takes the only one
/// that still has `price`. It returns null if there is no such single match.
template <typename Thing>
const Thing *onlyMatch(QList<const Thing *> namesakes, Money price)
{
    if (namesakes.size() > 1)
        namesakes.removeIf([price](const Thing *thing) { return thing->price != price; });
    return namesakes.size() == 1 ? namesakes.first() : nullptr;
}

const Item *findItem(const OrderLine &line, const Menu &menu)
{
    QList<const Item *> namesakes;
    for (const Item &item : menu.items) {
        if (item.name == line.name && item.variant == line.variant
            && item.category == line.category)
            namesakes.append(&item);
    }
    Money price = line.unitPrice;
    for (const OrderedOption &option : line.options)
        price = price - option.price;
    return onlyMatch(namesakes, price);
}

std::optional<CartLine> findLine(const OrderLine &line, const Menu &menu)
{
    const Item *item = findItem(line, menu);
    if (!item)
        return std::nullopt;
    QList<const Option *> offered;
    for (const OptionGroup &group : item->optionGroups) {
        for (const Option &option : group.options)
            offered.append(&option);
    }
    QList<const Option *> chosen;
    for (const OrderedOption &ordered : line.options) {
        QList<const Option *> namesakes = offered;
        namesakes.removeIf([&](const Option *option) { return option->name != ordered.name; });
        chosen.append(onlyMatch(namesakes, ordered.price));
    }
    CartLine found{*item, line.quantity};
    for (const Option *option : std::as_const(offered)) {
        if (chosen.contains(option))
            found.options.append(*option);
    }
    return found.options.size() == chosen.size() ? std::optional(found) : std::nullopt;
}

} // namespace

QList<OrderLine> orderLinesOf(const Cart &cart, const Availability &availability)
{
    QList<OrderLine> lines;
    for (const CartLine &line : cart.lines()) {
        const Item &item = line.item;
        QList<OrderedOption> options;
        for (const Option &option : line.options)
            options.append({option.name, option.price, availability.keyOf(option)});
        lines.append({item.name, item.variant, item.category, line.quantity, line.unitPrice(),
                      options, item.tax.rates(cart.dining()), availability.keyOf(item)});
    }
    return lines;
}

QList<OrderLine> joined(QList<OrderLine> lines, const QList<OrderLine> &more)
{
    for (const OrderLine &added : more) {
        const auto like = std::ranges::find_if(lines, [&](OrderLine line) {
            const bool hasRoom = line.quantity + added.quantity <= Cart::kMaxQuantity;
            line.quantity = added.quantity;
            line.taxShares = added.taxShares;
            return hasRoom && line == added;
        });
        if (like == lines.end())
            lines << added;
        else
            like->quantity += added.quantity;
    }
    return lines;
}

QList<OrderLine> unavailableLines(const Order &order, const Menu &menu,
                                  const Availability &availability)
{
    const auto isServed = [&](const OrderLine &line) {
        const std::optional<CartLine> found = findLine(line, menu);
        return found && !availability.isSoldOut(*found);
    };
    QList<OrderLine> lines = order.lines;
    lines.removeIf(isServed);
    return lines;
}

QList<OrderLine> addAgain(Cart &cart, const QList<OrderLine> &lines)
{
    const Menu &menu = cart.catalog().menu;
    QList<OrderLine> leftOut;
    for (const OrderLine &line : lines) {
        if (const std::optional<CartLine> found = findLine(line, menu); !found || !cart.add(*found))
            leftOut.append(line);
    }
    return leftOut;
}

} // namespace kiosk
