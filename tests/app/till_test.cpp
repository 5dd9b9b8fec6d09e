#include "fixtures.h"

#include <support/suite.h>

#include <QRandomGenerator>
#include <QSignalSpy>

using namespace kiosk;
using namespace std::chrono_literals;

class TillTest : public QObject {
    Q_OBJECT

    static bool accepts(PinGate &gate, const QString &pin)
    {
        const QSignalSpy accepted(&gate, &PinGate::accepted);
        gate.submit(pin);
        gate.finish();
        return !accepted.isEmpty();
    }

private slots:
    void aDoubleTapMakesOneOrderAndOnePayment()
    {
        test::Cafe cafe;
        Till &till = cafe.till();
        const QSignalSpy drawer(&till, &Till::drawerRequested);
        Cart cart;
        QCOMPARE(till.placeOrder(cart).refusal, Refusal::EmptyCart);
        cart.add(cafe.item("Mint"));
        const Order order = till.placeOrder(cart).order;
        QVERIFY(till.placeOrder(cart).order == order);
        QCOMPARE(till.waitingTickets(), 1);

        QCOMPARE(till.takeCash(order.id, {5}).refusal, Refusal::TooLittleCash);
        QCOMPARE(till.takeCash(order.id, {100}).order.change(), Money{90});
        QCOMPARE(till.takeCash(order.id, {100}).refusal, Refusal::AlreadyPaid);
        QCOMPARE(till.recordTerminalPayment(order.id).refusal, Refusal::AlreadyPaid);
        QCOMPARE(till.takeCash(99, {100}).refusal, Refusal::NoSuchOrder);
        QCOMPARE(drawer.size(), 1);
        QCOMPARE(till.waitingTickets(), 3);
        QCOMPARE(till.report(till.today()).rounding, Money{-2});

        cart.clear();
        cart.add(cafe.item("Mint"));
        QCOMPARE(till.placeOrder(cart).order.number, 2);
    }

    void anOrderKeepsItsNamesPricesAndRates()
    {
        test::Cafe cafe;
        Cart cart;
        CartLine latte = CartLine::of(cafe.item("Latte (Large)"), 2);
        latte.toggle(latte.item.optionGroups[0].options[1]);
        cart.add(latte);
        cart.add(cafe.item("Sandwich"));
        cart.setDining(Dining::TakeAway);
        const Order placed = cafe.till().placeOrder(cart, "de").order;
        QCOMPARE(placed.totals.total, Money{1350});

        cafe.stop();
        test::writeFile(cafe.shopFolder() + "/shop.toml", test::basicSettings("JPY"));
        test::writeFile(cafe.shopFolder() + "/menu.csv",
                        "Name,Price\nO'Tea\"; DROP TABLE orders,200");
        Till &till = cafe.till();
        QVERIFY(till.order(placed.id) == placed);
        QCOMPARE(till.report(till.today()).otherCurrencies, QStringList("EUR"));
        const Order odd = cafe.place({"O'Tea\"; DROP TABLE orders"}).order;
        QVERIFY(till.order(odd.id) == odd);
    }

    void numbersRestartAndTakingsFollowThePayment()
    {
        test::Cafe cafe;
        cafe.start.setTime({3, 50});
        Till &till = cafe.till();
        const Order early = cafe.place({"Coffee"}).order;
        const Order late = cafe.place({"Sandwich"}).order;
        QCOMPARE(late.day, QDate(2027, 2, 28));
        QVERIFY(till.recordTerminalPayment(early.id));
        cafe.clock.advance(10min);
        const Order next = cafe.place({"Mint"}).order;
        QCOMPARE(next.number, 1);

        QCOMPARE(till.find(" 001").value().id, next.id);
        QCOMPARE(till.find("2").value().id, late.id);
        QCOMPARE(till.find(early.code()).value().id, early.id);
        Order stranger = early;
        ++stranger.token.data1;
        QVERIFY(!till.find(stranger.code()) && !till.find("3") && !till.find("' OR 1"));

        QVERIFY(till.takeCash(late.id, {450}));
        QCOMPARE(till.voidOrder(early.id).refusal, Refusal::DayIsOver);
        QCOMPARE(till.report(late.day).takings(), Money{320});
        QCOMPARE(till.report(late.day).hours.last().sales.amount, Money{320});
        QCOMPARE(till.report(next.day).hours.first().sales.amount, Money{450});

        cafe.start = cafe.start.addSecs(-3600); // A clock that is set back reuses no number.
        QCOMPARE(cafe.place({"Mint"}).order.number, 3);
    }

    void unpaidOrdersExpire()
    {
        test::Cafe cafe("unpaid_minutes = 5");
        Till &till = cafe.till();
        const Order order = cafe.place({"Coffee"}).order;
        const QSignalSpy changes(&till, &Till::ordersChanged);
        cafe.clock.advance(5min - 1ms);
        QCOMPARE(till.openOrders().size(), 1);
        cafe.clock.advance(1ms);
        QCOMPARE(changes.size(), 1);
        QVERIFY(till.openOrders().isEmpty() && !cafe.clock.nextDeadline());
        QCOMPARE(till.waitingTickets(), 0);

        cafe.start = cafe.start.addSecs(-120);
        QCOMPARE(till.takeCash(order.id, {500}).refusal, Refusal::Expired);
        const DayReport report = till.report(order.day);
        QCOMPARE(report.expired.amount, Money{320});
        QVERIFY(report.takings() == Money{} && report.taxes.isEmpty());
    }

    void soldOutHoldsAtCheckoutAndAcrossRestarts()
    {
        test::Cafe cafe;
        const Item latte = cafe.item("Latte (Small)");
        const Product product = cafe.till().shop().menu.products[latte.productId];
        const Option whole = latte.optionGroups[0].options[0];
        Cart cart;
        cart.add(cafe.item("Coffee"));
        cart.add(latte);
        QVERIFY(cafe.till().setSoldOut(latte, true) && !cafe.till().isSoldOut(product));
        QVERIFY(cafe.till().setSoldOut(product, true));
        cafe.stop();

        Till &till = cafe.till();
        QVERIFY(till.isSoldOut(product));
        QCOMPARE(till.placeOrder(cart).refusal, Refusal::SoldOut);
        QVERIFY(till.setSoldOut(product, false) && till.setSoldOut(whole, true));
        QCOMPARE(till.soldOutRows(cart), QList{1});
        QVERIFY(till.setSoldOut(whole, false) && till.placeOrder(cart));
    }

    void logsWhatStaffDo()
    {
        test::Cafe cafe;
        Till &till = cafe.till();
        Cart cart;
        cart.add(cafe.item("Sandwich"));
        const Order order = till.ringUp(cart).order;
        QCOMPARE(till.waitingTickets(), 0);
        QCOMPARE(till.likelyCash(order), QList<Money>({{450}, {500}, {1000}, {2000}}));
        QVERIFY(till.takeCash(order.id, {500}) && till.reprint(order.id) && till.openDrawer());
        QVERIFY(till.voidOrder(order.id));
        QCOMPARE(till.voidOrder(order.id).refusal, Refusal::AlreadyVoided);
        QStringList log;
        for (const LogEntry &entry : till.logOf(till.today()))
            log << QString("%1 %2 %3")
                       .arg(termName(entry.action))
                       .arg(entry.orderNumber)
                       .arg(entry.detail);
        QCOMPARE(log.join('|'),
                 "RangUp 1 €4.50|TookCash 1 €4.50|Reprinted 1 Receipt|OpenedDrawer 0 |"
                 "Voided 1 €4.50");
        QCOMPARE(till.report(till.today()).voidedAfterPayment.orders, 1);
    }

    void theReportIsTheSumOfTheReceipts()
    {
        QRandomGenerator random(7);
        QByteArray menu = "Name,Price,Tax class";
        for (int id = 0; id < 30; ++id)
            menu += QString("\nI%1,%2,%3")
                        .arg(id)
                        .arg(random.bounded(1, 3000) / 100.0)
                        .arg(id % 3)
                        .toUtf8();
        test::Cafe cafe(test::basicSettings() + R"(cash_step = 0.1
            [tax]
            included = false
            classes.0 = { eat_in = 19, take_away = 7, included = true }
            classes.1.rate = { A = 5, B = 9.975 }
            classes.2.rate = 8.875)",
                        menu);
        Till &till = cafe.till();
        Money takings;
        Money sales;
        QMap<QString, qint64> taxes;
        for (int round = 0; round < 120; ++round) {
            Cart cart;
            cart.setDining(Dining(random.bounded(2)));
            for (int count = random.bounded(1, 6); count > 0; --count)
                cart.add(till.shop().menu.items[random.bounded(30)], random.bounded(1, 4));
            const Order placed = till.placeOrder(cart).order;
            cafe.clock.advance(3min);
            if (round % 7 == 0)
                continue;
            const OrderResult paid = round % 2 == 0 ? till.takeCash(placed.id, till.cashDue(placed))
                                                    : till.recordTerminalPayment(placed.id);
            QVERIFY(paid && paid.order.change() == Money{});
            if (round % 5 == 0 && till.voidOrder(placed.id))
                continue;
            takings = takings + paid.order.payment->tendered;
            sales = sales + cart.total();
            for (const TaxTotal &tax : cart.totals().taxes)
                taxes[tax.rate.label({})] += tax.tax.minor;
        }
        const DayReport report = till.report(till.today());
        QCOMPARE(report.takings(), takings);
        QCOMPARE(report.sales.amount, sales);
        QCOMPARE(report.rounding, takings - sales);
        QCOMPARE(report.sales.orders + report.open.orders + report.expired.orders
                     + report.voided.orders,
                 120);
        for (const TaxTotal &tax : report.taxes)
            QCOMPARE(tax.tax.minor, taxes.take(tax.rate.label({})));
        QVERIFY(taxes.isEmpty());
    }

    void thereIsNoPinUntilOneIsSet()
    {
        test::Cafe cafe;
        PinGate &gate = cafe.till().pin();
        QVERIFY(!gate.isSet() && !gate.submit("") && !gate.submit("0000"));
        const StateFolder folder(cafe.stateFolder());
        PinGate::setPin(folder, "802468135790", 10);
        const QByteArray first = test::readFile(folder.filePath("pin"));
        PinGate::setPin(folder, "802468135790", 10);
        QVERIFY(first != test::readFile(folder.filePath("pin")) && !first.contains("802468135790"));
        QVERIFY(!accepts(gate, "80246813579") && accepts(gate, "802468135790"));
        QCOMPARE(cafe.till().logOf(cafe.till().today()).first().action, StaffAction::WrongPin);
    }

    void wrongPinsWaitThroughRestartsAndClockChanges()
    {
        test::Cafe cafe;
        PinGate::setPin(StateFolder(cafe.stateFolder()), "2468", 10);
        for (int tries = 0; tries < PinGate::kFreeTries; ++tries) {
            QVERIFY(cafe.till().pin().submit("1111"));
            cafe.stop(); // Before the answer.
        }
        cafe.start = cafe.start.addDays(1);
        PinGate &gate = cafe.till().pin();
        for (const auto wait : {30s, 60s, 120s, 240s, 480s, 900s, 900s}) {
            QCOMPARE(gate.wait().count(), wait.count());
            cafe.clock.advance(wait - 1ms);
            QVERIFY(!accepts(gate, "2468"));
            cafe.clock.advance(1ms);
            QVERIFY(!accepts(gate, "1111"));
        }
        PinGate::setPin(StateFolder(cafe.stateFolder()), "1357", 10);
        QVERIFY(accepts(gate, "1357"));
        QCOMPARE(gate.wait().count(), 0);
    }
};

TACTUS_TEST(TillTest)
#include "till_test.moc"
