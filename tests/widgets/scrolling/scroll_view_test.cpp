#include "scenes.h"

#include <tactus/widgets/label.h>

#include <QSignalSpy>

#include <random>

class ScrollViewTest : public QObject {
    Q_OBJECT

private slots:
    void prefersAndFollowsTheSizeOfItsContent()
    {
        Stage stage;
        auto &view = stage.show<ButtonScroller>(10);
        QCOMPARE(view.preferredSize(800).height(), 1000);
        QSignalSpy changes(&view, &Scroller::offsetChanged);
        view.scrollTo({50, 9999});
        QCOMPARE(view.offset(), QPointF(0, 400));

        for (Node *button : {&stage.find("b0"), &stage.find("b1"), &stage.find("b2")})
            button->destroy();
        stage.window().renderNow();
        stage.advance(20ms);
        QCOMPARE(view.offset(), QPointF(0, 100));
        QCOMPARE(changes.size(), 2);
        QVERIFY(stage.matchesFullRepaint());
    }

    void scrollsBeforeItsFirstLayout()
    {
        Stage stage;
        auto &view = stage.show<ButtonScroller>({.visible = false});
        view.scrollTo({0, 1234});
        view.setVisible(true);
        stage.scene().sync();
        QCOMPARE(view.offset().y(), 1234);
        QCOMPARE(view.setContent<Node>({.height = 9000}).parentNode()->childNodes().size(), 1);
        QCOMPARE(view.offset().y(), 0);
        view.scrollTo({0, 8000});
        QCOMPARE(view.offset().y(), 8000);
    }

    void animatesToAnOffsetWithoutPassingIt()
    {
        Stage stage;
        auto &view = stage.show<ButtonScroller>();
        QList<qreal> path;
        connect(&view, &Scroller::offsetChanged, [&](QPointF offset) { path << offset.y(); });
        view.scrollTo({0, 900}, Scroller::Motion::Animated);
        QVERIFY(stage.settle());
        QVERIFY(path.size() > 10 && std::ranges::is_sorted(path));
        QCOMPARE(path.last(), 900);
    }

    void resistsAtAnEndAndSpringsBack()
    {
        Stage stage;
        auto &view = stage.show<ButtonScroller>();
        Finger finger = stage.press({400, 100});
        finger.moveBy({0, 210}, 200ms);
        QVERIFY(view.offset().y() < -40 && view.offset().y() > -100);
        finger.moveBy({0, -250}, 200ms);
        QCOMPARE(qRound(view.offset().y()), 50);
        finger.moveBy({0, 250}, 200ms);
        finger.lift();
        QVERIFY(stage.settle());
        QCOMPARE(view.offset().y(), 0);
    }

    void aFlingBouncesOffTheEnd()
    {
        Stage stage;
        auto &view = stage.show<ButtonScroller>(12);
        qreal farthest = 0;
        connect(&view, &Scroller::offsetChanged,
                [&](QPointF offset) { farthest = std::max(farthest, offset.y()); });
        fling(stage, {400, 500}, {0, -400});
        QVERIFY(stage.settle());
        QVERIFY(farthest > 610 && farthest < 700);
        QCOMPARE(view.offset().y(), 600);
    }

    void reducedMotionNeitherCoastsBouncesNorAnimates()
    {
        Stage stage;
        stage.window().setReducedMotion(true);
        auto &view = stage.show<ButtonScroller>(12);
        bool passedAnEnd = false;
        connect(&view, &Scroller::offsetChanged,
                [&](QPointF offset) { passedAnEnd |= offset.y() < 0 || offset.y() > 600; });
        dragAndRest(stage, {400, 100}, {0, 200});
        fling(stage, {400, 500}, {0, -400});
        QVERIFY(!view.isScrolling());
        QVERIFY(view.offset().y() > 380 && view.offset().y() <= 400);
        fling(stage, {400, 500}, {0, -400});
        QCOMPARE(view.offset().y(), 600);
        QVERIFY(!passedAnEnd);
        view.scrollTo({0, 100}, Scroller::Motion::Animated);
        QCOMPARE(view.offset().y(), 100);
        view.setSnap(Scroller::Snap::Items);
        fling(stage, {400, 500}, {0, -140});
        QCOMPARE(view.offset().y(), 300);
    }

    void snapsToItemsAndPages()
    {
        Stage stage;
        auto &view = stage.show<ButtonScroller>();
        const auto restsAt = [&] { return stage.settle() ? view.offset().y() : -1; };
        view.setSnap(Scroller::Snap::Items);
        dragAndRest(stage, {400, 500}, {0, -140});
        QCOMPARE(restsAt(), 100);
        fling(stage, {400, 500}, {0, -233});
        QVERIFY(restsAt() > 600);
        QCOMPARE(std::fmod(restsAt(), 100), 0);

        view.scrollTo({});
        view.setSnap(Scroller::Snap::Pages);
        fling(stage, {400, 550}, {0, -500});
        QCOMPARE(restsAt(), 600);
        dragAndRest(stage, {400, 500}, {0, -200});
        QCOMPARE(restsAt(), 600);
        stage.mouse().moveTo({400, 300});
        stage.mouse().wheel({0, -1});
        QCOMPARE(restsAt(), 1200);
    }

    void theWheelGoesToTheOuterScrollerAtTheEnd()
    {
        Stage stage;
        auto &outer = stage.show<ScrollView>();
        auto &page = outer.setContent<Column>();
        auto &inner = page.add<ButtonScroller>({.height = 300}, 4);
        page.add<Node>({.height = 2000});
        stage.mouse().moveTo({400, 150});
        for (int notch = 0; notch < 2; ++notch)
            stage.mouse().wheel({0, -1});
        QVERIFY(stage.settle());
        QCOMPARE(inner.offset().y(), 100);
        QCOMPARE(outer.offset().y(), 0);
        stage.mouse().wheel({0, -1});
        QVERIFY(stage.settle());
        QCOMPARE(outer.offset().y(), 56);
    }

    void runsFromRightToLeft()
    {
        Stage stage;
        stage.window().setLayoutDirection(Qt::RightToLeft);
        auto &view = stage.show<ButtonScroller>(30, Qt::Horizontal);
        QCOMPARE(stage.find("b0").sceneRect().right(), 800);
        dragAndRest(stage, {100, 300}, {310, 0});
        QCOMPARE(view.offset().x(), 300);
        QCOMPARE(stage.find("b3").sceneRect().right(), 800);
        view.ensureVisible(stage.find("b29"));
        QCOMPARE(stage.find("b29").sceneRect().left(), 0);

        stage.window().setLayoutDirection(Qt::LeftToRight);
        stage.scene().sync();
        QCOMPARE(stage.find("b29").sceneRect().right(), 800);
    }

    void ensureVisibleMovesEveryScrollerAroundTheNode()
    {
        Stage stage;
        auto &outer = stage.show<ScrollView>();
        auto &page = outer.setContent<Column>();
        page.add<Node>({.height = 2000});
        page.add<ButtonScroller>({.height = 300});
        page.add<Node>({.height = 2000});
        outer.ensureVisible(stage.find("b30"), Scroller::Motion::Animated);
        QVERIFY(stage.settle());
        QCOMPARE(stage.events().raycast(stage.find("b30").sceneRect().center()).node,
                 &stage.find("b30"));
    }

    void theIndicatorFadesAndLeavesNoTimer()
    {
        Stage stage;
        auto &view = stage.show<ScrollView>();
        view.setContent<Node>({.height = 3000});
        const QImage idle = stage.screenshot();
        dragAndRest(stage, {400, 500}, {0, -200});
        QVERIFY(stage.screenshot() != idle);
        stage.advance(2s);
        QCOMPARE(stage.screenshot(), idle);
        QVERIFY(!stage.clock().nextDeadline());

        view.setIndicator(Scroller::Indicator::Never);
        dragAndRest(stage, {400, 500}, {0, -200});
        QCOMPARE(stage.screenshot(), idle);
        view.setIndicator(Scroller::Indicator::Always);
        stage.advance(2s);
        QVERIFY(stage.screenshot() != idle);
    }

    void aReceiverMayDeleteIt()
    {
        for (const int survives : {0, 3, 12}) {
            Stage stage;
            const QPointer view = &stage.show<ButtonScroller>();
            int changes = 0;
            connect(view, &Scroller::offsetChanged, [&] {
                if (changes++ == survives)
                    delete view.data();
            });
            fling(stage, {400, 500}, {0, -300});
            QVERIFY(stage.settle());
            QVERIFY(!view);
        }
    }

    void partialFramesEqualFullOnes_data()
    {
        QTest::addColumn<qreal>("scale");
        QTest::addColumn<int>("turns");
        QTest::newRow("plain") << 1.0 << 0;
        QTest::newRow("scaled") << 1.25 << 0;
        QTest::newRow("turned") << 1.0 << 1;
        QTest::newRow("scaled and turned") << 1.25 << 3;
    }

    void partialFramesEqualFullOnes()
    {
        QFETCH(qreal, scale);
        QFETCH(int, turns);
        Stage stage({400, 400});
        stage.window().setScale(scale);
        stage.window().setRotation(Rotation(turns));
        auto &page = stage.show<ScrollView>().setContent<Column>({.variant = "card"});
        for (int i = 0; i < 6; ++i) {
            page.add<Label>("Cappuccino with oat milk");
            page.add<ButtonScroller>(12, Qt::Horizontal);
        }
        std::mt19937 random(7); // NOLINT(*-msc51-cpp)
        std::uniform_real_distribution<qreal> within(-130, 130);
        for (int gesture = 0; gesture < 12; ++gesture) {
            Finger finger = stage.press({160 + within(random), 160 + within(random)});
            const QPointF step = QPointF(within(random), within(random)) / 4;
            for (int move = 0; move < 8; ++move) {
                if (move < 4)
                    finger.moveBy(step, 16ms);
                else if (move == 4)
                    finger.lift();
                stage.advance(move < 4 ? 0ms : 40ms);
                QVERIFY(stage.matchesFullRepaint());
            }
        }
    }
};

TACTUS_TEST(ScrollViewTest)
#include "scroll_view_test.moc"
