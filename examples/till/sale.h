#pragma once

#include <tactus/pos/barcode.h>
#include <tactus/pos/gtin.h>
#include <tactus/pos/tax.h>
#include <tactus/printing/receipt.h>

#include <QDateTime>

using namespace tactus;

inline const Currency &pounds()
{
    static const Currency currency = *Currency::fromCode("GBP");
    return currency;
}

inline QLocale shopLocale()
{
    return {QLocale::English, QLocale::UnitedKingdom};
}

inline QString money(Money amount)
{
    return formatMoney(amount, pounds(), shopLocale());
}

struct Product {
    QString name;
    Money price; ///< The price of one piece, or of one kilogram for goods that the shop weighs.
    int vatPercent = 0;
    QString code = {}; ///< A GTIN, or the item number on a label from the shop's scales.
    QString icon = {}; ///< A product without a barcode has an icon, and gets a key on the screen.
};

inline const QList<Product> &products()
{
    static const QList<Product> all{
        {"Highlighter", {149}, 20, "4006381333931"},
        {"Tissues", {220}, 20, "036000291452"},
        {"Cheddar", {1299}, 0, "12345"},
        {"Croissant", {120}, 0, {}, "bakery_dining"},
        {"Coffee", {240}, 20, {}, "coffee"},
        {"Ice cream", {200}, 20, {}, "icecream"},
        {"Cookie", {90}, 0, {}, "cookie"},
        {"Stamp", {165}, 0, {}, "mail"},
        {"Newspaper", {180}, 0, {}, "newspaper"},
        {"Free-range egg", {35}, 0, {}, "egg"},
        {"Flowers", {650}, 20, {}, "local_florist"},
        {"Carrier bag", {10}, 20, {}, "shopping_bag"},
    };
    return all;
}

/// Returns the product for a scanned code. A label from the scales gives one pack, priced by
/// weight.
inline std::optional<Product> productFor(const QString &scan)
{
    const Barcode code = readBarcode(scan, {pounds(), {*BarcodePattern::parse("21IIIIIWWWWWC")}});
    for (Product product : products()) {
        if (code.grams && code.itemCode == product.code) {
            product.name += QString(", %1 g").arg(*code.grams);
            product.price = priceByWeight(product.price, *code.grams);
            return product;
        }
        if (!code.isVariableMeasure && code.gtins.contains(toGtin14(product.code)))
            return product;
    }
    return std::nullopt;
}

struct Sale {
    struct Line {
        Product product;
        int quantity = 0;

        QString title() const { return QString("%1 × %2").arg(quantity).arg(product.name); }
        Money amount() const { return product.price * quantity; }
    };

    /// Adds `quantity` of a product to the sale. A negative quantity removes some.
    void add(const Product &product, int quantity)
    {
        auto line = std::find_if(lines.begin(), lines.end(), [&](const Line &each) {
            return each.product.name == product.name;
        });
        if (line == lines.end())
            line = lines.insert(line, {product});
        if ((line->quantity += quantity) <= 0)
            lines.erase(line);
    }

    Totals totals() const
    {
        QList<TaxedAmount> amounts;
        for (const Line &line : lines)
            amounts.append({line.amount(), {{"VAT", line.product.vatPercent * 10'000}}});
        return computeTotals(amounts);
    }

    Receipt receipt(Money cash, const QDateTime &time) const
    {
        const Totals sums = totals();
        Receipt paper;
        paper.title("Corner Shop").note("12 Market Street").rule();
        for (const Line &line : lines)
            paper.line(line.title(), money(line.amount()));
        paper.rule().strong("Total", money(sums.total));
        for (const TaxTotal &tax : sums.taxes) {
            if (tax.tax != Money())
                paper.detail("Includes " + tax.rate.label(shopLocale()), money(tax.tax));
        }
        paper.line("Cash", money(cash)).line("Change", money(cash - sums.total));
        paper.qrCode(time.toString("yyyyMMddHHmmss"));
        return paper.note(shopLocale().toString(time, QLocale::ShortFormat)).note("Thank you");
    }

    QList<Line> lines;
};
