#include <shop_files/terms_reader.h>

#include <shop_files/menu_file/allergens.h>
#include <shop_files/menu_file/cell_text.h>

#include <tactus/pos/price_parser.h>

#include <QRegularExpression>

namespace kiosk {
namespace {

constexpr int kMaxChoices = 100;
constexpr int kMaxTerms = 1000; // This limits the tax classes, and also the option groups.

int readPercentage(const Setting &setting)
{
    static const QRegularExpression form(R"(^([0-9]{1,3})(?:[.,]([0-9]{1,4}))?\s*(%?)$)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = form.match(setting.spelling());
    const int parts = (match.captured(1) + match.captured(2).leftJustified(4, '0')).toInt();
    if (!match.hasMatch() || parts > TaxRate::kWhole) {
        setting.fail("expected a percentage from 0 to 100 with up to 4 decimals, such as 8.875");
        return 0;
    }
    if (parts > 0 && parts < TaxRate::kWhole / 100 && match.captured(3).isEmpty()) {
        setting.fail(QString(R"(ambiguous; write %1 for %1 %, or "%2%" if it is so low)")
                         .arg(QString::number(parts / 100.0), setting.spelling()));
    }
    return parts;
}

/// Reads either one percentage, or a table of percentages by name.
QList<TaxRate> readRates(const Setting &setting, TaxRate rate)
{
    QList<TaxRate> rates;
    for (const Setting &each : setting.isTable() ? setting.entries() : std::vector{setting}) {
        if (setting.isTable())
            rate.name = cleanText(each.key());
        rate.partsPerMillion = readPercentage(each);
        rates << rate;
    }
    if (rates.size() > TaxClass::kMaxRates)
        setting.fail(QString("a class can have at most %1 rates").arg(TaxClass::kMaxRates));
    return rates;
}

TaxClass readTaxClass(const Setting &table, TaxRate common)
{
    table.allowKeys({"rate", "eat_in", "take_away", "name", "included"});
    common.name = table["name"].text(common.name);
    common.isIncluded = table["included"].flag(common.isIncluded);
    if (table["rate"] && !table["eat_in"] && !table["take_away"]) {
        const QList<TaxRate> rates = readRates(table["rate"], common);
        return {rates, rates};
    }
    if (!table["rate"] && table["eat_in"] && table["take_away"])
        return {readRates(table["eat_in"], common), readRates(table["take_away"], common)};
    table.fail("give either rate, or both eat_in and take_away");
    return {};
}

/// Returns the key by which menu cells refer to `entry`, and records an error if that key is in
/// `taken` already.
template <typename Map>
QString uniqueKey(const Setting &entry, const Map &taken)
{
    QString key = MenuTerms::keyOf(entry.key());
    if (taken.contains(key))
        entry.fail("another one has the same name");
    else if (taken.size() == kMaxTerms)
        entry.fail(QString("there can be at most %1 of these").arg(kMaxTerms));
    return key;
}

void readTax(const Setting &tax, MenuTerms &terms)
{
    tax.allowKeys({"name", "included", "rounding", "round_each_line", "default", "classes"});
    if (!tax.isTable())
        return;
    const TaxRate common{
        .name = tax["name"].text("Tax"),
        .isIncluded = tax["included"].required("true, if prices include tax").flag(true),
        .rounding = tax["rounding"].oneOf<tactus::TaxRounding>(
            {{"nearest", tactus::TaxRounding::Nearest}, {"down", tactus::TaxRounding::Down}}),
        .roundsEachLine = tax["round_each_line"].flag(false),
    };
    for (const Setting &entry : tax["classes"].required("{ food = { rate = 7 } }").entries()) {
        TaxClass taxClass = readTaxClass(entry, common);
        taxClass.id = uniqueKey(entry, terms.taxClasses);
        terms.taxClasses.insert(taxClass.id, taxClass);
    }

    const QStringList names = terms.taxClasses.keys();
    terms.defaultTaxClass =
        MenuTerms::keyOf(tax["default"].text(names.size() == 1 ? names[0] : ""));
    if (!terms.defaultTaxClass.isEmpty() && !names.contains(terms.defaultTaxClass))
        tax["default"].fail("no such tax class; the shop has " + names.join(", "));
}

Allergens allergensOfChoice(const Setting &setting)
{
    QStringList allergens;
    for (const Setting &allergen : setting.list())
        allergens << allergen.paragraph();
    return parseAllergens(allergens.join(','));
}

Option readOption(const Setting &choice, const QString &groupId, const Currency &currency)
{
    if (!choice.isTable())
        return {groupId, choice.text()};
    // Existing shops may have removes_allergens, so the key is accepted. It has no effect, because
    // a choice cannot know what else in the item contains the allergen.
    choice.allowKeys({"name", "price", "allergens", "removes_allergens", "default"});
    return {groupId, choice["name"].required(R"("Oat milk")").text(),
            readAmount(choice["price"], currency), allergensOfChoice(choice["allergens"]),
            choice["default"].flag(false)};
}

OptionGroup readOptionGroup(const Setting &table, const QString &id, const Currency &currency)
{
    table.allowKeys({"name", "required", "minimum", "maximum", "choices"});
    OptionGroup group{id, table["name"].text(cleanText(table.key()))};
    QStringList names;
    int defaults = 0;
    for (const Setting &choice : table["choices"].list()) {
        if (names.size() > kMaxChoices)
            break;
        const Option option = readOption(choice, id, currency);
        if (names.contains(option.name, Qt::CaseInsensitive))
            choice.fail("another choice of this group has the same name");
        names << option.name;
        defaults += option.isDefault ? 1 : 0;
        group.options << option;
    }
    const int count = int(names.size());
    if (count == 0 || count > kMaxChoices) {
        table.fail(
            QString(R"(give from 1 to %1 choices, as in choices = ["Oat milk", "Soya milk"])")
                .arg(kMaxChoices));
        return group;
    }

    const bool isRequired = table["required"].flag(false);
    group.minimum = table["minimum"].integer(0, count, isRequired ? 1 : 0);
    if (table["required"] && isRequired != (group.minimum > 0))
        table["required"].fail("this contradicts the minimum");
    const int least = std::max(group.minimum, 1);
    group.maximum = table["maximum"].integer(least, kMaxChoices, least);
    if (defaults > group.maximum)
        table["choices"].fail(QString("at most %1 can be the default").arg(group.maximum));
    return group;
}

} // namespace

Money readAmount(const Setting &setting, const Currency &currency, Money fallback)
{
    if (!setting)
        return fallback;
    QString error;
    if (!setting.isText() && !setting.isNumber())
        error = "expected an amount, such as 0.50";
    else if (setting.isNumber() && setting.spelling().section('.', 1).size() > currency.decimals)
        error = QString("%1 has %2 decimals").arg(currency.code).arg(currency.decimals);
    else if (const auto amount =
                 parsePrice(setting.spelling(), currency, tactus::NegativeAmounts::Refused, &error))
        return *amount;
    setting.fail(error);
    return fallback;
}

MenuTerms readMenuTerms(const Setting &tax, const Setting &options, const Currency &currency)
{
    MenuTerms terms;
    readTax(tax, terms);
    for (const Setting &entry : options.entries()) {
        const QString id = uniqueKey(entry, terms.optionGroups);
        terms.optionGroups.insert(id, readOptionGroup(entry, id, currency));
    }
    return terms;
}

} // namespace kiosk
