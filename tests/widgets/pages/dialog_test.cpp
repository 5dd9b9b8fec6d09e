#include "till.h"

#include <tactus/widgets/label.h>
#include <tactus/widgets/text_entry/text_field.h>

using namespace tactus;
using namespace tactus::test;

class DialogTest : public QObject {
    Q_OBJECT

private slots:
    void secondTapOnAnAnswerReachesNothing_data()
    {
        QTest::addColumn<bool>("reducedMotion");
        QTest::addColumn<bool>("answerDestroysOwner");
        QTest::addColumn<int>("holdMs");
        QTest::newRow("quick") << false << false << 50;
        QTest::newRow("held until the dialog is gone") << false << false << 900;
        QTest::newRow("reduced motion") << true << false << 50;
        QTest::newRow("owner destroyed") << false << true << 50;
    }

    void secondTapOnAnAnswerReachesNothing()
    {
        QFETCH(bool, reducedMotion);
        QFETCH(bool, answerDestroysOwner);
        QFETCH(int, holdMs);
        Till till;
        till.stage.window().setReducedMotion(reducedMotion);
        Node &owner = till.page.add<Node>();
        Dialog &dialog = till.ask(owner);
        if (answerDestroysOwner)
            connect(&dialog, &Dialog::answered, &owner, &Node::destroy);
        till.stage.settle();

        const QPointF spot = till.middleOf("no");
        Finger first = till.stage.press(spot);
        QVERIFY(dialog.isOpen());
        first.lift();
        QCOMPARE(till.log, QStringList({"no", "closed"}));
        till.stage.advance(150ms);
        Finger second = till.stage.press(spot);
        till.stage.advance(std::chrono::milliseconds(holdMs));
        second.lift();
        till.stage.settle();
        QCOMPARE(till.log, QStringList({"no", "closed"}));
        QCOMPARE(till.pageClicks, 0);
        QCOMPARE(till.overlayCount(), 0);

        till.stage.advance(100ms);
        till.stage.tap(spot);
        QCOMPARE(till.pageClicks, 1);
    }

    void twoFingersGiveOneAnswer()
    {
        Till till;
        till.askAndSettle();
        Finger no = till.stage.press("no");
        Finger yes = till.stage.press("yes");
        no.lift();
        QVERIFY(!till.stage.find<Button>("yes").isPressed());
        yes.lift();
        QCOMPARE(till.log, QStringList({"no", "closed"}));
    }

    void doubleTapThatOpensDoesNothingMore()
    {
        for (const QPointF spot : {QPointF(0, 0), QPointF(799, 479), QPointF(500, 270)}) {
            Till till;
            till.stage.window().setReducedMotion(true);
            till.button.onClick(&till.page, [&] { till.ask(till.page); });
            till.stage.tap(spot);
            till.stage.advance(200ms);
            Finger second = till.stage.press(spot);
            till.stage.advance(300ms);
            second.lift();
            QCOMPARE(till.pageClicks, 1);
            QCOMPARE(till.log, QStringList());

            till.stage.advance(100ms);
            till.stage.tap(spot);
            QCOMPARE(till.log.value(0), spot.x() == 500 ? "yes" : "dismissed");
        }
    }

    void openingCancelsAFingerBeneath()
    {
        Till till;
        Finger resting = till.stage.press({20, 20});
        Dialog &dialog = till.askAndSettle();
        QVERIFY(!till.button.isPressed());
        till.stage.tap("yes");
        QVERIFY(!dialog.isOpen());
        till.stage.settle();
        resting.lift();
        QCOMPARE(till.pageClicks, 0);
    }

    void opensFromADownHandler()
    {
        Till till;
        connect(&till.button, &Button::stateChanged, this, [&](State state) {
            if (state == State::Pressed)
                till.ask(till.page);
        });
        Finger finger = till.stage.press({20, 20});
        QVERIFY(!till.button.isPressed());
        till.stage.settle();
        finger.lift();
        QCOMPARE(till.pageClicks, 0);
        QCOMPARE(till.log, QStringList());
        QCOMPARE(till.overlayCount(), 1);
    }

    void onlyATapBesideItDismisses()
    {
        Till till;
        Dialog &dialog = till.askAndSettle();
        till.stage.tap({400, 190});
        Finger palm = till.stage.press({20, 20});
        till.stage.advance(3s);
        palm.lift();
        till.stage.press({20, 400}).liftAt({20, 100});
        dialog.setDismissible(false);
        till.stage.tap({20, 20});
        till.stage.keyboard().tap(Qt::Key_Escape);
        QVERIFY(dialog.isOpen());

        dialog.setDismissible(true);
        till.stage.mouse().click({20, 20});
        QCOMPARE(till.log, QStringList({"dismissed", "closed"}));
        QCOMPARE(till.pageClicks, 0);
    }

    void goesWithItsOwner_data()
    {
        QTest::addColumn<QString>("fate");
        QTest::addColumn<int>("afterMs");
        for (const char *fate : {"hidden", "destroyed", "deleted"}) {
            QTest::addRow("%s while opening", fate) << fate << 100;
            QTest::addRow("%s while pressed", fate) << fate << 500;
        }
    }

    void goesWithItsOwner()
    {
        QFETCH(QString, fate);
        QFETCH(int, afterMs);
        Till till;
        const QImage fresh = till.stage.screenshot();
        Node &visit = till.page.add<Node>();
        const QPointer<Dialog> dialog = &till.ask(visit.add<Node>());
        const QPointer<Dialog> inner = &Dialog::tell(dialog->content(), "Sure?", {});
        till.stage.advance(std::chrono::milliseconds(afterMs));
        Finger finger = till.stage.press(unchecked("yes"));
        if (fate == "hidden")
            visit.setVisible(false);
        else if (fate == "destroyed")
            visit.destroy();
        else
            delete &visit;
        finger.lift();
        QVERIFY(!dialog && !inner);
        QCOMPARE(till.stage.screenshot(), fresh);
        QCOMPARE(till.log, QStringList("closed"));
        till.stage.settle();
        QCOMPARE(till.overlayCount(), 0);
    }

    void waitsForAnOwnerThatIsNotShown()
    {
        Till till;
        auto owner = std::make_unique<Node>();
        const Dialog &dialog = till.ask(*owner);
        Dialog::tell(*owner, "Withdrawn", {}).close();
        till.page.adopt(std::move(owner));
        till.stage.advance(500ms);
        QVERIFY(dialog.isActive());
        QCOMPARE(till.overlayCount(), 1);

        Node &gone = till.page.add<Node>();
        gone.destroy();
        const QPointer<Dialog> late = &till.ask(gone);
        till.stage.advance(100ms);
        QVERIFY(!late);
    }

    void holdsTheSelectionAndReturnsIt()
    {
        Till till;
        KeyboardDevice &keys = till.stage.keyboard();
        till.button.onClick(&till.page, [&] { till.ask(till.page); });
        keys.tap(Qt::Key_Tab);
        keys.tap(Qt::Key_Return);
        keys.tap(Qt::Key_Return);
        till.stage.settle();
        QVERIFY(till.stage.find<Button>("no").isSelected());
        for (const int key : {Qt::Key_Up, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Tab})
            keys.tap(key);
        till.button.select();
        QVERIFY(till.stage.find<Button>("yes").isSelected());

        keys.tap(Qt::Key_Return);
        keys.tap(Qt::Key_Return);
        till.stage.settle();
        QCOMPARE(till.log, QStringList({"yes", "closed"}));
        QCOMPARE(till.pageClicks, 1);
        QVERIFY(till.button.isSelected());
    }

    void strayEnterAnswersNothing()
    {
        Till till;
        till.stage.tap(till.button);
        till.askAndSettle();
        till.stage.keyboard().tap(Qt::Key_Return);
        QCOMPARE(till.log, QStringList());
        QCOMPARE(till.pageClicks, 1);
    }

    void keysStartOnTheHarmlessAnswer()
    {
        Till till;
        till.stage.keyboard().tap(Qt::Key_Tab);
        Dialog::ask(till.page, "Void?", {}, {{"Void", {}, "danger"}, {"Keep"}});
        till.stage.settle();
        QCOMPARE(till.stage.events().selected()->semantics().name, "Keep");
    }

    void escapeClosesOnlyTheFrontOne()
    {
        Till till;
        const Dialog &lower = till.askAndSettle();
        const Dialog &upper = till.askAndSettle();
        till.stage.keyboard().tap(Qt::Key_Escape);
        till.stage.keyboard().tap(Qt::Key_Escape);
        QVERIFY(lower.isOpen() && !upper.isOpen());
        till.stage.settle();
        till.stage.keyboard().tap(Qt::Key_Escape);
        QVERIFY(!lower.isOpen());
    }

    void anAnswerMayAskAgain()
    {
        Till till;
        till.stage.keyboard().tap(Qt::Key_Tab);
        connect(&till.askAndSettle(), &Dialog::answered, this, [&] { till.ask(till.page); });
        const QPointF spot = till.middleOf("yes");
        till.stage.tap(spot);
        till.stage.tap(spot);
        QCOMPARE(till.log, QStringList({"yes", "closed"}));
        till.stage.settle();
        till.stage.tap(spot);
        till.stage.settle();
        QCOMPARE(till.log.count("yes"), 2);
        QVERIFY(till.button.isSelected());
        QCOMPARE(till.stage.scene().root().childNodes().size(), 2);
    }

    void anAnswerMayDeleteTheDialog()
    {
        Till till;
        Dialog &dialog = Dialog::open(till.page, "Void?");
        const Button &button = dialog.addAnswer({"Yes", [&] { delete &dialog; }});
        till.stage.settle();
        till.stage.tap(button);
        till.stage.settle();
        till.stage.tap(till.button);
        QCOMPARE(till.pageClicks, 1);
    }

    void aDeletedOwnerIsStillWholeWhenItHearsOfTheClosing()
    {
        Till till;
        auto *owner = &till.page.add<Button>("Owner");
        till.button.select();
        QString textAtClosing;
        connect(&till.ask(*owner), &Dialog::closed, owner, [&] { textAtClosing = owner->text(); });
        delete owner;
        QVERIFY(till.button.isSelected());
        QCOMPARE(textAtClosing, "Owner");
    }

    void coversAnOwnerOnAHighCanvas()
    {
        Till till;
        till.ask(till.stage.scene().addCanvas(500).add<Button>());
        till.stage.settle();
        till.stage.tap("yes");
        QCOMPARE(till.log.value(0), "yes");
    }

    void tallContentScrollsWithinTheCanvas()
    {
        Till till;
        Dialog &dialog = till.ask(till.page);
        const auto &text = dialog.content().add<Label>(QString("Line\n").repeated(60));
        dialog.parentNode()->setGeometry({0, 0, 800, 300});
        QVERIFY(framesAreRight(till.stage));
        const QRectF answer = till.stage.find("yes").sceneRect();
        QVERIFY(answer.bottom() < 300);

        const qreal top = text.sceneRect().top();
        Finger finger = till.stage.press({400, 150});
        finger.moveBy({0, -100}, 200ms);
        QVERIFY(text.sceneRect().top() < top - 50);
        QCOMPARE(till.stage.find("yes").sceneRect(), answer);
        dialog.close();
        QVERIFY(framesAreRight(till.stage));
        finger.lift();
    }

    void fieldAndAnswersStayAboveTheKeyboard()
    {
        Till till;
        auto &field = till.ask(till.page).content().add<TextField>();
        till.stage.settle();
        till.stage.tap(field);
        QVERIFY(framesAreRight(till.stage));
        const QRectF keyboard = till.stage.find("keyboard").sceneRect();
        QVERIFY(till.stage.find("yes").sceneRect().bottom() <= keyboard.top());
        QVERIFY(field.contains(till.stage.events().raycast(till.middleOf(field)).node));
        till.stage.tap(keyboard.center() - QPointF(0, 30));
        QCOMPARE(field.text().size(), 1);

        till.stage.tap("yes");
        till.stage.settle();
        QCOMPARE(till.log, QStringList({"yes", "closed"}));
        QVERIFY(!till.stage.find("keyboard").isActive());
        QCOMPARE(till.page.sceneRect(), QRectF(0, 0, 800, 480));
    }

    void refusesAnAnswerThatItLacks()
    {
        Till till;
        Dialog &dialog = till.askAndSettle();
        QTest::ignoreMessage(QtWarningMsg, "The dialog \"Void the sale?\" has no answer 2.");
        dialog.answer(2);
        QVERIFY(dialog.isOpen());
        QCOMPARE(dialog.semantics().role, QAccessible::Dialog);
        QVERIFY(dialog.semantics().state.modal);
    }
};

TACTUS_TEST(DialogTest)
#include "dialog_test.moc"
