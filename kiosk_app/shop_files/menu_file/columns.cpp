#include <shop_files/menu_file/columns.h>

#include <catalog/translations.h>
#include <shop_files/menu_file/cell_text.h>
#include <shop_files/menu_file/vocabulary.h>

#include <QLocale>
#include <QRegularExpression>
#include <QSet>

namespace kiosk {
namespace {

/// Returns the match key of a heading without any remark or currency after it, so that "Price [Main
/// St]" and "Preis in EUR" are recognised as prices.
QString stemKey(const QString &heading, const Currency &currency)
{
    static const QRegularExpression bracket(R"([(\[（])");
    static const QRegularExpression gap("[ _/]");
    static const QStringList prepositions{"in", "en", "em"};
    QStringList words = heading.left(heading.indexOf(bracket)).split(gap, Qt::SkipEmptyParts);
    if (words.size() > 1 && currency.isWrittenAs(words.last())) {
        words.removeLast();
        if (prepositions.contains(words.last(), Qt::CaseInsensitive))
            words.removeLast();
    }
    return matchKey(words.join(' '));
}

QList<qsizetype> positionsOf(const QString &key, const QStringList &keys)
{
    QList<qsizetype> positions;
    for (qsizetype at = keys.indexOf(key); at >= 0; at = keys.indexOf(key, at + 1))
        positions << at;
    return positions;
}

/// Returns whether a price heading names another currency, another unit such as cents, or the
/// shop's purchase cost.
bool namesOtherMoney(const QString &heading, const Currency &currency)
{
    static const QRegularExpression mark(R"(\p{L}{0,2}\p{Sc}|(?<=\()[A-Za-z]{3}(?=\)))");
    static const QRegularExpression unit(
        R"(\((?:in )?(?:cents?|ct|pence|p|minor|cost|k|.?1?000)\b)",
        QRegularExpression::CaseInsensitiveOption);
    const QString found = mark.match(heading).captured();
    const bool isCurrency =
        !found.isEmpty() && (!found.back().isLetter() || Currency::fromCode(found));
    return (isCurrency && !currency.isWrittenAs(found)) || heading.contains(unit);
}

/// Returns the language code for a code or a name: "fr", "French" and "Français" all give "fr". It
/// returns an empty string for any other text.
QString languageNamed(const QString &text)
{
    if (QString code = Translations::languageCode(text); !code.isEmpty() || text.size() < 4)
        return code;
    static const QHash<QString, QString> codes = [] {
        QHash<QString, QString> all;
        for (const QString &code : QString("ar cs da de el en es fi fr he hi hu it ja ko nl pl pt "
                                           "ro ru sv th tr uk vi zh")
                                       .split(' ')) {
            const QLocale locale(code);
            all[matchKey(QLocale::languageToString(locale.language()))] = code;
            all[matchKey(locale.nativeLanguageName().section(' ', 0, 0))] = code;
        }
        all.remove("american"); // This came from the native name "American English".
        return all;
    }();
    return codes.value(matchKey(text));
}

/// The two parts of a heading such as "Name (de)" or "name_de". Both are empty if the heading names
/// no language.
struct LanguageHeading {
    QString stem;
    QString language;
};

LanguageHeading splitLanguage(const QString &heading)
{
    static const QRegularExpression form(
        R"(^(.{1,100}?)(?|\s*[(\[]\s*([\p{L}_-]{2,12})\s*[)\]]|[ _-]([a-zA-Z]{2}))$)");
    const QRegularExpressionMatch match =
        form.match(heading.left(200).normalized(QString::NormalizationForm_KC));
    const QString language = languageNamed(match.captured(2));
    // The "No" in "Item No" does not mean Norwegian, and the "ID" in "Product ID" does not mean
    // Indonesian.
    const bool isBare = match.capturedEnd(2) == match.capturedEnd();
    if (language.isEmpty() || (isBare && (language == u"no" || language == u"id")))
        return {};
    return {matchKey(match.captured(1)), language};
}

/// Decides which of an export's extra columns we read. Most of them only matter to the system that
/// wrote the export, and give std::nullopt.
std::optional<Field> fieldInExport(const QString &heading, std::optional<Field> field)
{
    static const QRegularExpression foreign(
        "^(?:meta:|google shopping|attribute \\d|seo |option ?\\d|unit price )",
        QRegularExpression::CaseInsensitiveOption);
    if (heading.startsWith(u"Enabled ")) // Square has such a column for each location.
        return Field::Available;
    if (heading.startsWith(u"Modifier ", Qt::CaseInsensitive))
        return Field::Doubtful;
    const bool isAboutAllergens = field == Field::Allergens || field == Field::Traces;
    if (field == Field::Doubtful || field == Field::Unknown
        || (heading.contains(foreign) && !isAboutAllergens))
        return std::nullopt;
    return field;
}

} // namespace

Columns::Columns(SheetRow header, const ChosenColumns &chosen, const Currency &currency)
    : m_header(std::move(header))
{
    QStringList keys;
    for (const QString &cell : std::as_const(m_header.cells)) {
        const QString key = matchKey(cell.left(200));
        keys << (key == "urlhandle" ? "handle" : key); // Shopify has used both names.
    }
    m_layout = &*std::find_if(layouts().begin(), layouts().end(), [&](const Layout &layout) {
        return std::all_of(layout.signature.begin(), layout.signature.end(),
                           [&](const QString &key) { return keys.contains(key); });
    });
    assignByLayout(keys, chosen, currency);
    findTranslations();
    if (isHeader())
        assignByWords(chosen);
}

void Columns::assignByLayout(const QStringList &keys, const ChosenColumns &chosen,
                             const Currency &currency)
{
    QList<bool> taken(keys.size());
    const auto assign = [&](Field field, const QList<qsizetype> &columns) {
        for (const qsizetype column : columns) {
            // A column serves only one field, except that the item's code may also be its barcode.
            if (field == Field::Code || !std::exchange(taken[column], true))
                m_indexes[field] << column;
        }
    };
    for (const auto &[field, heading] : chosen) {
        const qsizetype exact = m_header.cells.indexOf(heading);
        assign(field, exact >= 0 ? QList{exact} : positionsOf(matchKey(heading), keys));
    }

    QStringList stems;
    for (const QString &cell : std::as_const(m_header.cells))
        stems << stemKey(cell.left(200), currency);
    for (const auto &[field, wanted] : m_layout->headings) {
        if (chosen.contains(field))
            continue;
        // A plain heading such as "Item" is preferred to one with a remark, such as "Name (fr)".
        // "Type" is too vague to be preferred in this way.
        const bool hasPlainHeading =
            field != Field::Price
            && std::any_of(wanted.begin(), wanted.end(), [&](const QString &key) {
                   return keys.contains(key) && !key.startsWith(u"typ") && key != u"tipo";
               });
        for (const QString &key : wanted) {
            QList<qsizetype> columns = positionsOf(key, keys.contains(key) ? keys : stems);
            if (hasPlainHeading && !keys.contains(key)) {
                columns.removeIf([&, isName = field == Field::Name](qsizetype column) {
                    return isName || !splitLanguage(m_header.cells[column]).language.isEmpty();
                });
            }
            assign(field, columns);
            // We stop at the first matching heading, because a blank name or price must never be
            // filled in from some other column.
            if ((field == Field::Name || field == Field::Price) && has(field))
                break;
        }
    }
}

// Guesses the meaning of every remaining column from the words in its heading, so that no column
// that affects a sale is overlooked.
void Columns::assignByWords(const ChosenColumns &chosen)
{
    QSet<qsizetype> taken;
    for (const auto &[field, columns] : m_indexes)
        taken.unite({columns.begin(), columns.end()});
    for (const TranslatedColumn &column : std::as_const(m_translated))
        taken << column.index;

    const bool isPriceSettled = chosen.contains(Field::Price);
    const bool isPriceFinal = fieldByWords(cell(m_header, Field::Price)) == Field::RivalPrice
        && matchKey(cell(m_header, Field::Price)) != u"price";
    for (qsizetype column = 0; column < m_header.cells.size(); ++column) {
        const QString heading = m_header.cells[column].left(200);
        if (taken.contains(column))
            continue;
        std::optional<Field> field = fieldByWords(heading);
        if (m_layout->isExport)
            field = fieldInExport(heading, field);
        if (field == Field::Allergens && !splitLanguage(heading).language.isEmpty())
            field = Field::TranslatedAllergens;
        if (field == Field::RivalPrice && isPriceFinal)
            field = Field::OtherPrice;
        const bool isAnotherPrice =
            field == Field::RivalPrice || field == Field::OtherPrice || field == Field::Discount;
        if (field && !(isAnotherPrice && isPriceSettled))
            m_indexes[*field] << column;
    }

    const bool hasSales = has(Field::SalePrice);
    m_indexes[hasSales ? Field::SaleStart : Field::Doubtful] += all(Field::From);
    m_indexes[hasSales ? Field::SaleEnd : Field::Doubtful] += all(Field::Until);

    // An unknown heading in the middle of a table of allergens is taken to be one more allergen.
    if (const QList<qsizetype> marks = all(Field::AllergenMark); marks.size() >= 3) {
        m_indexes[Field::Unknown].removeIf([&](qsizetype column) {
            const bool isWithin = column > marks.first() && column < marks.last();
            if (isWithin)
                m_indexes[Field::AllergenMark] << column;
            return isWithin;
        });
    }
}

// Finds the columns that translate a field. If all of a field's columns name a language, the first
// of them also supplies the untranslated text.
void Columns::findTranslations()
{
    for (qsizetype column = 0; column < m_header.cells.size(); ++column) {
        const auto [stem, language] = splitLanguage(m_header.cells[column]);
        if (language.isEmpty())
            continue;
        for (const Field field :
             {Field::Name, Field::Variant, Field::Category, Field::Description}) {
            const QStringList &plainKeys = layouts().back().headings.at(field);
            if (!plainKeys.contains(stem) && stem != matchKey(cell(m_header, field)))
                continue;
            m_translated.append({column, field, language});
            QList<qsizetype> &own = m_indexes[field];
            if (own.isEmpty())
                own << column;
            else if (own.first() != column)
                own.removeAll(column);
        }
    }
}

void Columns::check(const ChosenColumns &chosen, const Currency &currency, Problems &problems) const
{
    for (const auto &[field, heading] : chosen) {
        if (!has(field))
            problems.fail({m_header.number, {}, heading, "no column has this heading"});
    }
    for (const auto &[field, word] : {std::pair(Field::Name, "name"), {Field::Price, "price"}}) {
        const QList<qsizetype> columns = all(field);
        // An export may have a price column for each store. That is accepted as long as the prices
        // in each row agree.
        if (columns.size() > 1 && !(field == Field::Price && m_layout->isExport)) {
            problems.fail(problem(m_header, columns[1],
                                  QString("column %1 is a %2 too; rename one, or choose with "
                                          "--column %2=HEADING or [menu.columns] in shop.toml")
                                      .arg(columnLetter(columns[0]), word)));
        }
    }
    static const QRegularExpression bareUnit(R"([(\[](?:100 ?g|kg|lb)[)\]])",
                                             QRegularExpression::CaseInsensitiveOption);
    if (const QString heading = cell(m_header, Field::Price);
        mentionsPriceByMeasure(heading) || heading.contains(bareUnit)) {
        problems.fail(problem(m_header, Field::Price,
                              "the kiosk cannot sell by weight; give the price of one piece"));
    }
    if (namesOtherMoney(cell(m_header, Field::Price), currency)) {
        problems.fail(problem(m_header, Field::Price,
                              "this column has to hold selling prices in " + currency.code));
    }
}

bool Columns::isForOneStore(qsizetype column) const
{
    const QString &heading = m_header.cells[column];
    return heading.endsWith(']') || (m_layout->isExport && heading.startsWith(u"Enabled "));
}

QList<qsizetype> Columns::all(Field field) const
{
    const auto found = m_indexes.find(field);
    return found == m_indexes.end() ? QList<qsizetype>() : found->second;
}

qsizetype Columns::index(const SheetRow &row, Field field) const
{
    const QList<qsizetype> columns = all(field);
    for (const qsizetype column : columns) {
        if (!row.cells.value(column).isEmpty())
            return column;
    }
    return columns.value(0, -1);
}

QString Columns::cell(const SheetRow &row, Field field) const
{
    return row.cells.value(index(row, field));
}

Problem Columns::problem(const SheetRow &row, qsizetype column, const QString &cause) const
{
    const QString heading = m_header.cells.value(column).left(60);
    return {row.number, columnLetter(column) + (heading.isEmpty() ? "" : " (" + heading + ')'),
            row.cells.value(column), cause};
}

Problem Columns::problem(const SheetRow &row, Field field, const QString &cause) const
{
    return problem(row, index(row, field), cause);
}

} // namespace kiosk
