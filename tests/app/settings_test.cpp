#include "fixtures.h"

#include <shop_files/paths.h>
#include <shop_files/shop_watcher.h>
#include <support/suite.h>

#include <tactus/panel/draft_file.h>

#include <QSignalSpy>
#include <QStringEncoder>

using namespace kiosk;

class SettingsTest : public QObject {
    Q_OBJECT

    static QString firstError(const QByteArray &settings,
                              const QByteArray &menu = "Name,Price\nTea,2")
    {
        const LoadedShop loaded = test::Cafe(settings, menu).load();
        return loaded.shop ? "no error" : loaded.problems.errors.first().toString();
    }

    /// Lets the watcher notice a save, then lets its wait pass.
    static bool settles(test::Cafe &cafe, ShopWatcher &watcher)
    {
        const QSignalSpy loaded(&watcher, &ShopWatcher::loaded);
        return QTest::qWaitFor(
            [&] {
                cafe.clock.advance(ShopWatcher::kSettleTime);
                watcher.finish();
                return !loaded.isEmpty();
            },
            60'000);
    }

private slots:
    void namesTheLineAndTheCause_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *lines, const QString &expected) {
            QTest::newRow(lines) << expected;
        };
        row("langauges = ['en']", "line 5, langauges: unknown key; those known here are name,");
        row("[printer]\nadress = 'a'", "line 6, printer.adress: unknown key");
        row("[printer]\naddress = 'a:99999'",
            "line 6, printer.address, \"a:99999\": expected a host");
        row("[printer]\ndots = 500", "line 6, printer.dots, \"500\": expected a multiple of 8");
        row("[printer]\ncut = 'no'", "line 6, printer.cut, \"no\": expected true or false");
        row("format = 2\nshiny = 1", "line 5, format, \"2\": this file is for a later version");
        row("format = 1\nprinter.model = 'star tsp100'",
            "line 6, printer.model, \"star tsp100\": the Star TSP100 cannot be used");
        row("printer = 'a'", "line 5, printer, \"a\": expected a table");
        row("[translations.de]\ntheme = 'dark'",
            "line 6, translations.de.theme, \"dark\": this belongs");
        row("languages = ['en', 'German']", "line 5, languages, \"German\": expected a code");
        row("day_starts = '25:00'", "line 5, day_starts, \"25:00\": expected a time");
        row("dining = 'both'", R"(line 5, dining, "both": expected one of "ask")");
        row("cash_step = 0.005", "line 5, cash_step, \"0.005\": EUR has 2 decimals");
        row("cash_step = 0", "line 5, cash_step, \"0\": this has to be more than zero");
        row("cash_step = 0,05", "line 5, \"cash_step = 0,05\": Error while parsing");
        row("theme = 'brand.json'", "theme: ");
        row("[tax]\nclasses.a.rate = 7", "line 5, tax.included: this is missing");
        row("[tax]\nincluded = true\nclasses.a.rate = 0.19",
            "line 7, tax.classes.a.rate, \"0.19\": ambiguous; write 19 for 19 %");
        row("[tax]\nincluded = true\nclasses.a.rate = 119",
            "line 7, tax.classes.a.rate, \"119\": expected a percentage");
        row("[tax]\nincluded = true\nclasses.a.eat_in = 7",
            "line 7, tax.classes.a: give either rate");
        row("[tax]\nincluded = true\ndefault = 'b'\nclasses.a.rate = 7",
            "line 7, tax.default, \"b\": no such tax class");
        row("[options.a]\nminimum = 3\nchoices = ['x', 'y']",
            "line 6, options.a.minimum, \"3\": expected a whole number from 0 to 2");
        row("[options.a]\nchoices = [{name = 'x', prize = 1}]",
            "line 6, options.a.choices.prize: unknown key");
        row("[options.a]\nchoices = [{name = 'x', price = -1}]",
            "line 6, options.a.choices.price, \"-1\"");
        row("[options.a]\nchoices = ['x', 'X']",
            "line 6, options.a.choices, \"X\": another choice");
    }

    void namesTheLineAndTheCause()
    {
        QFETCH(const QString, expected);
        const QString error = firstError(test::basicSettings() + QTest::currentDataTag());
        QVERIFY2(error.startsWith("shop.toml, " + expected), qPrintable(error));
    }

    void refusesWhatItWouldHaveToGuess()
    {
        QVERIFY(firstError(test::basicSettings().replace("UTC", "Europe/Berln"))
                    .contains("unknown time zone"));
        QVERIFY(firstError(test::basicSettings().replace("currency", "curency"))
                    .contains("line 2, curency"));
        QVERIFY(firstError(test::basicSettings().replace("Corner", "Caf\xe9"))
                    .contains("line 1: this is not UTF-8"));
        const QByteArray taxed = test::basicSettings()
            + "[tax]\nincluded = true\nclasses = {a = {rate = 7}, b = {rate = 19}}";
        QVERIFY(firstError(taxed).startsWith("menu.csv, row 2, \"Tea\": this has no tax class"));
        QCOMPARE(
            firstError(taxed, "Name,Price,VAT\nTea,2,c"),
            R"(menu.csv, row 2, column C (VAT), "c": shop.toml has no tax class "c"; it has a, b)");
        QVERIFY(firstError(test::basicSettings(), "Name,Price,Options\nTea,2,milk")
                    .contains("no option group \"milk\""));
    }

    void readsWhatPeopleType()
    {
        const QString text = test::basicSettings()
            + "day_starts = 05:30:00\r\ncash_step = '0,10 €'\r\n"
              "languages = 'PT-br'\r\ndining = 'Takeaway'\r\n"
              "[menu]\r\nencoding = 'windows-1252'\r\ncolumns.price = 'Hinta'\r\n"
              "[tax]\r\nincluded = true\r\nclasses.'5,5'.rate = '5,5 %'\r\n";
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        const Catalog shop =
            test::Cafe(utf16(text), "Name;Hinta;TVA\nTh\xe9;2;5,5 %").load().shop.value();
        QCOMPARE(shop.dayStart, QTime(5, 30));
        QCOMPARE(shop.cashStep, Money{10});
        QCOMPARE(shop.language(), "pt_BR");
        QCOMPARE(shop.onlyDining, Dining::TakeAway);
        QCOMPARE(shop.menu.items[0].name, "Thé");
        QCOMPARE(shop.menu.items[0].tax.eatIn.value(0).partsPerMillion, 55'000);
    }

    void theBusinessDayFollowsTheShopsClock()
    {
        Catalog shop;
        shop.timeZone = QTimeZone("Europe/Berlin");
        const auto dayAt = [&](const char *utc) {
            return shop.businessDay(QDateTime::fromString(utc, Qt::ISODate));
        };
        QCOMPARE(dayAt("2027-03-27T02:59:59Z"), QDate(2027, 3, 26));
        QCOMPARE(dayAt("2027-03-27T03:00:00Z"), QDate(2027, 3, 27));
        QCOMPARE(dayAt("2027-03-28T01:59:59Z"), QDate(2027, 3, 27)); // Summer time has begun.
        QCOMPARE(dayAt("2027-03-28T02:00:00Z"), QDate(2027, 3, 28));
    }

    void offersASavedShopOrItsProblems()
    {
        test::Cafe cafe(test::basicSettings(), "Name,Price\nTea,2");
        ShopWatcher watcher(cafe.shopFolder(), cafe.clock);
        QVERIFY(watcher.takeOffer());
        QVERIFY(!watcher.hasOffer() && !cafe.clock.nextDeadline());

        const QString menu = cafe.shopFolder() + "/menu.csv";
        test::writeFile(menu, "Name,Price\nTea,two");
        QVERIFY(settles(cafe, watcher));
        QVERIFY(!watcher.hasOffer());
        QVERIFY(
            watcher.problems().errors[0].toString().contains(R"(row 2, column B (Price), "two")"));

        for (const int price : {3, 4}) { // As an editor saves.
            QVERIFY(tactus::writeFile(cafe.shopFolder() + "/menu.csv",
                                      "Name,Price\nTea," + QByteArray::number(price)));
            QVERIFY(settles(cafe, watcher));
            QCOMPARE(watcher.takeOffer().value().menu.items[0].price, Money{100} * price);
            QVERIFY(watcher.problems().errors.isEmpty());
        }
    }

    void readsTheMenuAgainWhileASaleHasYetToEnd()
    {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("shop.toml"), test::basicSettings());
        test::writeFile(folder.filePath("menu.csv"),
                        "Name,Price,Sale price,Sale ends\nTea,2.00,1.00,2999-01-01");
        tactus::VirtualClock clock;
        ShopWatcher watcher(folder.path(), clock);
        QCOMPARE(watcher.takeOffer().value().menu.items[0].price, Money{100});
        clock.advance(std::chrono::hours(1));
        watcher.finish();
        QVERIFY(watcher.hasOffer());
    }

    void findsThePackagesFolders()
    {
        const test::Cafe cafe;
        const Paths package{cafe.scratch("etc"), cafe.scratch("var")};
        const auto placesFor = [&](const QStringList &arguments) {
            QCommandLineParser parser;
            parser.addOptions(Paths::options());
            parser.parse(QStringList("kiosk") + arguments);
            return Paths::forKiosk(parser, package);
        };
        qunsetenv("STATE_DIRECTORY");
        QCOMPARE(placesFor({}).shopFolder, kSampleFolder);
        QVERIFY(placesFor({}).stateFolder.endsWith("/tactus-kiosk"));
        test::writeFile(package.shopFolder + "/shop.toml", {});
        QDir().mkpath(package.stateFolder);
        QCOMPARE(placesFor({}).shopFolder, package.shopFolder);
        QCOMPARE(placesFor({}).stateFolder, package.stateFolder);
        qputenv("STATE_DIRECTORY", "/first:/second");
        QCOMPARE(placesFor({}).stateFolder, "/first");
        QCOMPARE(placesFor({"--state", "mine"}).stateFolder, "mine");
        qunsetenv("STATE_DIRECTORY");
    }
};

TACTUS_TEST(SettingsTest)
#include "settings_test.moc"
