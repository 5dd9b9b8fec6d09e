#include <support/suite.h>

#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryFile>

class MenuCheckTest : public QObject {
    Q_OBJECT

    struct Run {
        int exitCode;
        QByteArray output;
        QByteArray errors;
    };

    static Run check(const QByteArray &menu, const QStringList &options)
    {
        QTemporaryFile file;
        if (file.open())
            file.write(menu);
        file.close();
        QProcess process;
        process.setEnvironment({"LANG=C.UTF-8"}); // No display.
        process.start(KIOSK_PROGRAM, QStringList{"menu", "check", file.fileName()} + options);
        const bool ended =
            process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

private slots:
    void printsJson()
    {
        const Run run =
            check("Name,Price,Description\nThé,2.5,th&eacute;", {"--currency", "EUR", "--json"});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(QJsonDocument::fromJson(run.output), QJsonDocument::fromJson(R"({"warnings": [],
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
