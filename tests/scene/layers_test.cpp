// Subtrees that are faded, turned or zoomed.
#include <support/fixtures.h>

#include <tactus/core/cache_budget.h>
#include <tactus/widgets/image.h>
#include <tactus/widgets/label.h>

using namespace tactus;
using namespace suite;

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void aFadedSubtreeFadesAsOnePicture()
    {
        test::Stage stage({100, 100});
        auto &red = stage.show<Swatch>(0xff000000).add<Swatch>(0xffff0000);
        red.add<Swatch>(at(0, 0, 50, 100), 0xff0000ff);
        red.setOpacity(0.5);
        QCOMPARE(stage.pixelAt(QPointF(20, 50)), 0xff00007f);
        QCOMPARE(stage.pixelAt(QPointF(80, 50)), 0xff7f0000);
    }

    void aNodeThatIgnoresItsParentsStaysOpaque()
    {
        test::Stage stage({100, 100});
        auto &red = stage.show<Swatch>(0xff000000).add<Swatch>(0xffff0000);
        red.add<Swatch>(at(0, 0, 50, 100), 0xff0000ff).setIgnoresParentGroups(true);
        for (const qreal opacity : {0.5, 0.0}) {
            red.setOpacity(opacity);
            QCOMPARE(stage.pixelAt(QPointF(20, 50)), 0xff0000ff);
        }
    }

    void aChangeInATurnedSubtreeDamagesOnlyItself()
    {
        test::Stage stage({800, 800});
        auto &card = stage.show<Swatch>(at(100, 100, 600, 600), 0xffeeeeee);
        auto &label = card.add<Label>(at(200, 200, 80, 30), "12");
        card.setTransform(QTransform().rotate(30));
        QVERIFY(pixelsPaintedAfter(stage, [&] { label.setText("34"); }) < qint64(60) * 60);
        QVERIFY(stage.matchesFullRepaint());
    }

    void aQuarterTurnMovesPixelsWithoutBlurringThem()
    {
        test::Stage stage({200, 200});
        auto &card = stage.show<Swatch>(0xffeeeeee);
        card.add<Label>("Sharp");
        const QImage upright = stage.screenshot();
        card.setTransform(QTransform().rotate(90));
        QCOMPARE(stage.screenshot(), upright.transformed(QTransform().rotate(90)));
    }

    void deeplyNestedTurnsAreDrawn()
    {
        test::Stage stage({300, 300});
        Node *node = &stage.show<Node>();
        for (int depth = 0; depth < 24; ++depth) {
            node = &node->add<Node>();
            node->setTransform(QTransform().rotate(depth % 2 ? 45 : -45));
        }
        node->add<Swatch>(0xff00ff00);
        QCOMPARE(stage.pixelAt(QPointF(150, 150)), 0xff00ff00);
    }

    void aNodeThatIsSquashedFlatIsNotDrawn()
    {
        test::Stage stage({100, 100});
        auto &red = stage.show<Swatch>(0xff000000).add<Swatch>(0xffff0000);
        for (const qreal width : {0.0, 1e-12}) {
            red.setTransform(QTransform::fromScale(width, 1));
            QCOMPARE(stage.pixelAt(QPointF(50, 50)), 0xff000000);
        }
    }

    void zoomingCachesNoMoreThanTheScreenNeeds()
    {
        QImage photo(400, 300, QImage::Format_RGB32);
        photo.fill(0xff336699);
        test::Stage stage({400, 300});
        Style rounded;
        rounded.box = {0xffffffff, 0xff000000, 2, 12};
        rounded.shadow = {0x80000000, 8, 2};
        auto &card = stage.show<Sketch>([&](Painter &painter) {
            painter.box({195, 145, 400, 300}, rounded);
            painter.picture({0, 0, 400, 300}, photo, Fit::Cover, 12);
        });
        const qsizetype before = cachedBytes();
        for (const qreal scale : {1.1, 3.0, 25.0, 1000.0, 1e6}) {
            for (const qreal degrees : {0, 20}) {
                card.setPose({.scale = scale});
                card.setTransform(QTransform().rotate(degrees));
                QCOMPARE(stage.pixelAt(QPointF(200, 150)), 0xff336699);
            }
        }
        QVERIFY(cachedBytes() - before < 4 << 20);
    }

    void aPhotoThatIsZoomedOutDoesNotShimmer()
    {
        QImage stripes(1000, 1000, QImage::Format_RGB32);
        for (int i = 0; i < 1000 * 1000; ++i)
            stripes.setPixel(i % 1000, i / 1000, i % 2 ? 0xffffffff : 0xff000000);
        test::Stage stage({200, 200});
        stage.show<Image>(at(-400, -400, 1000, 1000), stripes).setPose({.scale = 0.13});
        for (int x = 60; x < 140; ++x)
            QVERIFY(qAbs(qGreen(stage.pixelAt(QPointF(x, 100))) - 128) < 8);
    }
};

TACTUS_TEST(LayersTest)
#include "layers_test.moc"
