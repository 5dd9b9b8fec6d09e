#include "fixtures.h"

#include <support/suite.h>
#include <tickets/ticket_layout.h>
#include <tickets/ticket_printer.h>

#include <tactus/testing/fake_printer.h>

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace kiosk;
using namespace std::chrono_literals;
using tactus::test::FakePrinter;

class TicketsTest : public QObject {
    Q_OBJECT

    /// The printer gets text, so that a test can read what came out.
    struct Counter {
        Counter()
        {
            const QString settings = cafe.shopFolder() + "/shop.toml";
            test::writeFile(
                settings,
                test::readFile(settings)
                    + "\n[printer]\nmode = 'text'\ndrawer = 'pin 2'\naddress = '127.0.0.1:"
                    + QByteArray::number(fake.settings().port) + "'\n");
            restart();
        }

        void restart()
        {
            printer.reset();
            cafe.stop();
            printer.emplace(cafe.shop());
        }

        /// Such as "COPY Kitchen 2", for each whole ticket.
        QStringList printed() const
        {
            static const QRegularExpression head(R"((Kitchen|Receipt|number)\s+(\d+))");
            QStringList tickets;
            for (const tactus::test::PrintedTicket &ticket : fake.wholeTickets()) {
                QStringList words;
                for (const char *banner : {"COPY", "CANCELLED", "CHANGED"}) {
                    if (ticket.text.contains(banner))
                        words << banner;
                }
                tickets << (words << head.match(ticket.text).captured().simplified()).join(' ');
            }
            return tickets;
        }

        kiosk::test::Cafe cafe;
        FakePrinter fake{cafe.clock};
        std::optional<TicketPrinter> printer;
    };

    static QString wordsOf(const Ticket &ticket, const Catalog &catalog)
    {
        QStringList words;
        const tactus::PrintJob job = printJobFor(ticket, catalog);
        for (const tactus::Receipt::Row &row : job.receipt.rows())
            words << row.text << row.amount;
        words.removeAll(QString());
        return words.join('|').remove(u'\u2068').remove(u'\u2069');
    }

private slots:
    void aReceiptShowsTheStoredAmounts()
    {
        test::Cafe cafe;
        const Order order = cafe.place({"Sandwich", "Coffee", "Mint"}, Dining::TakeAway).order;
        const Order paid = cafe.shop().cashRegister.takeCash(order, {1000}).order;
        QCOMPARE(wordsOf({0, TicketKind::Receipt, paid}, cafe.catalog()).section(paid.code(), 0, 0),
                 "Corner|Receipt|1|Take away|1 × Sandwich|€4.50|1 × Coffee|€3.20|1 × Mint|€0.12|"
                 "Total|€7.82|Rounding|-€0.02|Amount due|€7.80|Cash|€10.00|Change|€2.20|Tax "
                 "included|€0.55|"
                 "VAT 0% · Net €4.50|€0.00|VAT 20% · Net €2.77|€0.55|");
        QVERIFY(
            wordsOf({0, TicketKind::Receipt, paid}, loadShop().shop.value()).contains("|DEMO|"));
    }

    void theKitchenReadsTheShopsLanguage()
    {
        test::Cafe cafe("languages = ['de', 'ar']\ntranslations.de.Kitchen = 'Pass'");
        const Order order = cafe.place({"Coffee"}, Dining::EatIn, "ar").order;
        const Ticket kitchen{0, TicketKind::Kitchen, order};
        QVERIFY(wordsOf(kitchen, cafe.catalog())
                    .startsWith("Pass|1|Hier essen|1 × Kaffee|NICHT BEZAHLT"));
        QCOMPARE(printJobFor(kitchen, cafe.catalog()).copyWord, "KOPIE");
        QVERIFY(wordsOf({0, TicketKind::Order, order}, cafe.catalog()).contains("رقم طلبك"));
    }

    void theOwnersWordingComesFirst()
    {
        test::Cafe cafe("languages = ['de', 'ja']\ntranslations.de.Kitchen = 'Pass'\n"
                        "wording.de = { Kitchen = 'Theke', 'Hier essen' = 'Eat in' }");
        const Order order = cafe.place({"Coffee"}, Dining::EatIn, "ja").order;
        QVERIFY(
            wordsOf({0, TicketKind::Kitchen, order}, cafe.catalog()).startsWith("Theke|1|Eat in|"));
        QVERIFY(wordsOf({0, TicketKind::Order, order}, cafe.catalog()).contains("ご注文番号"));
    }

    void printsASaleAndOpensTheDrawerOnce()
    {
        Counter counter;
        Shop &shop = counter.cafe.shop();
        const Order order = counter.cafe.place({"Coffee"}).order;
        counter.fake.run(10s);
        const Order paid = shop.cashRegister.takeCash(order, {500}).order;
        counter.fake.run(10s);
        QVERIFY(shop.tickets.reprint(paid) && shop.tickets.reprint(paid));
        counter.fake.run(10s);
        QCOMPARE(counter.fake.drawerPulses(), 1);
        QVERIFY(shop.cashRegister.voidOrder(paid));
        counter.fake.run(70s);
        QCOMPARE(counter.printed().join('|'),
                 "number 1|Kitchen 1|Receipt 1|COPY Receipt 1|CANCELLED Kitchen 1");
        QCOMPARE(counter.fake.drawerPulses(), 2); // To give the cash back.
        QVERIFY(!counter.cafe.clock.nextDeadline());
    }

    void theKitchenHearsOfAChange()
    {
        Counter counter;
        Shop &shop = counter.cafe.shop();
        const Order order = counter.cafe.place({"Coffee"}).order;
        QVERIFY(shop.tickets.reprintForKitchen(order));
        counter.fake.run(10s);
        Cart cart(counter.cafe.catalog());
        cart.add(counter.cafe.item("Mint"));
        const Order amended = shop.orders.addTo(order, cart).order;
        counter.fake.run(10s);
        QVERIFY(shop.cashRegister.recordTerminalPayment(amended));
        counter.fake.run(10s);
        const Order unseen = shop.orders.addTo(shop.orders.ringUp(cart).order, cart).order;
        QVERIFY(shop.cashRegister.recordTerminalPayment(unseen));
        counter.fake.run(10s);
        QCOMPARE(counter.printed().join('|'),
                 "Kitchen 1|number 1|CHANGED Kitchen 1|Receipt 1|Kitchen 2|Receipt 2");
    }

    void aShortPaperOutLosesNoTicket()
    {
        Counter counter;
        counter.fake.runOutOfPaper(200);
        for (int count = 0; count < 5; ++count)
            QVERIFY(counter.cafe.place({"Coffee"}));
        counter.fake.run(45s);
        QVERIFY(counter.printer->printer().status().needsStaff());
        QCOMPARE(counter.cafe.shop().tickets.counts().waiting, 5);
        counter.fake.loadPaper();
        counter.fake.run(60s);
        QCOMPARE(counter.printed().join('|'), "COPY number 1|number 2|number 3|number 4|number 5");
    }

    void afterAnOutageTheKitchenGoesFirstAndStaleTicketsNever()
    {
        Counter counter;
        Shop &shop = counter.cafe.shop();
        counter.fake.run(5s);
        counter.fake.setPowered(false);
        QVERIFY(counter.cafe.place({"Coffee"}));
        QVERIFY(shop.cashRegister.recordTerminalPayment(counter.cafe.place({"Coffee"}).order));
        counter.fake.run(TicketQueue::kOrderTicketLifetime + 1s);
        QVERIFY(counter.cafe.place({"Coffee"}));
        counter.fake.setPowered(true);
        counter.fake.run(30s);
        QCOMPARE(counter.printed().join('|'), "Kitchen 2|Receipt 2|number 3");
        QCOMPARE(counter.cafe.query("SELECT count(*) FROM events WHERE kind = 'DroppedTicket'"), 2);
    }

    void everyTicketIsPrintedOrShownToStaff()
    {
        for (quint32 seed = 1; seed <= 6; ++seed) {
            QRandomGenerator random(seed);
            Counter counter;
            FakePrinter &fake = counter.fake;
            fake.run(5s);
            constexpr int kSales = 12;
            for (int sale = 0; sale < kSales; ++sale) {
                Shop &shop = counter.cafe.shop();
                Cart cart(counter.cafe.catalog());
                cart.add(counter.cafe.item("Coffee"));
                QVERIFY(shop.cashRegister.recordTerminalPayment(shop.orders.ringUp(cart).order));
                for (int step = 0; step < 3; ++step) {
                    switch (random.bounded(8)) {
                    case 0:
                        fake.runOutOfPaper(random.bounded(900));
                        break;
                    case 1:
                        fake.setStalled(true);
                        break;
                    case 2:
                        fake.dropConnection();
                        break;
                    case 3:
                        fake.powerCycle();
                        break;
                    case 4:
                        counter.restart();
                        break;
                    default:
                        fake.setStalled(false);
                        fake.loadPaper();
                    }
                    fake.run(std::chrono::milliseconds(
                        random.bounded(random.bounded(2) ? 700 : 20'000)));
                }
            }
            fake.setStalled(false);
            fake.loadPaper();
            fake.run(5min);

            QSet<QString> accounted;
            for (const QString &ticket : counter.printed()) {
                QVERIFY2(!accounted.contains(ticket), qPrintable("unmarked repeat of " + ticket));
                accounted << QString(ticket).remove("COPY ");
            }
            TicketQueue &queue = counter.cafe.shop().tickets;
            for (const Ticket &held : queue.unconfirmed())
                accounted << termName(held.kind) + ' ' + QString::number(held.order.number);
            QCOMPARE(queue.counts().waiting, 0);
            QCOMPARE(accounted.size(), 2 * kSales);
        }
    }

    void withoutAPrinterTicketsArePictures()
    {
        test::Cafe cafe;
        const TicketPrinter printer(cafe.shop());
        QVERIFY(cafe.place({"Coffee"}));
        tactus::test::runPrinters(cafe.clock, 1s);
        QCOMPARE(QDir(cafe.stateFolder() + "/tickets").entryList({"*-001-order-1.png"}).size(), 1);
        QCOMPARE(cafe.shop().tickets.counts(), TicketCounts());
    }
};

TACTUS_TEST(TicketsTest)
#include "tickets_test.moc"
