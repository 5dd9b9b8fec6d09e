#include "gestures.h"

#include <tactus/widgets/controls/check_box.h>
#include <tactus/widgets/controls/hold_button.h>
#include <tactus/widgets/controls/radio_button.h>
#include <tactus/widgets/controls/segmented_control.h>
#include <tactus/widgets/controls/slider.h>
#include <tactus/widgets/controls/stepper.h>
#include <tactus/widgets/controls/switch.h>

#include <QRandomGenerator>

using namespace tactus;
using namespace tactus::test;

class RandomUseTest : public QObject {
    Q_OBJECT

    static void act(Stage &stage, QRandomGenerator &random, std::vector<Finger> &fingers,
                    Selectable &widget)
    {
        constexpr std::array kKeys{Qt::Key_Tab, Qt::Key_Left, Qt::Key_Right, Qt::Key_Return};
        const QPointF spread(random.bounded(-60, 60), random.bounded(-20, 20));
        const int choice = random.bounded(20);
        if (choice < 5 && fingers.size() < 4) {
            fingers.push_back(stage.press(widget.sceneRect().center() + spread));
        } else if (choice < 9 && !fingers.empty()) {
            fingers.front().moveBy(spread);
        } else if (choice < 14 && !fingers.empty()) {
            fingers.back().lift();
            fingers.pop_back();
        } else if (choice < 16) {
            stage.keyboard().tap(kKeys[random.bounded(4)]);
        } else if (choice == 16) {
            stage.touchscreen().cancel();
            fingers.clear();
        } else if (choice == 17) {
            widget.setInteractable(random.bounded(3) > 0);
        } else if (choice == 18) {
            widget.setVisible(random.bounded(3) > 0);
        }
        stage.advance(random.bounded(80) * 1ms);
    }

private slots:
    void leavesNothingStuck_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 6; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void leavesNothingStuck()
    {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        Stage stage({320, 640});
        stage.window().setLayoutDirection(seed % 2 ? Qt::LeftToRight : Qt::RightToLeft);
        auto &page = stage.show<Column>(Space::Tiny);
        page.add<Switch>("Sounds");
        page.add<CheckBox>("Oat milk");
        page.add<HoldButton>("Void");
        auto &card = page.add<RadioButton>("Card");
        auto &cash = page.add<RadioButton>("Cash");
        auto &size = page.add<SegmentedControl>("S", "M", "L");
        auto &stepper = page.add<Stepper>(1, 4);
        auto &slider = page.add<Slider>(0, 50, 5);
        auto &pay = page.add<Button>("Pay").onAttempt(this, 300ms, [](const auto &) {});
        connect(&pay, &Button::resultUnknown, &pay, &Button::finishAttempt);
        card.setChecked(true);
        qreal edited = 0;
        connect(&slider, &Slider::valueEdited, this, [&](qreal value) { edited = value; });

        const QList<Selectable *> widgets = page.findChildren<Selectable *>();
        std::vector<Finger> fingers;
        for (int step = 0; step < 400; ++step) {
            act(stage, random, fingers, *widgets[random.bounded(widgets.size())]);
            QVERIFY(card.isChecked() != cash.isChecked());
            QVERIFY(size.currentIndex() >= 0);
            QVERIFY(stepper.value() >= 1 && stepper.value() <= 4);
            QVERIFY(slider.isPressed() || slider.value() == edited);
            QVERIFY(step % 20 != 0 || stage.matchesFullRepaint());
        }

        for (Finger &finger : fingers)
            finger.lift();
        stage.advance(21s);
        QVERIFY(std::ranges::none_of(widgets, &Selectable::isPressed));
        QVERIFY(!pay.isBusy());
        QVERIFY(!stage.clock().nextDeadline());
    }
};

TACTUS_TEST(RandomUseTest)
#include "random_use_test.moc"
