#include "cafe.h"

#include <screens/customer/message_pages.h>

#include <tactus/widgets/image.h>
#include <tactus/widgets/selectable.h>

using namespace kiosk;
using namespace suite;
using namespace tactus;
using namespace tactus::test;

class JourneyTest : public QObject {
    Q_OBJECT

private slots:
    /// Caches the pictures at full size, so that their pixels do not depend on what showed before.
    void initTestCase()
    {
        Stage stage;
        for (const QFileInfo &file :
             QDir(kSampleFolder + QString("/pictures")).entryInfoList({"*.png"}))
            stage.window().add<Image>(file.filePath());
        Image::waitForPictures(stage.scene());
    }

    void fromTheAttractScreenToAPaidOrder_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(800, 480), {480, 800}, {1920, 1080}, {1080, 1920}})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }

    void fromTheAttractScreenToAPaidOrder()
    {
        QFETCH(QSize, size);
        Cafe cafe(size);
        cafe.tap({"start", "take away", "Latte", "Large", "Oat milk", "Extra shot"});
        cafe.tap({byText("Increase")});
        QCOMPARE(cafe.read("confirm"), "Add · €11.80");
        cafe.tap({"confirm", "Breakfast", "Butter croissant", "confirm"});
        QCOMPARE(cafe.read("total"), "€14.60");
        cafe.tap({"review", "place order"});
        QCOMPARE(cafe.read("order number"), "1");
        QCOMPARE(cafe.read("amount due"),
                 "Please give this number at the counter, and pay €14.60 there.");
        QVERIFY(cafe.stage.matchesFullRepaint());

        const Order order = cafe.shop().orders.find("1").value();
        QCOMPARE(order.dining, Dining::TakeAway);
        QCOMPARE(order.lines[0].variant, "Large");
        QCOMPARE(order.lines[0].quantity, 2);
        QCOMPARE(order.lines[0].options,
                 (QList<OrderedOption>{{"Oat milk", {50}, "option\tmilk\toat milk"},
                                       {"Extra shot", {70}, "option\tcoffee extras\textra shot"}}));
        QVERIFY(cafe.shop().cashRegister.recordTerminalPayment(order));
        QCOMPARE(cafe.shop().orders.report(cafe.shop().clock.today()).takings(), Money{1460});

        cafe.tap({"done"});
        QVERIFY(cafe.has("start"));
    }

    void theNumberStaysForAsLongAsTheCustomerAsks()
    {
        Cafe cafe(kLandscape, deli());
        cafe.start();
        cafe.tap({"Coffee", "confirm", "review", "place order"});
        for (int round = 0; round < 10; ++round) {
            cafe.stage.advance(OrderNumberPage::kTime - 2s);
            cafe.tap({"more time"});
        }
        QCOMPARE(cafe.read("order number"), "1");
        cafe.stage.advance(OrderNumberPage::kTime);
        QVERIFY(cafe.has("start"));
    }

    void byMouse()
    {
        Cafe cafe;
        for (const char *name :
             {"start", "eat in", "Green tea", "confirm", "review", "place order"}) {
            cafe.stage.mouse().click(name);
            cafe.stage.settle();
        }
        QCOMPARE(cafe.read("order number"), "1");
    }

    void byKeysAlone()
    {
        Cafe cafe;
        for (const char *name :
             {"start", "take away", "Latte", "Medium", "confirm", "review", "place order"}) {
            int presses = 0;
            do
                cafe.stage.keyboard().tap(Qt::Key_Tab);
            while (!cafe.stage.find<Selectable>(name).isSelected() && ++presses < 60);
            cafe.stage.keyboard().tap(Qt::Key_Return);
            cafe.stage.settle();
        }
        QCOMPARE(cafe.shop().orders.find("1").value().totals.total, Money{430});

        cafe.stage.keyboard().tap(Qt::Key_Escape);
        cafe.stage.settle();
        QCOMPARE(cafe.read("order number"), "1");
    }

    void inArabic()
    {
        Cafe cafe;
        cafe.tap({"ar", "start", "eat in"});
        QVERIFY(cafe.shows("مشروبات ساخنة"));
        QVERIFY(cafe.stage.find("categories").sceneRect().left()
                > cafe.stage.find("cart").sceneRect().left());
        cafe.tap({"Latte", "confirm", "review", "place order"});
        QCOMPARE(cafe.read("done"), "تم");
        const Order order = cafe.shop().orders.find("1").value();
        QCOMPARE(order.language, "ar");
        QCOMPARE(order.lines[0].name, "Latte");
    }

    void theLanguageCanChangeInMidOrder()
    {
        Cafe cafe;
        cafe.start();
        cafe.tap({"Latte", "Oat milk", "confirm", "language"});
        cafe.tap({byText("Deutsch")});
        QVERIFY(cafe.shows("Latte (Klein)"));
        QVERIFY(cafe.shows("Haferdrink"));
        QCOMPARE(cafe.read("review"), "Bestellung prüfen");
    }

    void nothingIsLeftForTheNextCustomer_data()
    {
        QTest::addColumn<QString>("ending");
        for (const char *ending : {"done", "left the number", "start over", "walked away"})
            QTest::newRow(ending) << ending;
    }

    void nothingIsLeftForTheNextCustomer()
    {
        QFETCH(QString, ending);
        Cafe cafe;
        const QImage attract = cafe.stage.screenshot();
        cafe.start();
        const QImage menu = cafe.stage.screenshot();

        cafe.tap({"Lunch", "Cheeseburger", "confirm", "large text", "high contrast", "low reach",
                  "language"});
        cafe.tap({byText("العربية")});
        if (ending == "start over") {
            cafe.tap({"start over"});
            cafe.tap({byText("البدء من جديد").within(byRole(QAccessible::Dialog))});
        } else if (ending == "walked away") {
            cafe.tap({"search"});
            cafe.stage.advance(cafe.terminal.settings().idleTime + 1s);
            QVERIFY(cafe.has("idle-warning"));
            cafe.stage.advance(cafe.terminal.settings().warningTime);
        } else {
            cafe.tap({"review", "place order"});
            if (ending == "done")
                cafe.tap({"done"});
            else
                cafe.stage.advance(OrderNumberPage::kTime);
        }
        cafe.stage.settle();
        QCOMPARE(cafe.stage.screenshot(), attract);
        cafe.start();
        QCOMPARE(cafe.stage.screenshot(), menu);
    }

    void choicesOnTheAttractScreenDoNotOutlastTheirMaker()
    {
        Cafe cafe;
        const QImage attract = cafe.stage.screenshot();
        cafe.tap({"es", "low reach", "high contrast"});
        QCOMPARE(cafe.read("start"), "Toque para empezar");
        cafe.stage.advance(cafe.terminal.settings().idleTime + 1s);
        QCOMPARE(cafe.stage.screenshot(), attract);
    }

    void aShopWithOneWayOfDiningDoesNotAsk()
    {
        Cafe cafe(kLandscape, {"dining = 'take away'\n" + deli().settings, deli().menu});
        cafe.tap({"start", "Coffee", "confirm", "review"});
        QVERIFY(!cafe.has("eat in"));
        cafe.tap({"place order"});
        QCOMPARE(cafe.shop().orders.find("1").value().dining, Dining::TakeAway);
    }
};

TACTUS_TEST(JourneyTest)
#include "journey_test.moc"
