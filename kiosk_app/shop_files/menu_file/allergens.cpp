#include <shop_files/menu_file/allergens.h>

#include <shop_files/menu_file/cell_text.h>
#include <shop_files/menu_file/vocabulary.h>

namespace kiosk {
namespace {

/// A row of noes means "no allergens" only if the table has at least this many allergen columns.
/// That is the shortest list that the law requires in any major market.
constexpr qsizetype kMarksOfAWholeTable = 8;

/// Collects what the cells of one row have declared so far.
struct Declaration {
    QStringList named;
    bool isWhole = false; ///< True once a cell or a table has given the item's complete list.
    bool isInDoubt = false;

    void add(const QStringList &allergens)
    {
        const QStringList earlier = named;
        for (const QString &allergen : allergens) {
            if (!earlier.contains(allergen, Qt::CaseInsensitive) && named.size() < 200)
                named << allergen;
        }
        isInDoubt = isInDoubt || named.size() == 200;
    }
};

bool saysNo(const QString &cell)
{
    return parseYesOrNo(cell) == false || parseAllergens(cell) == QStringList()
        || (cell.size() == 1 && cell[0].category() == QChar::Punctuation_Dash);
}

void readLists(const RowReport &report, Declaration &declared)
{
    for (const Field field : {Field::Allergens, Field::TranslatedAllergens, Field::Traces}) {
        for (const qsizetype column : report.filled(field)) {
            const QString cell = report.cell(column);
            if ((field == Field::Traces || declared.isWhole) && saysNo(cell))
                continue;
            const Allergens list = parseAllergens(cell);
            // A translated column only repeats the list, so it is skipped unless it names more
            // allergens.
            if (field == Field::TranslatedAllergens && declared.isWhole
                && list.value_or(QStringList()).size() <= declared.named.size())
                continue;
            declared.add(list.value_or(QStringList()));
            declared.isInDoubt = declared.isInDoubt || !list;
            declared.isWhole = declared.isWhole || field != Field::Traces;
        }
    }
}

/// Reads a table that has one yes-or-no column for each allergen.
void readMarks(const RowReport &report, Declaration &declared)
{
    static const QStringList warnings = matchKeys("m|mc|t|c|maybe|possible");
    const QList<qsizetype> filled = report.filled(Field::AllergenMark);
    qsizetype noes = 0;
    for (const qsizetype column : filled) {
        const QString cell = report.cell(column).left(200);
        // In such a table a cross may mean either "contains" or "does not contain", so we take the
        // safe reading: it contains the allergen.
        const bool isCross = cell.front().isSymbol() && parseYesOrNo(cell) == false;
        if (!isCross && saysNo(cell)) {
            ++noes;
        } else if (isCross || parseYesOrNo(cell) == true || warnings.contains(matchKey(cell))
                   || (mentionsContaining(Words(cell))
                       && !cell.contains(u"no", Qt::CaseInsensitive))
                   || namesOnlyAllergens(Words(cell))) {
            declared.add({allergenOfHeading(cleanText(report.heading(column).left(200)))});
        } else {
            declared.isInDoubt = true;
            report.warn(column, "this is neither yes nor no, so customers are told to ask staff");
        }
    }
    // If a row spells out "no" anywhere, its blank cells are unanswered and the list is incomplete.
    // If it only has yeses, a blank means no.
    const qsizetype all = report.columns.all(Field::AllergenMark).size();
    if (filled.size() > noes ? noes == 0 || filled.size() == all
                             : noes == all && all >= kMarksOfAWholeTable)
        declared.isWhole = true;
}

/// Returns the index of a column that points to an allergen which is missing from `named`, or -1 if
/// there is none.
qsizetype findContradiction(const RowReport &report, const QStringList &named)
{
    const auto isMissing = [&](const Words &words) {
        return (allergensNamedIn(words) & ~allergensNamedIn(Words(named.join(' ')))) != 0;
    };
    for (const qsizetype column : report.filled(Field::FreeFrom)) {
        if (named.isEmpty() && parseYesOrNo(report.cell(column)) == false)
            return column;
    }
    // The cell after a list may be the rest of that list, split off by an unquoted comma.
    for (const qsizetype list : report.filled(Field::Allergens) + report.filled(Field::Traces)) {
        if ((report.filled(Field::Category) + report.filled(Field::Unknown)).contains(list + 1)) {
            if (const Words words(report.cell(list + 1).left(60));
                namesOnlyAllergens(words) && isMissing(words))
                return list + 1;
        }
    }
    QList<qsizetype> remarks = report.filled(Field::Unknown);
    if (named.isEmpty())
        remarks += report.filled(Field::Description);
    for (const qsizetype column : std::as_const(remarks)) {
        static const Phrases denial("no|not|free|without|ohne|keine|sans|sin|senza|sem");
        const Words words(report.cell(column).left(1000));
        static const Phrases recipe("ingredient*|Zutaten");
        const bool isClaim = mentionsContaining(words)
            || (named.isEmpty() && recipe.occurIn(Words(report.heading(column).left(200))));
        if (isClaim && !denial.occurIn(words) && isMissing(words))
            return column;
    }
    return -1;
}

} // namespace

Allergens parseAllergens(const QString &text)
{
    static const Phrases doubt(
        "unknown|n a|tbc|tbd|tba|ask|see|check|pending|todo|varies|various|"
        "not known|not checked|not tested|not sure|unsure|null|nan|unbekannt|"
        "k A|nachfragen|inconnu*|demander|desconocid*|consultar|preguntar|"
        "sconosciut*|chiedere|desconhecid*|onbekend");
    static const QStringList none =
        matchKeys("none|no allergens|allergen free|keine|keine Allergene|aucun|aucune|ninguno|"
                  "sin alérgenos|nessuno|nenhum|geen|brak|なし");
    static const QRegularExpression separator("[,;|、،\n]");
    static const QRegularExpression fullStop(R"((?<=\p{L})\.$)");
    // A plain yes or no is not a list. Other single letters and numbers are accepted, because
    // printed menus use them as codes for allergens.
    const bool isAnswer =
        text.size() > 1 ? parseYesOrNo(text).has_value() : QStringView(u"0xXyY").contains(text);
    if (matchKey(text).isEmpty() || text.contains('?') || text.startsWith('#') || isAnswer)
        return std::nullopt;
    QStringList allergens;
    for (const QString &part : text.normalized(QString::NormalizationForm_KC).split(separator)) {
        if (doubt.occurIn(Words(part)))
            return std::nullopt;
        if (!none.contains(matchKey(part)))
            allergens << cleanText(part).remove(fullStop);
    }
    allergens.removeAll(QString());
    return allergens;
}

Allergens readAllergens(const RowReport &report)
{
    Declaration declared;
    readLists(report, declared);
    readMarks(report, declared);
    if (!declared.isWhole && !declared.named.isEmpty()) {
        report.warn(Field::Name,
                    "its allergens are filled in only in part, so customers are told "
                    "to ask staff; complete them, with none or no where that is so");
    }
    if (!declared.isWhole || declared.isInDoubt)
        return std::nullopt;
    if (const qsizetype column = findContradiction(report, declared.named); column >= 0) {
        report.warn(column,
                    "this points to an allergen that the row does not list, so customers "
                    "are told to ask staff");
        return std::nullopt;
    }
    return declared.named;
}

} // namespace kiosk
