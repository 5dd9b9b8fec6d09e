#include "gestures.h"

#include <tactus/widgets/controls/stepper.h>

using namespace tactus;
using namespace tactus::test;

class StepperTest : public QObject {
    Q_OBJECT

private slots:
    void repeatsUpToTheLimitAndStaysInPlace()
    {
        Stage stage;
        auto &stepper = stage.show<Stepper>(1, 12);
        const QRectF place = stepper.increaseButton().sceneRect();
        const QSignalSpy edits(&stepper, &Stepper::valueEdited);
        stage.tap(unchecked(stepper.decreaseButton()));
        stage.tap(stepper.increaseButton());
        stage.tap(stepper.increaseButton());
        QCOMPARE(stepper.value(), 3);

        Finger finger = stage.press(stepper.increaseButton());
        stage.advance(650ms);
        QCOMPARE(stepper.value(), 5);
        stage.advance(5s);
        finger.lift();
        QCOMPARE(stepper.value(), 12);
        QCOMPARE(edits.size(), 11);
        QVERIFY(!stepper.increaseButton().isInteractable());
        QCOMPARE(stepper.increaseButton().sceneRect(), place);
    }

    void anInterruptionStopsTheRepeat_data() { addInterruptionRows(); }

    void anInterruptionStopsTheRepeat()
    {
        QFETCH(int, how);
        Stage stage;
        auto &stepper = stage.show<Stepper>();
        const QSignalSpy changes(&stepper, &Stepper::valueChanged);
        Finger finger = stage.press(stepper.increaseButton());
        stage.advance(550ms);
        interrupt(stage, stepper, finger, Interruption(how));
        QCOMPARE(changes.size(), 1);
    }

    void keysKeepTheSelectionAtALimit()
    {
        Stage stage;
        stage.window().setLayoutDirection(Qt::RightToLeft);
        auto &stepper = stage.show<Stepper>(0, 5);
        stepper.setStep(3);
        QVERIFY(stepper.increaseButton().geometry().x() < stepper.decreaseButton().geometry().x());
        for (const int key : {Qt::Key_Tab, Qt::Key_Left, Qt::Key_Left, Qt::Key_Left})
            stage.keyboard().tap(key);
        QCOMPARE(stepper.semantics().range, (Semantics::Range{5, 0, 5, 3}));
        stage.keyboard().tap(Qt::Key_Right);
        QCOMPARE(stepper.semantics().value, "2");
    }

    void codeChangesAreNoEditsAndNothingOverflows()
    {
        Stage stage;
        auto &stepper = stage.show<Stepper>(INT_MIN, INT_MAX);
        const QSignalSpy edits(&stepper, &Stepper::valueEdited);
        QVERIFY(!stepper.perform(Semantics::Action::Decrease));
        stepper.setValue(INT_MAX);
        QVERIFY(!stepper.perform(Semantics::Action::Increase));
        stepper.setRange(4, 2);
        QCOMPARE(stepper.value(), 4);
        QCOMPARE(edits.size(), 0);
    }

    void neverClicksTheRowAroundIt()
    {
        Stage stage;
        auto &row = stage.show<Button>(placedAt(0, 0, 400, 100));
        auto &stepper = row.add<Stepper>();
        const QSignalSpy clicks(&row, &Button::clicked);
        stage.tap(stepper);
        stage.tap(unchecked(stepper.decreaseButton()));
        stage.tap(stepper.increaseButton());
        QCOMPARE(clicks.size(), 0);
        QCOMPARE(stepper.value(), 1);
    }

    void mayBeDeletedAtZero()
    {
        Stage stage;
        const QPointer<Stepper> stepper = &stage.show<Stepper>();
        stepper->setValue(3);
        connect(stepper, &Stepper::valueChanged, this, [&](int value) {
            if (value == 0)
                delete stepper;
        });
        Finger finger = stage.press(stepper->decreaseButton());
        stage.advance(2s);
        finger.lift();
        QVERIFY(!stepper);
    }
};

TACTUS_TEST(StepperTest)
#include "stepper_test.moc"
