#include "cafe.h"

#include <tactus/testing/audit.h>
#include <tactus/widgets/controls/switch.h>
#include <tactus/widgets/scrolling/scroller.h>
#include <tactus/widgets/selectable.h>

using namespace kiosk;
using namespace suite;
using namespace tactus;
using namespace tactus::test;

namespace {

using Stop = std::function<void(const char *name)>;

/// Runs `check` at each stop. With TACTUS_TOUR=FOLDER, it also saves a picture.
Stop stopAt(Screen &screen, const std::function<void()> &check)
{
    return [&screen, check](const char *name) {
        if (const QString folder = qEnvironmentVariable("TACTUS_TOUR"); !folder.isEmpty())
            QVERIFY(screen.stage.screenshot().save(
                QString("%1/%2 %3.png").arg(folder, QTest::currentDataTag(), name)));
        check();
    };
}

void tour(Cafe &cafe, const std::function<void()> &check)
{
    const Stop stop = stopAt(cafe, check);
    stop("0 attract");
    cafe.tap({"start"});
    stop("1 dining");
    cafe.tap({"eat in"});
    stop("2 menu");
    cafe.tap({"Cappuccino", "Oat milk", "Extra shot"});
    stop("3 item");
    cafe.tap({"confirm", "Americano", "confirm"});
    QVERIFY(cafe.shop().soldOut.set(cafe.item("Pot of tea"), true));
    stop("4 cart");
    cafe.tap({"search"});
    stop("5 search");
    cafe.stage.keyboard().tap(Qt::Key_Escape);
    cafe.stage.settle();
    cafe.tap({"language"});
    stop("6 languages");
    cafe.stage.keyboard().tap(Qt::Key_Escape);
    cafe.stage.settle();
    cafe.tap({"review"});
    stop("7 review");
    cafe.breakStore();
    cafe.tap({"place order"});
    stop("8 out of order");
    cafe.mendStore();
    cafe.tap({"place order"});
    stop("9 number");
}

/// Sales through the morning, and some orders that are still to be paid.
void tradeForAMorning(Cafe &cafe)
{
    const QStringList titles{"Latte (Large)", "Butter croissant", "Green tea", "Cheeseburger"};
    const QDateTime noon = cafe.opening;
    for (int sale = 23; sale >= 0; --sale) {
        cafe.opening = noon.addSecs(-qint64{sale} * sale * 32);
        const Order order = cafe.place(titles.mid(sale % 4, 1 + sale % 3), Dining(sale % 2));
        if (sale > 4)
            QVERIFY(sale % 3 ? cafe.shop().cashRegister.recordTerminalPayment(order)
                             : cafe.shop().cashRegister.takeCash(order, {5000}));
    }
    cafe.opening = noon;
}

void tourTheStaffArea(Cafe &cafe, const std::function<void()> &check)
{
    const Stop stop = stopAt(cafe, check);
    const auto escape = [&cafe] {
        cafe.stage.keyboard().tap(Qt::Key_Escape);
        cafe.stage.settle();
    };
    tradeForAMorning(cafe);
    cafe.callStaff();
    stop("staff 00 no pin");
    cafe.setPin();
    cafe.tap({"check again"});
    stop("staff 01 lock");
    cafe.enterPin(kPin);
    stop("staff 02 orders");
    cafe.tap({"order 21"});
    cafe.type("tendered", "2000");
    stop("staff 03 payment");
    cafe.tap({"terminal"});
    stop("staff 04 terminal");
    cafe.tap({"not paid"});
    cafe.type("tendered", "2000");
    cafe.tap({"take cash"});
    stop("staff 05 change");
    cafe.tap({"void"});
    stop("staff 06 void");
    escape();
    cafe.tap({"done", "recent"});
    stop("staff 07 recent");
    cafe.tap({"sale", "Cappuccino", "Oat milk", "confirm", "Americano", "confirm"});
    stop("staff 08 sale");
    cafe.tap({byName("sold out"), byType<Switch>().nth(5)});
    stop("staff 09 sold out");
    cafe.tap({"report"});
    stop("staff 10 report");
    const Node &lastFigure = cafe.stage.find("refunded sum");
    Scroller::around(lastFigure)->ensureVisible(lastFigure);
    cafe.stage.settle();
    stop("staff 11 tables");
    cafe.tap({"log"});
    stop("staff 12 log");
    QVERIFY(cafe.shop().soldOut.set(cafe.item("Latte (Large)"), true));
    cafe.tap({"orders", "order 24"});
    stop("staff 13 unavailable");
    QVERIFY(cafe.shop().tickets.reprint(cafe.shop().orders.order(24).value()));
    QVERIFY(cafe.shop().tickets.advance(cafe.shop().tickets.next().value().id,
                                        TicketQueue::Step::Hold));
    cafe.opening = cafe.opening.addDays(-30);
    cafe.shop().clock.now();
    cafe.stage.advance(std::chrono::seconds(1));
    stop("staff 14 time");
    escape();
    cafe.breakStore();
    QVERIFY(!cafe.shop().cashRegister.recordTerminalPayment(cafe.shop().orders.order(24).value()));
    cafe.tap({"tools"});
    stop("staff 15 tools");
}

void restyle(Cafe &cafe, const QString &theme, const QString &language = {})
{
    ShopConfig settings = cafe.shop().catalog.current();
    if (!theme.isEmpty())
        settings.themeSource = theme;
    if (!language.isEmpty() && !settings.languages.contains(language))
        settings.languages = QString("en de es ar fr it pt nl pl tr zh ja").split(' ');
    if (!language.isEmpty())
        settings.languages.move(settings.languages.indexOf(language), 0);
    cafe.shop().catalog.replace(loadShop(settings).shop.value());
    cafe.visit().end();
    cafe.stage.settle();
}

} // namespace

class AccessibleScreensTest : public QObject {
    Q_OBJECT

private slots:
    void everyScreenPassesTheAudit_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("theme");
        QTest::addColumn<QStringList>("choices");
        const auto addRows = [](const char *name, const QString &theme,
                                const QStringList &choices) {
            QTest::addRow("landscape %s", name) << kLandscape << theme << choices;
            QTest::addRow("portrait %s", name) << QSize(720, 1280) << theme << choices;
        };
        addRows("brand", {}, {});
        addRows("light", "light", {"es"});
        addRows("dark", "dark", {"de"});
        addRows("contrast", {}, {"high contrast"});
        addRows("arabic", {}, {"ar"});
        addRows("large", {}, {"large text"});
        addRows("low", {}, {"low reach"});
        addRows("all", {}, {"de", "large text", "high contrast", "low reach"});
        QTest::newRow("small") << QSize(800, 480) << QString() << QStringList();
    }

    void everyScreenPassesTheAudit()
    {
        QFETCH(QSize, size);
        QFETCH(QString, theme);
        QFETCH(QStringList, choices);
        Cafe cafe(size);
        restyle(cafe, theme);
        for (const QString &choice : std::as_const(choices))
            cafe.tap({byName(choice)});
        tour(cafe, [&] { expectAccessible(cafe.stage); });
    }

    void everyStaffScreenPassesTheAudit_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("theme");
        QTest::addColumn<QString>("language");
        const auto addRows = [](const char *name, const QString &theme, const QString &language) {
            QTest::addRow("landscape %s", name) << kLandscape << theme << language;
            QTest::addRow("portrait %s", name) << QSize(720, 1280) << theme << language;
        };
        addRows("brand", {}, "en");
        addRows("light", "light", "es");
        addRows("dark", "dark", "de");
        addRows("contrast", "high-contrast", "ar");
        QTest::newRow("small") << QSize(800, 480) << QString() << "en";
    }

    void everyStaffScreenPassesTheAudit()
    {
        QFETCH(QSize, size);
        QFETCH(QString, theme);
        QFETCH(QString, language);
        Cafe cafe(size);
        restyle(cafe, theme, language);
        tourTheStaffArea(cafe, [&] { expectAccessible(cafe.stage); });
    }

    void everyLanguagePassesTheAudit_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QStringList>("choices");
        for (const char *language : {"fr", "it", "pt", "nl", "pl", "tr", "zh", "ja"})
            QTest::addRow("small %s", language) << QSize(800, 480) << language << QStringList();
        for (const char *language : {"fr", "pl", "ja"}) {
            QTest::addRow("portrait %s", language)
                << QSize(720, 1280) << language << QStringList{"large text"};
        }
        QTest::newRow("landscape all")
            << kLandscape << "fr" << QStringList{"large text", "high contrast", "low reach"};
    }

    void everyLanguagePassesTheAudit()
    {
        QFETCH(QSize, size);
        QFETCH(QString, language);
        QFETCH(QStringList, choices);
        {
            Cafe cafe(size);
            restyle(cafe, {}, language);
            QVERIFY(!cafe.shows("Touch to start"));
            for (const QString &choice : std::as_const(choices))
                cafe.tap({byName(choice)});
            QVERIFY(cafe.stage.find("start").sceneRect().bottom()
                    < cafe.stage.find(language).parentNode()->sceneRect().top());
            tour(cafe, [&] { expectAccessible(cafe.stage); });
        }
        Cafe cafe(size);
        restyle(cafe, {}, language);
        tourTheStaffArea(cafe, [&] { expectAccessible(cafe.stage); });
    }

    void theScreensForTroublePassTheAudit_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("landscape") << kLandscape;
        QTest::newRow("portrait") << QSize(720, 1280);
    }

    void theScreensForTroublePassTheAudit()
    {
        QFETCH(QSize, size);
        const QTemporaryDir devices;
        QTest::ignoreMessage(QtCriticalMsg, QRegularExpression("cheap"));
        Cafe cafe(size, {withUnpluggedPrinter(devices), "Name,Price\nCoffee,cheap\n"});
        const Stop stop = stopAt(cafe, [&] { expectAccessible(cafe.stage); });
        stop("trouble 0 bad shop");
        cafe.saveMenu(deli().menu);
        cafe.print();
        stop("trouble 1 call for staff");
        cafe.tap({"start", "eat in", "Coffee", "confirm"});
        stop("trouble 2 no pictures");
        cafe.tap({"review", "place order"});
        stop("trouble 3 no ticket");
    }

    void lowReachKeepsControlsOutOfTheTopThird()
    {
        Cafe cafe({720, 1280});
        cafe.tap({"low reach"});
        tour(cafe, [&] {
            for (const Node *control : byType<Selectable>().all(cafe.stage.scene())) {
                const Scroller *scroller = Scroller::around(*control);
                const Node &area = scroller ? *scroller : *control;
                QVERIFY2(area.sceneRect().top() > cafe.stage.scene().size().height() / 3,
                         qPrintable(control->semantics().name));
            }
        });
    }
};

TACTUS_TEST(AccessibleScreensTest)
#include "accessibility_test.moc"
