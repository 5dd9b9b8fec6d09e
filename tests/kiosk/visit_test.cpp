#include <kiosk/counter.h>

#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/pages/toast.h>
#include <tactus/widgets/text_entry/on_screen_keyboard.h>

#include <QClipboard>
#include <QGuiApplication>

using namespace tactus;
using namespace suite;

class VisitTest : public QObject {
    Q_OBJECT

private slots:
    void theNextCustomerFindsAFreshStart()
    {
        Counter shop;
        test::Stage &stage = shop.stage;
        const QImage attract = stage.screenshot();
        shop.walkUp();
        const QImage fresh = stage.screenshot();
        const QLocale locale;

        stage.tap("b");
        test::Finger finger = stage.press("list");
        finger.moveBy({0, -200}, 300ms);
        finger.lift();
        stage.tap("email");
        stage.keyboard().type("ann@example.org");
        stage.keyboard().tap(Qt::Key_A, Qt::ControlModifier);
        stage.keyboard().tap(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "ann@example.org");
        QVERIFY(OnScreenKeyboard::of(stage.scene()).isOpen());
        const QPointer<Node> field = &stage.find("email");
        shop.visit.setLanguage(QLocale(QLocale::Arabic));
        stage.window().setTheme(Theme::highContrast());
        stage.window().setTextScale(1.5);
        stage.window().setReducedMotion(true);
        Toast::show(stage.scene().canvas(), "Thank you, Ann", Toast::Kind::Info, 1h);
        Dialog::tell(stage.scene().root(), "Ann", "Your card was declined");

        QSignalSpy ended(&shop.visit, &Visit::ended);
        stage.advance(81s);
        QCOMPARE(ended, QList<QVariantList>{{QVariant::fromValue(Visit::Reason::TimedOut)}});
        QVERIFY(!field);
        QCOMPARE(QGuiApplication::clipboard()->text(), "");
        QCOMPARE(QLocale(), locale);
        QVERIFY(!stage.scene().environment().reducedMotion);
        QCOMPARE(stage.screenshot(), attract);
        QVERIFY(stage.clock().nextDeadline() > stage.clock().now() + 2min); // Only the next shift.
        shop.walkUp();
        QCOMPARE(stage.screenshot(), fresh);
        QCOMPARE(*shop.basket, QStringList());
    }

    void aFieldThatOutlivesTheVisitForgetsItsUndoSteps()
    {
        Counter shop;
        shop.walkUp();
        auto &search =
            shop.stage.scene().addCanvas(1).add<TextField>({.geometry = QRectF(0, 0, 200, 60)});
        search.insert("Sample name");
        search.undo();
        QVERIFY(search.canRedo());
        shop.stage.advance(81s);
        QVERIFY(search.isActive() && !search.canRedo());
    }

    void aFieldThatIsUsedBeforeAnyVisitForgetsItsUndoSteps()
    {
        Counter shop;
        auto &search =
            shop.stage.scene().addCanvas(1).add<TextField>({.geometry = QRectF(0, 0, 200, 60)});
        shop.stage.tap(search);
        shop.stage.typeOnScreen("Ann");
        QVERIFY(search.canUndo() && !shop.visit.isActive());
        shop.stage.advance(61s);
        QVERIFY(!search.canUndo());
    }

    void aFieldThatOutlivesTheVisitHidesItsPasswordAndItsKeyboard()
    {
        Counter shop;
        shop.walkUp();
        auto &code = shop.stage.scene().addCanvas(1).add<TextField>(
            {.geometry = QRectF(0, 0, 200, 60)}, "Code", TextField::Purpose::Password);
        shop.stage.tap(code);
        shop.stage.typeOnScreen("abc");
        code.setPasswordShown(true);
        shop.visit.end();
        QVERIFY(!code.isPasswordShown() && !code.isEditing());
        shop.stage.advance(1s);
        QVERIFY(!OnScreenKeyboard::of(shop.stage.scene()).isOpen());
    }

    void activityPutsOffTheWarning_data()
    {
        QTest::addColumn<QString>("how");
        for (const char *how : {"type", "scroll", "scan"})
            QTest::newRow(how) << how;
    }

    void activityPutsOffTheWarning()
    {
        QFETCH(QString, how);
        Counter shop;
        QSignalSpy warned(&shop.visit, &Visit::warned);
        shop.walkUp();
        shop.stage.tap("b");
        shop.stage.allowFingersDown();
        test::Finger finger = shop.stage.press("list");
        for (int round = 0; round < 10; ++round) {
            shop.stage.advance(30s);
            if (how == "type")
                shop.stage.keyboard().type("a");
            else if (how == "scan")
                scan(shop.stage, "96385074");
            else
                finger.moveBy({0, -20});
        }
        shop.stage.advance(59s);
        QCOMPARE(warned.size(), 0);
        shop.stage.advance(1s);
        QCOMPARE(warned.size(), 1);
    }

    void theWarningCanBeAnsweredAgainAndAgain()
    {
        Counter shop;
        shop.walkUp();
        shop.stage.tap("b");
        shop.stage.find<TextField>("email").setText("ann");
        QSignalSpy warned(&shop.visit, &Visit::warned);
        for (int round = 1; round <= 12; ++round) {
            shop.stage.advance(79s + 850ms);
            QCOMPARE(warned.size(), round);
            QCOMPARE(shop.stage.find<Label>("idle-countdown").text(), "1");
            test::Finger finger = shop.stage.press("idle-continue");
            shop.stage.advance(1s); // Across the deadline.
            finger.lift();
        }
        shop.stage.settle();
        QVERIFY(!shop.isWarning());
        QCOMPARE(*shop.basket, QStringList{"B"});
        QCOMPARE(shop.stage.find<TextField>("email").text(), "ann");
    }

    void aScanEnterOrEscapeAnswersTheWarning()
    {
        Counter shop;
        shop.walkUp();
        for (const int key : {0, int(Qt::Key_Return), int(Qt::Key_Escape)}) {
            shop.stage.advance(70s);
            QVERIFY(shop.isWarning());
            if (key)
                shop.stage.keyboard().tap(key);
            else
                scan(shop.stage, "96385074");
            shop.stage.settle();
            QVERIFY(!shop.isWarning());
        }
        QCOMPARE(*shop.basket, QStringList{"96385074"});
    }

    void startOverEndsTheVisit()
    {
        Counter shop;
        shop.walkUp();
        QSignalSpy ended(&shop.visit, &Visit::ended);
        shop.stage.advance(65s);
        shop.stage.find<Dialog>("idle-warning").answer(0);
        QCOMPARE(ended, QList<QVariantList>{{QVariant::fromValue(Visit::Reason::Abandoned)}});
        shop.stage.settle();
        QVERIFY(shop.stage.clock().nextDeadline() > shop.stage.clock().now() + 2min);
    }

    void aRestingContactIsNotActivity()
    {
        Counter shop;
        shop.walkUp();
        test::Finger palm = shop.stage.press({300, 400});
        for (int second = 0; second < 81; ++second)
            palm.moveBy({second % 2 ? -2.0 : 2.0, 0}, 1s);
        QVERIFY(!shop.visit.isActive());
        palm.lift();
        QVERIFY(!shop.visit.isActive());
    }

    void aDoubleTapActsOnOnePageOnly()
    {
        Counter shop;
        shop.stage.tap({100, 80});
        shop.stage.tap({100, 80});
        QCOMPARE(*shop.basket, QStringList());
        shop.stage.settle();
        shop.stage.find<Button>("b").onClick(&shop.visit, &Visit::end);
        shop.stage.tap({100, 80});
        shop.stage.tap({100, 80});
        QVERIFY(!shop.visit.isActive());
    }

    void aScanOrEnterBeginsAVisitUnlessNoneMay()
    {
        Counter shop;
        shop.visit.setCanBegin(false);
        shop.walkUp();
        scan(shop.stage, "96385074");
        shop.stage.advance(1s);
        shop.stage.keyboard().tap(Qt::Key_Return);
        QVERIFY(!shop.visit.isActive());

        shop.visit.setCanBegin(true);
        scan(shop.stage, "96385074");
        QCOMPARE(*shop.basket, QStringList{"96385074"});
        shop.visit.end();
        shop.stage.settle();
        shop.stage.keyboard().tap(Qt::Key_Return);
        QVERIFY(shop.visit.isActive());
    }

    void aLateReplyNeverReachesTheNextCustomer()
    {
        Counter shop;
        shop.walkUp();
        const auto reply = shop.visit.bind([&](const QString &item) { *shop.basket += item; });
        reply("in time");
        QCOMPARE(*shop.basket, QStringList{"in time"});
        QTimer::singleShot(0, shop.visit.context(), [&] { *shop.basket += "queued"; });
        shop.visit.end();
        shop.visit.begin();
        reply("late");
        QCoreApplication::processEvents();
        QCOMPARE(*shop.basket, QStringList());
    }

    void stateOutlivesTheScreensThatUseIt()
    {
        Counter shop;
        shop.walkUp();
        const QPointer<QObject> state = &shop.visit.make<QObject>();
        bool wasAlive = false;
        connect(&shop.stage.find("b"), &QObject::destroyed, [&] { wasAlive = state; });
        shop.visit.end();
        shop.stage.settle();
        QVERIFY(wasAlive);
        QVERIFY(!state);
    }

    void aHoldLastsUntilItsDeadlineOrRelease()
    {
        Counter shop;
        QSignalSpy expired(&shop.visit, &Visit::holdExpired);
        shop.walkUp();
        shop.stage.advance(70s);
        Visit::Hold payment = shop.visit.hold(5min);
        shop.stage.advance(5min + 59s);
        QVERIFY(!shop.isWarning());
        QCOMPARE(expired.size(), 1);
        shop.stage.advance(1s);
        QVERIFY(shop.isWarning());

        payment = shop.visit.hold(1h);
        shop.visit.hold(1h).release();
        shop.stage.advance(10min);
        QVERIFY(shop.visit.isActive());
        payment = {};
        shop.stage.advance(80s);
        QVERIFY(!shop.visit.isActive());
        QCOMPARE(expired.size(), 1);
    }

    void aHoldEndsWithItsVisit()
    {
        Visit::Hold old; // Outlives the Visit, too.
        Counter shop;
        shop.walkUp();
        old = shop.visit.hold(1h);
        shop.visit.end();
        shop.visit.begin();
        const Visit::Hold current = shop.visit.hold(2min);
        old.release();
        shop.stage.advance(170s);
        QVERIFY(shop.visit.isActive() && !shop.isWarning());
        shop.stage.advance(30s);
        QVERIFY(!shop.visit.isActive());
    }

    void whatIsChosenOnTheAttractScreenLastsForOneCustomer()
    {
        Counter shop;
        auto &large = shop.stage.find("attract").add<Button>(at(300, 0, 200, 100), "Large text");
        large.onClick(this, [&] { shop.stage.window().setTextScale(2); });
        shop.stage.tap(large);
        QVERIFY(!shop.visit.isActive());
        QCOMPARE(shop.stage.scene().environment().textScale, 2);
        shop.stage.advance(61s);
        QCOMPARE(shop.stage.scene().environment().textScale, 1);

        shop.stage.window().watchTheme("dark");
        shop.visit.rememberDefaults();
        shop.walkUp();
        shop.stage.window().setTheme(Theme::highContrast());
        shop.visit.end();
        QCOMPARE(shop.stage.window().looks().watchedTheme, "dark");
    }

    void visitsLeaveNoObjectsBehind()
    {
        Counter shop;
        QList<qsizetype> counts;
        for (int customer = 0; customer < 6; ++customer) {
            shop.walkUp();
            shop.stage.tap("email");
            shop.stage.advance(81s);
            counts += shop.stage.scene().root().findChildren<QObject *>().size();
        }
        QCOMPARE(counts.last(), counts.first());
    }
};

TACTUS_TEST(VisitTest)
#include "visit_test.moc"
