#include <support/fixtures.h>

#include <tactus/widgets/trend/sample_log.h>

#include <QRandomGenerator>

using namespace tactus;

class SampleLogTest : public QObject {
    Q_OBJECT

private slots:
    void rangesEqualThoseOfAPlainListAfterAnyChanges()
    {
        QRandomGenerator random(1);
        SampleLog log;
        std::vector<TrendSample> plain;
        qint64 time = 0;
        for (int step = 0; step < 600; ++step) {
            const int kept = random.bounded(int(plain.size()) + 1);
            const int choice = random.bounded(30);
            if (choice == 0) {
                log.keepOldest(kept);
                plain.resize(size_t(kept));
            } else if (choice == 1) {
                log.keepNewest(kept);
                plain.erase(plain.begin(), plain.end() - kept);
            } else {
                std::vector<TrendSample> added(size_t(random.bounded(300)));
                time -= choice < 8 ? random.bounded(500) : 0;
                for (TrendSample &sample : added) {
                    sample = {time += random.bounded(3),
                              random.bounded(9) > 0 ? random.bounded(1e6) : qQNaN()};
                }
                log.merge(added);
                const auto middle = plain.insert(plain.end(), added.begin(), added.end());
                std::ranges::inplace_merge(plain, middle, {}, &TrendSample::time);
            }

            QCOMPARE(log.size(), std::ssize(plain));
            const int to = random.bounded(int(plain.size()) + 1);
            const int from = random.bounded(to + 1);
            ValueRange expected;
            for (int i = from; i < to; ++i)
                expected.include(plain[i].value);
            QVERIFY(log.rangeOf(from, to) == expected);
            const qint64 wanted = time - random.bounded(5000);
            QCOMPARE(log.firstFrom(qreal(wanted)),
                     std::ranges::lower_bound(plain, wanted, {}, &TrendSample::time)
                         - plain.begin());
        }
    }
};

TACTUS_TEST(SampleLogTest)
#include "sample_log_test.moc"
