#include "../controls/gestures.h"
#include "painted_words.h"

#include <tactus/core/feed.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/instruments/dial.h>
#include <tactus/widgets/scrolling/scroll_view.h>

#include <QProperty>

using namespace tactus;

class DialTest : public QObject {
    Q_OBJECT

    /// One unit of this dial is one degree.
    static Dial &showDial(test::Stage &stage)
    {
        auto &dial = stage.show<Dial>(suite::at(100, 100, 200, 200), 0, 270, 1, "°C");
        dial.setValue(100);
        return dial;
    }

    /// The angle is clockwise from 12 o'clock.
    static QPointF onRim(const Dial &dial, qreal degrees)
    {
        return dial.sceneRect().center() + QLineF::fromPolar(70, 90 - degrees).p2();
    }

    static void turn(const Dial &dial, test::Finger &finger, int from, int to)
    {
        while (from != to) {
            from += from < to ? 10 : -10;
            finger.moveTo(onRim(dial, from));
        }
    }

private slots:
    void turnsByAsMuchAsTheFingerGoesRound()
    {
        test::Stage stage;
        Dial &dial = showDial(stage);
        const QSignalSpy edits(&dial, &Dial::valueEdited);
        stage.tap(onRim(dial, 120));
        QCOMPARE(dial.value(), 100);
        test::Finger finger = stage.press(onRim(dial, 160));
        turn(dial, finger, 160, 210);
        QCOMPARE(dial.value(), 150);
        QCOMPARE(edits.size(), 0);
        finger.lift();
        QCOMPARE(edits.size(), 1);
        QCOMPARE(dial.semantics().value, "150 °C");
        QVERIFY(stage.matchesFullRepaint());
    }

    void stopsAtItsEnds()
    {
        test::Stage stage;
        Dial &dial = showDial(stage);
        test::Finger finger = stage.press(onRim(dial, 0));
        turn(dial, finger, 0, 720);
        QCOMPARE(dial.value(), 270);
        turn(dial, finger, 720, 700);
        QCOMPARE(dial.value(), 250);
        turn(dial, finger, 700, 0);
        QCOMPARE(dial.value(), 0);
        finger.lift();
    }

    void aFingerThatCutsAcrossTurnsNothing()
    {
        test::Stage stage;
        Dial &dial = showDial(stage);
        for (const Duration time : {Duration(), Duration(500ms)}) {
            stage.drag(onRim(dial, 90), onRim(dial, 270), time);
            QCOMPARE(dial.value(), 100);
        }
    }

    void anInterruptedTurnIsUndone_data() { test::addInterruptionRows(); }

    void anInterruptedTurnIsUndone()
    {
        QFETCH(const int, how);
        test::Stage stage;
        Dial &dial = showDial(stage);
        QProperty<qreal> setpoint(100);
        dial.bindValue(setpoint);
        const QSignalSpy edits(&dial, &Dial::valueEdited);
        const QPointer<Dial> alive = &dial;
        test::Finger finger = stage.press(onRim(dial, 0));
        turn(dial, finger, 0, 40);
        QCOMPARE(setpoint.value(), 140);
        test::interrupt(stage, dial, finger, test::Interruption(how));
        QCOMPARE(edits.size(), 0);
        QVERIFY(!alive || (dial.value() == 100 && setpoint.value() == 100));
    }

    void sharesDragsWithAScroller()
    {
        test::Stage stage;
        auto &page = stage.show<ScrollView>();
        auto &content = page.setContent<Column>();
        content.add<Node>({.height = 200});
        auto &dial = content.add<Dial>(0, 270, 1);
        content.add<Node>({.height = 2000});
        stage.settle();
        test::Finger finger = stage.press(onRim(dial, 270));
        turn(dial, finger, 270, 330);
        finger.lift();
        QCOMPARE(dial.value(), 60);
        QCOMPARE(page.contentOffset().y(), 0);

        for (const QPointF offset : {QPointF(0, 70), QPointF(0, 0), QPointF(-300, 0)}) {
            const qreal top = dial.sceneRect().top();
            stage.dragBy(dial.sceneRect().center() + offset, {0, -50});
            stage.settle();
            QVERIFY(dial.sceneRect().top() < top);
            QCOMPARE(dial.value(), 60);
        }
    }

    void keysAndAssistiveTechnologyStepIt()
    {
        test::Stage stage;
        stage.window().setLayoutDirection(Qt::RightToLeft);
        auto &dial = stage.show<Dial>(0, 1, 0.25, "bar");
        stage.keyboard().tap(Qt::Key_Tab);
        stage.keyboard().tap(Qt::Key_Right);
        QVERIFY(dial.perform(Semantics::Action::Increase));
        QCOMPARE(dial.semantics().value, "0.50 bar");
        QCOMPARE(dial.semantics().range, (Semantics::Range{0.5, 0, 1, 0.25}));
        stage.keyboard().tap(Qt::Key_Left);
        QCOMPARE(dial.value(), 0.25);
    }

    void goesStaleWithItsFeed()
    {
        test::Stage stage;
        Feed<double> setpoint(1s);
        Dial &dial = showDial(stage);
        dial.bindValue(setpoint);
        setpoint.post(20);
        stage.advance(100ms);
        QCOMPARE(dial.semantics().value, "20 °C");
        stage.advance(2s);
        QCOMPARE(dial.semantics().value, "20 °C, out of date");
        QVERIFY(suite::paintedWords(dial).contains("history"));
    }
};

TACTUS_TEST(DialTest)
#include "dial_test.moc"
