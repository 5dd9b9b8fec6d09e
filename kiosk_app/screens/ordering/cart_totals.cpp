#include <screens/ordering/cart_totals.h>

#include <tactus/widgets/label.h>

using namespace tactus;

namespace kiosk {

CartTotals::CartTotals(const Till &till, const Cart &cart) : Column(Space::Tiny)
{
    const auto refresh = [this, &till, &cart] { showTotals(till.shop(), cart.totals()); };
    connect(&cart, &Cart::changed, this, refresh);
    refresh();
}

void CartTotals::showTotals(const Shop &shop, const Totals &totals)
{
    destroyChildren();
    const auto addLine = [&](const Text &words, Money amount, bool isTotal = false) {
        auto &line = add<Row>();
        line.add<Label>({.variant = isTotal ? "title" : "muted", .grow = 1}, words);
        line.add<Label>({.name = isTotal ? "total" : "", .variant = isTotal ? "total" : "muted"},
                        shop.format(amount));
    };

    if (totals.subtotal != totals.total)
        addLine([] { return tr("Subtotal"); }, totals.subtotal);
    for (const TaxTotal &tax : totals.taxes) {
        addLine(
            [rate = tax.rate.label(shop.locale), isIncluded = tax.rate.isIncluded] {
                return isIncluded ? tr("Includes %1").arg(rate) : rate;
            },
            tax.tax);
    }
    addLine([] { return tr("Total"); }, totals.total, true);
}

} // namespace kiosk
