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
            "items": [{"name": "Thé", "variant": null, "category": "", "price_minor": 250}]})"));
    }

    void listsItemsFromAChosenColumn()
    {
        const Run run = check("Name,Amount\nTea,2.5", {"--currency=EUR", "--column=price=Amount"});
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.output.contains("2.50") && run.output.contains("1 item, 0 warnings"));
    }

    void failsOnABadMenu()
    {
        const Run run = check("Name,Price\nTea,1.250", {"--currency", "EUR", "--json"});
        QCOMPARE(run.exitCode, 1);
        QVERIFY(run.output.isEmpty());
        QVERIFY(run.errors.contains(R"(error: row 2, column B (Price), "1.250": ambiguous)"));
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
