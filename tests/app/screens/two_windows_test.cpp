#include "cafe.h"

#include <tactus/widgets/selectable.h>

using namespace kiosk;
using namespace suite;
using namespace tactus;
using namespace tactus::test;

class TwoWindowsTest : public QObject {
    Q_OBJECT

private slots:
    void aCashierWorksWhileACustomerOrders()
    {
        Cafe cafe(kLandscape, deli(), Windows::Two);
        Screen &staff = cafe.unlock();
        cafe.start();
        cafe.tap({"Coffee", "confirm", "review", "place order", "done"});
        cafe.start();
        cafe.tap({"Sandwich", "confirm", "review"});

        Finger cashier = staff.stage.press("order 1");
        cafe.tap({"place order"});
        QVERIFY(staff.has("order 2"));
        cashier.lift();
        staff.stage.settle();
        QCOMPARE(staff.read("title"), "Order 1");
        QCOMPARE(cafe.read("order number"), "2");

        staff.stage.advance(StaffSide::kCashierIdleTime - 10s);
        QVERIFY(staff.has("take cash"));
        staff.stage.advance(10s);
        QVERIFY(staff.has("pin") && !staff.has("leave"));
    }

    void eachWindowShowsTheOwnersWordingInItsLanguage()
    {
        ShopFiles files = deli();
        const QByteArray plain = "languages = ['en', 'pt_PT', 'sv']\n" + files.settings;
        files.settings = plain
            + "[wording.en]\n'Touch to start' = 'Hungry?'\n'Order %1' = 'No. %1'\n"
              "'Staff only' = 'Crew only'\n"
              "[wording.pt]\n'Toque para começar' = 'Com fome?'\n"
              "[wording.sv]\n'Touch to start' = 'Tryck här'\n";
        Cafe cafe(kLandscape, files, Windows::Two);
        QVERIFY(cafe.shows("Hungry?") && cafe.staff().shows("Crew only"));
        cafe.tap({"pt_PT"});
        QVERIFY(cafe.shows("Com fome?") && cafe.shows("Peça aqui e pague no caixa"));
        cafe.tap({"sv"});
        QVERIFY(cafe.shows("Tryck här") && cafe.staff().shows("Crew only"));
        cafe.place({"Coffee"});
        Screen &staff = cafe.unlock();
        staff.tap({"order 1"});
        QCOMPARE(staff.read("title"), "No. 1");

        QFile settings(cafe.folder.filePath("shop/shop.toml"));
        QVERIFY(settings.open(QIODevice::WriteOnly) && settings.write(plain) > 0);
        settings.close();
        cafe.saveMenu(files.menu);
        cafe.visit().end();
        cafe.stage.settle();
        QVERIFY(cafe.shows("Touch to start"));
        QCOMPARE(staff.read("title"), "Order 1");
    }

    void aCustomersChoicesStayInTheirWindow()
    {
        Cafe cafe(kLandscape, {}, Windows::Two);
        Screen &staff = cafe.unlock();
        staff.tap({"sale", "Latte", "Oat milk", "confirm"});
        const QImage sale = staff.stage.screenshot();
        cafe.tap({"ar", "large text", "high contrast", "start", "eat in"});
        QCOMPARE(staff.stage.screenshot(), sale);
        staff.tap({"report", "sale"});
        QVERIFY(staff.shows("Hot drinks") && staff.shows("Oat milk"));
        QCOMPARE(staff.read("charge"), "Charge €4.40");
        staff.tap({"search"});
        QVERIFY(staff.stage.has(byText("q").within(byName("keyboard"))));
        staff.stage.keyboard().tap(Qt::Key_Escape);
        staff.stage.settle();
        staff.tap({"charge", "void"});
        QVERIFY(staff.shows("Void order 1?"));
    }

    void aSoldOutSwitchReachesTheCustomerAtOnce()
    {
        Cafe cafe(kLandscape, deli(), Windows::Two);
        cafe.start();
        Screen &staff = cafe.unlock();
        staff.tap({"sold out", "Coffee", "options", "Scoops: Mango"});
        QVERIFY(!cafe.stage.find<Selectable>("Coffee").isInteractable());
        cafe.tap({"Trio"});
        QVERIFY(!cafe.stage.find<Selectable>("Mango").isInteractable());
        staff.tap({"Scoops: Mango"});
        QVERIFY(cafe.stage.find<Selectable>("Mango").isInteractable());
    }

    void oneSwitchSellsOutAllSizesAndAScanFindsItsOwn()
    {
        Cafe cafe(kLandscape, {}, Windows::Two);
        cafe.start();
        Screen &staff = cafe.unlock();
        staff.tap({"sold out", "Latte (all sizes)"});
        QVERIFY(!cafe.stage.find<Selectable>("Latte").isInteractable());
        staff.tap({"Latte (Large)"});
        QVERIFY(cafe.stage.find<Selectable>("Latte").isInteractable());
        staff.scan("2000000000015");
        QVERIFY(staff.has("Apple juice") && !staff.has("Latte (Large)"));
    }

    void aTicketReachesTheCashierWhoeverWasTouchedLast()
    {
        Cafe cafe(kLandscape, deli(), Windows::Two);
        const Order order = cafe.place({"Coffee"});
        Screen &staff = cafe.unlock();
        cafe.scan(order.code());
        QCOMPARE(staff.read("title"), "Order 1");
        QVERIFY(!cafe.visit().isActive());
        cafe.scan("2000000000015");
        QVERIFY(cafe.visit().isActive());
    }

    void aCustomerWhoGuessesLocksNoCashierOut()
    {
        Cafe cafe(kLandscape, deli(), Windows::Two);
        cafe.setPin();
        PinCheck &front = cafe.app.staff().front().pin();
        for (; front.submit("1111"); front.finish()) { }
        QVERIFY(front.wait() > 0s);
        cafe.staff().tap({"check again"});
        cafe.enterPin(kPin);
        QVERIFY(cafe.staff().has("orders"));
    }

    void theCountersPinLeavesTheCustomersScreenLocked()
    {
        Cafe cafe(kLandscape, deli(), Windows::Two);
        cafe.setPin();
        cafe.callStaff();
        QVERIFY(cafe.unlock().has("orders"));
        QVERIFY(cafe.has("pin") && !cafe.has("orders"));
    }
};

TACTUS_TEST(TwoWindowsTest)
#include "two_windows_test.moc"
