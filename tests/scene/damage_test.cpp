#include <support/fixtures.h>
#include <support/random_scene.h>

#include <tactus/scene/scene_private.h>

using namespace tactus;
using namespace suite;

class DamageTest : public QObject {
    Q_OBJECT

private slots:
    void aPartialFrameEqualsAFullRepaint_data()
    {
        QTest::addColumn<qreal>("scale");
        QTest::addColumn<int>("turns");
        QTest::newRow("plain") << 1.0 << 0;
        QTest::newRow("scale 1.25") << 1.25 << 0;
        QTest::newRow("turned") << 1.0 << 1;
        QTest::newRow("scale 1.25, turned") << 1.25 << 1;
        QTest::newRow("scale 0.7, upside down") << 0.7 << 2;
        QTest::newRow("scale 1.5, turned back") << 1.5 << 3;
    }

    void aPartialFrameEqualsAFullRepaint()
    {
        QFETCH(qreal, scale);
        QFETCH(int, turns);
        const int seeds = std::max(4, qEnvironmentVariableIntValue("TACTUS_TEST_SEEDS"));
        for (int seed = 0; seed < seeds; ++seed) {
            test::Stage stage({360, 300});
            stage.window().setScale(scale);
            stage.window().setRotation(Rotation(turns));
            RandomEditor editor(stage.scene(), seed * 100 + turns + int(scale * 40));
            for (int frame = 0; frame < 120; ++frame) {
                for (int edits = editor.between(1, 4); edits > 0; --edits) {
                    editor.edit();
                    if (editor.between(0, 3) == 0)
                        stage.scene().sync();
                }
                QVERIFY2(stage.matchesFullRepaint(),
                         qPrintable(QString("seed %1, frame %2").arg(seed).arg(frame)));
            }
            QCOMPARE(stage.screenshot(), turned(stage.scene().render(), Rotation(turns)));
        }
    }

    void aSixteenBitScreenIsUpdatedLikeAnyOther()
    {
        VirtualClock clock;
        Scene scene(clock);
        scene.setViewport({360, 300});
        RandomEditor editor(scene, 5);
        QImage screen(360, 300, QImage::Format_RGB16);
        Damage damage;
        const auto paintInto = [&](QImage &image) {
            ScenePrivate::of(scene).takeDamage(damage, true);
            Surface surface(image);
            for (const Damage::Scroll &scroll : damage.scrolls())
                surface.scroll(scroll.viewport, scroll.by);
            ScenePrivate::of(scene).paint(surface, damage.rects());
        };
        for (int frame = 0; frame < 100; ++frame) {
            editor.edit();
            paintInto(screen);
            QImage whole(screen.size(), screen.format());
            ScenePrivate::of(scene).damageAll();
            paintInto(whole);
            QCOMPARE(screen, whole);
            scene.freeDestroyedNodes();
        }
    }

    void scrollingPaintsOnlyTheNewStrip()
    {
        test::Stage stage({400, 400});
        Node &list = stage.show<Node>({.geometry = QRectF(50, 50, 300, 300), .clips = true});
        for (int row = 0; row < 100; ++row)
            list.add<Swatch>(at(0, row * 40, 300, 36), 0xff000000 + row * 0x20304);
        QCOMPARE(pixelsPaintedAfter(stage, [&] { list.setContentOffset({0, 12}); }), 300 * 12);
        QVERIFY(stage.matchesFullRepaint());
    }

    void anOpaqueChildIsSparedWhenItsParentChanges()
    {
        test::Stage stage;
        auto &tile = stage.show<Swatch>(at(0, 0, 200, 200));
        tile.add<Swatch>(at(10, 10, 180, 120), 0xff00ff00);
        QCOMPARE(pixelsPaintedAfter(stage, [&] { tile.setColor(0xffff0000); }), 0);
        QCOMPARE(pixelsPaintedAfter(stage, [&] { tile.setColor(0xff0000ff); }),
                 200 * 200 - 180 * 120);
        QVERIFY(stage.matchesFullRepaint());
    }
};

TACTUS_TEST(DamageTest)
#include "damage_test.moc"
