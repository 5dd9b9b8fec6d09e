#include "fixtures.h"

#include <support/suite.h>

#include <store/shop_archive.h>

#include <tactus/panel/draft_file.h>

#include <QDirIterator>

using namespace kiosk;
using namespace std::chrono_literals;

class BackupTest : public QObject {
    Q_OBJECT

    static QMap<QString, QByteArray> filesIn(const QString &folder)
    {
        QMap<QString, QByteArray> files;
        for (QDirIterator each(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             each.hasNext();) {
            const QString path = each.next();
            files.insert(QDir(folder).relativeFilePath(path), test::readFile(path));
        }
        return files;
    }

    static QString keptFolder(const test::Cafe &cafe)
    {
        return QDir(cafe.stateFolder()).entryInfoList({"replaced-*"}).value(0).filePath();
    }

private slots:
    void restoresABackupAndKeepsWhatItReplaces()
    {
        test::Cafe cafe;
        const Order first = cafe.place({"Coffee"}).order;
        const QString backup = cafe.scratch("it's 100% #1?.sqlite");
        QCOMPARE(cafe.run({"backup", backup}).errors, "");
        QCOMPARE(QFileInfo(backup).permissions().toInt() & 0x77, 0);
        cafe.shop().cashRegister.takeCash(cafe.place({"Mint"}).order, {100});
        QCOMPARE(cafe.run({"backup", backup}).exitCode, 1);
        QVERIFY(cafe.run({"restore", backup}).errors.contains("a kiosk is running"));
        cafe.stop();

        const QByteArray before = test::readFile(cafe.databasePath());
        test::writeFile(cafe.scratch("cut"), test::readFile(backup).left(20'000));
        for (const char *bad : {"cut", "shop/menu.csv", "missing"})
            QCOMPARE(cafe.run({"restore", cafe.scratch(bad)}).exitCode, 1);
        const QString refusal = cafe.run({"restore", backup}).errors;
        QVERIFY2(refusal.contains("would lose 1 order") && refusal.contains("with €0.12 paid"),
                 qPrintable(refusal));
        QVERIFY(test::readFile(cafe.databasePath()) == before);
        QCOMPARE(cafe.run({"restore", backup, "--discard-newer"}).errors, "");
        const QFileInfo kept = QDir(cafe.stateFolder()).entryInfoList({"replaced-*"}).value(0);
        QVERIFY(test::readFile(kept.filePath() + "/orders.sqlite") == before);
        QVERIFY(cafe.shop().orders.recentOrders() == QList{first});
        QCOMPARE(cafe.shop().tickets.counts().waiting, 0);

        cafe.stop();
        test::writeFile(cafe.databasePath(), "damaged");
        QCOMPARE(cafe.run({"backup", cafe.scratch("second")}).exitCode, 1);
        QVERIFY(!QFile::exists(cafe.scratch("second")));
        QVERIFY(cafe.run({"restore", backup}).errors.contains("would lose 1 order"));
        QCOMPARE(cafe.run({"restore", backup, "--discard-newer"}).exitCode, 0);
        const Order next = cafe.place({"Mint"}).order;
        QVERIFY(next.number == 3 && next.id == 3);
    }

    void aCardPaymentThatIsUnderWayIsNotForgotten()
    {
        test::Cafe cafe;
        const Order order = cafe.place({"Coffee"}).order;
        QCOMPARE(cafe.run({"backup", cafe.scratch("backup")}).errors, "");
        QVERIFY(cafe.shop().cashRegister.startTerminalPayment(order));
        cafe.stop();
        QVERIFY(
            cafe.run({"restore", cafe.scratch("backup")}).errors.contains("would lose 1 order"));
    }

    void bringsBackTheShopAfterADeadDisk()
    {
        test::Cafe cafe;
        const Order first = cafe.place({"Coffee"}).order;
        QDir(cafe.shopFolder()).mkpath("pictures/kahvit");
        test::writeFile(cafe.shopFolder() + "/pictures/kahvit/café 1.png", {"\x89PNG\0\xff", 6});
        test::writeFile(cafe.shopFolder() + "/empty", {});
        const auto shop = filesIn(cafe.shopFolder());
        const QString backup = cafe.scratch("backup");
        QCOMPARE(cafe.run({"backup", backup}).errors, "");
        cafe.stop();
        QVERIFY(QDir(cafe.shopFolder()).removeRecursively());
        QVERIFY(QDir(cafe.stateFolder()).removeRecursively());

        QCOMPARE(test::runKiosk({"restore", backup, "--state", cafe.stateFolder()}).exitCode, 2);
        QVERIFY(!QFile::exists(cafe.stateFolder()));
        const test::ProgramRun restored = cafe.run({"restore", backup});
        QCOMPARE(restored.errors, "");
        QVERIFY(restored.output.contains("menu.csv") && restored.output.contains("PIN"));
        QCOMPARE(filesIn(cafe.shopFolder()), shop);
        QVERIFY(cafe.shop().orders.recentOrders() == QList{first});
        QCOMPARE(cafe.query("SELECT count(*) FROM sqlite_master WHERE name = 'shop_files'"), 0);
    }

    void namesAndKeepsTheShopFilesThatItReplaces()
    {
        test::Cafe cafe;
        cafe.place({"Coffee"});
        cafe.stop();
        const QString backup = cafe.scratch("backup");
        const QString menu = cafe.shopFolder() + "/menu.csv";
        const QByteArray older = test::readFile(menu);
        const QByteArray newer = "Name,Price\nTea,2\n";
        QCOMPARE(cafe.run({"backup", backup}).errors, "");
        test::writeFile(menu, newer);
        test::writeFile(cafe.shopFolder() + "/notes", "mine");

        const QString output = cafe.run({"restore", backup}).output;
        QVERIFY2(output.contains("menu.csv") && !output.contains("shop.toml")
                     && output.contains(keptFolder(cafe)),
                 qPrintable(output));
        QCOMPARE(test::readFile(menu), older);
        QCOMPARE(test::readFile(cafe.shopFolder() + "/notes"), "mine");
        QCOMPARE(test::readFile(keptFolder(cafe) + "/shop/menu.csv"), newer);

        test::writeFile(menu, newer);
        QCOMPARE(cafe.run({"restore", backup, "--orders-only"}).errors, "");
        QCOMPARE(test::readFile(menu), newer);
    }

    void takesOnlyWhatIsTheShops()
    {
        test::Cafe cafe;
        cafe.place({"Coffee"});
        const QDir shop(cafe.shopFolder());
        test::writeFile(shop.filePath(".hidden"), "x");
        test::writeFile(cafe.scratch("logo.png"), "x");
        QVERIFY(QFile::link(cafe.scratch("logo.png"), shop.filePath("logo.png")));
        QVERIFY(QFile::link(shop.path(), shop.filePath("loop")));
        QVERIFY(QFile::link(cafe.stateFolder(), shop.filePath("state")));
        for (const char *name : {"monday", "tuesday"})
            QVERIFY(cafe.run({"backup", shop.filePath(name)}).output.contains("with 3 files"));

        QFile film(shop.filePath("film.mp4"));
        QVERIFY(film.open(QFile::WriteOnly) && film.resize((shop_archive::kMaxFileMiB << 20) + 1));
        const QString backup = cafe.scratch("backup");
        QVERIFY(cafe.run({"backup", backup}).errors.contains("film.mp4: a backup takes at most"));
        QCOMPARE(cafe.run({"backup", backup, "--orders-only"}).exitCode, 0);
    }

    void warnsOfAMenuOutsideTheShop()
    {
        test::Cafe cafe;
        cafe.place({"Coffee"});
        test::writeFile(cafe.shopFolder() + "/shop.toml",
                        test::basicSettings() + "[menu]\nfile = '../menu.csv'\n");
        const test::ProgramRun run = cafe.run({"backup", cafe.scratch("backup")});
        QCOMPARE(run.exitCode, 0);
        QVERIFY2(run.errors.contains("menu.csv lies outside"), qPrintable(run.errors));
    }

    void writesNothingOutsideTheShop()
    {
        test::Cafe cafe;
        cafe.place({"Coffee"});
        cafe.stop();
        const QString backup = cafe.scratch("backup");
        QCOMPARE(cafe.run({"backup", backup}).errors, "");
        const auto state = filesIn(cafe.stateFolder());
        for (const QString &name : {QString("../stray"), cafe.scratch("stray")}) {
            Database(backup, Database::Access::Write)
                .run("UPDATE shop_files SET name = ? WHERE name != 'shop.toml'", {name});
            QVERIFY(cafe.run({"restore", backup}).errors.contains("outside the shop"));
            QVERIFY(!QFile::exists(cafe.scratch("stray")));
            QVERIFY(filesIn(cafe.stateFolder()) == state);
        }
    }

    void theNextStartFinishesARestoreThatWasCutShort()
    {
        for (int moved = 0; moved <= 3; ++moved) {
            test::Cafe cafe;
            const Order first = cafe.place({"Coffee"}).order;
            const QDir state(cafe.stateFolder());
            QCOMPARE(cafe.run({"backup", cafe.scratch("backup"), "--orders-only"}).errors, "");
            cafe.place({"Mint"});
            auto old = filesIn(state.path());
            old.remove("orders.sqlite-shm");
            QCOMPARE(old.size(), 3);
            cafe.stop();

            QVERIFY(QFile::remove(cafe.databasePath() + "-marks"));
            QVERIFY(QFile::remove(cafe.databasePath()) && state.mkdir("replaced-then"));
            QVERIFY(QFile::rename(cafe.scratch("backup"), state.filePath("restoring-then")));
            for (int index = 0; index < old.size(); ++index) {
                const QString name = old.keys().at(index);
                test::writeFile(state.filePath((index < moved ? "replaced-then/" : "") + name),
                                old[name]);
            }
            QVERIFY(cafe.shop().orders.recentOrders() == QList{first});
            QVERIFY(filesIn(keptFolder(cafe)) == old);
        }
    }

    void makesOneEachDayAndKeepsAWeek()
    {
        test::Cafe cafe;
        const QDir backups(cafe.stateFolder() + "/backups");
        for (int day = 0; day < 9; ++day) {
            QVERIFY(cafe.place({"Coffee"}));
            cafe.clock.advance(1min);
            cafe.shop().store.worker().finish();
            cafe.clock.advance(24h - 1min);
        }
        const QStringList names = backups.entryList(QDir::Files | QDir::Hidden);
        QCOMPARE(names.size(), DailyBackups::kKept);
        QCOMPARE(names.last(), "orders-2027-03-09.sqlite");
        cafe.stop();
        QVERIFY(QFile::remove(cafe.databasePath()));
        QCOMPARE(cafe.run({"restore", backups.filePath(names.last())}).errors, "");
        QCOMPARE(cafe.shop().orders.recentOrders().size(), 9);
    }

    void removesTheDraftsOfKilledPrograms()
    {
        test::Cafe cafe;
        const QString inState = cafe.stateFolder() + "/.draft-1";
        const QString inTickets = cafe.stateFolder() + "/tickets/.draft-3";
        test::writeFile(inState, "half");
        test::writeFile(inTickets, "half");
        test::writeFile(cafe.scratch("stick/.draft-2"), "half");
        tactus::DraftFile inUse(cafe.scratch("stick/other"), tactus::FileAccess::Usual);
        QVERIFY(inUse.open());
        QVERIFY(cafe.place({"Coffee"}) && !QFile::exists(inState) && !QFile::exists(inTickets));
        QCOMPARE(cafe.run({"backup", cafe.scratch("stick")}).errors, "");
        QVERIFY(!QFile::exists(cafe.scratch("stick/.draft-2")) && QFile::exists(inUse.path()));
    }

    void aLargeDatabaseIsCheckedAfterTheStart()
    {
        test::Cafe cafe;
        cafe.place({"Coffee"});
        cafe.query("CREATE TABLE padding AS SELECT zeroblob(17e6)");
        cafe.stop();
        test::writeFile(cafe.databasePath(),
                        test::readFile(cafe.databasePath())
                            .replace(4096LL * 2000, 4096, QByteArray(4096, 'x')));

        QVERIFY(cafe.place({"Coffee"}));
        cafe.clock.advance(1min);
        QTRY_VERIFY_WITH_TIMEOUT(cafe.shop().store.fault(), 60'000);
        QCOMPARE(cafe.shop().store.fault()->kind, StoreFault::Damaged);
        QCOMPARE(cafe.place({"Coffee"}).refusal, Refusal::NotStored);
    }
};

TACTUS_TEST(BackupTest)
#include "backup_test.moc"
