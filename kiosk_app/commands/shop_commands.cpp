// This file has the sub-commands `init` and `shop check`.
#include <commands/invocation.h>
#include <shop_files/built_in_texts.h>

#include <tactus/paint/text/font.h>

#include <QDirIterator>
#include <QImageReader>

namespace kiosk {
namespace {

/// By default, a shorter code is treated as typing and not as a scan. The panel's settings can
/// change that.
constexpr qsizetype kShortestScan = 6;

QByteArray sampleFile(const QString &name)
{
    QFile file(QDir(kSampleFolder).filePath(name));
    if (!file.open(QIODevice::ReadOnly))
        throw CommandError(file.fileName() + ": " + file.errorString());
    return file.readAll();
}

void writeNew(const QString &path, const QByteArray &bytes)
{
    QFile target(path);
    QDir().mkpath(QFileInfo(path).path());
    if (!target.open(QIODevice::NewOnly) || target.write(bytes) != bytes.size() || !target.flush())
        throw CommandError(path + ": " + target.errorString());
}

/// Comments out the sample's tax, options and cash rounding, which would change the prices of an
/// owner's own menu. They stay in the file as examples.
QByteArray withoutSamplePrices(const QByteArray &settings)
{
    QByteArrayList lines = settings.split('\n');
    bool isPriced = false;
    for (QByteArray &line : lines) {
        if (line.startsWith('['))
            isPriced = line.startsWith("[tax") || line.startsWith("[options");
        if ((isPriced || line.startsWith("cash_step")) && !line.isEmpty() && !line.startsWith('#'))
            line.prepend("# ");
    }
    return lines.join('\n');
}

ExitCode startShop(const Invocation &call)
{
    const QDir sample(kSampleFolder);
    const QDir folder(call.operand);
    QStringList names;
    for (QDirIterator files(sample.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        names << sample.relativeFilePath(files.next());

    if (folder.exists(kSettingsFile))
        throw CommandError(call.operand + " has a shop already; nothing was changed");
    // An owner who has already put a menu in the folder does not need the sample's pictures.
    const bool hasMenu = folder.exists("menu.csv");
    names.removeIf([&](const QString &name) {
        return name == kSettingsFile || folder.exists(name)
            || (hasMenu && name.startsWith(u"pictures/"));
    });
    for (const QString &name : std::as_const(names))
        writeNew(folder.filePath(name), sampleFile(name));
    // shop.toml is written last, so that `init` can be run again if it fails part of the way
    // through.
    const QByteArray settings = sampleFile(kSettingsFile);
    writeNew(folder.filePath(kSettingsFile), hasMenu ? withoutSamplePrices(settings) : settings);

    QTextStream(stdout) << QString("Started a shop in %1, with %2.\n"
                                   "Edit shop.toml and menu.csv there, then run:\n"
                                   "  tactus-kiosk shop check %1\n"
                                   "  tactus-kiosk --shop %1\n")
                               .arg(call.operand, hasMenu ? "your menu" : "the sample's menu");
    if (hasMenu) {
        QTextStream(stdout) << "Set your currency and your tax rates in shop.toml. Until then, "
                               "prices are in EUR and no tax is charged.\n";
    }
    return Success;
}

/// Decodes every picture to check it. An ordinary load only checks that each file exists, because
/// decoding is too slow.
void checkPictures(const Menu &menu, Problems &problems)
{
    QSet<QString> seen{QString()};
    for (const Item &item : menu.items) {
        if (seen.contains(item.picture))
            continue;
        seen.insert(item.picture);
        if (QImageReader(item.picture).read().isNull()) {
            problems.warn({0,
                           {},
                           QFileInfo(item.picture).fileName(),
                           "this picture cannot be read; save it as PNG or JPEG"});
        }
    }
}

void checkBarcodes(const Menu &menu, Problems &problems)
{
    for (const Item &item : menu.items) {
        if (!item.barcode.isEmpty() && item.barcode.size() < kShortestScan) {
            problems.warn(
                {0,
                 {},
                 item.barcode,
                 QString("the barcode of %1 has fewer than %2 characters, so a scan of it "
                         "counts as typing; lengthen it, or lower min_length in the "
                         "panel's settings.toml")
                     .arg(item.title())
                     .arg(kShortestScan)});
        }
    }
}

/// Warns once for each package of fonts that the shop's words need.
void checkFonts(const Catalog &shop, Problems &problems)
{
    QSet<QString> packages;
    const auto check = [&](const QString &words) {
        QString error;
        if (tactus::Font().canShow(words, &error) || packages.contains(error.section(';', 1)))
            return;
        packages.insert(error.section(';', 1));
        problems.warn({0, {}, words, error});
    };
    for (const QString &words : {shop.name, shop.tickets.header, shop.tickets.footer})
        check(words.simplified());
    for (const QString &language : shop.languages) {
        check(QLocale(language).nativeLanguageName());
        for (const Translations *table : {&shop.wording, &shop.translations})
            std::ranges::for_each(table->allIn(language), check);
    }
    for (const OptionGroup &group : shop.terms.optionGroups) {
        check(group.name);
        for (const Option &option : group.options)
            check(option.name);
    }
    for (const Item &item : shop.menu.items) {
        for (const QString &words : {item.name, item.variant, item.category, item.description})
            check(words);
    }
}

void checkLanguages(const ShopConfig &shop, Problems &problems)
{
    const auto warn = [&](const QString &key, const QString &value, const QString &cause) {
        problems.warn(
            {.column = {}, .value = value, .cause = cause, .key = key, .file = kSettingsFile});
    };
    QStringList unused = shop.wording.languages();
    for (const QString &code : shop.languages) {
        const QString general = code.section('_', 0, 0);
        const bool isReworded =
            shop.wording.languages().contains(code) || shop.wording.languages().contains(general);
        unused.removeAll(code);
        unused.removeAll(general);
        if (general != "en" && builtInLanguageFor(code) == "en" && !isReworded) {
            warn("languages", code,
                 "the screens do not come in this language, and stay in English; 'tactus-kiosk "
                 "wording "
                     + code + "' lists their texts for you to translate");
        }
    }
    for (const QString &code : std::as_const(unused))
        warn("wording." + code, {}, "this is never shown, because it is not among the languages");
}

QString describeRates(const QList<TaxRate> &rates)
{
    QStringList words;
    for (const TaxRate &rate : rates)
        words << rate.label(QLocale::c()) + (rate.isIncluded ? " included" : " added");
    return words.join(" + ");
}

QString describeGroup(const OptionGroup &group, const Catalog &shop)
{
    QStringList words;
    for (const Option &option : group.options)
        words << option.name + (option.price == Money{} ? "" : " +" + shop.format(option.price));
    return QString("%1 to %2 of ").arg(group.minimum).arg(group.maximum) + words.join(", ");
}

QString describePrinter(const tactus::PrinterSettings &printer)
{
    if (!printer.hasPrinter())
        return "none; tickets are saved as pictures";
    QStringList words{printer.host.isEmpty() ? printer.device
                                             : printer.host + ':' + QString::number(printer.port)};
    if (!printer.model.isEmpty())
        words << printer.model;
    if (printer.dots)
        words << counted(*printer.dots, "dot");
    return words.join(", ");
}

void printShop(const Catalog &shop)
{
    QTextStream out(stdout);
    const auto print = [&](const QString &label, const QString &text) {
        out << label.leftJustified(12) << text << '\n';
    };
    print("Shop", shop.name);
    print("Money",
          shop.currency.code + ", as in " + shop.format({123'450}) + "; cash in steps of "
              + shop.format(shop.cashStep));
    print("Languages", shop.languages.join(", "));
    for (const QString &language : shop.wording.languages())
        print("Wording", language + ": " + counted(shop.wording.count(language), "text"));
    print("Day",
          "from " + shop.dayStart.toString("HH:mm") + ", " + shop.timeZone.id()
              + "; unpaid orders last " + counted(shop.unpaidLifetime.count(), "minute"));
    print("Printer", describePrinter(shop.printer));
    if (shop.terms.taxClasses.isEmpty())
        print("Tax", "none");
    for (const auto &[name, tax] : shop.terms.taxClasses.asKeyValueRange()) {
        const auto items =
            std::count_if(shop.menu.items.begin(), shop.menu.items.end(),
                          [&id = name](const Item &item) { return item.tax.id == id; });
        const QString away =
            tax.eatIn == tax.takeAway ? "" : "; take away " + describeRates(tax.takeAway);
        print("Tax", name + ": " + describeRates(tax.eatIn) + away + "; " + counted(items, "item"));
    }
    for (const OptionGroup &group : shop.terms.optionGroups)
        print("Options", group.id + ": " + describeGroup(group, shop));
    print("Menu",
          counted(shop.menu.items.size(), "item") + " on "
              + counted(shop.menu.products.size(), "tile"));
}

ExitCode checkShop(const Invocation &call)
{
    QString folder = call.operand.isEmpty() ? call.paths().shopFolder : call.operand;
    if (const QFileInfo file(folder); file.isFile() && file.fileName() == kSettingsFile)
        folder = file.path();
    LoadedShop loaded = loadShopFolder(folder);
    if (loaded.shop) {
        checkPictures(loaded.shop->menu, loaded.problems);
        checkBarcodes(loaded.shop->menu, loaded.problems);
        checkFonts(*loaded.shop, loaded.problems);
        checkLanguages(*loaded.shop, loaded.problems);
        printShop(*loaded.shop);
    }
    printProblems(folder, loaded.problems);
    return loaded.shop ? Success : BadInput;
}

} // namespace

Command initCommand()
{
    return {"init", "DIR",    "Start a shop from a copy of the sample.", "Never overwrites a file.",
            {},     startShop};
}

Command shopCheckCommand()
{
    return {"shop check",
            "[DIR]",
            "Read all of a shop and report its problems.",
            "Changes nothing. Exits with 0 for a usable shop and 1 for a bad one.",
            Paths::options(),
            checkShop};
}

} // namespace kiosk
