#include <commands/menu_check.h>

#include <shop/menu_file/menu_reader.h>

#include <QCommandLineParser>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

namespace kiosk {
namespace {

ExitCode refuseMenuUsage(const QString &message)
{
    return refuseUsage(message, "menu check");
}

std::optional<ChosenColumns> parseChosenColumns(const QStringList &choices)
{
    const QMap<QString, Field> &fields = fieldsByName();
    ChosenColumns chosen;
    for (const QString &choice : choices) {
        const QString field = choice.section('=', 0, 0).trimmed().toLower();
        const QString heading = choice.section('=', 1).trimmed();
        if (!fields.contains(field) || heading.isEmpty())
            return std::nullopt;
        chosen[fields.value(field)] = heading;
    }
    return chosen;
}

/// Writes an item to a line, which suits grep and diff and needs no copy of the whole menu.
void printJson(const Menu &menu, const QList<Problem> &warnings)
{
    QTextStream out(stdout);
    const char *lead = "\n";
    const auto print = [&](const QJsonObject &object) {
        out << std::exchange(lead, ",\n")
            << QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
    };
    out << R"({"items": [)";
    for (const Item &item : menu.items) {
        print({{"name", item.name},
               {"variant", item.variant.isEmpty() ? QJsonValue() : item.variant},
               {"category", item.category},
               {"price_minor", item.price.minor}});
    }
    out << "\n], \"warnings\": [";
    lead = "\n";
    for (const Problem &warning : warnings) {
        print({{"row", warning.row},
               {"column", warning.column},
               {"value", warning.value},
               {"cause", warning.cause}});
    }
    out << "]}\n";
}

void printSummary(const QString &file, const MenuReading &reading, const Currency &currency)
{
    const Menu &menu = *reading.menu;
    const auto counted = [](qsizetype count, const QString &noun) {
        return QString("%1 %2%3").arg(count).arg(noun, count == 1 ? "" : "s");
    };
    QTextStream out(stdout);
    for (const Category &category : menu.categories) {
        out << (category.name.isEmpty() ? "(no category)" : category.name) << '\n';
        for (const int id : category.itemIds) {
            const Item &item = menu.items[id];
            out << formatMoney(item.price, currency, QLocale()).rightJustified(14) << "  "
                << item.title() << '\n';
        }
    }
    out << file << ": " << counted(menu.items.size(), "item") << ", "
        << counted(reading.problems.warnings.size(), "warning") << " (" << reading.layout
        << " layout)\n";
}

} // namespace

ExitCode runMenuCheck(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Reads a menu, lists its items and reports its problems. Changes nothing.\n"
        "Exits with 0 for a usable menu, 1 for a bad one and 2 for a wrong command line.");
    parser.addPositionalArgument(
        "FILE", "A CSV sheet, or an export from Square, Shopify, WooCommerce or Loyverse.",
        "menu check FILE --currency CODE");
    parser.addOptions({
        {{"h", "help"}, "Show this help."},
        {"currency", "The currency of the prices, such as EUR. Required.", "CODE"},
        {"encoding", "The file's encoding, such as windows-1252. Default: UTF-8.", "NAME"},
        {"column",
         "Take a field from the column with this heading. May be repeated. Fields: name, price, "
         "variant, category, description, picture, barcode, allergens.",
         "FIELD=HEADING"},
        {"json", "Print the items and warnings as JSON."},
    });
    if (!parser.parse(arguments))
        return refuseMenuUsage(parser.errorText());
    if (parser.isSet("help"))
        parser.showHelp();

    const QStringList words = parser.positionalArguments();
    if (words.size() != 3 || words[1] != "check")
        return refuseMenuUsage("Expected: menu check FILE --currency CODE");
    if (!parser.isSet("currency"))
        return refuseMenuUsage("Name the currency of the prices, as in --currency EUR.");
    const std::optional<Currency> currency = Currency::fromCode(parser.value("currency"));
    if (!currency) {
        return refuseMenuUsage(QString("Unknown currency '%1'; use a code such as EUR or USD.")
                                   .arg(parser.value("currency")));
    }
    const std::optional<ChosenColumns> columns = parseChosenColumns(parser.values("column"));
    if (!columns)
        return refuseMenuUsage("--column takes FIELD=HEADING, as in --column price=Amount.");

    const QString &file = words[2];
    const MenuReading reading = readMenuFile(file, {*currency, parser.value("encoding"), *columns});
    if (reading.menu && parser.isSet("json")) {
        printJson(*reading.menu, reading.problems.warnings);
        return Success;
    }
    if (reading.menu)
        printSummary(file, reading, *currency);
    printProblems(file, reading.problems);
    return reading.menu ? Success : BadInput;
}

} // namespace kiosk
