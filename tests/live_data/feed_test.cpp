#include <support/fixtures.h>

#include <tactus/core/feed.h>
#include <tactus/widgets/label.h>

#include <QSignalSpy>

#include <atomic>
#include <thread>

using namespace tactus;
using namespace tactus::test;

namespace feed_test {

/// The least that an instrument needs in order to be bound.
class Meter : public Node {
public:
    void setValue(qreal newValue) { value = newValue; }
    void setStale(bool stale) { isStale = stale; }
    void bindValue(Source<qreal> source)
    {
        bindSetter(&Meter::setValue, std::move(source), &Meter::setStale);
    }

    qreal value = -1;
    bool isStale = false;
};

/// A value that counts how many of its kind exist.
struct Counted {
    int number = 0;
    std::shared_ptr<void> token{};
};

} // namespace feed_test

using namespace feed_test;

class FeedTest : public QObject {
    Q_OBJECT

private slots:
    void deliversTheLatestOnceAFrame()
    {
        Feed<int> feed;
        QList<int> heard;
        feed.onDelivery(this, [&](int value) { heard.append(value); });
        Stage stage;
        Stage second(stage, {200, 200});
        second.show<Label>([&] { return QString::number(feed.value()); });
        for (int value = 1; value <= 1000; ++value) {
            feed.post(value);
            stage.advance(1ms);
        }
        stage.advance(20ms);
        QCOMPARE(heard.size(), 61);
        QCOMPARE(heard.first(), 1);
        QCOMPARE(heard.last(), 1000);
        QVERIFY(second.has(byText("1000")));

        feed.post(1000);
        stage.advance(20ms);
        QCOMPARE(heard.size(), 62);
    }

    void goesStaleAndThenSleeps()
    {
        Stage stage;
        Feed<int> feed(2s);
        const QSignalSpy changes(&feed, &FeedBase::staleChanged);
        auto &direct = stage.show<Meter>();
        auto &scaled = stage.show<Meter>();
        direct.bindValue(feed);
        scaled.bindValue([&] { return feed.value() / 10.0; });
        QVERIFY(feed.isStale() && direct.isStale && scaled.isStale);

        feed.post(25);
        stage.advance(1900ms);
        QVERIFY(!feed.isStale() && !direct.isStale && !scaled.isStale);
        stage.advance(200ms);
        QVERIFY(feed.isStale() && direct.isStale && scaled.isStale);
        QCOMPARE(direct.value, 25);
        QCOMPARE(scaled.value, 2.5);
        QCOMPARE(changes.size(), 2);
        QVERIFY(!stage.clock().nextDeadline());

        feed.setStaleAfter(Duration::max());
        feed.post(25);
        stage.advance(1h);
        QVERIFY(!direct.isStale);
        QVERIFY(!stage.clock().nextDeadline());
    }

    void needsNoWindowAndOutlastsOne()
    {
        Feed<QString> feed(1h);
        std::jthread([&] { feed.post("first"); }).join();
        QTRY_COMPARE(feed.value(), "first");
        {
            Stage stage;
            feed.post("second");
            stage.advance(1ms);
            feed.post("third");
            stage.advance(1ms);
            QCOMPARE(feed.value(), "second");
        }
        QTRY_COMPARE(feed.value(), "third");
        Stage later;
        later.advance(1h);
        QVERIFY(feed.isStale());
    }

    void theLastOfAFloodShowsAndNothingPilesUp()
    {
        constexpr int kLast = 200'000;
        const auto token = std::make_shared<int>();
        std::atomic<long> mostAlive = 0;
        Feed<Counted> feed;
        Stage stage;
        auto &label = stage.show<Label>([&] { return QString::number(feed.value().number); });
        int previous = 0;
        bool isInOrder = true;
        feed.onDelivery(this, [&](const Counted &value) {
            isInOrder &= std::exchange(previous, value.number) < value.number;
        });
        const std::jthread sensor([&] {
            for (int number = 1; number <= kLast; ++number) {
                feed.post({number, token});
                mostAlive = std::max<long>(mostAlive, token.use_count() - 1);
            }
        });
        QVERIFY(stage.waitUntil([&] { return label.text() == QString::number(kLast); }, 60s));
        QVERIFY(isInOrder);
        QVERIFY(mostAlive <= 3);
        QVERIFY(stage.matchesFullRepaint());
    }

    void theFeedAndTheWindowMayGoWhileAThreadPosts()
    {
        Meter meter;
        auto feed = std::make_unique<Feed<double>>();
        meter.bindValue(*feed);
        const std::jthread sensor([post = feed->poster()] {
            while (post(4))
                std::this_thread::yield();
        });
        for (int round = 0; round < 3; ++round) {
            Stage stage;
            const QSignalSpy deliveries(feed.get(), &FeedBase::delivered);
            std::ignore = stage.waitUntil([&] { return !deliveries.isEmpty(); });
        }
        const bool wasStale = meter.isStale;
        feed.reset();
        QVERIFY(!wasStale && meter.isStale);
        QCOMPARE(meter.value, 4);
    }

    void aReceiverMayDeleteTheFeedOrWait()
    {
        Stage stage;
        auto first = std::make_unique<Feed<int>>();
        Feed<int> second;
        bool hasArrived = false;
        first->onDelivery(this, [&](int) {
            first.reset();
            hasArrived = stage.waitUntil([&] { return second.value() == 2; });
        });
        first->post(1);
        second.post(2);
        stage.advance(20ms);
        QVERIFY(hasArrived);
    }
};

TACTUS_TEST(FeedTest)
#include "feed_test.moc"
