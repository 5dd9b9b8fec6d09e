#include <screens/ordering/totals.h>

using namespace tactus;

namespace kiosk {

TotalsTable::TotalsTable(const Cart &cart) : Column(Space::Tiny)
{
    const auto refresh = [this, &cart] {
        show(cart.catalog(), cart.totals(), cart.catalog().currency.code);
    };
    connect(&cart, &Cart::changed, this, refresh);
    refresh();
}

TotalsTable::TotalsTable(const Catalog &catalog, const Order &order) : Column(Space::None)
{
    show(catalog, order.totals, order.currencyCode);
}

void TotalsTable::show(const Catalog &catalog, const Totals &totals, const QString &currencyCode)
{
    destroyChildren();
    const auto addLine = [&](const Text &words, Money amount, bool isTotal = false) {
        auto &line = add<Row>();
        line.add<Label>({.variant = isTotal ? "title" : "muted", .grow = 1}, words);
        line.add<Label>({.name = isTotal ? "total" : "", .variant = isTotal ? "total" : "muted"},
                        catalog.format(amount, currencyCode));
    };

    if (totals.subtotal != totals.total)
        addLine(LAZY(tr("Subtotal")), totals.subtotal);
    for (const TaxTotal &tax : totals.taxes) {
        addLine(
            [rate = tax.rate.label(catalog.locale), isIncluded = tax.rate.isIncluded] {
                return isIncluded ? tr("Includes %1").arg(rate) : rate;
            },
            tax.tax);
    }
    addLine(LAZY(tr("Total")), totals.total, true);
}

AddedTaxNote::AddedTaxNote(const Cart &cart)
{
    const auto refresh = [this, &cart] {
        const Totals totals = cart.totals();
        setVisible(totals.total != totals.subtotal);
        setText([tax = cart.catalog().format(totals.total - totals.subtotal)] {
            return tr("Plus tax: %1").arg(tax);
        });
    };
    connect(&cart, &Cart::changed, this, refresh);
    refresh();
}

} // namespace kiosk
