#include "targets.h"

#include <catalog/cart_line.h>
#include <orders/order.h>
#include <shop_files/config_reader.h>
#include <shop_files/menu_file/menu_reader.h>
#include <tactus/pos/barcode.h>
#include <tactus/pos/gtin.h>
#include <tactus/pos/price_parser.h>

#include <QFileInfo>

namespace fuzz {
namespace {

/// With two decimals, none and three.
const kiosk::Currency &currencyFor(qsizetype choice)
{
    static const std::array currencies{*kiosk::Currency::fromCode("EUR"),
                                       *kiosk::Currency::fromCode("JPY"),
                                       *kiosk::Currency::fromCode("KWD")};
    return currencies[choice % 3];
}

void requireReadable(const kiosk::Problems &problems)
{
    for (const kiosk::Problem &problem : problems.errors + problems.warnings) {
        require(!problem.cause.isEmpty() && !problem.toString().contains('\n'),
                "a problem is one line with a cause");
        require(problem.column.isEmpty() || problem.row > 0, "a cell's problem names its row");
    }
}

void requireSound(const kiosk::Menu &read)
{
    require(!read.items.isEmpty(), "a menu has items");
    qsizetype onTiles = 0;
    for (const kiosk::Category &category : read.categories) {
        for (const int id : category.productIds)
            onTiles += read.products.at(id).itemIds.size();
    }
    require(onTiles == read.items.size(), "each item is on one tile");
    for (const kiosk::Item &item : read.items) {
        require(!item.name.isEmpty() && std::max(item.name.size(), item.category.size()) <= 200,
                "names are short and not blank");
        require(item.price >= kiosk::Money{} && item.price <= tactus::kMaxPrice,
                "a price is in range");
        require(read.products.at(item.productId).itemIds.contains(item.id), "ids agree");
    }
}

} // namespace

bool menu(const QByteArray &input)
{
    static const kiosk::MenuTerms terms = kiosk::sampleConfig().terms;
    const kiosk::MenuReading reading =
        kiosk::readMenu(input, {currencyFor(input.count('~')), {}, {}, terms});
    require(reading.menu.has_value() == reading.problems.errors.isEmpty(),
            "there is a menu or an error");
    requireReadable(reading.problems);
    if (reading.menu)
        requireSound(*reading.menu);
    return reading.menu.has_value();
}

bool price(const QByteArray &input)
{
    const QString typed = QString::fromUtf8(input);
    const auto significantDigits = [](const QString &number) {
        QString digits;
        for (const QChar c : number)
            digits += c.isDigit() ? (c.digitValue() == 0 ? ' ' : char('0' + c.digitValue())) : '\0';
        return digits.remove(QChar()).trimmed();
    };
    bool isPrice = false;
    for (int choice = 0; choice < 3; ++choice) {
        const kiosk::Currency &currency = currencyFor(choice);
        constexpr auto kRefused = tactus::NegativeAmounts::Refused;
        QString error;
        const auto price = tactus::parsePrice(typed, currency, kRefused, &error);
        require(price.has_value() == error.isEmpty(), "there is a price or an error");
        if (!price)
            continue;
        isPrice = true;
        require(significantDigits(QString::number(price->minor)) == significantDigits(typed),
                "no digit is lost or made up");
        for (const char *locale : {"en_IE", "de_DE", "fr_FR", "de_CH", "en_IN", "ar_EG"}) {
            const auto again = tactus::parsePrice(
                tactus::formatMoney(*price, currency, QLocale(locale)), currency, kRefused, &error);
            require(again == price || (!again && error.startsWith("ambiguous")),
                    "a price survives being written and read");
        }
    }
    return isPrice;
}

bool barcode(const QByteArray &input)
{
    const auto pattern = [](const char *text) { return *tactus::BarcodePattern::parse(text); };
    tactus::BarcodeRules rules{currencyFor(input.size()),
                               {pattern("23IIIIIPPPPPC"), pattern("2IIIIIVWW.WWC")}};
    // A second line is tried as a pattern.
    const QString lines = QString::fromUtf8(input);
    if (const auto own = tactus::BarcodePattern::parse(lines.section('\n', 1)))
        rules.patterns.prepend(*own);

    const tactus::Barcode read = tactus::readBarcode(lines.section('\n', 0, 0), rules);
    for (const QString &gtin : read.gtins)
        require(!gtin.isEmpty() && tactus::toGtin14(gtin) == gtin, "a GTIN is valid");
    require(read.isVariableMeasure || (!read.price && !read.grams), "a measure is marked");
    const kiosk::Money price = read.price.value_or(kiosk::Money{});
    require(price >= kiosk::Money{} && price <= tactus::kMaxPrice, "a price is in range");

    QString written;
    for (const auto &[identifier, value] : read.elements.asKeyValueRange())
        written += identifier + value + QChar(0x1d);
    require(written.size() > tactus::kMaxBarcodeLength
                || tactus::parseGs1Elements(written) == read.elements,
            "elements survive being written");
    return !read.gtins.isEmpty();
}

bool shop(const QByteArray &input)
{
    kiosk::Problems problems;
    const std::optional<kiosk::ShopConfig> settings =
        kiosk::readShopConfig(QFileInfo(saved("shop.toml", input)).path(), problems);
    require(settings.has_value() == problems.errors.isEmpty(), "there are settings or errors");
    requireReadable(problems);
    for (const kiosk::Problem &error : std::as_const(problems.errors)) {
        require(error.cause.startsWith(u"shop.toml, ") || problems.hasTooManyErrors(),
                "an error names its line or key");
    }
    if (!settings)
        return false;
    require(!settings->name.isEmpty() && !settings->languages.isEmpty()
                && settings->timeZone.isValid() && settings->dayStart.isValid()
                && settings->cashStep > kiosk::Money{},
            "a shop has all that it needs");

    kiosk::Item item;
    item.optionGroups = settings->terms.optionGroups.values();
    kiosk::CartLine line = kiosk::CartLine::of(item);
    for (const kiosk::OptionGroup &group : std::as_const(item.optionGroups)) {
        for (const kiosk::Option &option : group.options) {
            if (!line.has(option))
                line.toggle(option);
        }
    }
    require(line.isComplete(), "every option group can be met");
    require(!line.allergens(), "no option makes unknown allergens known");
    return true;
}

bool orderCode(const QByteArray &input)
{
    const QString code = QString::fromUtf8(input);
    const auto parsed = kiosk::Order::parseCode(code);
    if (!parsed)
        return false;
    kiosk::Order order;
    std::tie(order.day, order.number) = *parsed;
    require(order.day.isValid() && code.back().isDigit(), "a code is digits, with a date");
    require(kiosk::Order::parseCode(order.code()) == parsed, "a code survives being written");
    return true;
}

} // namespace fuzz
