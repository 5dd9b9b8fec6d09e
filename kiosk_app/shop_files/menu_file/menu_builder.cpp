#include <shop_files/menu_file/menu_builder.h>

#include <shop_files/menu_file/allergens.h>
#include <shop_files/menu_file/cell_text.h>
#include <shop_files/menu_file/grouping.h>
#include <shop_files/menu_file/pricing.h>
#include <tactus/pos/gtin.h>

#include <QRegularExpression>

namespace kiosk {
namespace {

/// Removes the variant "Regular" from items that have no other size. Square gives that name to an
/// item's only variation, but beside a "Large" it is a real size.
void dropLoneRegulars(QList<Item> &items)
{
    QSet<QString> withSizes;
    for (const Item &item : std::as_const(items)) {
        if (!item.variant.isEmpty() && matchKey(item.variant) != u"regular")
            withSizes.insert(item.name);
    }
    for (Item &item : items) {
        if (!withSizes.contains(item.name))
            item.variant.clear();
    }
}

bool isAnotherSize(const Item &item, const Item &above)
{
    const bool repeatsName = item.name == above.name && item.variant != above.variant
        && (item.category.isEmpty() || item.category == above.category);
    return !item.variant.isEmpty() && (item.name.isEmpty() || repeatsName);
}

/// Makes the items' codes unique. Sizes that share a code get their variant appended to it. A code
/// that is still not unique identifies nothing, and is dropped.
void makeSkusUnique(QList<Item> &items)
{
    for (const bool isLastTry : {false, true}) {
        QHash<QString, int> counts;
        for (const Item &item : std::as_const(items))
            ++counts[item.sku];
        for (Item &item : items) {
            if (!item.sku.isEmpty() && counts.value(item.sku) > 1)
                item.sku = isLastTry ? QString() : item.sku + '/' + item.variant;
        }
    }
}

QString tooLong()
{
    return QString("longer than %1 characters").arg(MenuBuilder::kMaxNameLength);
}

QString noSuchTerm(const QString &kind, const QString &name, const QStringList &known)
{
    return QString("shop.toml has no %1 \"%2\"; it has %3")
        .arg(kind, name.left(80), known.isEmpty() ? "none" : known.join(", ").left(400));
}

} // namespace

MenuBuilder::MenuBuilder(Columns columns, const MenuOptions &options, char separator,
                         Problems &problems)
    : m_columns(std::move(columns)),
      m_currency(options.currency),
      m_terms(options.terms),
      m_separator(separator),
      m_now(options.now),
      m_problems(problems)
{
}

void MenuBuilder::add(const SheetRow &row)
{
    if (const auto problem = findMisalignment(row, m_columns, m_separator)) {
        m_problems.fail(*problem);
        return;
    }
    Entry entry{describe(row), false, m_onSale.read(reportOn(row)), {}};
    entry.row = row.number;
    entry.isByWeight = parseYesOrNo(m_columns.cell(row, Field::ByWeight)) == true;
    if (m_terms && entry.isOnSale != false) {
        readOptions(row, entry);
        readTaxClass(row, entry);
    }
    link(row, entry);
    readTranslations(row, entry.item);

    const std::optional<Money> price =
        entry.isOnSale == false ? std::nullopt : readPrice(reportOn(row), m_currency);
    if (price && isTotalsRow(row, m_columns, *price, m_sum)) {
        m_problems.warn(m_columns.problem(row, Field::Price, "left out as a row of totals"));
    } else if (price) {
        entry.hasPrice = true;
        entry.item.price = *price;
        entry.item.allergens = readAllergens(reportOn(row));
        checkItem(row, entry.item);
        if (m_separator == ',')
            m_splitPrices.add(row, m_columns, m_currency);
        m_sum = m_sum + *price;
        ++m_itemCount;
    }
    m_entries.push_back(std::move(entry));
}

QString MenuBuilder::text(const SheetRow &row, Field field) const
{
    return text(m_columns.cell(row, field), field);
}

QString MenuBuilder::text(const QString &cell, Field field) const
{
    const bool mayBeHtml = field == Field::Description
        || (m_columns.layout().isExport && (field == Field::Name || field == Field::Category));
    return cell.isEmpty() ? QString() : cleanText(mayBeHtml ? withoutHtml(cell) : cell);
}

Item MenuBuilder::describe(const SheetRow &row)
{
    Item item;
    item.name = text(row, Field::Name);
    item.description = text(row, Field::Description);

    QStringList options;
    for (const Field field : {Field::Variant, Field::Variant2, Field::Variant3}) {
        const QString option = text(row, field);
        if (!option.isEmpty() && option.compare(u"Default Title", Qt::CaseInsensitive) != 0)
            options << option;
    }
    item.variant = options.join(" / ");

    item.sku = text(row, Field::Code);
    if (const QString handle = text(row, Field::Handle); item.sku.isEmpty() && !handle.isEmpty())
        item.sku = item.variant.isEmpty() ? handle : handle + '/' + item.variant;

    const Layout &layout = m_columns.layout();
    item.category = text(row, Field::Category);
    if (layout.listsCategories)
        item.category = firstCategory(item.category);
    else if (layout.isExport)
        item.category = item.category.section(" > ", -1);

    item.picture = m_columns.cell(row, Field::Picture);
    if (layout.isExport)
        item.picture = item.picture.section(", ", 0, 0);

    static const QRegularExpression rounded(R"(^\d[.,]?\d*[eE]\+\d+$)");
    item.barcode = plainBarcode(text(row, Field::Barcode));
    if (item.barcode.contains('+') && item.barcode.contains(rounded)) {
        m_problems.warn(m_columns.problem(row, Field::Barcode,
                                          "ignored, as a spreadsheet has rounded it; format the "
                                          "column as text and enter the barcode again"));
        item.barcode.clear();
    }
    return item;
}

void MenuBuilder::readOptions(const SheetRow &row, Entry &entry)
{
    static const QRegularExpression separator("[,;|]");
    const QString cell = text(row, Field::OptionGroups);
    entry.namesOptions = !cell.isEmpty();
    for (const QString &name : cell.split(separator)) {
        const QString key = MenuTerms::keyOf(name);
        const auto group = m_terms->optionGroups.constFind(key);
        if (group != m_terms->optionGroups.cend()) {
            if (!entry.item.optionGroups.contains(*group))
                entry.item.optionGroups << *group;
        } else if (!key.isEmpty() && key != u"none") {
            m_problems.fail(m_columns.problem(
                row, Field::OptionGroups,
                noSuchTerm("option group", name.trimmed(), m_terms->optionGroups.keys())));
            return;
        }
    }
}

void MenuBuilder::readTaxClass(const SheetRow &row, Entry &entry)
{
    const QString name = text(row, Field::TaxClass);
    const QString key = MenuTerms::keyOf(name);
    const QString taxable = text(row, Field::Taxable);
    const bool isExempt = parseYesOrNo(taxable) == false || matchKey(taxable) == u"none";
    if (isExempt && key.isEmpty() && !m_terms->taxClasses.isEmpty()) {
        reportOn(row).fail(Field::Taxable,
                           "the default tax would be charged; name a class with the "
                           "rate 0 in a \"Tax class\" column");
    }
    // WooCommerce writes "parent" for a variation that inherits its tax class.
    if (key.isEmpty() || key == u"parent")
        return;
    entry.namesTax = true;
    if (m_terms->taxClasses.contains(key)) {
        entry.item.tax = m_terms->taxClasses.value(key);
    } else if (m_terms->taxClasses.isEmpty()) {
        reportOn(row).warnOnce(m_columns.index(row, Field::TaxClass),
                               "no tax is charged, as shop.toml has no tax classes");
    } else {
        m_problems.fail(m_columns.problem(
            row, Field::TaxClass, noSuchTerm("tax class", name, m_terms->taxClasses.keys())));
    }
}

void MenuBuilder::applyDefaultTax(Entry &entry)
{
    if (!m_terms || entry.namesTax || m_terms->taxClasses.isEmpty())
        return;
    entry.item.tax = m_terms->taxClasses.value(m_terms->defaultTaxClass);
    if (m_terms->defaultTaxClass.isEmpty()) {
        m_problems.fail({entry.row,
                         {},
                         entry.item.title(),
                         "this has no tax class; name one in a \"Tax class\" column, or set "
                         "default under [tax] in shop.toml"});
    }
}

void MenuBuilder::readTranslations(const SheetRow &row, const Item &item)
{
    static const std::map<Field, QString Item::*> originals{
        {Field::Name, &Item::name},
        {Field::Variant, &Item::variant},
        {Field::Category, &Item::category},
        {Field::Description, &Item::description}};
    for (const TranslatedColumn &column : m_columns.translated()) {
        const QString translation = text(row.cells.value(column.index), column.field);
        if (!m_translations.add(column.language, item.*originals.at(column.field), translation)) {
            m_problems.warn(m_columns.problem(
                row, column.index, "ignored, as a row above translates the same text otherwise"));
        }
    }
}

void MenuBuilder::checkItem(const SheetRow &row, const Item &item)
{
    for (const auto &[field, value] : {std::pair(Field::Name, item.name),
                                       {Field::Variant, item.variant},
                                       {Field::Category, item.category}}) {
        if (value.size() > kMaxNameLength)
            m_problems.fail(
                m_columns.problem(row, m_columns.has(field) ? field : Field::Name, tooLong()));
    }
    if (item.name.isEmpty())
        m_problems.fail(m_columns.problem(row, Field::Name, "this row has a price but no name"));

    const QString currency = m_columns.cell(row, Field::CurrencyCode);
    if (!currency.isEmpty() && !m_currency.isWrittenAs(currency)) {
        m_problems.fail(m_columns.problem(row, Field::CurrencyCode,
                                          "the shop's currency is " + m_currency.code));
    }

    const qsizetype length = item.barcode.size();
    if ((length == 8 || (length >= 12 && length <= 14)) && tactus::isAllDigits(item.barcode)
        && tactus::gtinsOf(item.barcode).isEmpty()) {
        reportOn(row).warn(Field::Barcode,
                           "the check digit is wrong, so no EAN or UPC barcode has "
                           "this number; look for a typing mistake");
    }
    if (const int other = m_rowByBarcode.value(item.barcode)) {
        m_problems.warn(m_columns.problem(row, Field::Barcode,
                                          QString("row %1 has the same barcode").arg(other)));
    } else if (!item.barcode.isEmpty()) {
        m_rowByBarcode.insert(item.barcode, row.number);
    }

    m_possibleTotal.reset();
    if (m_itemCount >= 3 && item.price == m_sum) {
        m_possibleTotal = m_columns.problem(
            row, Field::Price, "this is the sum of the prices above; delete it if it is a total");
    }
}

void MenuBuilder::link(const SheetRow &row, Entry &entry)
{
    const QString handle = m_columns.cell(row, Field::Handle);
    const auto first = m_entryByKey.constFind(handle);
    if (first != m_entryByKey.cend() && entry.item.name.isEmpty()) {
        const Entry &product = m_entries[*first];
        inherit(entry, product);
        if (!entry.isOnSale)
            entry.isOnSale = product.isOnSale;
        // Loyverse marks a product as sold by weight only in its first row.
        if (product.isByWeight && entry.isOnSale != false && !entry.item.variant.isEmpty()) {
            reportOn(row).warn(Field::Variant, "left out, as its product is sold by weight");
            entry.isOnSale = false;
        }
    } else if (!handle.isEmpty()) {
        m_entryByKey.insert(handle, m_entries.size());
    } else if (!m_entries.empty() && isAnotherSize(entry.item, m_entries.back().item)) {
        if (entry.item.name.isEmpty() && !entry.isOnSale && m_entries.back().isOnSale == false) {
            reportOn(row).warn(Field::Variant,
                               "left out like the size above it; write yes to sell it");
            entry.isOnSale = false;
        }
        // A description or picture may belong to just one size. So a blank one is inherited from
        // the product's first row, and not from the row above.
        entry.firstSize = m_entries.back().firstSize.value_or(m_entries.size() - 1);
        for (const auto member : {&Item::description, &Item::picture}) {
            if ((entry.item.*member).isEmpty())
                entry.item.*member = m_entries[*entry.firstSize].item.*member;
        }
        inherit(entry, m_entries.back());
    }

    // A parent row may come after its variations, so it is looked up later, in finish().
    entry.parent = m_columns.cell(row, Field::Parent);
    if (const QString sku = m_columns.cell(row, Field::Sku); !sku.isEmpty())
        m_entryByKey.insert(sku, m_entries.size());
    if (const QString id = m_columns.cell(row, Field::Id); !id.isEmpty())
        m_entryByKey.insert("id:" + id, m_entries.size());
}

// Fills in what `entry` leaves blank from `parent`. Allergens are never inherited, because the oat
// and dairy variants of one drink have different ones.
void MenuBuilder::inherit(Entry &entry, const Entry &parent)
{
    for (const auto member : {&Item::name, &Item::category, &Item::description, &Item::picture}) {
        if ((entry.item.*member).isEmpty())
            entry.item.*member = parent.item.*member;
    }
    if (!entry.namesOptions) {
        entry.item.optionGroups = parent.item.optionGroups;
        entry.namesOptions = parent.namesOptions;
    }
    if (!entry.namesTax) {
        entry.item.tax = parent.item.tax;
        entry.namesTax = parent.namesTax;
    }
}

Menu MenuBuilder::finish(QList<int> &rows)
{
    QList<Item> items;
    items.reserve(m_itemCount);
    for (Entry &entry : m_entries) {
        if (!entry.hasPrice)
            continue;
        if (const auto found = m_entryByKey.constFind(entry.parent); found != m_entryByKey.cend()) {
            const Entry &parent = m_entries[*found];
            if (parent.isOnSale == false)
                continue;
            inherit(entry, parent);
            if (entry.item.category.size() > kMaxNameLength)
                m_problems.fail({parent.row, {}, entry.item.category, tooLong()});
        }
        applyDefaultTax(entry);
        items.append(entry.item);
        rows.append(entry.row);
    }
    if (!m_problems.errors.isEmpty())
        items.clear();
    if (m_columns.layout().name == u"Square")
        dropLoneRegulars(items);
    makeSkusUnique(items);

    if (m_possibleTotal)
        m_problems.warn(*m_possibleTotal);
    m_splitPrices.report(m_problems);
    m_onSale.finish(m_problems);
    return groupItems(std::move(items));
}

} // namespace kiosk
