#include "fixtures.h"

#include <support/suite.h>

#include <tactus/kiosk/pin_check.h>

#include <QDirIterator>
#include <QJsonDocument>
#include <QSignalSpy>

#include <unistd.h>

using namespace kiosk;

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void initStartsAShopAndNeverOverwrites()
    {
        const QTemporaryDir root;
        const QString folder = root.filePath("new/cafe");
        QCOMPARE(test::runKiosk({"init", folder}).exitCode, 0);
        const test::ProgramRun check = test::runKiosk({"shop", "check", folder});
        QCOMPARE(check.errors, "");
        QVERIFY(check.output.contains(QRegularExpression(R"(Oat milk \+€0\.50\b)")));
        QVERIFY(check.output.contains(QRegularExpression(R"(\b39 tiles)")));

        test::writeFile(folder + "/shop.toml", "nmae = 'Mine'");
        QCOMPARE(test::runKiosk({"init", folder}).exitCode, 1);
        const test::ProgramRun bad = test::runKiosk({"shop", "check", folder});
        QCOMPARE(bad.exitCode, 1);
        QVERIFY(bad.errors.contains("error: shop.toml, line 1, nmae: unknown key"));

        test::writeFile(root.filePath("menu.csv"), "Name,Price,Picture\nTea,2,menu.csv");
        QCOMPARE(test::runKiosk({"init", root.path()}).exitCode, 0);
        QVERIFY(test::runKiosk({"shop", "check", root.path()}).errors.contains("cannot be read"));

        test::writeFile(root.filePath("menu.csv"), "Name,Price\n\U00030F00,2\n\U00030F01,2\n");
        const QString errors = test::runKiosk({"shop", "check", root.path()}).errors;
        QCOMPARE(errors.count("install fonts-noto-cjk"), 1);
    }

    void pinComesFromStandardInputOnly()
    {
        test::Cafe cafe;
        tactus::PinCheck gate(cafe.shop().store.folder(), cafe.clock);
        QCOMPARE(cafe.run({"pin", "2468"}).exitCode, 2);
        QCOMPARE(cafe.run({"pin"}, "12\n").exitCode, 1);
        QCOMPARE(cafe.run({"pin"}).exitCode, 1);
        QVERIFY(!gate.isSet());
        QCOMPARE(cafe.run({"pin"}, "0246\r\n").exitCode, 0);
        const QSignalSpy accepted(&gate, &tactus::PinCheck::accepted);
        gate.submit("0246");
        gate.finish();
        QCOMPARE(accepted.size(), 1);
        QVERIFY(cafe.run({"export", "log"}).output.contains("PinChanged"));
    }

    void reportsAndExportsWhileTheKioskRuns()
    {
        test::Cafe cafe;
        QVERIFY(cafe.run({"report"}).errors.contains("found no orders"));
        const Order order = cafe.place({"Sandwich", "Coffee", "Mint"}, Dining::TakeAway).order;
        cafe.shop().cashRegister.takeCash(order, {1000});
        cafe.shop().cashRegister.voidOrder(cafe.place({"Coffee"}).order);
        test::writeFile(cafe.shopFolder() + "/menu.csv", "half saved");

        const QString text = cafe.run({"report", "--day", "2027-03-01"}).output.simplified();
        QVERIFY2(text.contains("Takings €7.80 ") && text.contains("VAT 20% included €2.77 €0.55 "),
                 qPrintable(text));
        const QString json = cafe.run({"report", "--day=2027-03-01", "--json"}).output;
        QCOMPARE(QJsonDocument::fromJson(json.toUtf8())["cash"]["amount_minor"].toInt(), 780);
        QCOMPARE(cafe.run({"report", "--day", "01/03/2027"}).exitCode, 2);

        const QStringList rows = cafe.run({"export", "--all"}).output.remove('"').split("\r\n");
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows[1],
                 "1,2027-03-01,1,Paid,EUR,2027-03-01 09:00:00,TakeAway,7.82,0.55,Cash,"
                 "2027-03-01 09:00:00,-0.02,7.80");
        QVERIFY(rows[2].contains("Voided") && rows[2].endsWith(",0.00"));
        QVERIFY(cafe.run({"export", "taxes", "--semicolons"}).output.contains(";2,77;0,55\r\n"));
        for (const char *table : {"orders", "lines", "taxes"})
            QVERIFY(!cafe.run({"export", table}).output.contains("Voided"));
        QCOMPARE(cafe.run({"export", "--from", "2027-03-02"}).output.count('\n'), 1);
    }

    void exportedTextIsNeverAFormula()
    {
        test::Cafe cafe(test::basicSettings(),
                        "Name,Price\n=1+1,1\n@A1,1\n-2,1\n+3,1\n\"a;=\"\"b\",1");
        QVERIFY(cafe.place({"=1+1", "@A1", "-2", "+3", "a;=\"b"}));
        const QString csv = cafe.run({"export", "lines", "--all"}).output;
        for (const QString text : {"'=1+1", "'@A1", "'-2", "'+3", "a;'=\"\"b"})
            QVERIFY2(csv.contains('"' + text + '"'), qPrintable(text));
    }

    void rootLeavesEverythingToTheKiosksUser()
    {
        constexpr uint kUser = 4711;
        const test::Cafe cafe;
        QDir().mkpath(cafe.stateFolder());
        if (::chown(QFile::encodeName(cafe.stateFolder()), kUser, kUser) != 0)
            QSKIP("Only root can give a folder away.");
        const QString backup = cafe.scratch("backup");
        for (const QStringList &words : QList<QStringList>{
                 {"pin"}, {"report"}, {"export"}, {"backup", backup}, {"restore", backup}}) {
            QCOMPARE(cafe.run(words, "2468").errors, "");
            QDirIterator files(cafe.stateFolder(), QDir::AllEntries | QDir::NoDotDot | QDir::Hidden,
                               QDirIterator::Subdirectories);
            while (files.hasNext())
                QVERIFY2(files.nextFileInfo().ownerId() == kUser, qPrintable(files.filePath()));
        }
    }
};

TACTUS_TEST(CommandsTest)
#include "commands_test.moc"
