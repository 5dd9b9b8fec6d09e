#include <shop_files/config_reader.h>

#include <shop_files/menu_file/cell_text.h>
#include <shop_files/menu_file/columns.h>
#include <shop_files/terms_reader.h>
#include <shop_files/wording_reader.h>

#include <tactus/core/files.h>
#include <tactus/printing/printer_model.h>

#include <QDir>
#include <QUrl>

namespace kiosk {
namespace {

constexpr int kNewestShopFormat = 1;
constexpr qint64 kMaxSettingsBytes = qint64{1024} * 1024;

const QStringList &topKeys()
{
    static const QStringList keys =
        QString("name currency locale time_zone day_starts languages theme dining cash_step "
                "unpaid_minutes menu tax options printer translations wording")
            .split(' ');
    return keys;
}

QString readLanguage(const Setting &setting, const QString &code)
{
    QString language = Translations::languageCode(code);
    if (language.isEmpty())
        setting.fail(R"(expected a code such as "en", "de" or "pt_BR")");
    return language;
}

void readLanguages(const Setting &root, ShopConfig &settings)
{
    const Setting locale = root["locale"].required(R"("en_GB")");
    const QString code = locale ? readLanguage(locale, locale.spelling().section('.', 0, 0)) : "";
    settings.locale = QLocale(code);

    settings.languages.clear();
    for (const Setting &each : root["languages"].list())
        settings.languages << readLanguage(each, each.spelling());
    settings.languages.removeDuplicates();
    if (settings.languages.isEmpty())
        settings.languages << code.section('_', 0, 0);

    for (const Setting &table : root["translations"].entries()) {
        const QString language = readLanguage(table, table.key());
        for (const Setting &entry : table.entries()) {
            if (topKeys().contains(entry.key()))
                entry.fail("this belongs at the top of the file, above the first [heading]");
            settings.translations.add(language, cleanText(entry.key()), entry.text());
        }
    }
}

void readTimes(const Setting &root, ShopConfig &settings)
{
    if (const Setting zone = root["time_zone"]) {
        // We check the name first, because QTimeZone would accept any name and silently treat it as
        // UTC.
        const QByteArray id = zone.spelling().toUtf8();
        if (QTimeZone::isTimeZoneIdAvailable(id))
            settings.timeZone = QTimeZone(id);
        else
            zone.fail(R"(unknown time zone; use a name such as "Europe/Dublin")");
    }
    if (const Setting start = root["day_starts"]) {
        const QString text = start.spelling();
        settings.dayStart = QTime::fromString(text, text.count(':') == 2 ? "H:mm:ss" : "H:mm");
        if (!settings.dayStart.isValid())
            start.fail(R"(expected a time on the 24-hour clock, such as "04:00")");
    }
    settings.unpaidLifetime = std::chrono::minutes(
        root["unpaid_minutes"].integer(1, 24 * 60, int(settings.unpaidLifetime.count())));
}

void readMenuSource(const Setting &menu, const QDir &folder, ShopConfig &settings)
{
    menu.allowKeys({"file", "encoding", "columns"});
    settings.menuPath = folder.filePath(menu["file"].text("menu.csv"));
    settings.encoding = menu["encoding"].text();
    menu["columns"].allowKeys(fieldsByName().keys());
    for (const QString &name : fieldsByName().keys()) {
        if (const Setting heading = menu["columns"][name])
            settings.columns[name] = heading.text();
    }
}

tactus::PrinterSettings readPrinter(const Setting &table)
{
    using tactus::PrinterSettings;
    PrinterSettings printer;
    if (const Setting address = table["address"]) {
        const QUrl url("tcp://" + address.spelling(), QUrl::StrictMode);
        printer.host = url.host();
        printer.port = quint16(url.port(printer.port));
        if (printer.host.isEmpty() || printer.port == 0 || !url.path().isEmpty())
            address.fail(R"(expected a host and perhaps a port, such as "192.168.1.50:9100")");
    }
    printer.device = table["device"].text();
    if (!printer.device.isEmpty() && !printer.device.startsWith('/'))
        table["device"].fail(R"(expected a full path, such as "/dev/usb/lp0")");
    if (table["address"] && table["device"])
        table["device"].fail("give either an address or a device");

    printer.model = table["model"].text();
    if (QString error; !tactus::checkPrinterModel(printer.model, &error))
        table["model"].fail(error);
    if (const Setting dots = table["dots"]) {
        printer.dots = dots.integer(PrinterSettings::kMinDots, PrinterSettings::kMaxDots, 576);
        if (*printer.dots % 8 != 0)
            dots.fail("expected a multiple of 8: usually 576, or 384 for 58 mm paper");
    }
    using Mode = PrinterSettings::Mode;
    printer.mode = table["mode"].oneOf<Mode>(
        {{"automatic", Mode::Automatic}, {"raster", Mode::Raster}, {"text", Mode::Text}});
    if (const Setting baud = table["baud"])
        printer.baud = baud.integer(1200, 921'600, 9600);
    if (const Setting flow = table["flow_control"]) {
        using Flow = PrinterSettings::FlowControl;
        printer.flowControl = flow.oneOf<Flow>(
            {{"none", Flow::None}, {"xon/xoff", Flow::XonXoff}, {"hardware", Flow::Hardware}});
    }
    printer.cuts = table["cut"].flag(printer.cuts);
    printer.drawerPin =
        table["drawer"].oneOf<std::optional<int>>({{"none", {}}, {"pin 2", 2}, {"pin 5", 5}});
    return printer;
}

TicketSettings readTickets(const Setting &table)
{
    return {
        table["order_ticket"].flag(true), table["receipt"].flag(true),
        table["kitchen_ticket"].oneOf<KitchenTicket>({{"when paid", KitchenTicket::WhenPaid},
                                                      {"when placed", KitchenTicket::WhenPlaced},
                                                      {"never", KitchenTicket::Never}}),
        table["header"].paragraph(), table["footer"].paragraph()};
}

void readMoney(const Setting &root, ShopConfig &settings)
{
    const Setting code = root["currency"].required(R"("EUR")");
    const std::optional<Currency> currency = Currency::fromCode(code.spelling());
    if (!currency) {
        if (code)
            code.fail("unknown currency; use a code such as EUR or USD");
        return;
    }
    settings.currencyCode = currency->code;
    settings.cashStep = readAmount(root["cash_step"], *currency, settings.cashStep);
    if (settings.cashStep == Money{})
        root["cash_step"].fail("this has to be more than zero; leave it out for no rounding");
    settings.terms = readMenuTerms(root["tax"], root["options"], *currency);
}

ShopConfig settingsFrom(const Setting &root, const QDir &folder)
{
    root.allowKeys(topKeys());
    ShopConfig settings;
    settings.name = root["name"].required(R"("Corner Café")").text();
    settings.themeSource = root["theme"].text(settings.themeSource);
    if (settings.themeSource.contains('.') || settings.themeSource.contains('/'))
        settings.themeSource = folder.filePath(settings.themeSource);
    settings.onlyDining = root["dining"].oneOf<std::optional<Dining>>(
        {{"ask", {}}, {"eat in", Dining::EatIn}, {"take away", Dining::TakeAway}});
    readMoney(root, settings);
    readLanguages(root, settings);
    readTimes(root, settings);
    readMenuSource(root["menu"], folder, settings);
    const Setting printer = root["printer"];
    settings.printer = readPrinter(printer);
    settings.tickets = readTickets(printer);
    printer.allowKeys();
    settings.isDemo = folder.path() == kSampleFolder;
    return settings;
}

} // namespace

ShopConfig sampleConfig()
{
    Problems problems;
    return readShopConfig(kSampleFolder, problems).value();
}

std::optional<ShopConfig> readShopConfig(const QString &folder, Problems &problems,
                                         const QString &file)
{
    const QString path = QDir(folder).filePath(file);
    if (!QFile::exists(path)) {
        problems.fail(QString("%1: there is none in %2; 'tactus-kiosk init DIR' starts a shop")
                          .arg(kSettingsFile, folder));
        return std::nullopt;
    }
    QString error;
    const std::optional<QByteArray> bytes = tactus::readFile(path, kMaxSettingsBytes, &error);
    const Setting::Source source{kSettingsFile, kNewestShopFormat, Setting::ErrorStyle::Prose};
    if (const auto root = bytes ? Setting::parse(*bytes, source, &error) : std::nullopt) {
        std::optional<ShopConfig> settings = settingsFrom(*root, QDir(folder).absolutePath());
        // The last good copy must still open after an upgrade that has dropped one of its texts.
        settings->wording = readWording(
            (*root)["wording"], file == kSettingsFile ? UnknownTexts::Refuse : UnknownTexts::Skip);
        if (root->check(&error))
            return settings;
    }
    for (const QString &line : error.split(u'\n'))
        problems.fail(line);
    return std::nullopt;
}

} // namespace kiosk
