#include <shop_files/menu_file/sheet.h>

#include <csv.h>

namespace kiosk {
namespace {

constexpr unsigned char kStrictOptions = CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL;
constexpr qsizetype kChunkSize = 4096;
/// The number of accents on one letter is limited, because Unicode normalisation takes quadratic
/// time to sort them.
constexpr int kMaxAccents = 100;

bool hasTooManyAccents(const QString &cell)
{
    if (cell.size() <= kMaxAccents)
        return false;
    int accents = 0;
    return std::ranges::any_of(cell.toUcs4(), [&](char32_t character) {
        accents = QChar::isMark(character) ? accents + 1 : 0;
        return accents > kMaxAccents;
    });
}

QString cellTooLong()
{
    return QString("the cell is longer than %1 characters; is a closing quote missing?")
        .arg(Sheet::kMaxCellLength);
}

} // namespace

QString columnLetter(qsizetype index)
{
    const QString last = QChar('A' + static_cast<int>(index % 26));
    return index < 26 ? last : columnLetter(index / 26 - 1) + last;
}

Sheet::Sheet(QByteArray utf8, char separator)
    : m_text(std::move(utf8)), m_parser(std::make_unique<csv_parser>())
{
    csv_init(m_parser.get(), kStrictOptions);
    csv_set_delim(m_parser.get(), separator);
    csv_set_blk_size(m_parser.get(), kChunkSize);
}

Sheet::~Sheet()
{
    csv_free(m_parser.get());
}

std::optional<SheetRow> Sheet::next()
{
    while (m_ready.empty() && !m_finished)
        parseMore();
    if (m_ready.empty())
        return std::nullopt;
    SheetRow row = std::move(m_ready.front());
    m_ready.pop_front();
    return row;
}

void Sheet::parseMore()
{
    csv_parser *parser = m_parser.get();
    const auto parse = [&](qsizetype size) {
        const auto done = static_cast<qsizetype>(
            csv_parse(parser, m_text.constData() + m_position, size, endCell, endRow, this));
        m_position += done;
        return done == size;
    };

    if (m_position == m_text.size()) {
        if (csv_fini(parser, endCell, endRow, this) != 0)
            stop("the quote that opens this cell is never closed");
        m_finished = true;
    } else if (!parse(std::min(kChunkSize, m_text.size() - m_position))) {
        if (parser->quoted) {
            stop("a quote is missing or out of place; within a quoted cell, write quotes twice");
            return;
        }
        // Strict mode also rejects a harmless quote in an unquoted cell, such as the inch mark in
        // 12" pizza. So we parse that one character leniently.
        csv_set_opts(parser, CSV_REPALL_NL);
        if (!parse(1))
            stop(csv_strerror(csv_error(parser)));
        csv_set_opts(parser, kStrictOptions);
    }
    if (parser->entry_pos > size_t{4} * kMaxCellLength)
        stop(cellTooLong());
}

void Sheet::stop(const QString &cause)
{
    if (!m_fault)
        m_fault = {m_current.number, columnLetter(m_current.cells.size()), {}, cause};
    m_finished = true;
}

void Sheet::endCell(void *bytes, size_t size, void *self)
{
    Sheet &sheet = *static_cast<Sheet *>(self);
    QString cell;
    if (size > 0)
        cell = QString::fromUtf8(static_cast<char *>(bytes), qsizetype(size)).trimmed();
    if (cell.size() > kMaxCellLength)
        sheet.stop(cellTooLong());
    else if (hasTooManyAccents(cell))
        sheet.stop(QString("a letter can have at most %1 accents").arg(kMaxAccents));
    else if (sheet.m_current.cells.size() == kMaxColumns)
        sheet.stop(QString("a sheet can have at most %1 columns").arg(kMaxColumns));
    else
        sheet.m_current.cells.append(std::move(cell));
}

void Sheet::endRow(int /*terminator*/, void *self)
{
    Sheet &sheet = *static_cast<Sheet *>(self);
    SheetRow &row = sheet.m_current;
    if (row.number > kMaxRows)
        sheet.stop(QString("a sheet can have at most %1 rows").arg(kMaxRows));
    if (!sheet.m_fault && row.cells.count(QString()) < row.cells.size())
        sheet.m_ready.push_back(row);
    row.cells.clear();
    ++row.number;
}

} // namespace kiosk
