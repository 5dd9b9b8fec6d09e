#include <shop_files/menu_file/pricing.h>

#include <shop_files/menu_file/cell_text.h>
#include <shop_files/menu_file/period.h>
#include <shop_files/menu_file/row_checks.h>
#include <shop_files/menu_file/vocabulary.h>
#include <tactus/pos/price_parser.h>

namespace kiosk {
namespace {

constexpr QLatin1StringView kChoosePrice{
    "choose the price's column with --column price=HEADING or [menu.columns] in shop.toml"};

bool isBlankOrZero(const QString &cell)
{
    static const QRegularExpression nothing(R"(^[\p{Sc}\p{Pd}0., %]*$)");
    return cell.contains(nothing) || parseYesOrNo(cell) == false;
}

/// Returns the index of a column which says that the item is sold by weight or has no fixed price,
/// or -1 if there is none.
qsizetype findVariablePrice(const RowReport &report)
{
    for (const Field field : {Field::ByWeight, Field::OpenPrice}) {
        for (const qsizetype column : report.filled(field)) {
            // An amount in this column is only the comparison price from a shelf label, such as the
            // price per kilo.
            if (!isBlankOrZero(report.cell(column)) && !looksLikePrice(report.cell(column)))
                return column;
        }
    }
    for (const qsizetype column : report.filled(Field::Unit)) {
        // A unit that follows a weight or a volume, as in "250,g", gives the size of a pack. It
        // does not mean that the item is sold by weight.
        static const Phrases amount("weight|size|volume|amount|quantity|qty|content*|net|Gewicht|"
                                    "Menge|Inhalt|poids|quantité|peso|cantidad|quantità");
        const bool isOfPack = amount.occurIn(Words(report.heading(column - 1)))
            && QString(report.cell(column - 1)).replace(',', '.').toDouble() > 0;
        if (!isOfPack && isUnitOfMeasure(report.cell(column)))
            return column;
    }
    for (const Field field : {Field::Name, Field::Variant}) {
        for (const qsizetype column : report.filled(field)) {
            if (mentionsPriceByMeasure(report.cell(column)))
                return column;
        }
    }
    static const QRegularExpression opening(
        R"(^(?:(?:price[ds]?|sold) )?(?:per (?:kg|kilo|lb|100 ?g)\b|by weight))",
        QRegularExpression::CaseInsensitiveOption);
    for (const qsizetype column :
         report.filled(Field::Description) + report.filled(Field::Unknown)) {
        if (report.cell(column).contains(opening))
            return column;
    }
    return -1;
}

bool isReduced(const RowReport &report)
{
    const bool hasSalePrice = !report.cell(Field::SalePrice).isEmpty();
    for (const qsizetype column : report.filled(Field::SaleSwitch)) {
        const std::optional<bool> isOn = parseYesOrNo(report.cell(column));
        if (hasSalePrice && isOn == false)
            return false;
        if (hasSalePrice && !isOn)
            report.fail(column,
                        "this does not tell whether the sale price applies; write yes or no");
        else if (!report.columns.has(Field::SalePrice))
            report.warnOnce(column,
                            "this column is not read; call it \"Available\" if it tells "
                            "what is sold, or \"Sale price\" if it has prices");
    }
    return hasSalePrice && isWithinPeriod(report, Field::SaleStart, Field::SaleEnd);
}

/// Reports other cells in the row that could be the price to charge, or could change it.
void checkOtherPrices(const RowReport &report, Field field, Money price, const Currency &currency)
{
    const auto amountIn = [&](qsizetype column) {
        return parsePrice(report.cell(column), currency);
    };
    for (const qsizetype column : report.filled(field).mid(1)) {
        if (amountIn(column) != price)
            report.fail(column, "this row's prices differ; " + kChoosePrice);
    }
    const std::optional<Money> regular =
        field == Field::Price ? price : amountIn(report.columns.index(report.row, Field::Price));
    if (field == Field::SalePrice && regular && !report.columns.layout().isExport
        && (price > *regular || (price == Money{} && *regular != price))) {
        report.fail(field,
                    "ambiguous: a sale price has to be above zero and at most the price; "
                    "leave it blank for no sale");
    }
    for (const qsizetype column : report.filled(Field::RivalPrice)) {
        if (const auto rival = amountIn(column); rival && rival != price && rival != regular)
            report.fail(column, "ambiguous: this may be the price to charge; " + kChoosePrice);
    }
    for (const qsizetype column : report.filled(Field::Discount)) {
        if (field == Field::Price && !isBlankOrZero(report.cell(column))) {
            report.fail(column,
                        "discounts are not worked out; put the reduced price in a column "
                        "\"Sale price\", or if the price is right as it is, "
                            + kChoosePrice);
        }
    }
}

} // namespace

std::optional<Money> readPrice(const RowReport &report, const Currency &currency)
{
    for (const qsizetype column : report.filled(Field::OtherPrice))
        report.warnOnce(column, "this column is not read; an item has one price");
    const Field field = isReduced(report) ? Field::SalePrice : Field::Price;
    const QString cell = report.cell(field);
    if (cell.isEmpty()) {
        if (!isUnpricedByDesign(report.row, report.columns))
            report.warn(Field::Name, "left out, as it has no price");
        return std::nullopt;
    }
    if (report.columns.layout().isExport && cell.compare(u"variable", Qt::CaseInsensitive) == 0) {
        report.warn(field, "left out, as it has no fixed price");
        return std::nullopt;
    }
    if (const qsizetype column = findVariablePrice(report); column >= 0) {
        report.warn(column, "left out, as it is sold by weight or has no fixed price");
        return std::nullopt;
    }

    QString error;
    const std::optional<Money> price =
        parsePrice(cell, currency, tactus::NegativeAmounts::Refused, &error);
    if (!price) {
        report.fail(field,
                    mentionsPriceByMeasure(cell)
                        ? "the kiosk cannot sell by weight; give the price of one piece"
                        : error);
        return std::nullopt;
    }
    checkOtherPrices(report, field, *price, currency);
    if (*price == Money{})
        report.warn(field, "this item is free");
    return price;
}

} // namespace kiosk
