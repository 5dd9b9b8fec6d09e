#include "cafe.h"

#include <tactus/testing/monkey.h>
#include <tactus/widgets/controls/spinner.h>

#include <QtCore/private/qhooks_p.h>

#include <QLoggingCategory>

#include <atomic>
#include <fstream>
#include <malloc.h>
#include <unistd.h>

// A sanitizer replaces malloc, and defines this. Without one it is null.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the name is the sanitizers' own.
extern "C" [[gnu::weak]] size_t __sanitizer_get_current_allocated_bytes();

using namespace kiosk;
using namespace suite;
using namespace tactus;
using namespace tactus::test;

namespace {

constexpr Duration kJustBeforeWrap = (1LL << 32) * 1ms - 15s;

int countFrom(const char *variable, int least)
{
    return std::max(least, qEnvironmentVariableIntValue(variable));
}

std::atomic<int> &liveObjects()
{
    static std::atomic<int> count;
    return count;
}

/// Counts the bytes that are allocated and not yet freed. Unlike resident memory, it moves with
/// every allocation, so that even a short run shows a leak.
qint64 heapBytesInUse()
{
    if (__sanitizer_get_current_allocated_bytes)
        return qint64(__sanitizer_get_current_allocated_bytes());
    const struct mallinfo2 heap = mallinfo2();
    return qint64(heap.uordblks) + qint64(heap.hblkhd);
}

struct Footprint {
    static Footprint now()
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        qint64 mapped = 0;
        qint64 resident = 0;
        qint64 fromFiles = 0;
        std::ifstream("/proc/self/statm") >> mapped >> resident >> fromFiles;
        const qint64 page = sysconf(_SC_PAGESIZE);
        return {liveObjects(), heapBytesInUse(), resident * page, (resident - fromFiles) * page};
    }

    /// The heap may have grown by `heapAllowance` bytes, for caches that are still filling.
    void expectNoGrowthSince(const Footprint &earlier, qint64 heapAllowance) const
    {
        for (const Footprint *each : {&earlier, this}) {
            qInfo("%d objects, %lld bytes of heap, %lld kB resident, %lld kB of it its own",
                  each->objects, each->heapBytes, each->residentBytes / 1000,
                  each->ownBytes / 1000);
        }
        QCOMPARE(objects, earlier.objects);
        QVERIFY(earlier.heapBytes > 0);
        QCOMPARE_LT(heapBytes - earlier.heapBytes, heapAllowance);
    }

    /// Resident memory also shows fragmentation and mapped files, but settles only in a long run.
    void expectNoResidentGrowthSince(const Footprint &earlier) const
    {
        QVERIFY(residentBytes - earlier.residentBytes < 2'000'000);
        QVERIFY(ownBytes - earlier.ownBytes < 2'000'000);
    }

    int objects;
    qint64 heapBytes;
    qint64 residentBytes;
    qint64 ownBytes; ///< Without pages of files, which the system may drop and so hide a leak.
};

} // namespace

class EnduranceTest : public QObject {
    Q_OBJECT

    enum class Role : quint8 { Customer, Cashier, Both };

private slots:
    void initTestCase()
    {
        QLoggingCategory::setFilterRules("tactus.kiosk.info=false");
        constexpr auto add = +[](QObject *) { ++liveObjects(); };
        constexpr auto remove = +[](QObject *) { --liveObjects(); };
        qtHookData[QHooks::AddQObject] = reinterpret_cast<quintptr>(add);
        qtHookData[QHooks::RemoveQObject] = reinterpret_cast<quintptr>(remove);
    }

    /// TACTUS_ORDERS makes it longer.
    void ordersLeaveNothingBehind()
    {
        Cafe cafe({800, 480}, {}, Windows::Two, kJustBeforeWrap);
        Screen &staff = cafe.unlock();
        qint64 frames = 0;
        for (Screen *screen : {static_cast<Screen *>(&cafe), &staff})
            connect(&screen->stage.window(), &Window::framePainted, this, [&frames] { ++frames; });

        int served = 0;
        const auto serve = [&](int customers) {
            for (const int last = served + customers; served < last; ++served) {
                const char *language = std::array{"en", "de", "es", "ar"}[served % 4];
                const char *drink = std::array{"Latte", "Americano", "Cappuccino"}[served % 3];
                cafe.tap({language, "start", "eat in", drink, "confirm", "review", "place order"});
                staff.tap({byName("order " + cafe.read("order number"))});
                staff.type("tendered", QString::number(1000 + served % 997));
                staff.tap({"take cash", "done"});
                cafe.tap({"done"});
                cafe.print();
                QCoreApplication::processEvents(); // Pictures have been decoded meanwhile.
                cafe.stage.advance(2min);
            }
            return Footprint::now();
        };
        const int orders = countFrom("TACTUS_ORDERS", 12);
        // Twelve customers order every drink in every language.
        const Footprint warm = serve(std::max(12, orders / 20));
        frames = 0;
        const Footprint end = serve(orders);
        qInfo("%d orders, %lld frames", orders, frames);
        // Every order shows new numbers, so the caches of text keep filling for the first 300 or
        // so, by up to 26 kB an order. A short run can therefore show only a larger leak.
        const bool isLong = qEnvironmentVariableIsSet("TACTUS_ORDERS");
        end.expectNoGrowthSince(warm, isLong ? 2'000'000 : orders * 50'000LL);
        if (isLong)
            end.expectNoResidentGrowthSince(warm);

        int paid = 0;
        for (QDate day = cafe.opening.date(); day <= cafe.shop().clock.today();
             day = day.addDays(1))
            paid += cafe.shop().orders.report(day).cash.orders;
        QCOMPARE(paid, served);
    }

    /// The caches of text and pictures fill up and then stop growing, but a leak never stops. So
    /// this
    /// repeats the same visits until 48 in a row have left the heap as it was.
    void abandonedVisitsLeaveNothingBehind()
    {
        Cafe cafe({800, 480}, {}, Windows::One, kJustBeforeWrap);
        const auto visit = [&](int rounds) {
            for (int round = 0; round < rounds; ++round) {
                for (const char *language : {"en", "de", "es", "ar"}) {
                    cafe.tap({language, "start", "eat in", "Latte", "confirm", "review"});
                    QCoreApplication::processEvents(); // Pictures have been decoded meanwhile.
                    cafe.stage.advance(2min);
                }
            }
            return Footprint::now();
        };
        constexpr qint64 kAllowance = 32'000;
        Footprint before = visit(1);
        Footprint after = visit(12);
        for (int tries = 0; tries < 10 && after.heapBytes - before.heapBytes >= kAllowance; ++tries)
            before = std::exchange(after, visit(12));
        after.expectNoGrowthSince(before, kAllowance);
        QVERIFY(!cafe.visit().isActive());
    }

    /// The cafe's own attract screen stands still, so this one has something that moves.
    /// TACTUS_FRAMES makes it longer.
    void anAnimatedAttractScreenLeavesNothingBehind()
    {
        Screen screen({800, 480}, kJustBeforeWrap);
        const auto attract = [](Node &page, Visit &) {
            page.add<Spinner>({.anchors = Anchors::at(Qt::AlignCenter)});
        };
        const Visit visit(screen.terminal, {.attract = attract});
        int frames = 0;
        connect(&screen.stage.window(), &Window::framePainted, this, [&frames] { ++frames; });
        const auto animate = [&](int count) {
            frames = 0;
            // It is rebuilt after each idle time, so each round ends at the same point of that.
            for (int before = -1; frames < count && frames > before;) {
                before = frames;
                screen.stage.advance(screen.terminal.settings().idleTime);
            }
            return Footprint::now();
        };
        const int wanted = countFrom("TACTUS_FRAMES", 1000);
        const Footprint warm = animate(wanted / 20);
        const Footprint end = animate(wanted);
        qInfo("%d frames", frames);
        QVERIFY(frames >= wanted);
        const bool isLong = qEnvironmentVariableIsSet("TACTUS_FRAMES");
        end.expectNoGrowthSince(warm, isLong ? 2'000'000 : 16'000);
        if (isLong)
            end.expectNoResidentGrowthSince(warm);
    }

    void aMonkeyBreaksNothing_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<Role>("role");
        QTest::newRow("customer-landscape") << QSize(800, 480) << Role::Customer;
        QTest::newRow("customer-portrait") << QSize(480, 800) << Role::Customer;
        QTest::newRow("cashier-landscape") << QSize(800, 480) << Role::Cashier;
        QTest::newRow("cashier-portrait") << QSize(480, 800) << Role::Cashier;
        QTest::newRow("both") << QSize(800, 480) << Role::Both;
    }

    /// TACTUS_MONKEY_STEPS, for each row, makes it longer.
    void aMonkeyBreaksNothing()
    {
        QFETCH(QSize, size);
        QFETCH(Role, role);
        const MonkeyOptions options{.seed = quint32(countFrom("TACTUS_MONKEY_SEED", 1)),
                                    .steps = countFrom("TACTUS_MONKEY_STEPS", 300),
                                    .repaintCheckInterval = 50};
        expectSurvivesMonkey(options, [=](Monkey &monkey) {
            Cafe cafe(size, {}, role == Role::Cashier ? Windows::Two : Windows::One,
                      kJustBeforeWrap);
            if (role == Role::Customer) {
                cafe.start();
                cafe.tap({"Americano", "confirm"});
            } else {
                for (const char *title : {"Pot of tea", "Green tea", "Cheeseburger"})
                    cafe.place({title});
                cafe.unlock().tap({"order 1"});
            }
            if (role == Role::Cashier) // It would soon lock itself out.
                cafe.staff().stage.find("lock").setVisible(false);
            monkey.play(cafe.staff().stage, [&cafe] {
                return cafe.shop().store.fault() ? cafe.shop().store.fault()->message() : QString();
            });
        });
    }
};

TACTUS_TEST(EnduranceTest)
#include "endurance_test.moc"
