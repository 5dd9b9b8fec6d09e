#include "fixtures.h"

#include <support/suite.h>

#include <QJsonDocument>

class MenuCheckTest : public QObject {
    Q_OBJECT

    using Run = kiosk::test::ProgramRun;

    static Run check(const QByteArray &menu, const QStringList &options)
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("menu.csv");
        kiosk::test::writeFile(path, menu);
        return kiosk::test::runKiosk(QStringList{"menu", "check", path} + options);
    }

private slots:
    void printsJson()
    {
        const Run run =
            check("Name,Price,Description\nThé,2.5,th&eacute;", {"--currency", "EUR", "--json"});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(QJsonDocument::fromJson(run.output.toUtf8()),
                 QJsonDocument::fromJson(R"({"warnings": [],
            "items": [{"name": "Thé", "variant": null, "category": "", "price_minor": 250,
                       "allergens": null}]})"));
        const Run listed =
            check("Name,Price,Allergens\nA,1,none\nB,1,egg", {"--currency=EUR", "--json"});
        QVERIFY(listed.output.contains(R"("allergens":[])")
                && listed.output.contains(R"(["egg"])"));
    }

    void listsItemsFromAChosenColumn()
    {
        const Run run = check("Name,Amount\nTea,2.5", {"--currency=EUR", "--column=price=Amount"});
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.output.contains(QRegularExpression(R"((?<![\d.,-])2\.50\b)")));
        QVERIFY(run.output.contains(QRegularExpression(R"(\b1 item, 0 warnings)")));
    }

    void failsOnABadMenu()
    {
        const Run run = check("Name,Price\nTea,1.250", {"--currency", "EUR", "--json"});
        QCOMPARE(run.exitCode, 1);
        QVERIFY(run.output.isEmpty());
        QVERIFY(run.errors.contains(R"(error: row 2, column B (Price), "1.250": ambiguous)"));
    }

    void initGivesAnOwnersMenuNoneOfTheSamplesPrices()
    {
        const QTemporaryDir folder;
        kiosk::test::writeFile(folder.filePath("menu.csv"), "Name,Price\nTea,2");
        QVERIFY(kiosk::test::runKiosk({"init", folder.path()}).output.contains("no tax"));
        const Run run = kiosk::test::runKiosk({"shop", "check", folder.path()});
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.output.contains("Tax         none")
                && run.output.contains(QRegularExpression(R"(steps of €0\.01\b)")));
        QVERIFY(!run.output.contains("Options"));
    }

    void shopCheckCountsEachTaxClassAndDoubtsShortBarcodes()
    {
        const QTemporaryDir folder;
        kiosk::test::writeFile(
            folder.filePath("shop.toml"),
            kiosk::test::basicSettings()
                + "[tax]\nincluded = true\nclasses = {a = {rate = 7}, b = {rate = 7}}");
        kiosk::test::writeFile(folder.filePath("menu.csv"),
                               "Name,Price,Tax,Barcode\nA,1,a,12345\nB,1,b,123456\nC,1,b,");
        const Run run = kiosk::test::runKiosk({"shop", "check", folder.path()});
        QVERIFY(run.output.contains("a: Tax 7% included; 1 item"));
        QVERIFY(run.output.contains("b: Tax 7% included; 2 items"));
        QCOMPARE(run.errors.count("fewer than 6 characters"), 1);
    }

    void explainsItsUsage()
    {
        QCOMPARE(check({}, {}).exitCode, 2);
        QVERIFY(check({}, {"--currency", "EURO"}).errors.contains("Unknown currency"));
        QVERIFY(check({}, {"--help"}).output.contains("--encoding"));
    }
};

TACTUS_TEST(MenuCheckTest)
#include "menu_check_test.moc"
