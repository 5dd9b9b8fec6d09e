#include <support/fixtures.h>

#include <QRandomGenerator>

using namespace tactus;
using namespace suite;

namespace {

/// Paints a few shapes of every kind, chosen by its seed.
class Doodle : public Node {
public:
    explicit Doodle(quint32 seed) : m_seed(seed) { }

    void reseed(quint32 seed, bool onlyColor)
    {
        (onlyColor ? m_colorSeed : m_seed) = seed;
        repaint();
    }

private:
    static QImage photo(bool opaque)
    {
        static const auto make = [](QImage::Format format) {
            QImage image(90, 70, format);
            QRandomGenerator noise(1);
            for (int i = 0; i < 90 * 70; ++i)
                image.setPixel(i % 90, i / 90, noise.generate() | 0x80000000);
            return image;
        };
        static const std::array images{make(QImage::Format_ARGB32), make(QImage::Format_RGB32)};
        return images[opaque];
    }

    void paint(Painter &painter) const override
    {
        QRandomGenerator random(m_seed);
        const auto color = [&] {
            return random.generate() | (random.bounded(2) ? 0xff000000 : 0x40000000);
        };
        const auto radius = [&] { return random.bounded(2) ? 0 : random.bounded(30.0); };
        if (random.bounded(3) > 0)
            painter.box(rect(),
                        BoxStyle{color() ^ (m_colorSeed & 0xffffff), color(),
                                 qreal(random.bounded(3)), radius()});
        for (int count = random.bounded(3); count > 0; --count) {
            const QRectF area = rect().adjusted(random.bounded(20.0) - 5, random.bounded(20.0) - 5,
                                                -random.bounded(20.0), -random.bounded(20.0));
            Style style;
            style.text = {Font({.size = 9 + random.bounded(20.0)}), color(), TextAlign::Center, 2};
            style.shadow = {color(), random.bounded(20.0), 4};
            style.box.radius = radius();
            if (random.bounded(5) == 0)
                painter.setClip(area.adjusted(0, 0, -10.3, -3));
            switch (random.bounded(5)) {
            case 0:
                painter.text(area, random.bounded(2) ? "Jaffa office 42" : "قهوة fjord", style);
                break;
            case 1:
                painter.box(area, style);
                break;
            case 2:
                painter.custom(area, [area, ink = color()](QPainter &pen) {
                    pen.setBrush(QColor::fromRgba(ink));
                    pen.drawEllipse(area);
                });
                break;
            default:
                painter.picture(area, photo(random.bounded(3) > 0), Fit(random.bounded(3)),
                                radius());
            }
        }
    }

    quint32 m_seed;
    quint32 m_colorSeed = 0;
};

class RandomEditor {
public:
    RandomEditor(Scene &scene, quint32 seed) : m_scene(scene), m_random(seed)
    {
        for (int i = 0; i < 25; ++i)
            add(i % 3 == 0 ? static_cast<Node &>(scene.canvas()) : *anyNode());
    }

    void edit()
    {
        Doodle *node = anyNode();
        if (!node || m_random.bounded(12) == 0)
            return add(node && m_random.bounded(3) > 0 ? static_cast<Node &>(*node)
                                                       : m_scene.canvas());
        switch (m_random.bounded(16)) {
        case 0:
            return m_nodes.size() > 20 ? node->destroy() : void();
        case 1:
            return node->setVisible(m_random.bounded(4) > 0);
        case 2:
            return node->setGeometry(anyRect());
        case 3:
            return node->setGeometry({node->geometry().topLeft(), anyRect().size()});
        case 4:
            return node->setClips(m_random.bounded(4) > 0);
        case 5:
            return node->setGroup({.opacity = std::min(1.0, m_random.bounded(3.0)),
                                   .ignoreParentGroups = m_random.bounded(4) == 0});
        case 6:
            return node->setTransform(anyTransform());
        case 7:
            return node->setPose(m_random.bounded(2) ? Pose() : Pose{{3.3, -7}, 0.9, 0.8});
        case 8:
            if (Doodle *parent = anyNode(); !node->contains(parent))
                node->moveTo(*parent, m_random.bounded(3));
            return;
        case 9:
        case 10:
        case 11:
            return node->reseed(m_random.generate(), m_random.bounded(3) > 0);
        default:
            node->setContentOffset(node->contentOffset() * 0.8
                                   + QPointF(m_random.bounded(2) * (m_random.bounded(20.0) - 10),
                                             m_random.bounded(40.0) - 20));
        }
    }

    int between(int low, int high) { return m_random.bounded(low, high + 1); }

private:
    void add(Node &parent)
    {
        m_nodes.append(&parent.add<Doodle>(
            {.geometry = anyRect(), .clips = m_random.bounded(2) == 0}, m_random.generate()));
    }

    Doodle *anyNode()
    {
        m_nodes.removeAll(nullptr);
        return m_nodes.isEmpty() ? nullptr : m_nodes[m_random.bounded(m_nodes.size())].data();
    }

    QRectF anyRect()
    {
        const QRectF rect(m_random.bounded(150.0) - 20, m_random.bounded(120.0) - 20,
                          m_random.bounded(220.0), m_random.bounded(180.0));
        return m_random.bounded(2) ? QRectF(rect.toRect()) : rect;
    }

    QTransform anyTransform()
    {
        const int kind = m_random.bounded(8);
        const qreal scale = 0.5 + m_random.bounded(1.0);
        return kind == 0 ? QTransform().rotate(m_random.bounded(360))
            : kind == 1  ? QTransform::fromScale(scale, scale)
                         : QTransform();
    }

    Scene &m_scene;
    QRandomGenerator m_random;
    QList<QPointer<Doodle>> m_nodes;
};

qint64 repaintedPixels(const Damage &damage)
{
    qint64 pixels = 0;
    for (const QRect &rect : damage.rects())
        pixels += area(rect);
    return pixels;
}

} // namespace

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
            scene.takeDamage(damage, true);
            Surface surface(image);
            scene.paint(surface, damage);
        };
        for (int frame = 0; frame < 100; ++frame) {
            editor.edit();
            paintInto(screen);
            QImage whole(screen.size(), screen.format());
            scene.damageAll();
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
        stage.window().renderNow();
        qint64 painted = 0;
        connect(&stage.window(), &Window::framePainted, &list,
                [&](const Damage &damage) { painted += repaintedPixels(damage); });
        list.setContentOffset({0, 12});
        QVERIFY(stage.matchesFullRepaint());
        QCOMPARE(painted, 300 * 12);
    }

    void anOpaqueChildIsSparedWhenItsParentChanges()
    {
        test::Stage stage;
        auto &tile = stage.show<Swatch>(at(0, 0, 200, 200));
        tile.add<Swatch>(at(10, 10, 180, 120), 0xff00ff00);
        stage.window().renderNow();
        qint64 painted = 0;
        connect(&stage.window(), &Window::framePainted, &tile,
                [&](const Damage &damage) { painted += repaintedPixels(damage); });
        tile.setColor(0xffff0000);
        stage.window().renderNow();
        QCOMPARE(painted, 0);
        tile.setColor(0xff0000ff);
        QVERIFY(stage.matchesFullRepaint());
        QCOMPARE(painted, 200 * 200 - 180 * 120);
    }
};

TACTUS_TEST(DamageTest)
#include "damage_test.moc"
