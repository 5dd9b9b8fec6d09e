#include "gestures.h"

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/controls/slider.h>
#include <tactus/widgets/scrolling/scroll_view.h>

using namespace tactus;
using namespace tactus::test;

class SliderTest : public QObject {
    Q_OBJECT

    static QPointF at(const Slider &slider, qreal value)
    {
        return slider.mapToScene(slider.positionOf(value));
    }

    static Slider &showSlider(Stage &stage, qreal y = 100)
    {
        return stage.show<Slider>(placedAt(100, y, 448), 0, 100, 1);
    }

    static std::pair<ScrollView &, Slider &> showScrollingPage(Stage &stage)
    {
        auto &page = stage.show<ScrollView>({.anchors = Anchors::fill()});
        auto &content = page.setContent<Column>();
        content.add<Node>({.height = 300});
        auto &slider = content.add<Slider>(0, 100, 1);
        content.add<Node>({.height = 2000});
        slider.setValue(50);
        stage.settle();
        return {page, slider};
    }

private slots:
    void followsOnlyItsOwner_data()
    {
        QTest::addColumn<bool>("landsOnIt");
        QTest::addColumn<bool>("ownerLiftsFirst");
        for (const bool on : {true, false}) {
            for (const bool first : {true, false})
                QTest::addRow("on it %d, owner first %d", on, first) << on << first;
        }
    }

    void followsOnlyItsOwner()
    {
        QFETCH(bool, landsOnIt);
        QFETCH(bool, ownerLiftsFirst);
        Stage stage;
        Slider &slider = showSlider(stage);
        Finger owner = stage.press(at(slider, 0));
        owner.moveTo(at(slider, 30), 100ms);
        Finger other = stage.press(landsOnIt ? at(slider, 90) : QPointF(300, 400));
        other.moveBy({-60, 0}, 100ms);
        QCOMPARE(slider.value(), 30);
        owner.moveTo(at(slider, 40), 100ms);

        (ownerLiftsFirst ? owner : other).lift();
        QCOMPARE(slider.isPressed(), !ownerLiftsFirst);
        if (ownerLiftsFirst)
            other.moveBy({-30, 0}, 100ms);
        (ownerLiftsFirst ? other : owner).lift();
        QCOMPARE(slider.value(), 40);
        QVERIFY(!slider.isPressed());

        stage.advance(100ms);
        stage.tap(at(slider, 80));
        QCOMPARE(slider.value(), 80);
    }

    void ignoresATapWhileHeld()
    {
        Stage stage;
        Slider &slider = showSlider(stage);
        Finger owner = stage.press(at(slider, 0));
        stage.tap(at(slider, 70));
        QVERIFY(!slider.perform(Semantics::Action::Increase));
        owner.lift();
        QCOMPARE(slider.value(), 0);
    }

    void twoFollowTheirOwnFingers()
    {
        Stage stage;
        Slider &upper = showSlider(stage);
        Slider &lower = showSlider(stage, 200);
        upper.setValue(50);
        lower.setValue(50);
        stage.allowFingersDown();
        Finger left = stage.press(upper);
        Finger right = stage.press(lower);
        for (int step = 10; step <= 50; step += 10) {
            left.moveTo(at(upper, 50 - step), 30ms);
            right.moveTo(at(lower, 50 + step), 30ms);
            QCOMPARE(upper.value(), 50 - step);
            QCOMPARE(lower.value(), 50 + step);
            QVERIFY(upper.isPressed() && lower.isPressed());
        }
    }

    void aSwipeAcrossScrollsThePage_data()
    {
        QTest::addColumn<QPointF>("way");
        QTest::addColumn<int>("milliseconds");
        QTest::addColumn<int>("start");
        QTest::newRow("on the track") << QPointF(0, -150) << 200 << 80;
        QTest::newRow("on the thumb") << QPointF(0, -150) << 200 << 50;
        QTest::newRow("at the end") << QPointF(0, -150) << 200 << 100;
        QTest::newRow("slow") << QPointF(0, -25) << 3000 << 80;
        QTest::newRow("in one step") << QPointF(0, -150) << 0 << 80;
        QTest::newRow("slanted") << QPointF(-100, -150) << 200 << 80;
    }

    void aSwipeAcrossScrollsThePage()
    {
        QFETCH(QPointF, way);
        QFETCH(int, milliseconds);
        QFETCH(int, start);
        Stage stage;
        auto [page, slider] = showScrollingPage(stage);
        const QSignalSpy changes(&slider, &Slider::valueChanged);

        Finger finger = stage.press(at(slider, start));
        finger.moveBy(way, milliseconds * 1ms);
        finger.moveBy({-80, -10}, 100ms);
        QVERIFY(!slider.isPressed());
        finger.lift();
        stage.settle();
        QVERIFY(page.offset().y() > 0);
        QCOMPARE(changes.size(), 0);
    }

    void aDragAlongKeepsThePageStill()
    {
        Stage stage;
        auto [page, slider] = showScrollingPage(stage);
        stage.allowFingersDown();
        Finger finger = stage.press(slider);
        finger.moveTo(at(slider, 60), 100ms);
        finger.moveBy({0, -200}, 100ms);
        QCOMPARE(slider.value(), 60);
        QCOMPARE(page.offset(), QPointF());
    }

    void aSwipeAcrossIsNoTap()
    {
        Stage stage;
        Slider &slider = showSlider(stage);
        Finger finger = stage.press(at(slider, 80));
        finger.moveBy({0, 20}, 100ms);
        finger.moveBy({0, -20}, 100ms);
        finger.lift();
        QCOMPARE(slider.value(), 0);
    }

    void aTapSetsTheValueOnRelease()
    {
        Stage stage;
        Slider &slider = showSlider(stage);
        const QSignalSpy edits(&slider, &Slider::valueEdited);
        Finger finger = stage.press(at(slider, 70));
        stage.advance(3s);
        QCOMPARE(slider.value(), 0);
        finger.lift();
        QCOMPARE(slider.value(), 70);

        stage.advance(100ms);
        stage.tap(at(slider, 72)); // On the thumb.
        stage.mouse().click(at(slider, 20), Qt::RightButton);
        QCOMPARE(slider.value(), 70);
        stage.mouse().click(slider.mapToScene({447, 30}));
        QCOMPARE(slider.value(), 100);
        QCOMPARE(edits.size(), 2);
    }

    void keepsItsGripAndReportsOneEdit()
    {
        Stage stage;
        Slider &slider = showSlider(stage);
        slider.setValue(50);
        const QSignalSpy edits(&slider, &Slider::valueEdited);
        Finger finger = stage.press(at(slider, 53));
        finger.moveTo(at(slider, 63), 100ms);
        QCOMPARE(slider.value(), 60);
        finger.moveTo({790, 500}, 100ms);
        QCOMPARE(slider.shownState(), State::Pressed);
        QCOMPARE(edits.size(), 0);
        finger.lift();
        QCOMPARE(edits, QList<QVariantList>{{100.0}});
    }

    void anInterruptedDragRestoresTheValue_data() { addInterruptionRows(); }

    void anInterruptedDragRestoresTheValue()
    {
        QFETCH(int, how);
        Stage stage;
        Slider &slider = showSlider(stage);
        slider.setValue(20);
        const QSignalSpy changes(&slider, &Slider::valueChanged);
        const QSignalSpy edits(&slider, &Slider::valueEdited);
        Finger finger = stage.press(at(slider, 20));
        finger.moveTo(at(slider, 70), 100ms);
        QCOMPARE(slider.value(), 70);
        interrupt(stage, slider, finger, Interruption(how));
        QCOMPARE(changes.last(), QVariantList{20.0});
        QCOMPARE(edits.size(), 0);
    }

    void survivesBeingDeletedByAReceiver()
    {
        Stage stage;
        for (const bool drags : {true, false}) {
            const QPointer<Slider> slider = &showSlider(stage);
            connect(slider, &Slider::valueChanged, this, [&] { delete slider; });
            Finger finger = stage.press(at(*slider, 50));
            finger.moveBy({drags ? 80.0 : 0.0, 0}, 100ms);
            finger.lift();
            stage.advance(100ms);
            QVERIFY(!slider);
        }
    }

    void growsUpwardsAndWithTheWriting()
    {
        Stage stage;
        stage.window().setLayoutDirection(Qt::RightToLeft);
        Slider &mirrored = showSlider(stage);
        stage.tap(mirrored.mapToScene({124, 30}));
        QCOMPARE(mirrored.value(), 75);
        stage.keyboard().tap(Qt::Key_Left); // Reveals the selection.
        stage.keyboard().tap(Qt::Key_Left);
        QCOMPARE(mirrored.value(), 76);

        auto &upright = stage.show<Slider>(placedAt(600, 100, 60, 448), 0, 100, 1);
        upright.setOrientation(Qt::Vertical);
        Finger finger = stage.press(at(upright, 0));
        finger.moveBy({0, -100}, 100ms);
        finger.lift();
        QCOMPARE(upright.value(), 25);
        stage.keyboard().tap(Qt::Key_Up);
        stage.keyboard().tap(Qt::Key_Up);
        QCOMPARE(upright.value(), 26);
        stage.keyboard().tap(Qt::Key_Left);
        QVERIFY(mirrored.isSelected());
    }

    void stepsReachBothEnds()
    {
        Stage stage;
        auto &slider = stage.show<Slider>(-0.3, 0.15, 0.1);
        for (const qreal next : {-0.2, -0.1, 0.0, 0.1, 0.15}) {
            QVERIFY(slider.perform(Semantics::Action::Increase));
            QVERIFY(slider.value() == next);
        }
        QVERIFY(!slider.perform(Semantics::Action::Increase));
        QVERIFY(slider.perform(Semantics::Action::Decrease));
        QCOMPARE(slider.semantics().value, "0.1");
        QCOMPARE(slider.semantics().role, QAccessible::Slider);
        QCOMPARE(slider.semantics().range, (Semantics::Range{0.1, -0.3, 0.15, 0.1}));
    }

    void refusesNonsense()
    {
        Stage stage;
        auto &slider = stage.show<Slider>(placedAt(0, 0), 10, 20);
        slider.setValue(qInf());
        slider.setValue(qQNaN());
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("cannot range"));
        slider.setRange(0, qInf());
        QCOMPARE(slider.value(), 20);
        slider.setRange(5, 1);
        stage.tap(slider);
        QVERIFY(!slider.perform(Semantics::Action::Increase));
        QCOMPARE(slider.value(), 5);
    }
};

TACTUS_TEST(SliderTest)
#include "slider_test.moc"
