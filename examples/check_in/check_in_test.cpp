#include "check_in.h"

#include <tactus/testing/audit.h>
#include <tactus/testing/fake_printer.h>
#include <tactus/testing/monkey.h>

#include <QTest>

using namespace tactus;
using test::byText;
using test::byType;

/// The kiosk on a 21.5-inch screen, with a fake printer in text mode so that tests can read slips.
struct Lobby {
    explicit Lobby(const QString &theme = "light")
    {
        setToday({2027, 3, 10});
        setLanguage(QLocale("en_GB"));
        stage.window().setPanelSize({268, 476});
        stage.window().setReferenceSize(CheckIn::kSize);
        stage.window().setTheme(Theme::combine({theme, ":/hotel.json"}).value());
        visit.emplace(terminal, CheckIn::screens(bookings, printer));
        settle();
    }

    static PrinterSettings inTextMode(PrinterSettings settings)
    {
        settings.mode = PrinterSettings::Mode::Text;
        return settings;
    }

    void settle() { stage.advance(600ms); }

    /// Scrolls to a node, as a guest would have to, and taps it.
    void tap(const test::Finder &finder)
    {
        Node &node = stage.find(finder);
        for (Node *above = node.parentNode(); above; above = above->parentNode()) {
            if (auto *view = qobject_cast<ScrollView *>(above))
                view->ensureVisible(node);
        }
        settle();
        stage.tap(node);
        settle();
    }

    void next() { tap(test::byName("next")); }

    void type(const char *caption, const QString &text)
    {
        tap(test::byRole(QAccessible::EditableText, CheckIn::tr(caption)));
        stage.keyboard().type(text);
        settle();
    }

    void scan(const QString &code)
    {
        stage.scan(code);
        settle();
    }

    /// Goes from the page for the stay to the last one, and calls `look` on each screen.
    void checkIn(const std::function<void(const char *)> &look = [](const char *) {})
    {
        look("stay");
        next();
        next();
        look("errors");
        tap(byType<DateField>());
        look("birth-date");
        stage.keyboard().tap(Qt::Key_Escape);
        stage.find<DateField>(byType<DateField>()).setDate({1990, 5, 17});
        settle();
        type("E-mail", "ada@example.com");
        look("details");
        stage.keyboard().tap(Qt::Key_Escape);
        settle();
        next();
        look("terms");
        tap(test::byRole(QAccessible::Link));
        look("privacy");
        stage.keyboard().tap(Qt::Key_Escape);
        settle();
        tap(byType<CheckBox>());
        next();
        sign();
        look("signature");
        next();
        fake.run(3s);
        look("room");
    }

    void sign()
    {
        auto &pad = stage.find(byType<SignaturePad>());
        tap(byType<SignaturePad>());
        test::Finger finger = stage.press(pad.mapToScene({120, 150}));
        for (int i = 1; i < 90; ++i)
            finger.moveTo(pad.mapToScene(
                              {120 + 4 * i - 30 * std::sin(i / 3.0), 110 + 40 * std::cos(i / 3.0)}),
                          8ms);
        finger.lift();
        settle();
    }

    test::Stage stage{{1080, 1920}};
    Terminal terminal{stage.window()};
    test::FakePrinter fake{stage.clock()};
    Printer printer{stage.clock(), inTextMode(fake.settings())};
    Bookings bookings;
    std::optional<Visit> visit;
};

class CheckInTest : public QObject {
    Q_OBJECT

private slots:
    void aScanLeadsToARegistrationAndASlip()
    {
        Lobby lobby;
        lobby.scan("BOOKING-1001");
        QVERIFY(lobby.stage.has(byText("€360")));
        lobby.tap(byText(QLocale().toString(QDate(2027, 3, 15))));
        lobby.checkIn();
        QCOMPARE(lobby.stage.find<Label>("slip").text(), "Please take your slip.");

        const Registration guest = lobby.bookings.all[0].registration.value();
        QCOMPARE(guest.departure, QDate(2027, 3, 15));
        QCOMPARE(guest.birthDate, QDate(1990, 5, 17));
        QCOMPARE(guest.email, "ada@example.com");
        QVERIFY(!guest.signature.isNull());
        QCOMPARE(lobby.fake.wholeTickets().size(), 1);
        const QString slip = lobby.fake.wholeTickets().first().text.simplified();
        for (const char *words : {"Ada Sample", "214", "Departure Mon 15 Mar", "€600"})
            QVERIFY2(slip.contains(words), qPrintable(slip));

        lobby.next();
        lobby.scan("BOOKING-1001");
        QVERIFY(lobby.stage.has(byText("That code has no open booking.")));
    }

    void onlyAWholeNameFindsABooking()
    {
        Lobby lobby;
        lobby.tap(test::byName("begin"));
        lobby.type("Family name", "exam\n");
        QVERIFY(lobby.stage.has(byText("Nobody of that name is due today.")));
        lobby.type("Family name", "ple\n");
        lobby.tap(byText("C. Example, until Mon 15 Mar"));
        QVERIFY(lobby.stage.has(byText("Cleo Example")));
    }

    void aGuestWhoLeavesLeavesNothingBehind()
    {
        Lobby lobby;
        lobby.scan("BOOKING-1001");
        lobby.next();
        lobby.type("E-mail", "ada@example.com");
        lobby.stage.advance(2min);
        QVERIFY(!lobby.visit->isActive());
        QVERIFY(!lobby.bookings.all[0].registration);
        lobby.scan("BOOKING-1002");
        lobby.next();
        QCOMPARE(
            lobby.stage.find<TextField>(test::byRole(QAccessible::EditableText, "E-mail")).text(),
            "");
    }

    void aSlipThatFailsNeverReachesTheNextGuest()
    {
        Lobby lobby;
        lobby.fake.runOutOfPaper();
        lobby.scan("BOOKING-1001");
        lobby.checkIn();
        QVERIFY(lobby.stage.find<Label>("slip").text().startsWith("The slip cannot be printed."));
        lobby.next();
        lobby.fake.loadPaper();
        lobby.fake.run(30s);
        QCOMPARE(lobby.fake.wholeTickets().size(), 0);
    }

    void everyScreenPassesTheAudit_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::addColumn<QStringList>("buttons");
        for (const char *theme : {"light", "dark", "high-contrast"})
            QTest::newRow(theme) << theme << QStringList();
        QTest::newRow("large") << "light" << QStringList{"size"};
        QTest::newRow("arabic") << "dark" << QStringList{"language"};
        QTest::newRow("large-arabic") << "high-contrast" << QStringList{"size", "language"};
    }

    void everyScreenPassesTheAudit()
    {
        QFETCH(const QString, theme);
        QFETCH(const QStringList, buttons);
        Lobby lobby(theme);
        for (const QString &name : buttons)
            lobby.tap(test::byName(name));
        QCOMPARE(CheckIn::tr("Check in") != "Check in", buttons.contains("language"));
        const auto look = [&](const char *screen) {
            // Set CHECK_IN_PICTURES to a folder to get a picture of each screen.
            if (const QString folder = qEnvironmentVariable("CHECK_IN_PICTURES"); !folder.isEmpty())
                lobby.stage.screenshot().save(folder + '/' + QTest::currentDataTag() + '-' + screen
                                              + ".png");
            test::expectAccessible(lobby.stage, {.allowsElision = false});
        };
        for (const char *slide : {"welcome", "breakfast", "pool"}) {
            look(slide);
            lobby.stage.advance(6s);
        }
        lobby.tap(test::byName("begin"));
        look("find");
        lobby.type("Family name", "Example\n");
        look("choice");
        lobby.tap(byType<Button>().within(byType<ScrollView>().within(byType<Sheet>())).nth(1));
        lobby.checkIn(look);
    }

    void survivesAMonkey()
    {
        test::expectSurvivesMonkey({.seed = 3, .steps = 500}, [](test::Monkey &monkey) {
            Lobby lobby;
            lobby.scan("BOOKING-1003");
            monkey.play(lobby.stage);
        });
    }
};

TACTUS_TEST_MAIN(CheckInTest)
#include "check_in_test.moc"
