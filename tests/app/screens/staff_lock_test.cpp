#include "cafe.h"

#include <QSignalSpy>

using namespace kiosk;
using namespace suite;
using namespace tactus;
using namespace tactus::test;

class StaffLockTest : public QObject {
    Q_OBJECT

private slots:
    void withoutAPinItSaysHowToSetOne()
    {
        Cafe cafe(kLandscape, deli());
        cafe.callStaff();
        QVERIFY(cafe.read("pin message").contains("tactus-kiosk pin") && !cafe.has("pin"));
        cafe.setPin();
        cafe.tap({"check again"});
        cafe.enterPin(kPin);
        QVERIFY(cafe.has("orders"));
    }

    void wrongTriesHaveToWait()
    {
        Cafe cafe(kLandscape, deli());
        cafe.setPin();
        cafe.callStaff();
        cafe.enterPin("1111");
        QCOMPARE(cafe.read("pin message"), "Wrong PIN. Try again.");
        for (int tries = 1; tries < tactus::PinCheck::kFreeTries; ++tries)
            cafe.enterPin("1111");
        QCOMPARE(cafe.read("pin message"), "Too many wrong tries. Try again in 0:30.");

        for (const int key : {Qt::Key_2, Qt::Key_4, Qt::Key_6, Qt::Key_8, Qt::Key_Return}) {
            cafe.stage.keyboard().tap(Qt::Key(key));
            cafe.stage.advance(200ms);
        }
        cafe.pin().finish();
        QVERIFY(!cafe.has("orders"));
        cafe.stage.advance(30s);
        cafe.enterPin(kPin);
        QVERIFY(cafe.has("orders"));
    }

    void noKeyOfThePadGivesAwayADigit()
    {
        Cafe cafe(kLandscape, deli());
        cafe.setPin();
        cafe.callStaff();
        cafe.type("pin", "7");
        QCOMPARE(cafe.stage.events().selected(), &cafe.stage.find("pin"));
    }

    void locksAfterAMinuteIdleAndKeepsTheSale()
    {
        Cafe cafe(kLandscape, deli());
        const QImage attract = cafe.stage.screenshot();
        cafe.unlock().tap({"sale"});
        cafe.stage.advance(50s);
        cafe.tap({"Coffee", "clear sale"});
        cafe.stage.advance(55s);
        QVERIFY(cafe.shows("Clear this sale?"));
        cafe.stage.advance(6s);
        QCOMPARE(cafe.stage.screenshot(), attract);
        QCOMPARE(cafe.shop().log.staffLog(cafe.shop().clock.today()).last().kind,
                 EventKind::Locked);

        cafe.callStaff();
        cafe.stage.keyboard().tap(Qt::Key_Escape);
        cafe.scan("2000000000015");
        QVERIFY(cafe.has("pin") && !cafe.has("charge") && !cafe.visit().isActive());
        cafe.enterPin(kPin);
        QCOMPARE(cafe.read("charge"), "Charge €3.20");
    }

    void aCustomerWhoHoldsTheCornerLosesNothing_data()
    {
        QTest::addColumn<bool>("waits");
        QTest::newRow("goes back") << false;
        QTest::newRow("waits") << true;
    }

    void aCustomerWhoHoldsTheCornerLosesNothing()
    {
        QFETCH(bool, waits);
        Cafe cafe(kLandscape, deli());
        cafe.start();
        cafe.tap({"Coffee", "confirm"});
        cafe.callStaff();
        cafe.scan("2000000000015");
        if (waits)
            cafe.stage.advance(StaffSide::kIdleTime + 1s);
        else
            cafe.tap({"leave"});
        QCOMPARE(cafe.read("total"), "€3.20");
        cafe.stage.advance(2min);
        QVERIFY(!cafe.visit().isActive());
    }

    void thePinEndsAVisitAndItsChoices()
    {
        Cafe cafe;
        cafe.tap({"ar", "large text", "start", "eat in"});
        cafe.unlock();
        QVERIFY(!cafe.visit().isActive());
        QCOMPARE(cafe.read("orders"), "Orders");
        cafe.tap({"lock"});
        cafe.start();
        QVERIFY(cafe.visit().isActive());
    }

    void aSecondTapOnLockStartsNoVisit()
    {
        Cafe cafe(kLandscape, deli());
        cafe.unlock();
        cafe.stage.doubleTap(cafe.stage.find("lock").sceneRect().center());
        QVERIFY(cafe.has("start"));
    }

    void aPinThatIsAcceptedTooLateOpensNothing_data()
    {
        QTest::addColumn<bool>("isBackBeforeTheAnswer");
        QTest::newRow("while a customer has the screen") << false;
        QTest::newRow("after someone else has called up the lock") << true;
    }

    void aPinThatIsAcceptedTooLateOpensNothing()
    {
        QFETCH(bool, isBackBeforeTheAnswer);
        Cafe cafe(kLandscape, deli());
        cafe.setPin();
        cafe.callStaff();
        cafe.submitPin(kPin);
        cafe.tap({"leave"});
        if (isBackBeforeTheAnswer)
            cafe.callStaff();

        const QSignalSpy accepted(&cafe.pin(), &tactus::PinCheck::accepted);
        cafe.pin().finish();
        QCOMPARE(accepted.count(), 1);
        if (!isBackBeforeTheAnswer)
            cafe.callStaff();
        cafe.stage.settle();
        QVERIFY(cafe.has("pin") && !cafe.has("orders"));
    }

    void staffGetInWhileTheStoreIsDamaged()
    {
        QTest::ignoreMessage(QtCriticalMsg, QRegularExpression("orders.sqlite"));
        Cafe cafe(kLandscape, {deli().settings, deli().menu, QByteArray(8192, 'x')});
        cafe.unlock().tap({"report"});
        QVERIFY(cafe.read("store alert").contains("restore"));
        QVERIFY(!cafe.has("takings"));
    }
};

TACTUS_TEST(StaffLockTest)
#include "staff_lock_test.moc"
