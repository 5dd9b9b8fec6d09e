#include <support/suite.h>
#include <tactus/kiosk/visit.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/testing/audit.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pictures/carousel.h>
#include <tactus/widgets/scrolling/scroll_view.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <QProperty>
#include <QRandomGenerator>
#include <QSignalSpy>

using namespace tactus;
using namespace tactus::test;

class CarouselTest : public QObject {
    Q_OBJECT

    static Carousel &withSlides(Carousel &carousel, int count = 3)
    {
        for (int i = 0; i < count; ++i)
            carousel.addSlide<Label>(QString("Slide %1").arg(i));
        return carousel;
    }

    static bool showsOnlyTheCurrentSlide(const Carousel &carousel)
    {
        for (int i = 0; i < carousel.count(); ++i) {
            if (carousel.slide(i)->isVisible() != (i == carousel.currentIndex()))
                return false;
        }
        const Node *current = carousel.slide(carousel.currentIndex());
        return !current || current->sceneRect().topLeft() == carousel.sceneRect().topLeft();
    }

private slots:
    void theLoopWaitsWhileSomeoneTypesOnASlide()
    {
        Stage stage;
        auto &carousel = stage.show<Carousel>(3s);
        auto &field = carousel.addSlide<Column>().add<TextField>("E-mail");
        withSlides(carousel);
        stage.tap(field);
        stage.advance(10s);
        QVERIFY(field.isEditing());
        stage.typeOnScreen("a\n");
        stage.advance(3s);
        QCOMPARE(carousel.currentIndex(), 1);
    }

    void aSwipeFollowsTheFingerAndWraps()
    {
        for (const int way : {1, -1}) {
            Stage stage;
            stage.window().setLayoutDirection(way > 0 ? Qt::LeftToRight : Qt::RightToLeft);
            Carousel &carousel = withSlides(stage.show<Carousel>());
            const QSignalSpy chosen(&carousel, &Carousel::chosen);
            Finger finger = stage.press({400, 200});
            finger.moveBy({way * 50.0, 0}, 300ms);
            QVERIFY(std::abs(carousel.slide(2)->sceneRect().x() + way * 750) < 12);
            stage.advance(300ms);
            finger.lift();
            stage.settle();
            QCOMPARE(carousel.currentIndex(), 0);
            stage.dragBy({400, 200}, {way * 200.0, 0});
            QCOMPARE(carousel.currentIndex(), 2);
            stage.dragBy({400, 200}, {way * -200.0, 0});
            stage.settle();
            QCOMPARE(QList<QVariantList>(chosen), QList<QVariantList>({{2}, {0}}));
            QVERIFY(showsOnlyTheCurrentSlide(carousel) && stage.matchesFullRepaint());
        }
    }

    void turnsByKeysButtonsAssistiveTechnologyAndBinding()
    {
        Stage stage;
        auto &carousel = stage.show<Carousel>();
        QProperty<int> index(1);
        carousel.bindCurrentIndex(index);
        withSlides(carousel);
        stage.settle();
        QCOMPARE(carousel.currentIndex(), 1);
        expectAccessible(stage);
        stage.keyboard().tap(Qt::Key_Tab);
        stage.keyboard().tap(Qt::Key_Right);
        QCOMPARE(index.value(), 2);
        stage.tap(byRole(QAccessible::Button, "Next"));
        QCOMPARE(index.value(), 0);
        QVERIFY(carousel.perform(Semantics::Action::Decrease));
        QCOMPARE(carousel.semantics().value, "3 of 3");
    }

    void theLoopWaitsUnderAFingerForKeysAndWhileHidden()
    {
        Stage stage;
        auto &carousel = stage.show<Carousel>(2s);
        carousel.addSlide<Button>("Offer");
        withSlides(carousel, 2);
        stage.advance(6100ms);
        QCOMPARE(carousel.currentIndex(), 0);
        stage.settle();

        Finger finger = stage.press(byText("Offer"));
        stage.advance(5s);
        finger.lift();
        stage.advance(1900ms);
        QCOMPARE(carousel.currentIndex(), 0);
        stage.advance(200ms);
        QCOMPARE(carousel.currentIndex(), 1);

        carousel.setVisible(false);
        stage.advance(3s);
        carousel.setVisible(true);
        stage.keyboard().tap(Qt::Key_Tab);
        stage.advance(3s);
        QCOMPARE(carousel.currentIndex(), 1);
    }

    void onAnAttractScreenATapBeginsTheVisitAndASwipeDoesNot()
    {
        Stage stage;
        Terminal terminal(stage.window());
        Visit visit(terminal, {[](Node &page, Visit &) { withSlides(page.add<Carousel>(2s)); }});
        stage.advance(1s);
        stage.dragBy({400, 200}, {-200, 0});
        QVERIFY(!visit.isActive());
        stage.advance(2050ms);
        QCOMPARE(stage.find<Carousel>().currentIndex(), 2);
        stage.tap({400, 200});
        QVERIFY(visit.isActive());

        visit.end();
        stage.advance(1s);
        stage.keyboard().tap(Qt::Key_Return);
        QVERIFY(visit.isActive());
    }

    void leavesVerticalDragsToItsPage()
    {
        Stage stage;
        auto &view = stage.show<ScrollView>();
        withSlides(view.setContent<Carousel>({.height = 2000}));
        stage.dragBy({400, 400}, {0, -200});
        QVERIFY(view.offset().y() > 150);
    }

    void anyChangeUnderAFingerEndsOnOneSlide()
    {
        for (int seed = 0; seed < 8; ++seed) {
            QRandomGenerator random(seed);
            Stage stage({320, 160});
            Carousel &carousel = withSlides(stage.show<Carousel>());
            int reported = carousel.currentIndex();
            connect(&carousel, &Carousel::currentChanged, this, [&](int now) { reported = now; });
            for (int round = 0; round < 10; ++round) {
                Finger finger = stage.press({160, 40});
                for (int step = 0; step < 5; ++step) {
                    Node *any = carousel.slide(random.bounded(4));
                    const int choice = random.bounded(7);
                    if (choice == 0)
                        withSlides(carousel, 1);
                    else if (choice == 1 && any)
                        any->destroy();
                    else if (choice == 2)
                        carousel.setCurrentIndex(random.bounded(4));
                    else if (choice == 3)
                        carousel.next();
                    finger.moveTo(QPointF(random.bounded(320), 40), 32ms);
                }
                finger.lift();
                QVERIFY(stage.matchesFullRepaint());
                stage.settle();
                QVERIFY2(showsOnlyTheCurrentSlide(carousel), qPrintable(QString::number(seed)));
                QCOMPARE(reported, carousel.currentIndex());
            }
        }
    }
};

TACTUS_TEST(CarouselTest)
#include "carousel_test.moc"
