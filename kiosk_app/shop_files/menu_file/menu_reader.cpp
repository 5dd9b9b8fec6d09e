#include <shop_files/menu_file/menu_reader.h>

#include <shop_files/menu_file/menu_builder.h>

#include <tactus/core/files.h>

#include <QStringDecoder>

namespace kiosk {
namespace {

constexpr qint64 kMaxMenuBytes = qint64{100} * 1024 * 1024;
constexpr int kMaxTitleRows = 50;

/// Recognises documents that owners mistake for a CSV file, such as an Excel workbook, and returns
/// a description. It returns an empty string for anything else.
QString documentKind(const QByteArray &bytes)
{
    if (bytes.startsWith("PK\x03\x04")) {
        if (bytes.left(200).contains("opendocument"))
            return "an OpenDocument file";
        return bytes.contains("xl/") ? "an Excel workbook" : "a ZIP archive, perhaps a workbook";
    }
    if (bytes.startsWith("\xd0\xcf\x11\xe0"))
        return "an Excel workbook, or another Office file";
    return bytes.startsWith("%PDF-") ? "a PDF document" : "";
}

/// Converts the file to UTF-8 with LF line endings.
std::optional<QByteArray> decodeSheet(const QByteArray &bytes, const QString &encoding,
                                      Problems &problems)
{
    if (const QString kind = documentKind(bytes); !kind.isEmpty()) {
        problems.fail("this is " + kind + "; save the sheet as \"CSV UTF-8\"");
        return std::nullopt;
    }
    const auto marked = QStringConverter::encodingForData(bytes);
    QByteArray name = encoding.isEmpty() ? "UTF-8" : encoding.toUtf8();
    if (marked)
        name = QStringConverter::nameForEncoding(*marked);
    QStringDecoder decoder(name.constData(), QStringConverter::Flag::Stateless);
    if (!decoder.isValid()) {
        problems.fail({0, {}, encoding, "unknown encoding; try a name such as windows-1252"});
        return std::nullopt;
    }
    const QString text = decoder(bytes);
    if (decoder.hasError()) {
        const qsizetype line = text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1;
        problems.fail(QString("line %1 is not %2 text; save the sheet as \"CSV UTF-8\", or name "
                              "its encoding, as in --encoding windows-1252 or under [menu] in "
                              "shop.toml")
                          .arg(line)
                          .arg(QString::fromUtf8(name)));
        return std::nullopt;
    }
    QByteArray utf8 = text.toUtf8().replace("\r\n", "\n").replace('\r', '\n');
    // This line names the separator for Excel. Spreadsheets do not count it as a row.
    if (utf8.startsWith("sep="))
        utf8.remove(0, utf8.indexOf('\n') + 1);
    return utf8;
}

struct Header {
    Columns columns;
    char separator;
};

Problem whyNoHeader(const std::optional<Columns> &closest)
{
    if (!closest)
        return {0, {}, {}, "the file is empty"};
    QString missing = closest->has(Field::Name) ? "price" : "name";
    const QString fix = QString("add a heading \"%1\", or name one with --column %1=HEADING or "
                                "[menu.columns] in shop.toml")
                            .arg(missing);
    if (!closest->has(Field::Name) && !closest->has(Field::Price))
        missing = "name or price";
    return {closest->header().number,
            {},
            closest->header().cells.join(", "),
            QString("found no %1 column; %2").arg(missing, fix)};
}

/// Finds the header, which is the first row that has a name column and a price column. It tries
/// each possible separator.
std::optional<Header> findHeader(const QByteArray &text, const MenuOptions &options,
                                 Problems &problems)
{
    std::optional<Header> best;
    std::optional<Columns> closest;
    std::optional<Problem> fault;
    for (const char separator : {',', ';', '\t', '|'}) {
        Sheet sheet(text, separator);
        for (int tried = 0; tried <= kMaxTitleRows; ++tried) {
            const std::optional<SheetRow> row = sheet.next();
            if (!row && !fault)
                fault = sheet.fault();
            if (!row || (best && row->number >= best->columns.header().number))
                break;
            const Columns columns(*row, options.columns, options.currency);
            if (columns.isHeader())
                best = {columns, separator};
            else if (!closest || columns.fieldCount() > closest->fieldCount())
                closest = columns;
        }
    }
    if (!best)
        problems.fail(fault && !(closest && closest->fieldCount() > 0) ? *fault
                                                                       : whyNoHeader(closest));
    return best;
}

/// A quick test that rules out nearly every row, so that few have to be parsed as a possible
/// header.
bool mayBeHeader(const SheetRow &row, const Columns &columns)
{
    const QString price = columns.cell(row, Field::Price);
    return (!price.isEmpty() || !columns.layout().isExport)
        && std::none_of(price.begin(), price.end(), [](QChar c) { return c.isDigit(); });
}

Menu readRows(const QByteArray &text, Header header, const MenuOptions &options,
              MenuReading &reading)
{
    Problems &problems = reading.problems;
    Sheet sheet(text, header.separator);
    MenuBuilder builder(header.columns, options, header.separator, problems);
    TruncationCheck truncation;
    while (const std::optional<SheetRow> row = sheet.next()) {
        if (row->number <= header.columns.header().number)
            continue;
        if (row->cells.size() > 1 && mayBeHeader(*row, header.columns)) {
            if (Columns next(*row, options.columns, options.currency); next.isHeader()) {
                next.check(options.columns, options.currency, problems);
                builder.setColumns(next);
                truncation = {};
                header.columns = std::move(next);
                continue;
            }
        }
        builder.add(*row);
        truncation.add(*row, header.columns);
        if (builder.isOverfull()) {
            problems.fail(
                {row->number,
                 {},
                 {},
                 QString("a menu can have at most %1 items").arg(MenuBuilder::kMaxItems)});
        }
        if (builder.isOverfull() || problems.hasTooManyErrors())
            return {};
    }
    if (sheet.fault())
        problems.fail(*sheet.fault());
    else
        truncation.report(header.columns, text.endsWith('\n'), problems);
    reading.translations = builder.translations();
    reading.validUntil = builder.validUntil();
    return builder.finish(reading.rows);
}

} // namespace

MenuReading readMenu(const QByteArray &bytes, const MenuOptions &options)
{
    MenuReading reading;
    Problems &problems = reading.problems;
    const std::optional<QByteArray> text = decodeSheet(bytes, options.encoding, problems);
    const std::optional<Header> header = text ? findHeader(*text, options, problems) : std::nullopt;
    if (!header)
        return reading;
    reading.layout = header->columns.layout().name;
    header->columns.check(options.columns, options.currency, problems);
    if (!problems.errors.isEmpty())
        return reading;

    Menu menu = readRows(*text, *header, options, reading);
    if (problems.errors.isEmpty() && menu.items.isEmpty())
        problems.fail("there are no items: no row below the header is for sale and has a price");
    if (problems.errors.isEmpty())
        reading.menu = std::move(menu);
    return reading;
}

MenuReading readMenuFile(const QString &path, const MenuOptions &options)
{
    QString error;
    if (const std::optional<QByteArray> bytes = tactus::readFile(path, kMaxMenuBytes, &error))
        return readMenu(*bytes, options);
    MenuReading reading;
    // The message starts with "PATH: ", but our callers name the file themselves.
    reading.problems.fail(error.sliced(path.size() + 2));
    return reading;
}

} // namespace kiosk
