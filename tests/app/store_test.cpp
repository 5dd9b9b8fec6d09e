#include "fixtures.h"

#include <store/order_rows.h>
#include <support/suite.h>

#include <tactus/kiosk/pin_check.h>

#include <QRandomGenerator>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QThread>

#include <csignal>
#include <sys/resource.h>

using namespace kiosk;
using namespace std::chrono_literals;

class StoreTest : public QObject {
    Q_OBJECT

    /// No file of this process can be written past `bytes` until the result is destroyed.
    static auto limitFileSize(rlim_t bytes)
    {
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit limit{bytes, before.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &limit);
        return qScopeGuard([=] {
            setrlimit(RLIMIT_FSIZE, &before);
            std::signal(SIGXFSZ, handler);
        });
    }

private slots:
    void isDurablePrivateAndForOneKiosk()
    {
        test::Cafe cafe;
        QVERIFY(cafe.place({"Coffee"}));
        QVERIFY(tactus::PinCheck::setPin(cafe.shop().store.folder(), "2468", 1));
        QCOMPARE(cafe.query("PRAGMA journal_mode"), "wal");
        QCOMPARE(cafe.query("PRAGMA synchronous").toInt(), 2);
        const QFileInfoList files =
            QDir(cafe.stateFolder())
                .entryInfoList(QDir::AllEntries | QDir::NoDotDot | QDir::Hidden);
        QCOMPARE(files.size(), 6);
        for (const QFileInfo &file : files)
            QCOMPARE(file.permissions().toInt() & 0x77, 0);

        Shop second(cafe.shop().catalog.current(), cafe.stateFolder(), cafe.clock);
        QCOMPARE(second.store.fault().value().kind, StoreFault::InUse);
        QVERIFY(!second.cashRegister.openDrawer() && second.orders.openOrders().isEmpty());
        cafe.stop();
        QVERIFY(!cafe.shop().store.fault());
    }

    void aFullDiskStopsOrderingUntilThereIsRoom()
    {
        test::Cafe cafe;
        Shop &shop = cafe.shop();
        const QSignalSpy faults(&shop.store, &Store::faultChanged);
        const Order first = cafe.place({"Coffee"}).order;
        int confirmed = 1;
        Refusal payment = Refusal::None;
        {
            const auto limit =
                limitFileSize(QFileInfo(cafe.databasePath() + "-wal").size() + 200'000);
            while (confirmed < 100 && cafe.place({"Coffee"}))
                ++confirmed;
            cafe.clock.advance(1min);
            payment = shop.cashRegister.takeCash(first, {500}).refusal;
        }
        QCOMPARE(payment, Refusal::NotStored);
        QVERIFY(shop.store.fault().value().message().contains("free space"));
        QCOMPARE(shop.orders.openOrders().size(), confirmed);

        cafe.clock.advance(10s);
        QVERIFY(!shop.store.fault());
        QCOMPARE(faults.size(), 2);
        QCOMPARE(cafe.place({"Coffee"}).order.number, confirmed + 1);
        QVERIFY(shop.cashRegister.takeCash(first, {500}));
        QCOMPARE(cafe.query("PRAGMA integrity_check"), "ok");
    }

    void aFullDiskIsNamedAsSuch()
    {
        test::Cafe cafe;
        cafe.shop();
        Database database(cafe.databasePath(), Database::Access::Write);
        database.value("PRAGMA max_page_count = 1");
        try {
            database.transact([&] { database.run("INSERT INTO ballast VALUES (zeroblob(2e6))"); });
            QFAIL("It was stored");
        } catch (const StoreFault &fault) {
            QCOMPARE(fault.kind, StoreFault::DiskFull);
        }
    }

    void aFirstStartOnAFullDiskLeavesNoDamage()
    {
        test::Cafe cafe;
        {
            const auto limit = limitFileSize(8192);
            cafe.shop();
        }
        QVERIFY(cafe.shop().store.fault().value().isTemporary());
        cafe.clock.advance(10s);
        QVERIFY(cafe.place({"Coffee"}));
    }

    void refusesABadDatabaseUntouched_data()
    {
        QTest::addColumn<int>("offset");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("length");
        QTest::addColumn<int>("kind");
        const int damaged = StoreFault::Damaged;
        QTest::newRow("header") << 0 << QByteArray(100, 'x') << INT_MAX << damaged;
        QTest::newRow("orders") << 4096 << QByteArray(4096, 'x') << INT_MAX << damaged;
        QTest::newRow("cut short") << 0 << QByteArray() << 9000 << damaged;
        QTest::newRow("emptied") << 0 << QByteArray() << 0 << damaged;
        QTest::newRow("another program's") << 68 << QByteArray("else") << INT_MAX << damaged;
        QTest::newRow("later version")
            << 63 << QByteArray(1, 99) << INT_MAX << int(StoreFault::TooNew);
    }

    void refusesABadDatabaseUntouched()
    {
        QFETCH(const int, offset);
        QFETCH(const QByteArray, bytes);
        QFETCH(const int, length);
        QFETCH(const int, kind);
        test::Cafe cafe;
        QVERIFY(cafe.place({"Coffee"}));
        cafe.stop();
        const QByteArray bad =
            test::readFile(cafe.databasePath()).replace(offset, bytes.size(), bytes).left(length);
        test::writeFile(cafe.databasePath(), bad);

        QCOMPARE(cafe.place({"Coffee"}).refusal, Refusal::NotStored);
        QCOMPARE(cafe.shop().store.fault().value().kind, kind);
        QVERIFY(cafe.shop().store.fault()->message().startsWith(cafe.databasePath()));
        QVERIFY(!cafe.clock.nextDeadline());
        cafe.stop();
        QVERIFY(test::readFile(cafe.databasePath()) == bad);
    }

    void damageFoundWhileRunningStopsAllWriting()
    {
        test::Cafe cafe;
        const Order order = cafe.place({"Coffee"}).order;
        cafe.query("UPDATE orders SET status = 'garbage'");
        const QByteArray before = test::readFile(cafe.databasePath());
        QVERIFY(!cafe.shop().orders.order(order.id));
        QCOMPARE(cafe.shop().store.fault().value().kind, StoreFault::Damaged);
        QCOMPARE(cafe.place({"Coffee"}).refusal, Refusal::NotStored);
        cafe.stop();
        QVERIFY(test::readFile(cafe.databasePath()) == before);
    }

    void putsBackFilesThatAreTakenAwayWhileItRuns_data()
    {
        QTest::addColumn<QString>("victim");
        QTest::addColumn<bool>("isReplaced");
        QTest::newRow("deleted") << "orders.sqlite" << false;
        QTest::newRow("replaced") << "orders.sqlite" << true;
        QTest::newRow("its log") << "orders.sqlite-wal" << false;
        QTest::newRow("the whole folder") << "" << false;
    }

    void putsBackFilesThatAreTakenAwayWhileItRuns()
    {
        QFETCH(const QString, victim);
        QFETCH(const bool, isReplaced);
        test::Cafe cafe;
        const Order first = cafe.place({"Coffee"}).order;
        QCOMPARE(cafe.run({"backup", cafe.scratch("old"), "--orders-only"}).errors, "");
        QVERIFY(cafe.place({"Mint"}));
        QDir state(cafe.stateFolder());
        QVERIFY(victim.isEmpty() ? state.removeRecursively() : state.remove(victim));
        QVERIFY(!isReplaced || QFile::copy(cafe.scratch("old"), cafe.databasePath()));

        QVERIFY(cafe.shop().cashRegister.takeCash(first, {500}));
        QVERIFY(cafe.shop().store.notice().contains("has been put back"));
        cafe.stop();
        QCOMPARE(cafe.shop().orders.recentOrders().size(), 2);
        QCOMPARE(cafe.shop().orders.report(first.day).takings(), Money{320});
    }

    void neverStartsAfreshWhereThereWereOrders()
    {
        test::Cafe cafe;
        QVERIFY(cafe.place({"Coffee"}) && QFile::remove(cafe.databasePath()));
        cafe.stop();
        QCOMPARE(cafe.shop().orders.recentOrders().size(), 1);
        cafe.stop();
        QVERIFY(QFile::remove(cafe.databasePath()));
        QVERIFY(cafe.shop().store.fault().value().message().contains("orders have been lost"));
    }

    void stopsWhenAFileIsCopiedOverItsOwn()
    {
        test::Cafe cafe;
        QVERIFY(cafe.place({"Coffee"}));
        QCOMPARE(cafe.run({"backup", cafe.scratch("old"), "--orders-only"}).errors, "");
        QVERIFY(cafe.place({"Mint"}));
        cafe.query("PRAGMA wal_checkpoint(TRUNCATE)"); // Another program may do this much.
        QVERIFY(cafe.place({"Mint"}));
        cafe.clock.advance(Store::kCheckpointDelay);
        test::writeFile(cafe.databasePath(), test::readFile(cafe.scratch("old")));
        QCOMPARE(cafe.place({"Mint"}).refusal, Refusal::NotStored);
        QCOMPARE(cafe.shop().store.fault().value().kind, StoreFault::Damaged);
    }

    void noticesAFlippedBitInAnIndex()
    {
        test::Cafe cafe;
        for (int sale = 0; sale < 5; ++sale)
            QVERIFY(cafe.shop().cashRegister.takeCash(cafe.place({"Coffee"}).order, {500}));
        cafe.stop();
        const int page =
            cafe.query("SELECT rootpage FROM sqlite_master WHERE name = 'orders_by_booking'")
                .toInt();
        QByteArray bytes = test::readFile(cafe.databasePath());
        bytes[bytes.indexOf("2027-03-01", (page - 1) * qsizetype{4096}) + 9] ^= 2;
        test::writeFile(cafe.databasePath(), bytes);
        QVERIFY(cafe.run({"report", "--day=2027-03-01"}).errors.contains("is damaged"));
        QVERIFY(cafe.run({"backup", cafe.scratch("copy")}).errors.contains("is damaged"));
        QCOMPARE(cafe.shop().store.fault().value().kind, StoreFault::Damaged);
    }

    void noticesAnAmountThatHasChanged()
    {
        test::Cafe cafe;
        QVERIFY(cafe.shop().cashRegister.takeCash(cafe.place({"Coffee"}).order, {500}));
        cafe.query("UPDATE orders SET total = total + 64");
        QVERIFY(cafe.run({"report", "--day=2027-03-01"}).errors.contains("is damaged"));
        QVERIFY(cafe.run({"export"}).errors.contains("does not add up"));
    }

    void noticesAFlippedBitInTheLogAndReusesNoNumber()
    {
        test::Cafe killed;
        for (int sale = 0; sale < 5; ++sale)
            QVERIFY(killed.shop().cashRegister.takeCash(killed.place({"Coffee"}).order, {500}));
        test::Cafe cafe;
        for (const QString suffix : {"", "-wal", "-marks"}) {
            QByteArray bytes = test::readFile(killed.databasePath() + suffix);
            if (suffix == u"-wal")
                bytes[5000] ^= 1;
            test::writeFile(cafe.databasePath() + suffix, bytes);
        }
        QVERIFY(cafe.run({"report"}).errors.contains("has lost its latest 10 changes"));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("has lost its latest 10 changes"));
        QVERIFY(!cafe.shop().store.notice().isEmpty());
        QCOMPARE(cafe.place({"Coffee"}).order.number, 6);

        killed.clock.advance(Store::kCheckpointDelay);
        QCOMPARE(QFileInfo(killed.databasePath() + "-wal").size(), 0);
    }

    void anotherWriterIsAFaultThatPasses()
    {
        test::Cafe cafe;
        QVERIFY(cafe.place({"Coffee"}));
        int patience = 0;
        cafe.shop().store.read(
            [&](Database &database) { patience = database.value("PRAGMA busy_timeout").toInt(); });
        QCOMPARE(patience, 100);
        Database(cafe.databasePath(), Database::Access::Write).transact([&] {
            QCOMPARE(cafe.place({"Coffee"}).refusal, Refusal::NotStored);
            cafe.clock.advance(5s);
            QCOMPARE(cafe.shop().store.fault().value().kind, StoreFault::Busy);
        });
        cafe.clock.advance(1s);
        QCOMPARE(cafe.place({"Coffee"}).order.number, 2);
    }

    void canBeReadWithNoRoomOnItsDisk()
    {
        test::Cafe cafe;
        QVERIFY(cafe.place({"Coffee"}));
        cafe.stop();
        QVariant orders;
        {
            const auto limit = limitFileSize(0);
            orders = openAsItIs(cafe.databasePath())->value("SELECT count(*) FROM orders");
        }
        QCOMPARE(orders, 1);
    }

    /// A new or restored database has a rollback journal until the kiosk has switched it to WAL.
    void recoversFromAKillBeforeTheSwitchToWal()
    {
        test::Cafe cafe;
        QVERIFY(cafe.place({"Coffee"}));
        cafe.stop();
        const QString journal = cafe.databasePath() + "-journal";
        QByteArray halfWritten;
        QByteArray undo;
        {
            Database database(cafe.databasePath(), Database::Access::Write);
            QCOMPARE(database.value("PRAGMA journal_mode = DELETE"), "delete");
            database.run("PRAGMA cache_size = 1"); // So that changes reach the file uncommitted.
            database.transact([&] {
                database.run("UPDATE orders SET total = 1");
                database.run("INSERT INTO ballast VALUES (zeroblob(1e6))");
                halfWritten = test::readFile(cafe.databasePath());
                undo = test::readFile(journal);
            });
        }
        test::writeFile(cafe.databasePath(), halfWritten);
        test::writeFile(journal, undo);

        QCOMPARE(cafe.place({"Coffee"}).order.number, 2);
        QCOMPARE(cafe.shop().orders.find("1").value().totals.total, Money{320});
    }

    void opensAfterAKillAtAnyMomentOfItsFirstStart()
    {
        QRandomGenerator random(7);
        for (int life = 0; life < 60; ++life) {
            test::Cafe cafe;
            QProcess cashier;
            cashier.start(CASHIER_PROGRAM, {cafe.shopFolder(), cafe.stateFolder()});
            QVERIFY(cashier.waitForReadyRead(60'000));
            QThread::usleep(random.bounded(12'000));
            cashier.kill();
            QVERIFY(cashier.waitForFinished());
            if (const std::optional<StoreFault> &fault = cafe.shop().store.fault())
                QFAIL(fault->what());
            QVERIFY(cafe.place({"Coffee"}));
        }
    }

    void losesAndDoublesNothingWhenKilled()
    {
        const test::Cafe cafe("unpaid_minutes = 1440");
        QRandomGenerator random(200);
        QByteArrayList confirmations;
        QSet<char> interrupted;
        for (int life = 0; life < 200; ++life) {
            QProcess cashier;
            cashier.start(CASHIER_PROGRAM, {cafe.shopFolder(), cafe.stateFolder()});
            // The first lives may end while the database is being made or recovered.
            QByteArray said;
            while (said.count('\n') <= (life < 10 ? 0 : life % 6)
                   && cashier.waitForReadyRead(60'000))
                said += cashier.readAll();
            QThread::usleep(random.bounded(4000));
            cashier.kill();
            QVERIFY(cashier.waitForFinished());
            QVERIFY2(cashier.exitStatus() == QProcess::CrashExit, cashier.readAllStandardError());
            const QByteArrayList lines = (said + cashier.readAll()).split('\n');
            interrupted << *lines.last().constData();
            confirmations += lines.mid(1, lines.size() - 2);
        }
        QVERIFY(interrupted.contains({'o', 'c', 'v'}));

        Database database(cafe.databasePath(), Database::Access::Write);
        QCOMPARE(database.value("PRAGMA integrity_check"), "ok");
        QCOMPARE(QSet(confirmations.begin(), confirmations.end()).size(), confirmations.size());
        for (const QByteArray &line : std::as_const(confirmations)) {
            const QByteArrayList words = line.split(' ');
            const Order order =
                order_rows::read(database, words[1].toLongLong(), cafe.start).value();
            QCOMPARE(order.code(), words[2]);
            QVERIFY(words[0] != "cash" || order.payment());
            QVERIFY(words[0] != "void" || order.status == OrderStatus::Voided);
        }
        // Whether confirmed or not, each change is there whole and once, or not at all.
        const auto broken = database.value(R"(SELECT count(*) FROM orders AS o WHERE number != id
            OR total IS NOT (SELECT sum(quantity * unit_price) FROM order_lines WHERE order_id = o.id)
            OR (SELECT count(*) FROM order_taxes WHERE order_id = o.id) != 1
            OR (SELECT count(*) FROM print_jobs WHERE order_id = o.id AND state = 'Waiting')
                != CASE status WHEN 'Open' THEN 1 WHEN 'Paid' THEN 3 ELSE 0 END
            OR (SELECT count(*) FROM events WHERE order_id = o.id)
                != 1 + (status = 'Voided') + EXISTS (SELECT * FROM payments WHERE order_id = o.id)
            OR (SELECT total(amount) FROM payments WHERE order_id = o.id)
                != iif(status = 'Paid', total, 0))");
        QCOMPARE(broken.toInt(), 0);
    }
};

TACTUS_TEST(StoreTest)
#include "store_test.moc"
