#include <support/suite.h>

#include <tactus/core/tween.h>

#include <QSignalSpy>

using namespace tactus;

class TimeTest : public QObject {
    Q_OBJECT

private slots:
    void timersFireInOrderAtTheirExactTimes()
    {
        VirtualClock clock;
        TimeScope scope(&clock);
        Timer late(scope);
        Timer early(scope);
        Timer repeating(scope);
        QStringList fired;
        const auto note = [&](const char *name) {
            return [&, name] { fired += name + QString::number(clock.now() / 1ms); };
        };
        late.start(30ms, note("late"));
        early.start(10ms, note("early"));
        repeating.startRepeating(10ms, 15ms, note("beat"));
        clock.advance(40ms);
        QCOMPARE(fired.join(' '), "early10 beat10 beat25 late30 beat40");
        repeating.stop();
        QVERIFY(!clock.nextDeadline());
    }

    void aTimerWaitsForAClockAndStopsWithoutOne()
    {
        VirtualClock clock;
        TimeScope scope;
        Timer timer(scope);
        int calls = 0;
        timer.startRepeating(10ms, 10ms, [&] { ++calls; });
        clock.advance(1s);
        scope.setClock(&clock);
        clock.advance(25ms);
        QCOMPARE(calls, 2);
        scope.setClock(nullptr);
        scope.setClock(&clock);
        clock.advance(1s);
        QCOMPARE(calls, 2);
    }

    void aCallbackMayDestroyItsTimerOrThrow()
    {
        VirtualClock clock;
        TimeScope scope(&clock);
        auto doomed = std::make_unique<Timer>(scope);
        doomed->startRepeating(1ms, 1ms, [&] { doomed.reset(); });
        Timer throwing(scope);
        throwing.start(2ms, [] { throw std::runtime_error("jammed"); });
        QTest::ignoreMessage(QtWarningMsg, "A timer threw an exception: jammed");
        clock.advance(10ms);
        QVERIFY(!doomed);
        QVERIFY(!clock.nextDeadline());
    }

    void aTweenIsExactBetweenFramesAndAtItsEnd()
    {
        VirtualClock clock(7ms);
        TimeScope scope(&clock);
        int changes = 0;
        Tween tween(scope, [&] { ++changes; });
        bool arrived = false;
        tween.runTo(8, 800ms, [&] { arrived = true; });
        clock.advance(200ms);
        QCOMPARE(tween.value(), 2.0);
        clock.advance(599ms);
        QVERIFY(!arrived && clock.isAnimating());
        clock.advance(1ms);
        QVERIFY(arrived && !clock.isAnimating());
        QCOMPARE(tween.value(), 8.0);
        QVERIFY(changes >= 48 && changes <= 52);
    }

    void aReplacedRunGoesOnFromWhereItWas()
    {
        VirtualClock clock;
        TimeScope scope(&clock);
        Tween tween(scope, {});
        bool arrived = false;
        tween.runTo(10, 100ms, [&] { arrived = true; });
        clock.advance(40ms);
        tween.runTo(0, 100ms);
        clock.advance(50ms);
        QCOMPARE(tween.value(), 2.0);
        clock.advance(1s);
        QVERIFY(!arrived);
    }

    void theSystemClockWakesTheEventLoop()
    {
        SystemClock clock;
        TimeScope scope(&clock);
        Timer postponed(scope);
        QEventLoop loop;
        postponed.start(0ms, [&] { loop.exit(1); });
        postponed.start(2ms, [&] { loop.exit(2); });
        QCOMPARE(loop.exec(), 2);
        QVERIFY(!clock.nextDeadline());
    }
};

TACTUS_TEST(TimeTest)
#include "time_test.moc"
