#include <kiosk/counter.h>

#include <QCursor>
#include <QLoggingCategory>

using namespace tactus;
using namespace suite;

class GuardsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_shop.emplace();
        m_shop->walkUp();
    }

    void cleanup() { m_shop.reset(); }

    void theTouchThatWakesOnlyWakes()
    {
        m_shop->terminal.blank();
        QCOMPARE(stage().pixelAt("b"), qRgb(0, 0, 0));
        test::Finger finger = stage().press(test::unchecked("b"));
        QVERIFY(!m_shop->terminal.isBlank());
        finger.moveBy({4, 0}, 600ms);
        QVERIFY(!stage().find<Button>("b").isPressed());
        finger.lift();
        stage().advance(500ms);
        QCOMPARE(clicks(), 0);
        stage().tap("b");
        QCOMPARE(clicks(), 1);
    }

    void aMouseThatMovesOnUnseenLeavesNoHighlight_data()
    {
        QTest::addColumn<bool>("isCleaning");
        QTest::newRow("during cleaning") << true;
        QTest::newRow("out of the window, while a finger is down") << false;
    }

    void aMouseThatMovesOnUnseenLeavesNoHighlight()
    {
        QFETCH(bool, isCleaning);
        const auto &button = stage().find<Button>("b");
        stage().mouse().moveTo("b");
        QCOMPARE(button.state(), State::Highlighted);
        if (isCleaning) {
            m_shop->terminal.startCleaning();
            stage().mouse().moveTo(QPointF(300, 400));
            stage().advance(31s);
        } else {
            test::Finger finger = stage().press(QPointF(300, 400));
            QEvent leave(QEvent::Leave);
            QCoreApplication::sendEvent(&stage().window(), &leave);
            finger.lift();
            stage().keyboard().tap(Qt::Key_Shift);
        }
        const PointerEvent *mouse = stage().events().pointer(pointerIdOf(PointerButton::Left));
        QVERIFY(!mouse || mouse->hoverTarget != &button);
        QVERIFY(button.state() != State::Highlighted);
    }

    void norDoesItsBounceOrASecondTapClick()
    {
        m_shop->terminal.blank();
        stage().tap(test::unchecked("b"));
        stage().tap(test::unchecked("b"));
        m_shop->terminal.blank();
        test::Finger finger = stage().press(test::unchecked("b"));
        stage().advance(600ms);
        finger.lift();
        stage().advance(15ms);
        stage().tap(test::unchecked("b"));
        QCOMPARE(clicks(), 0);
    }

    void aMouseOrAKeyOnlyWakesToo()
    {
        m_shop->terminal.blank();
        stage().mouse().click(test::unchecked("b"));
        QVERIFY(!m_shop->terminal.isBlank());
        stage().advance(1s);
        stage().keyboard().tap(Qt::Key_Tab);
        m_shop->terminal.blank();
        stage().keyboard().tap(Qt::Key_Return);
        QVERIFY(!m_shop->terminal.isBlank());
        QCOMPARE(clicks(), 0);
        stage().advance(1s);
        stage().keyboard().tap(Qt::Key_Return);
        QCOMPARE(clicks(), 1);
    }

    void aPressThatABlankInterruptsNeverClicks()
    {
        test::Finger finger = stage().press("b");
        m_shop->terminal.blank();
        finger.moveBy({1, 0});
        QVERIFY(m_shop->terminal.isBlank());
        m_shop->terminal.wake();
        stage().advance(1s);
        finger.lift();
        QCOMPARE(clicks(), 0);
    }

    void itBlanksOnlyBetweenCustomers()
    {
        m_shop.emplace(KioskSettings{.blankTime = 10s});
        stage().advance(10s);
        QVERIFY(m_shop->terminal.isBlank());
        scan(stage(), "96385074");
        QCOMPARE(*m_shop->basket, QStringList{"96385074"});
        stage().advance(89s);
        QVERIFY(!m_shop->terminal.isBlank());
        stage().advance(2s);
        QVERIFY(m_shop->terminal.isBlank());
        QVERIFY(!stage().clock().nextDeadline());
    }

    void wipingActivatesNothing()
    {
        QSignalSpy ended(&m_shop->terminal, &Terminal::serviceEnded);
        QSignalSpy staff(&m_shop->terminal, &Terminal::staffGesture);
        m_shop->terminal.startCleaning();
        test::Finger last = stage().press({10, 10});
        for (int second = 0; second < 30; ++second) {
            QVERIFY(m_shop->terminal.isInService());
            std::vector<test::Finger> cloth;
            cloth.reserve(4);
            for (int contact = 0; contact < 4; ++contact)
                cloth.push_back(stage().press({40.0 * contact + 30, 70}));
            scan(stage(), "1234567");
            stage().keyboard().tap(Qt::Key_Escape);
            for (test::Finger &finger : cloth) {
                finger.moveBy({5, 5}, 202500us);
                finger.lift();
            }
        }
        QCOMPARE(ended.size(), 1);
        stage().advance(100ms);
        stage().tap(test::unchecked("b")); // The cloth, not yet stopped.
        last.moveTo("b", 4s);
        last.lift();
        QCOMPARE(clicks(), 0);
        QCOMPARE(staff.size(), 0);
        stage().advance(100ms);
        stage().tap("b");
        QCOMPARE(clicks(), 1);
    }

    void holdingTheCornerCallsStaffAndClicksNothing()
    {
        QSignalSpy staff(&m_shop->terminal, &Terminal::staffGesture);
        const auto hold = [this](QPointF from, QPointF to, Duration time) {
            test::Finger finger = stage().press(from);
            finger.moveTo(to, time);
            finger.lift();
            stage().advance(5s);
        };
        hold({20, 20}, {20, 20}, 2900ms);
        hold({150, 80}, {150, 80}, 4s);
        QCOMPARE(clicks(), 2);
        hold({20, 20}, {20, 300}, 4s);
        stage().press({20, 20});
        stage().touchscreen().unplug();
        stage().advance(5s);
        QCOMPARE(staff.size(), 0);
        hold({20, 20}, {25, 25}, 10s);
        QCOMPARE(staff.size(), 1);
        QCOMPARE(clicks(), 2);
    }

    void onlyARealMouseShowsTheCursor()
    {
        const auto shows = [this] { return stage().window().cursor().shape() != Qt::BlankCursor; };
        for (int tap = 0; tap < 5; ++tap)
            stage().mouse().click({300.0 + 10 * tap, 400});
        QVERIFY(!shows());
        for (int step = 0; step < 3; ++step)
            stage().mouse().moveTo({300.0 + step, 300});
        QVERIFY(shows());
        stage().mouse().click({300, 400});
        QVERIFY(shows());
        stage().tap({300, 400});
        QVERIFY(!shows());
    }

    void theTouchTestCountsContactsAndEndsByItself()
    {
        m_shop->terminal.startTouchTest();
        stage().settle();
        test::Finger first = stage().press({100, 80});
        stage().allowFingersDown();
        stage().press({600, 500});
        first.lift();
        QCOMPARE(stage().find<Label>("touch-counts").text(), "Contacts: 1 now, 2 at most");
        QVERIFY(stage().pixelAt({100, 80}) != stage().pixelAt({100, 200}));
        QVERIFY(stage().matchesFullRepaint());
        QCOMPARE(clicks(), 0);
        stage().tap("touch-test-done");
        QVERIFY(!m_shop->terminal.isInService());
        m_shop->terminal.startTouchTest();
        stage().advance(60s);
        QVERIFY(!m_shop->terminal.isInService());
    }

    void contactsCanBeWatchedInTheLog()
    {
        QLoggingCategory::setFilterRules("tactus.contacts.debug=true");
        const auto restore = qScopeGuard([] { QLoggingCategory::setFilterRules({}); });
        for (const char *line : {"presses=1 peak=1 down=1 held=0", "presses=2 peak=2 down=2 held=1",
                                 "presses=2 peak=2 down=2 held=2", "presses=2 peak=2 down=1 held=1",
                                 "presses=2 peak=2 down=1 held=0"})
            QTest::ignoreMessage(QtDebugMsg, line);
        test::Finger finger = stage().press("b");
        stage().allowFingersDown();
        stage().press({300, 400});
        stage().advance(50ms);
        finger.lift();
        stage().advance(31s);
    }

private:
    test::Stage &stage() { return m_shop->stage; }
    int clicks() const { return int(m_shop->basket->size()); }

    std::optional<Counter> m_shop;
};

TACTUS_TEST(GuardsTest)
#include "guards_test.moc"
