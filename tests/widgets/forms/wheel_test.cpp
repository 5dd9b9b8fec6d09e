#include "desk.h"

#include <tactus/widgets/forms/wheel_picker.h>

using namespace tactus;
using namespace tactus::test;

class WheelTest : public QObject {
    Q_OBJECT

    static WheelPicker &add(Desk &desk, int count)
    {
        auto &wheel = desk.form.addRow<WheelPicker>("Floor", count, [count](int index) {
            if (index < 0 || index >= count)
                qWarning("Item %d does not exist.", index);
            return QString::number(index);
        });
        desk.stage.settle();
        return wheel;
    }

private slots:
    void turnsByFingerMouseKeysAndAssistiveTechnology()
    {
        Desk desk;
        WheelPicker &wheel = add(desk, 2000);
        const qreal row = wheel.rect().height() / 5;
        desk.stage.dragBy(wheel, {0, -2 * row});
        desk.stage.settle();
        QCOMPARE(wheel.currentIndex(), 2);
        desk.tap(wheel.sceneRect().center() + QPointF(0, row));
        QCOMPARE(wheel.currentIndex(), 3);
        desk.stage.mouse().wheel(wheel, {0, -2});
        QCOMPARE(wheel.currentIndex(), 5);
        QVERIFY(wheel.perform(Semantics::Action::Decrease));
        QCOMPARE(wheel.semantics().value, "4");
        desk.stage.keyboard().tap(Qt::Key_Tab);
        desk.stage.keyboard().type("1985");
        desk.stage.keyboard().tap(Qt::Key_Down);
        QCOMPARE(wheel.currentIndex(), 1986);
        desk.stage.settle();
        QVERIFY(desk.stage.matchesFullRepaint());
    }

    void aFlingChoosesOnceAtRestAndACancelledDragNever()
    {
        Desk desk;
        QProperty<int> floor(50);
        WheelPicker &wheel = add(desk, std::numeric_limits<int>::max());
        wheel.bindCurrentIndex(floor);
        const QSignalSpy choices(&wheel, &WheelPicker::chosen);
        desk.stage.press(wheel).moveBy({0, 120}, 100ms);
        desk.stage.touchscreen().cancel();
        desk.stage.settle();
        desk.stage.fling(wheel, {0, -2000});
        QCOMPARE(floor.value(), 50);
        desk.stage.settle();
        QVERIFY(floor > 60);
        QCOMPARE(choices.size(), 1);
    }

    void whatComesNextReadsTheItemThatTheWheelWillStopAt()
    {
        Desk desk;
        WheelPicker &wheel = add(desk, 2000);
        int read = -1;
        const auto note = [&] { read = wheel.currentIndex(); };
        auto &save = desk.form.add<Button>("Save").onClick(this, note);
        connect(&desk.form, &Form::submitted, this, note);
        desk.stage.fling(wheel, {0, -2000});
        desk.stage.tap(save);
        desk.stage.settle();
        QCOMPARE(read, wheel.currentIndex());
        desk.stage.fling(wheel, {0, -2000});
        desk.form.submit();
        desk.stage.settle();
        QCOMPARE(read, wheel.currentIndex());
    }

    void wrapsOnlyIfAsked()
    {
        Desk desk;
        WheelPicker &wheel = add(desk, 12);
        QVERIFY(!wheel.perform(Semantics::Action::Decrease));
        wheel.setWraps(true);
        QVERIFY(wheel.perform(Semantics::Action::Decrease));
        QCOMPARE(wheel.currentIndex(), 11);
        wheel.setItems({});
        desk.stage.fling(wheel, {0, -2000});
        QCOMPARE(wheel.currentIndex(), -1);
        QVERIFY(desk.stage.matchesFullRepaint());
    }
};

TACTUS_TEST(WheelTest)
#include "wheel_test.moc"
