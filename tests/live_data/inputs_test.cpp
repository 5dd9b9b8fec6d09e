#include <support/fixtures.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/controls/segmented_control.h>
#include <tactus/widgets/controls/slider.h>
#include <tactus/widgets/controls/stepper.h>
#include <tactus/widgets/controls/switch.h>
#include <tactus/widgets/pages/dropdown.h>
#include <tactus/widgets/text_entry/money_pad.h>
#include <tactus/widgets/text_entry/number_pad.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <QProperty>
#include <QSignalSpy>

using namespace tactus;
using namespace tactus::test;

class InputsTest : public QObject {
    Q_OBJECT

    static QPointF at(const Slider &slider, qreal value)
    {
        return slider.mapToScene(slider.positionOf(value));
    }

private slots:
    void theFingerKeepsASlider_data()
    {
        QTest::addColumn<bool>("isCancelled");
        QTest::newRow("lifted") << false;
        QTest::newRow("cancelled") << true;
    }

    void theFingerKeepsASlider()
    {
        QFETCH(bool, isCancelled);
        QProperty<int> speed(20);
        Stage stage;
        auto &slider = stage.show<Slider>();
        slider.bindValue(speed);
        const QSignalSpy edits(&slider, &Slider::valueEdited);

        Finger finger = stage.press(at(slider, 20));
        finger.moveTo(at(slider, 79.8), 100ms);
        QCOMPARE(speed.value(), 80);
        speed = 35;
        stage.advance(100ms);
        QCOMPARE(qRound(slider.value()), 80);
        if (isCancelled)
            stage.touchscreen().cancel();
        else
            finger.lift();
        QCOMPARE(speed.value(), isCancelled ? 35 : 80);
        QCOMPARE(qRound(slider.value()), speed.value());
        QCOMPARE(edits.size(), isCancelled ? 0 : 1);
    }

    void aCancelledDragRestoresTheProperty()
    {
        QProperty<double> speed(20);
        Stage stage;
        auto &slider = stage.show<Slider>();
        slider.bindValue(speed);
        stage.press(at(slider, 20)).moveTo(at(slider, 80), 100ms);
        stage.touchscreen().cancel();
        QCOMPARE(speed.value(), 20);
    }

    void anEchoOfTheDraggedValueIsNotTheProgramsValue_data()
    {
        QTest::addColumn<qreal>("step");
        QTest::addColumn<bool>("isBound");
        QTest::newRow("float property") << 0.1 << true;
        QTest::newRow("float property, no step") << 0.0 << true;
        QTest::newRow("signal") << 0.1 << false;
    }

    void anEchoOfTheDraggedValueIsNotTheProgramsValue()
    {
        QFETCH(const qreal, step);
        QFETCH(const bool, isBound);
        QProperty<float> pressure(0);
        Stage stage;
        auto &slider = stage.show<Slider>(0, 10, step);
        if (isBound)
            slider.bindValue(pressure);
        else
            connect(&slider, &Slider::valueChanged, &slider, &Slider::setValue);
        const QSignalSpy edits(&slider, &Slider::valueEdited);

        stage.press(at(slider, 0)).moveTo(at(slider, 3.3), 100ms);
        stage.touchscreen().cancel();
        QCOMPARE(slider.value(), 0);
        stage.advance(1s);
        stage.drag(at(slider, 0), at(slider, 7.3));
        QCOMPARE(edits.size(), 1);
    }

    void aHoldIsReportedOnceAndNeverForABounce()
    {
        Stage stage;
        auto &jog = stage.show<Button>("Jog");
        QList<bool> holds;
        jog.onHold(this, [&](bool isHeld) { holds.append(isHeld); });
        Finger finger = stage.press(jog);
        stage.advance(100ms);
        QVERIFY(jog.isHeld());
        finger.lift();
        stage.advance(5ms);
        stage.press(jog).lift();
        QCOMPARE(holds, QList({true, false}));

        stage.advance(1s);
        finger = stage.press(jog);
        delete &jog;
        QCOMPARE(holds, QList({true, false, true, false}));
        finger.lift();
    }

    void limitsNeverChangeTheProperty()
    {
        QProperty<int> count(150);
        Stage stage;
        auto &stepper = stage.show<Stepper>(0, 99);
        stepper.bindValue(count);
        stepper.setRange(0, 10);
        stage.settle();
        QCOMPARE(stepper.value(), 10);
        QCOMPARE(count.value(), 150);
        stepper.setRange(0, 200);
        QCOMPARE(stepper.value(), 150);

        QProperty<int> most(120);
        stepper.watch([&] { stepper.setRange(0, most); });
        stage.tap(stepper.decreaseButton());
        QCOMPARE(count.value(), 119);
    }

    void aValueThatIsNoNumberIsHarmless()
    {
        QProperty<double> value(1e300);
        Stepper stepper(-5, 5);
        stepper.bindValue(value);
        QCOMPARE(stepper.value(), 5);
        value = qQNaN();
        QCOMPARE(stepper.value(), 0);
        QVERIFY(qIsNaN(value.value()));
    }

    void aSmallFractionIsTrue()
    {
        QProperty<double> flow(0.2);
        Node node;
        node.bindVisible(flow);
        QVERIFY(node.isVisible());
        flow = 0;
        QVERIFY(!node.isVisible());
    }

    void aReadOnlySourceHasTheLastWord()
    {
        QProperty<bool> isRunning(false);
        QProperty<bool> computed([&] { return isRunning.value(); });
        bool obeys = false;
        QList<bool> requests;
        Stage stage;
        auto &pump = stage.show<Switch>("Pump");
        pump.bindChecked(computed);
        connect(&pump, &Toggle::checkedEdited, this, [&](bool checked) {
            requests.append(checked);
            isRunning = checked && obeys;
        });
        stage.tap(pump);
        QVERIFY(!pump.isChecked());
        obeys = true;
        stage.tap(pump);
        QVERIFY(pump.isChecked() && computed.hasBinding());
        QCOMPARE(requests, QList({true, true}));
    }

    void togglesInAGroupEachWriteBack()
    {
        QProperty<bool> isLow(true);
        QProperty<bool> isHigh(false);
        ToggleGroup group;
        Stage stage;
        auto &row = stage.show<Row>();
        for (QProperty<bool> *property : {&isLow, &isHigh}) {
            auto &toggle = row.add<Toggle>(property == &isLow ? "Low" : "High");
            toggle.setToggleGroup(&group);
            toggle.bindChecked(*property);
        }
        stage.tap(byText("High"));
        QVERIFY(!isLow && isHigh);
        isLow = true;
        QVERIFY(isLow && !isHigh);
    }

    void choicesShareAnEnumeration()
    {
        enum class Mode { Off, Manual, Automatic };
        QProperty<Mode> mode(Mode::Automatic);
        Stage stage;
        auto &column = stage.show<Column>();
        auto &segments = column.add<SegmentedControl>();
        auto &dropdown = column.add<Dropdown>();
        segments.bindCurrentIndex(mode);
        dropdown.bindCurrentIndex(mode);
        for (const char *caption : {"Off", "Manual", "Automatic"})
            segments.addSegment(caption);
        dropdown.setItems({"0", "1", "2"});
        QCOMPARE(segments.currentIndex(), 2);
        QCOMPARE(dropdown.currentIndex(), 2);

        const QSignalSpy choices(&segments, &SegmentedControl::chosen);
        stage.tap(byText("Manual"));
        QCOMPARE(mode.value(), Mode::Manual);
        QCOMPARE(dropdown.currentIndex(), 1);
        stage.tap(dropdown);
        stage.settle();
        stage.tap(byText("0"));
        QCOMPARE(segments.currentIndex(), 0);
        QCOMPARE(choices.size(), 1);
    }

    void aFieldKeepsItsCaretWhenThePropertyIsRewritten()
    {
        QProperty<QString> code("ADEF");
        const auto capitals = code.addNotifier([&] { code = code.value().toUpper(); });
        Stage stage;
        auto &field = stage.show<TextField>();
        field.bindText(code);
        field.select();
        field.setSelection(1, 1);
        stage.keyboard().type("bc");
        QCOMPARE(code.value(), "ABCDEF");
        QCOMPARE(field.text(), "ABCDEF");
    }

    void padsKeepWhatIsBeingTyped()
    {
        QProperty<double> weight(12.5);
        Stage stage;
        auto &pad = stage.show<NumberPad>(2);
        pad.bindValue(weight);
        QCOMPARE(pad.text(), "12.5");
        stage.keyboard().type("3.05");
        QCOMPARE(weight.value(), 3.05);
        weight = 100;
        QCOMPARE(pad.text(), "100");
        weight = -1;
        QCOMPARE(pad.text(), "");
        pad.destroy();

        QProperty<qint64> cents(250);
        stage.show<MoneyPad>().bindAmount(cents);
        stage.keyboard().type("125");
        QCOMPARE(cents.value(), 125);
    }
};

TACTUS_TEST(InputsTest)
#include "inputs_test.moc"
