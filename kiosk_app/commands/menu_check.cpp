#include <commands/invocation.h>

#include <shop_files/menu_file/menu_reader.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kiosk {
namespace {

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

/// Prints the menu as JSON with one item on each line. That suits grep and diff, and avoids
/// building the whole document in memory.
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
               {"price_minor", item.price.minor},
               {"allergens",
                item.allergens ? QJsonArray::fromStringList(*item.allergens) : QJsonValue()}});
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

ExitCode checkMenu(const Invocation &call)
{
    const QCommandLineParser &parser = call.parser;
    if (!parser.isSet("currency"))
        throw UsageError("Name the currency of the prices, as in --currency EUR.");
    const std::optional<Currency> currency = Currency::fromCode(parser.value("currency"));
    if (!currency) {
        throw UsageError(QString("Unknown currency '%1'; use a code such as EUR or USD.")
                             .arg(parser.value("currency")));
    }
    const std::optional<ChosenColumns> columns = parseChosenColumns(parser.values("column"));
    if (!columns)
        throw UsageError("--column takes FIELD=HEADING, as in --column price=Amount.");

    const QString &file = call.operand;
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

} // namespace

Command menuCheckCommand()
{
    const QList<QCommandLineOption> options{
        {"currency", "The currency of the prices, such as EUR. Required.", "CODE"},
        {"encoding", "The file's encoding, such as windows-1252. Default: UTF-8.", "NAME"},
        {"column",
         "Take a field from the column with this heading. May be repeated. Fields: name, price, "
         "variant, category, description, picture, barcode, allergens, available, sku.",
         "FIELD=HEADING"},
        {"json", "Print the items and warnings as JSON."},
    };
    return {"menu check",
            "FILE",
            "Read a menu, list its items and report its problems.",
            "FILE is a CSV sheet, or an export from Square, Shopify, WooCommerce or Loyverse.\n"
            "Changes nothing. Exits with 0 for a usable menu, 1 for a bad one and 2 for a wrong "
            "command line.",
            options,
            checkMenu};
}

} // namespace kiosk
