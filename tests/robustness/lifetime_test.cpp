#include "motor.h"

#include <support/fixtures.h>

#include <tactus/kiosk/terminal.h>
#include <tactus/kiosk/visit.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/controls/stepper.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/pages/page_stack.h>
#include <tactus/widgets/scrolling/list_view.h>
#include <tactus/widgets/scrolling/scroll_view.h>
#include <tactus/widgets/scrolling/swipe.h>
#include <tactus/widgets/text_entry/number_pad.h>

#include <QSignalSpy>
#include <QStringListModel>

using namespace tactus;

namespace {

/// A widget as its author would write it, with no thought for being deleted.
class CarelessButton : public Clickable {
public:
    CarelessButton() : Clickable("button", "Count") { }

    std::function<void()> action;

private:
    void activate() override
    {
        action();
        m_history.append(text());
        relayout();
    }

    QStringList m_history;
};

class alignas(64) AlignedNode : public Node { };

void removeBy(const QString &road, Node &node)
{
    if (road == u"destroy") {
        node.destroy();
    } else if (road == u"delete") {
        delete &node;
    } else {
        if (road == u"setParent")
            node.setParent(nullptr);
        node.deleteLater();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void addRoads()
{
    QTest::addColumn<QString>("road");
    QTest::addColumn<bool>("takesParent");
    for (const char *road : {"destroy", "delete", "deleteLater", "setParent"}) {
        QTest::addRow("%s", road) << road << false;
        QTest::addRow("%s the parent", road) << road << true;
    }
}

} // namespace

class LifetimeTest : public QObject {
    Q_OBJECT

private slots:
    void aHoldEndsHoweverTheNodeGoes_data() { addRoads(); }
    void aHoldEndsHoweverTheNodeGoes()
    {
        QFETCH(const QString, road);
        QFETCH(const bool, takesParent);
        bool isRunning = false;
        test::Stage stage;
        Node &parent = stage.show<Node>();
        const QPointer<Node> jog = &parent.add<suite::MotorButton>(isRunning);
        test::Finger finger = stage.press(*jog);
        QVERIFY(isRunning);
        removeBy(road, takesParent ? parent : *jog);
        QVERIFY(!isRunning);
        finger.lift();
        QVERIFY(!jog);
    }

    void aWidgetMayGoOnAfterItsReceiverRemovedIt_data() { addRoads(); }
    void aWidgetMayGoOnAfterItsReceiverRemovedIt()
    {
        QFETCH(const QString, road);
        QFETCH(const bool, takesParent);
        test::Stage stage;
        Node &parent = stage.show<Node>();
        auto &button = parent.add<CarelessButton>();
        Node &victim = takesParent ? parent : button;
        const QSignalSpy freed(&button, &QObject::destroyed);
        button.action = [&] { removeBy(road, victim); };
        stage.tap(button);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCOMPARE(freed.size(), 1);
        QVERIFY(stage.matchesFullRepaint());
    }

    void aNodeDeletedInAHandlerLooksDeletedAtOnce()
    {
        test::Stage stage;
        auto &page = stage.show<Column>();
        const QPointer<Stepper> stepper = &page.add<Stepper>();
        const QSignalSpy edits(stepper, &Stepper::valueEdited);
        bool lookedDeleted = false;
        connect(stepper, &Stepper::valueChanged, this, [&] {
            delete stepper;
            lookedDeleted = !stepper && page.childNodes().empty() && !page.findChild<Stepper *>();
        });
        stage.tap(stepper->increaseButton());
        QVERIFY(lookedDeleted);
        QCOMPARE(edits.size(), 0);
    }

    void deleteOutsideAHandlerRunsTheDestructorAtOnce()
    {
        test::Stage stage;
        Node *node = &stage.show<AlignedNode>();
        QCOMPARE(quintptr(node) % alignof(AlignedNode), 0);
        const QSignalSpy freed(node, &QObject::destroyed);
        delete node;
        QCOMPARE(freed.size(), 1);
    }

    void aDeletedChildIsFreedWithItsParent()
    {
        test::Stage stage;
        Node *parent = &stage.show<Node>();
        Node *child = &parent->add<Node>();
        const QSignalSpy freed(child, &QObject::destroyed);
        callGuarded("The test", [&] { delete child; });
        QCOMPARE(freed.size(), 0);
        delete parent;
        QCOMPARE(freed.size(), 1);
        stage.advance(1s);
    }

    void aHoldEndsWithItsWindow_data()
    {
        QTest::addColumn<QString>("road");
        for (const char *road : {"close", "delete", "delete in a click", "delete in a timer"})
            QTest::newRow(road) << road;
    }
    void aHoldEndsWithItsWindow()
    {
        QFETCH(const QString, road);
        bool isRunning = false;
        VirtualClock clock;
        auto window = std::make_unique<Window>(&clock);
        test::Stage stage(*window);
        stage.allowFingersDown();
        auto &page = stage.show<Column>();
        auto &quit = page.add<Button>("Quit").onClick(this, [&] { window.reset(); });
        const QSignalSpy freed(&quit, &QObject::destroyed);
        stage.press(page.add<suite::MotorButton>(isRunning));
        QVERIFY(isRunning);

        Timer timer = page.makeTimer();
        if (road == u"close")
            window->close();
        else if (road == u"delete")
            window.reset();
        else if (road == u"delete in a click")
            stage.tap(quit);
        else
            timer.start(1s, [&] { window.reset(); });
        clock.advance(1s);
        QVERIFY(!isRunning);
        QCoreApplication::processEvents();
        QCOMPARE(freed.size(), road == u"close" ? 0 : 1);
    }

    void aTimerMayDeleteTheWindowThatOwnsItsClock()
    {
        QPointer<Window> window = new Window;
        Timer timer = window->add<Node>().makeTimer();
        timer.start(1ms, [&] { delete window; });
        QTRY_VERIFY(!window);
        QCoreApplication::processEvents();
    }

    void aTerminalMayBeLeftToItsWindow()
    {
        auto window = std::make_unique<Window>();
        const QPointer<Terminal> terminal = new Terminal(*window, {.blankTime = 1min});
        window.reset();
        QVERIFY(!terminal);
    }

    void aDialogIsFreedBeforeItsOwner_data() { addRoads(); }
    void aDialogIsFreedBeforeItsOwner()
    {
        QFETCH(const QString, road);
        QFETCH(const bool, takesParent);
        QStringList freed;
        test::Stage stage;
        Node &parent = stage.show<Node>();
        Node &owner = parent.add<Node>();
        connect(&owner, &QObject::destroyed, this, [&] { freed += "owner"; });
        connect(&Dialog::open(owner, "Sure?"), &QObject::destroyed, this,
                [&] { freed += "dialog"; });
        removeBy(road == u"setParent" ? "deleteLater" : road, takesParent ? parent : owner);
        stage.advance({});
        QCOMPARE(freed, QStringList({"dialog", "owner"}));
    }

    void aVisitTakesItsDialogsAlongEvenFromItsOwnSignal()
    {
        test::Stage stage;
        Terminal terminal(stage.window());
        const auto screens = [](Node &page, Visit &) { Dialog::tell(page, "Welcome", {}); };
        for (const bool inSignal : {false, true}) {
            const QPointer<Visit> visit = new Visit(terminal, {.screens = screens});
            connect(visit, &Visit::ended, this, [&] { delete visit; });
            visit->begin();
            QVERIFY(stage.has(test::byType<Dialog>()));
            if (inSignal)
                visit->end();
            else
                delete visit;
            stage.advance({});
            QVERIFY(!visit && !stage.has(test::byType<Dialog>()));
        }
    }

    void setParentMovesANodeInTheTree()
    {
        test::Stage stage;
        Node *first = &stage.show<Node>();
        Node &second = stage.show<Node>();
        auto &label = first->add<Label>("Total");
        label.setParent(&second);
        delete first;
        QCOMPARE(label.parentNode(), &second);
        QVERIFY(stage.has(test::byText("Total")));
        QVERIFY(stage.matchesFullRepaint());
    }

    void aWidgetKeepsItsParts()
    {
        QStringListModel model(QStringList(100, "Tea"));
        test::Stage stage;
        auto &page = stage.show<Row>();
        auto &view = page.add<ScrollView>({.grow = 1});
        auto &list = page.add<ListView>({.grow = 1}, model);
        auto &pad = page.add<NumberPad>();
        auto &stepper = page.add<Stepper>();
        for (Node *widget : page.childNodes()) {
            widget->add<Label>("Over");
            QCOMPARE(widget->childNodes().size(), 1);
            widget->destroyChildren();
        }
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("delete was refused.*Stepper"));
        delete &stepper.increaseButton();
        stage.advance(1s);

        view.setContent<Label>("Terms");
        stage.dragBy(list, {0, -200});
        stage.tap(test::byText("7"));
        stage.tap(stepper.increaseButton());
        QVERIFY(stage.has(test::byText("Terms")) && !stage.has(test::byText("Over")));
        QVERIFY(list.offset().y() > 100);
        QCOMPARE(pad.text(), "7");
        QCOMPARE(stepper.value(), 1);
    }

    void aReceiverMayDeleteAGesture()
    {
        test::Stage stage;
        Node &card = stage.show<Node>();
        const QPointer<Swipe> swipe = &Swipe::of(card);
        const QSignalSpy swipes(swipe, &Swipe::swiped);
        connect(swipe, &Swipe::moved, this, [&] { delete swipe; });
        stage.dragBy(card, {200, 0});
        QVERIFY(!swipe);
        QCOMPARE(swipes.size(), 0);
    }

    void aReceiverOfResizedMayDeleteNodes()
    {
        test::Stage stage;
        auto &page = stage.show<Column>();
        const QPointer<Label> label = &page.add<Label>("Soon gone");
        page.add<Label>("Stays");
        connect(label, &Node::resized, this, [&] { delete label; });
        stage.advance({});
        QVERIFY(!label);
        QCOMPARE(stage.find(test::byText("Stays")).geometry().top(), 0);
    }
};

TACTUS_TEST(LifetimeTest)
#include "lifetime_test.moc"
