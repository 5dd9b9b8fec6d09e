#include "models.h"

#include <tactus/widgets/controls/slider.h>

#include <QSignalSpy>

class ScrollTouchTest : public QObject {
    Q_OBJECT

private slots:
    void aWobbleClicksAndADragScrollsAtAnyDensity()
    {
        for (const qreal dpi : {100, 200, 300}) {
            Stage stage;
            stage.setDotsPerInch(dpi);
            const qreal mm = dpi / 25.4;
            CountingModel model(100);
            auto &list = stage.show<ListView>(model);
            const Activations activations(list);
            const QPointF row = list.rowOf(model.index(2))->sceneRect().center();
            Finger finger = stage.press(row);
            for (const QPointF wobble : {QPointF(0, mm), QPointF(mm, 0), QPointF(0, -mm)})
                finger.moveTo(row + wobble, 20ms);
            finger.lift();
            QCOMPARE(list.offset().y(), 0);
            stage.advance(100ms);
            dragAndRest(stage, row, {0, -5 * mm});
            QVERIFY(list.offset().y() > 2 * mm);
            QCOMPARE(activations.texts, {"Item 2"});
        }
    }

    void followsWithoutAJumpAndReleasesTheButton()
    {
        Stage stage;
        auto &view = stage.show<ButtonScroller>();
        Finger finger = stage.press("b4");
        QVERIFY(stage.find<Button>("b4").isPressed());
        for (int moved = 3; moved <= 114; moved += 3) {
            finger.moveBy({0, -3}, 16ms);
            QCOMPARE(view.offset().y(), std::max(0, moved - 10));
        }
        QVERIFY(!stage.find<Button>("b4").isPressed());
        finger.moveBy({0, 114}, 100ms);
        finger.lift();
        QVERIFY(view.clicks.isEmpty());
    }

    void aTapStopsAFlingAndTheNextClicks()
    {
        Stage stage;
        auto &view = stage.show<ButtonScroller>();
        fling(stage, {400, 500}, {0, -300});
        stage.advance(100ms);
        const qreal caught = view.offset().y();
        QVERIFY(caught > 400);
        stage.tap({400, 300});
        QCOMPARE(view.offset().y(), caught);
        QVERIFY(view.clicks.isEmpty());
        stage.tap({400, 300});
        QCOMPARE(view.clicks, {int(caught + 300) / 100});
    }

    void aTapInTheLastCreepOfAFlingClicks()
    {
        Stage stage;
        auto &view = stage.show<ButtonScroller>();
        fling(stage, {400, 500}, {0, -300});
        stage.advance(1900ms);
        QVERIFY(view.isScrolling());
        stage.tap({400, 350 - std::fmod(view.offset().y(), 100)});
        QCOMPARE(view.clicks.size(), 1);
    }

    void caughtPastAnEndItStillSpringsBack()
    {
        for (const bool isCancelled : {false, true}) {
            Stage stage;
            auto &view = stage.show<ButtonScroller>();
            dragAndRest(stage, {400, 100}, {0, 400});
            Finger finger = stage.press({400, 300});
            stage.advance(1s);
            QVERIFY(view.offset().y() < -10);
            isCancelled ? stage.touchscreen().cancel() : finger.lift();
            QVERIFY(stage.settle());
            QCOMPARE(view.offset().y(), 0);
            QVERIFY(view.clicks.isEmpty());
        }
    }

    void onlyAMovingFingerFlings()
    {
        Stage stage;
        auto &view = stage.show<ButtonScroller>();
        const auto travelAfter = [&](const std::function<void(Finger &)> &gesture) {
            view.scrollTo({});
            stage.advance(100ms);
            Finger finger = stage.press({400, 550});
            gesture(finger);
            const qreal released = view.offset().y();
            stage.advance(5s);
            return view.offset().y() - released;
        };
        QCOMPARE(travelAfter([&](Finger &finger) {
                     finger.moveBy({0, -300}, 100ms);
                     stage.advance(100ms);
                     finger.lift();
                 }),
                 0);
        QCOMPARE(travelAfter([&](Finger &finger) {
                     finger.moveBy({0, -300}, 100ms);
                     stage.touchscreen().cancel();
                 }),
                 0);
        QCOMPARE(travelAfter([&](Finger &finger) {
                     finger.moveBy({0, -150});
                     finger.liftAt({400, 200});
                 }),
                 0);

        // After a stall, half a second of movement arrives with one timestamp.
        const qreal stalled = travelAfter([&](Finger &finger) {
            stage.advance(500ms);
            for (int move = 0; move < 50; ++move)
                finger.moveBy({0, -8});
            finger.lift();
        });
        const qreal smooth = travelAfter([&](Finger &finger) {
            finger.moveBy({0, -400}, 500ms);
            finger.lift();
        });
        QVERIFY(smooth > 200 && std::abs(stalled - smooth) < 20);
    }

    void aDragGoesToTheScrollerOfItsAxis()
    {
        Stage stage;
        auto &page = stage.show<ScrollView>();
        auto &column = page.setContent<Column>();
        column.add<Node>({.height = 300});
        auto &strip = column.add<ButtonScroller>({.height = 200}, 30, Qt::Horizontal);
        column.add<Node>({.height = 2000});
        const qreal along = 100 * std::cos(qDegreesToRadians(20.0));
        const qreal aside = 100 * std::sin(qDegreesToRadians(20.0));
        // Towards an end, too, where neither has anything more to show.
        for (const qreal way : {1, -1}) {
            Finger finger = stage.press(strip);
            finger.moveBy(QPointF(aside, along) * way, 300ms);
            QVERIFY(page.offset().y() * way < -20);
            QCOMPARE(strip.offset(), QPointF());
            stage.advance(200ms);
            finger.lift();
            QVERIFY(stage.settle());

            const QPointF rest = page.offset();
            finger = stage.press(strip);
            finger.moveBy(QPointF(along, aside) * way, 300ms);
            QVERIFY(strip.offset().x() * way < -20);
            QCOMPARE(page.offset(), rest);
            finger.lift();
            QVERIFY(stage.settle());
        }
        QVERIFY(strip.clicks.isEmpty());
    }

    void anInnerListAtItsEndHandsTheDragOn()
    {
        Stage stage;
        auto &page = stage.show<ScrollView>();
        auto &column = page.setContent<Column>();
        auto &inner = column.add<ButtonScroller>({.height = 400}, 5);
        column.add<Node>({.height = 2000});
        for (const qreal pageOffset : {0, 100}) {
            dragAndRest(stage, {400, 300}, {0, -110});
            QCOMPARE(qRound(inner.offset().y()), 100);
            QCOMPARE(qRound(page.offset().y()), pageOffset);
        }
    }

    void aSwipeAcrossASliderScrollsThePage()
    {
        for (const Duration time : {0ms, 100ms, 3000ms}) {
            Stage stage;
            auto &page = stage.show<ScrollView>();
            auto &column = page.setContent<Column>();
            column.add<Node>({.height = 400});
            auto &slider = column.add<Slider>();
            column.add<Node>({.height = 2000});
            const QSignalSpy changes(&slider, &Slider::valueChanged);
            fling(stage, Target(slider).resolve(stage.scene()), {40, -200}, time);
            QVERIFY(stage.settle());
            QVERIFY(page.offset().y() > 150);
            QVERIFY(changes.isEmpty() && !slider.isPressed());

            page.scrollTo({});
            dragAndRest(stage, Target(slider).resolve(stage.scene()), {200, -40});
            QVERIFY(slider.value() > 70);
            QCOMPARE(page.offset().y(), 0);
        }
    }

    void aRestingPalmHindersNothing()
    {
        for (const bool hasSlid : {false, true}) {
            Stage stage;
            auto &view = stage.show<ScrollView>();
            auto &column = view.setContent<Column>(Space::None);
            int clicks = 0;
            for (int i = 0; i < 400; ++i) {
                column.add<Button>({.align = Align::Start, .width = 300, .height = 1000}, "Item")
                    .onClick(&view, [&] { ++clicks; });
            }
            Finger palm = stage.press({600, 400});
            palm.moveBy({0, hasSlid ? -20.0 : 0}, 100ms);
            for (int round = 1; round <= 6; ++round) {
                const qreal before = view.offset().y();
                stage.advance(5s);
                stage.tap({100, 300});
                QCOMPARE(clicks, round);
                fling(stage, {100, 500}, {0, -200});
                stage.advance(5s);
                QVERIFY(view.offset().y() > before + 400);
            }
            const QPointF rest = view.offset();
            palm.lift();
            QVERIFY(stage.settle());
            QCOMPARE(view.offset(), rest);
            QCOMPARE(clicks, 6);
        }
    }

    void twoFingersNeitherDoubleTheSpeedNorJump()
    {
        for (const bool firstLiftsFirst : {false, true}) {
            Stage stage;
            auto &view = stage.show<ButtonScroller>();
            Finger first = stage.press({200, 550});
            Finger second = stage.press({600, 450});
            for (int move = 0; move < 30; ++move) {
                const qreal before = view.offset().y();
                first.moveBy({0, -6}, 16ms);
                second.moveBy({0, -6});
                QVERIFY(view.offset().y() >= before && view.offset().y() <= before + 6);
            }
            const qreal together = view.offset().y();
            QVERIFY(together >= 160);
            stage.advance(200ms);
            (firstLiftsFirst ? first : second).lift();
            QCOMPARE(view.offset().y(), together);
            Finger &last = firstLiftsFirst ? second : first;
            last.moveBy({0, -50});
            QCOMPARE(view.offset().y(), together + 50);
            last.lift();
            QVERIFY(view.clicks.isEmpty());
        }
    }

    void hiddenHalfWayItComesBackAtRest()
    {
        for (const bool isFlung : {false, true}) {
            Stage stage;
            auto &view = stage.show<ButtonScroller>();
            Finger finger = stage.press({400, 300});
            finger.moveBy({0, isFlung ? -200.0 : 200.0}, 80ms);
            if (isFlung)
                finger.lift();
            view.setVisible(false);
            view.setVisible(true);
            const QPointF rest = view.offset();
            if (!isFlung)
                finger.liftAt({400, 100});
            stage.advance(1s);
            QVERIFY(!view.isScrolling() && rest.y() >= 0);
            QCOMPARE(view.offset(), rest);
            stage.tap({400, 350});
            QCOMPARE(view.clicks.size(), 1);
            QVERIFY(stage.matchesFullRepaint());
        }
    }

    void contentMayShrinkUnderAFingerOrAFling()
    {
        for (const bool isFlung : {false, true}) {
            Stage stage;
            auto &view = stage.show<ScrollView>();
            auto &content = view.setContent<Node>({.height = 9000});
            view.scrollTo({0, 5000});
            Finger finger = stage.press({400, 300});
            finger.moveBy({0, 200}, 80ms);
            if (isFlung)
                finger.lift();
            content.setSizing({.height = 700});
            stage.scene().sync();
            QCOMPARE(view.offset().y(), 100);
            stage.advance(200ms);
            if (!isFlung)
                finger.lift();
            QVERIFY(stage.settle());
            QVERIFY(view.offset().y() >= 0 && view.offset().y() <= 100);
        }
    }

    void aDisabledScrollerStaysStill()
    {
        Stage stage;
        auto &view = stage.show<ButtonScroller>();
        view.setGroup({.interactable = false});
        fling(stage, {400, 500}, {0, -300});
        stage.mouse().moveTo({400, 300});
        stage.mouse().wheel({0, -3});
        QVERIFY(stage.settle());
        QCOMPARE(view.offset().y(), 0);
    }
};

TACTUS_TEST(ScrollTouchTest)
#include "scroll_touch_test.moc"
