#include <shop_files/menu_file/on_sale.h>

#include <shop_files/menu_file/cell_text.h>
#include <shop_files/menu_file/period.h>
#include <shop_files/menu_file/vocabulary.h>

namespace kiosk {
namespace {

constexpr qsizetype kMaxRemarkLength = 200;

/// Returns whether a cell in an Available or Withdrawn column means that its row is on sale, or
/// std::nullopt if the cell is unclear.
std::optional<bool> saysOnSale(const QString &cell, Field field)
{
    static const Phrases stillSold("ok|always|daily|all day|new|popular|bestseller|limited|low|"
                                   "low stock|unlimited|backorder|unlisted|publish|featured");
    if (const std::optional<bool> answer = parseYesOrNo(cell))
        return *answer == (field == Field::Available);
    const Words words(cell.left(kMaxRemarkLength));
    if (const std::optional<bool> state = parseSaleState(words))
        return state;
    if (field != Field::Available)
        return cell == u"-" ? std::optional(true) : std::nullopt;
    bool isCount = false;
    const double count = cell.toDouble(&isCount);
    if (isCount && std::isfinite(count))
        return count > 0;
    return stillSold.coverAllOf(words) ? std::optional(true) : std::nullopt;
}

/// Returns false if a stock column says in words that the item is out of stock. A count of zero
/// only gives a warning, because counts are out of date after the first sale, and many shops leave
/// them at zero.
bool readStock(const RowReport &report)
{
    for (const qsizetype column : report.filled(Field::Stock)) {
        const QString cell = report.cell(column);
        if (saysOnSale(cell, Field::Available).value_or(true)
            && !mentionsSoldOut(Words(cell.left(kMaxRemarkLength))))
            continue;
        const bool isCount = cell.back().isDigit();
        if (!isCount && !report.columns.layout().isExport) {
            report.warn(column, "left out, as it is not in stock");
            return false;
        }
        report.warnOnce(column,
                        "rows like this one are on sale all the same, as stock counts and "
                        "a web shop's settings are not read; to leave one out, write no "
                        "in a column \"Available\"");
    }
    return true;
}

/// Returns false if the item's name, or a column that we do not otherwise read, says that the item
/// is sold out.
bool readRemarks(const RowReport &report)
{
    for (const qsizetype column : report.filled(Field::Doubtful))
        report.warnOnce(column, "this column is not read, though it may bear on what is sold");
    for (const qsizetype column : report.filled(Field::Unknown) + report.filled(Field::Name)) {
        const QString cell = report.cell(column).left(kMaxRemarkLength);
        if (looksLikePrice(cell))
            report.warnOnce(column, "this column is not read, though it seems to hold prices");
        if (std::none_of(cell.begin(), cell.end(), [](QChar c) { return c.isLetter(); }))
            continue;
        if (const Words words(cell); mentionsSoldOut(words)) {
            report.warn(column, "left out, as this says that it cannot be had");
            return false;
        }
        if (parseYesOrNo(cell) && cell != report.cell(Field::Name)) {
            report.warnOnce(column,
                            "this column of yes and no is not read; if it tells what is on "
                            "sale, call it \"Available\" or \"Sold out\"");
        }
    }
    return true;
}

} // namespace

std::optional<bool> OnSaleCheck::read(const RowReport &report)
{
    const std::optional<bool> available = readColumns(report, Field::Available);
    const std::optional<bool> notWithdrawn = readColumns(report, Field::Withdrawn);
    if (available == false || notWithdrawn == false || !readStock(report) || !readRemarks(report))
        return false;
    if (!isWithinPeriod(report, Field::AvailableFrom, Field::AvailableUntil)) {
        report.warn(Field::Name, "left out, as today is outside its dates");
        return false;
    }
    return available ? available : notWithdrawn;
}

std::optional<bool> OnSaleCheck::readColumns(const RowReport &report, Field field)
{
    std::optional<bool> inAll;
    std::optional<bool> inAnyStore;
    for (const qsizetype column : report.columns.all(field)) {
        if (field == Field::Available)
            noteMark(report, column);
        if (report.cell(column).isEmpty())
            continue;
        const std::optional<bool> isOnSale = saysOnSale(report.cell(column), field);
        if (!isOnSale)
            report.fail(column, "this does not tell whether the item is on sale; write yes or no");
        else if (report.columns.isForOneStore(column))
            inAnyStore = inAnyStore.value_or(false) || *isOnSale;
        else
            inAll = inAll.value_or(true) && *isOnSale;
    }
    return inAnyStore ? std::optional(*inAnyStore && inAll.value_or(true)) : inAll;
}

void OnSaleCheck::noteMark(const RowReport &report, qsizetype column)
{
    if (report.cell(Field::Price).isEmpty())
        return;
    const QString cell = report.cell(column);
    Marks &marks = m_marks[column];
    const auto noteFirst = [&](std::optional<Problem> &first, const QString &cause) {
        if (!first)
            first = report.columns.problem(report.row, column, cause + "; write yes or no");
    };
    if (cell.isEmpty())
        noteFirst(marks.firstBlank,
                  "ambiguous: other rows have a tick here, so a blank may mean no");
    else if (cell.compare(u"x", Qt::CaseInsensitive) == 0)
        noteFirst(marks.firstX, "ambiguous: an x may be a tick or a cross");
    else if (cell.front().isSymbol() && parseYesOrNo(cell) == true)
        marks.hasTick = true;
    else
        marks.hasWord = true;
}

void OnSaleCheck::finish(Problems &problems) const
{
    for (const auto &[column, marks] : m_marks) {
        if (marks.firstX && (marks.firstBlank || marks.hasTick || marks.hasWord))
            problems.fail(*marks.firstX);
        else if (marks.hasTick && marks.firstBlank && !marks.hasWord)
            problems.fail(*marks.firstBlank);
    }
}

} // namespace kiosk
