#include "fixtures.h"

#include <support/suite.h>

#include <tactus/kiosk/pin_check.h>

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QThread>

using namespace kiosk;

/// version1/ has the files of the first release, and what that release printed for them.
class UpgradeTest : public QObject {
    Q_OBJECT

    static QByteArray released(const QString &name) { return test::readFile(VERSION_1 "/" + name); }

    struct OldCafe : test::Cafe {
        OldCafe() : Cafe(released("shop/shop.toml"), released("shop/menu.csv"))
        {
            start = QDateTime({2026, 12, 19}, {17, 8}, QTimeZone::utc());
            test::writeFile(databasePath(), released("orders.sqlite"));
        }
    };

    static void verifyOutput(const test::Cafe &cafe)
    {
        QString reports;
        for (const char *day : {"2026-12-18", "2026-12-19"})
            reports += cafe.run({"report", "--json", "--day", day}).output;
        QCOMPARE(reports, released("reports.json"));
        for (const QString table : {"orders", "lines", "taxes", "log"}) {
            const test::ProgramRun run = cafe.run({"export", table, "--all", "--to=2026-12-19"});
            QCOMPARE(run.errors, "");
            QCOMPARE(run.output, QString(released(table + ".csv")));
        }
    }

private slots:
    void commandsReadAnOldDatabaseAndLeaveItAlone()
    {
        const OldCafe cafe;
        verifyOutput(cafe);
        QCOMPARE(cafe.run({"backup", cafe.scratch("copy")}).errors, "");
        QCOMPARE(cafe.run({"pin"}, "1357").errors, "");
        QVERIFY(test::readFile(cafe.databasePath()) == released("orders.sqlite"));
        QCOMPARE(cafe.run({"restore", cafe.scratch("copy")}).errors, "");
        verifyOutput(cafe);
    }

    void anOldBackupComesBackWhole()
    {
        const test::Cafe cafe;
        QVERIFY(QDir(cafe.shopFolder()).removeRecursively());
        QCOMPARE(cafe.run({"restore", VERSION_1 "/backup.sqlite"}).errors, "");
        QCOMPARE(test::readFile(cafe.shopFolder() + "/menu.csv"), released("shop/menu.csv"));
        verifyOutput(cafe);
    }

    void anOldDatabaseThatIsDamagedStillReservesItsNumbers()
    {
        test::Cafe early;
        QVERIFY(early.place({"Coffee"}));
        const QString backup = early.scratch("backup");
        QCOMPARE(early.run({"backup", backup, "--orders-only"}).errors, "");
        OldCafe cafe;
        const qsizetype page =
            cafe.query("SELECT rootpage FROM sqlite_master WHERE name = 'actions'").toInt();
        test::writeFile(cafe.databasePath(),
                        released("orders.sqlite").replace((page - 1) * 4096, 8, "garbage!"));
        QVERIFY(cafe.run({"restore", backup}).errors.contains("would lose 59 orders"));
        QCOMPARE(cafe.run({"restore", backup, "--discard-newer"}).errors, "");
        cafe.start = early.start;
        QCOMPARE(cafe.place({"Soup"}).order.id, 61);
    }

    void theKioskGoesOnWhereTheOldOneStopped()
    {
        OldCafe cafe;
        Shop &shop = cafe.shop();
        QVERIFY(!shop.store.fault() && !shop.clock.isInDoubt());
        verifyOutput(cafe);
        QCOMPARE(openAsItIs(cafe.stateFolder() + "/before-upgrade-from-1.sqlite")
                     ->value("SELECT count(*) FROM actions"),
                 released("log.csv").count('\n') - 1);
        QVERIFY(shop.soldOut.isSoldOut(cafe.item("Crème brûlée")));
        QVERIFY(shop.soldOut.isSoldOut(cafe.item("Latte (Small)").optionGroups[0].options[1]));
        QVERIFY(!shop.soldOut.isSoldOut(cafe.item("Soup")));
        QCOMPARE(shop.tickets.counts().waiting, 4);
        QCOMPARE(shop.tickets.next().value().kind, TicketKind::Kitchen);

        for (const Order &order : shop.orders.recentOrders(60)) {
            Order again = order;
            again.setLines(order.lines);
            QVERIFY(again == order);
            Money kept;
            for (const Payment &payment : order.payments)
                kept += payment.amount;
            QCOMPARE(kept, order.status == OrderStatus::Paid ? order.totals.total : Money{});
        }
        QVERIFY(shop.cashRegister.recordTerminalPayment(shop.orders.openOrders().value(1)));
        const Order next = cafe.place({"Soup"}).order;
        QVERIFY(next.id == 61 && next.number == 43);
    }

    void hasTheSameTablesAsANewDatabase()
    {
        OldCafe old;
        test::Cafe fresh;
        old.shop();
        fresh.shop();
        const char *const schema = "SELECT group_concat(sql) FROM (SELECT sql FROM sqlite_master "
                                   "WHERE name != 'sqlite_sequence' ORDER BY name)";
        QCOMPARE(old.query(schema), fresh.query(schema));
        QVERIFY(old.query("PRAGMA foreign_key_check").isNull());
    }

    void aLargeDatabaseIsUpgradedBehindANotice()
    {
        OldCafe cafe;
        cafe.query("INSERT INTO ballast VALUES (zeroblob(17e6))");
        QVERIFY(cafe.shop().store.fault().value().message().contains("being upgraded"));
        cafe.shop().store.worker().finish();
        QVERIFY(cafe.shop().soldOut.isSoldOut(cafe.item("Crème brûlée")));
        QCOMPARE(cafe.place({"Soup"}).order.number, 43);
    }

    void aKillAtAnyMomentLosesNothing()
    {
        QRandomGenerator random(12);
        const auto sums = [](const test::Cafe &cafe) {
            return DatabaseReader(cafe.databasePath())
                ->value("SELECT (SELECT count(*) || ' ' || sum(total) FROM orders WHERE id <= 58) "
                        "|| ' ' || (SELECT sum(amount) FROM payments WHERE order_id <= 58) || ' ' "
                        "|| (SELECT sum(quantity) FROM order_lines WHERE order_id <= 60)");
        };
        const QVariant whole = sums(OldCafe());
        // The kills are spread over the time that a first, undisturbed life takes to sell.
        qint64 microseconds = 0;
        for (int life = 0; life < 40; ++life) {
            OldCafe cafe;
            QProcess cashier;
            cashier.start(CASHIER_PROGRAM, {cafe.shopFolder(), cafe.stateFolder()});
            QVERIFY(cashier.waitForReadyRead(60'000));
            QElapsedTimer age;
            age.start();
            if (life == 0) {
                QVERIFY(cashier.readAll().size() > 6 || cashier.waitForReadyRead(60'000));
                microseconds = age.nsecsElapsed() / 1000;
            } else {
                QThread::usleep(random.bounded(microseconds + 1));
            }
            cashier.kill();
            QVERIFY(cashier.waitForFinished());
            QCOMPARE(sums(cafe), whole);
            if (const std::optional<StoreFault> &fault = cafe.shop().store.fault())
                QFAIL(fault->what());
            QCOMPARE(sums(cafe), whole);
            QVERIFY(QDir(cafe.stateFolder())
                        .entryList({".draft-*"}, QDir::Files | QDir::Hidden)
                        .isEmpty());
        }
    }

    void theOldPinStillOpens()
    {
        tactus::VirtualClock clock;
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("pin"), released("pin"));
        tactus::PinCheck check(folder.path(), clock);
        const QSignalSpy accepted(&check, &tactus::PinCheck::accepted);
        QVERIFY(check.submit("2468"));
        check.finish();
        QCOMPARE(accepted.size(), 1);
    }
};

TACTUS_TEST(UpgradeTest)
#include "upgrade_test.moc"
