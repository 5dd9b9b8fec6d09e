#include <shop_files/menu_file/row_checks.h>

#include <shop_files/menu_file/cell_text.h>
#include <shop_files/menu_file/vocabulary.h>

#include <QRegularExpression>

namespace kiosk {
namespace {

bool holdsWords(const Columns &columns, qsizetype column)
{
    const auto fields = {Field::Name,    Field::Category, Field::Description,
                         Field::Picture, Field::Barcode,  Field::CurrencyCode};
    return std::any_of(fields.begin(), fields.end(),
                       [&](Field field) { return columns.all(field).contains(column); });
}

/// Returns whether the price and the next cell would form one number if joined by a comma.
bool mayHaveSplitPrice(const SheetRow &row, const Columns &columns)
{
    static const QRegularExpression head(R"(^\D*\d+(?:\.\d{3})*$)");
    static const QRegularExpression tail(R"(^(?:\d{1,3}|\d{3}\.\d+)(?: ?(?:\p{Sc}|[A-Z]{3}))?$)");
    const qsizetype price = columns.index(row, Field::Price);
    const QString next = row.cells.value(price + 1);
    return !next.isEmpty() && next.size() < 16 && tail.match(next).hasMatch()
        && head.match(row.cells.value(price)).hasMatch();
}

Problem splitPriceProblem(const SheetRow &row, const Columns &columns, const QString &cause)
{
    const qsizetype price = columns.index(row, Field::Price);
    Problem problem = columns.problem(row, price, cause);
    problem.value += ',' + row.cells[price + 1];
    return problem;
}

bool startsWithDigit(const QString &cell)
{
    return !cell.isEmpty() && cell.front().isDigit();
}

bool isListOfAllergens(const Columns &columns, qsizetype column)
{
    const auto fields = {Field::Allergens, Field::TranslatedAllergens, Field::Traces};
    return std::any_of(fields.begin(), fields.end(),
                       [&](Field field) { return columns.all(field).contains(column); });
}

/// Returns whether the cell after a list of allergens looks like more of that list.
bool continuesAllergens(const SheetRow &row, const Columns &columns, qsizetype list)
{
    const qsizetype next = list + 1;
    const QString first = row.cells.value(list);
    const QString second = row.cells.value(next);
    const auto isUnder = [&](Field field) { return columns.all(field).contains(next); };
    if (first.isEmpty() || second.isEmpty() || second.size() > 60
        || isListOfAllergens(columns, next))
        return false;
    if (row.cells.size() > columns.header().cells.size() && row.cells.last().isEmpty()
        && second.front().isLetter() && !second.contains('.') && isUnder(Field::Picture))
        return true;
    // In these columns an allergen's name can be a proper value. "Milk" may be a name, a size or an
    // option group, and "Fish" a category or a tag.
    const bool mayBeOwn = isUnder(Field::Name) || isUnder(Field::Variant)
        || isUnder(Field::OptionGroups) || isUnder(Field::FreeFrom) || isUnder(Field::AllergenMark)
        || isUnder(Field::Unknown) || (isUnder(Field::Category) && second.front().isUpper());
    if (mayBeOwn || second.contains('.'))
        return false;
    const Words words(second);
    return namesOnlyAllergens(words) && allergensNamedIn(Words(first)) != 0
        && (allergensNamedIn(words) & ~allergensNamedIn(Words(first))) != 0;
}

std::optional<Problem> findShiftedAllergens(const SheetRow &row, const Columns &columns)
{
    static const QRegularExpression foreign(R"(\.(?:png|jpe?g|webp|gif|svg)$|^https?:|^\d{8,}$)",
                                            QRegularExpression::CaseInsensitiveOption);
    for (const qsizetype list : columns.all(Field::Allergens) + columns.all(Field::Traces)) {
        if (continuesAllergens(row, columns, list)) {
            return columns.problem(row, list + 1,
                                   "this seems to belong to the allergens before it; put quotes "
                                   "around the whole list");
        }
        if (row.cells.value(list).contains(foreign))
            return columns.problem(row, list,
                                   "this is no allergen, so the row seems to be shifted");
    }
    return std::nullopt;
}

/// Returns whether a list of allergens seems cut short, because it ends in a separator or in the
/// first letters of an allergen.
bool breaksOffInAllergens(const QString &list)
{
    static const QRegularExpression separator(R"([,;|\s]+)");
    static const QStringList names = matchKeys(
        "gluten|wheat|barley|milk|eggs|peanuts|nuts|almonds|hazelnuts|walnuts|soya|fish|celery|"
        "crustaceans|shellfish|molluscs|mustard|sesame|sulphites|lupin");
    const QString last = list.split(separator).last();
    // A single letter is normally an allergen code. It is suspect only if it follows spelt-out
    // names.
    if (last.size() <= 1)
        return allergensNamedIn(Words(list)) != 0 && (last.isEmpty() || last[0].isLower());
    const QString key = matchKey(last);
    return !key.isEmpty() && allergensNamedIn(Words(last)) == 0
        && std::any_of(names.begin(), names.end(),
                       [&](const QString &name) { return name.startsWith(key); });
}

bool endsInCents(const QString &price)
{
    static const QRegularExpression cents(R"([.,]\d{2,3}(?:\D*)$)");
    return price.contains(cents);
}

} // namespace

void TruncationCheck::add(const SheetRow &row, const Columns &columns)
{
    if (!m_lastPrice.isEmpty()) {
        ++m_rows;
        m_fullRows += m_lastIsFull ? 1 : 0;
        m_pricesWithCents += endsInCents(m_lastPrice) ? 1 : 0;
    }
    m_last = row;
    m_lastIsFull = row.cells.size() >= columns.header().cells.size();
    m_lastPrice = columns.cell(row, Field::Price);
}

void TruncationCheck::report(const Columns &columns, bool endsWithLineBreak,
                             Problems &problems) const
{
    if (!m_last || m_last->cells.size() < 2 || isTotalsRow(*m_last, columns, {}, {}))
        return;
    const qsizetype end = m_last->cells.size() - 1;
    const bool lacksCells = !m_lastIsFull && m_rows > 0 && m_fullRows == m_rows;
    const bool lacksCents = end == columns.index(*m_last, Field::Price) && !m_lastPrice.isEmpty()
        && m_rows >= 2 && m_pricesWithCents == m_rows && !endsInCents(m_lastPrice)
        && m_lastPrice.back().isDigit();
    const bool lacksLetters =
        isListOfAllergens(columns, end) && breaksOffInAllergens(m_last->cells.last());
    const bool endsInWholePrice =
        end == columns.index(*m_last, Field::Price) && endsInCents(m_lastPrice);
    if (lacksCells && endsInWholePrice && !endsWithLineBreak) {
        problems.warn(columns.problem(*m_last, end,
                                      "the file ends in the middle of this row; if rows "
                                      "are missing, save or copy it again"));
    } else if (endsWithLineBreak ? lacksCells && lacksCents
                                 : lacksCells || lacksCents || lacksLetters) {
        problems.fail(columns.problem(*m_last, end,
                                      "the file seems to be cut short here; save or copy it again. "
                                      "If the row is whole, write it like those above and end it "
                                      "with a line break"));
    }
}

void SplitPrices::add(const SheetRow &row, const Columns &columns, const Currency &currency)
{
    const qsizetype price = columns.index(row, Field::Price);
    const QString next = row.cells.value(price + 1);
    if (columns.layout().isExport || !startsWithDigit(next))
        return;
    const auto digitsOf = [](const QString &cell) {
        return std::ranges::count_if(cell, [](QChar c) { return c.isDigit(); });
    };
    const bool isCents = digitsOf(next) <= currency.decimals;
    const bool isThousands = digitsOf(next.section('.', 0, 0)) == 3
        && (digitsOf(row.cells.value(price)) < 3 || next.contains(u"00"));
    if (!mayHaveSplitPrice(row, columns) || !(isCents || isThousands)) {
        m_hasOwnNumbers = true;
        return;
    }

    const Problem problem = splitPriceProblem(
        row, columns,
        QString("ambiguous: a comma may have split this price in two; if so, put it in quotes, and "
                "if %1 is the row's %2, write the price as %3.00")
            .arg(next, columns.header().cells.value(price + 1).left(60), row.cells.value(price)));
    // If the price was split, the later cells have moved one column to the right. A row that still
    // has as many cells as the header then ends in a number or a blank.
    const bool endsAsIfSplit = row.cells.size() < columns.header().cells.size()
        || startsWithDigit(row.cells.last()) || row.cells.last().isEmpty();
    const bool isUsual = currency.decimals == 0 || digitsOf(next) == currency.decimals;
    if (isUsual && endsAsIfSplit)
        m_likely.fail(problem);
    else if (!m_possible)
        m_possible = problem;
}

void SplitPrices::report(Problems &problems) const
{
    if (!m_hasOwnNumbers && !m_possible) {
        for (const Problem &problem : m_likely.errors)
            problems.fail(problem);
    } else if (!m_likely.errors.isEmpty()) {
        problems.warn(m_likely.errors.first());
    } else if (!m_hasOwnNumbers) {
        problems.warn(*m_possible);
    }
}

std::optional<Problem> findMisalignment(const SheetRow &row, const Columns &columns, char separator)
{
    const QStringList &headings = columns.header().cells;
    const qsizetype price = columns.index(row, Field::Price);
    qsizetype named = headings.size();
    while (headings[named - 1].isEmpty())
        --named;

    if (separator == ',' && mayHaveSplitPrice(row, columns)
        && (row.cells.size() > headings.size() || price + 1 >= named
            || (holdsWords(columns, price + 1) && row.cells[price + 1].size() > 1))) {
        return splitPriceProblem(row, columns,
                                 "a comma seems to have split this price in two; put it in quotes, "
                                 "or write it with a decimal point");
    }
    for (qsizetype column = named; column < row.cells.size(); ++column) {
        if (!row.cells[column].isEmpty()) {
            return columns.problem(row, column,
                                   "this cell has no heading; put quotes around a cell that "
                                   "contains the separator, or give the column a heading");
        }
    }

    const bool isUneven = row.cells.size() < named || row.cells.size() > headings.size();
    const bool lacksPrice = row.cells.value(price).isEmpty() && !columns.layout().isExport
        && columns.cell(row, Field::SalePrice).isEmpty();
    if (!looksLikePrice(row.cells.value(price))) {
        for (const qsizetype column : {price - 1, price + 1}) {
            const bool isOdd = isUneven
                || (lacksPrice && columns.all(Field::Variant).contains(column))
                || holdsWords(columns, column);
            if (isOdd && looksLikePrice(row.cells.value(column))) {
                return columns.problem(row, column,
                                       "this looks like a price, so the row seems to be shifted");
            }
        }
    }

    const QList<qsizetype> switches = columns.all(Field::Available) + columns.all(Field::Withdrawn);
    const qsizetype last = row.cells.size() - 1;
    if (switches.contains(last + 1) && holdsWords(columns, last)
        && (parseYesOrNo(row.cells.last()) || parseSaleState(Words(row.cells.last()))))
        return columns.problem(row, last, "this seems to belong in the next column");

    const QString name = columns.cell(row, Field::Name);
    const qsizetype lineEnd = name.indexOf('\n');
    if (lineEnd > 0 && name.left(lineEnd).chopped(1).contains(separator))
        return columns.problem(row, Field::Name, "a stray quote seems to have joined several rows");
    return findShiftedAllergens(row, columns);
}

bool isUnpricedByDesign(const SheetRow &row, const Columns &columns)
{
    const QString kind = columns.cell(row, Field::Kind).toLower();
    return columns.layout().isExport
        && (kind.startsWith(u"variable") || kind.startsWith(u"grouped")
            || (columns.cell(row, Field::Name).isEmpty()
                && columns.cell(row, Field::Variant).isEmpty()));
}

bool isTotalsRow(const SheetRow &row, const Columns &columns, Money price, Money sumAbove)
{
    static const QStringList labels = matchKeys(
        "total|totals|subtotal|grand total|sum|average|Summe|Gesamt|Gesamtsumme|Zwischensumme|"
        "somme|sous-total|total général|total general|suma|totale|subtotale|somma|soma|"
        "total geral|totaal|razem|итого|σύνολο|المجموع|合計|合计");
    QString label = columns.cell(row, Field::Name);
    if (label.isEmpty())
        label = row.cells.value(0);
    if (labels.contains(matchKey(label)))
        return true;
    if (price != sumAbove || price == Money{})
        return false;
    const QStringList words = label.split(' ');
    return std::any_of(words.begin(), words.end(),
                       [](const QString &word) { return labels.contains(matchKey(word)); });
}

} // namespace kiosk
