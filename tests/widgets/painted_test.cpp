#include <support/fixtures.h>

#include <tactus/widgets/label.h>
#include <tactus/widgets/painted.h>
#include <tactus/widgets/selectable.h>

#include <QFontInfo>
#include <QRandomGenerator>

using namespace tactus;
using namespace suite;

/// Draws whatever a test tells it to, and counts how often.
template <typename Base = Node>
class Easel : public Painted<Base> {
public:
    explicit Easel(PaintFunction function = {}) : picture(std::move(function)) { }

    using Painted<Base>::drawOver;
    using Painted<Base>::look;

    PaintFunction picture;
    mutable int draws = 0;

private:
    void draw(QPainter &painter) const override
    {
        ++draws;
        picture(painter);
    }
};

static void drawRays(QPainter &painter)
{
    QImage photo(7, 5, QImage::Format_RGB32);
    QRandomGenerator random(1);
    for (int i = 0; i < 35; ++i)
        photo.setPixel(i % 7, i / 7, random.generate() | 0xff000000);
    painter.drawImage(QRectF(20, 30, 333, 211), photo);
    for (int i = 0; i < 40; ++i) {
        painter.setPen(QPen(Qt::darkBlue, 0.5 + i % 5));
        painter.drawLine(QPointF(3, 7.3), QPointF(390, 10 * i));
        painter.drawEllipse(QPointF(200, 200), 5 * i, 4 * i);
    }
    painter.drawText(QPointF(40, 300), "Outlet pressure");
}

class PaintedTest : public QObject {
    Q_OBJECT

private slots:
    void itDrawsWithTheLookOfTheTransition()
    {
        test::Stage stage({100, 100});
        stage.window().setTheme(
            themeWith(R"("styles": {"valve": {"fill": "#000000", "pressed": {"fill": "#0000c8"}},)"
                      R"("button": {"transition": 100, "pressed": {"transition": 100}}})"));
        auto &valve = stage.window().add<Easel<Selectable>>();
        valve.picture = [&](QPainter &painter) {
            painter.fillRect(valve.rect(), valve.look("valve").brush());
        };
        test::Finger finger = stage.press(valve);
        stage.advance(50ms);
        QVERIFY(qAbs(qBlue(stage.pixelAt(valve)) - 100) <= 20);
        stage.settle();
        QCOMPARE(stage.pixelAt(valve), 0xff0000c8);
        finger.lift();
    }

    void thePainterStartsWithTheThemesFont()
    {
        test::Stage stage;
        QFontInfo font{QFont()};
        auto &easel = stage.show<Easel<>>([&](QPainter &painter) { font = painter.fontInfo(); });
        QCOMPARE(font.family(), "Inter");
        QCOMPARE(font.pixelSize(), easel.style("label").text.font.spec().size);
        for (const int weight : {400, 600, 700}) {
            const Font ours({.size = 20, .weight = weight});
            QVERIFY(qAbs(QFontMetricsF(ours.toQFont()).horizontalAdvance("Outlet pressure")
                         - TextLayout("Outlet pressure", ours).size().width())
                    < 0.5);
        }
    }

    void whatIsKeptIsNotDrawnAgain()
    {
        test::Stage stage({400, 400});
        Node &view = stage.show<Node>({.clips = true});
        auto &chart = view.add<Easel<>>(at(0, 0, 400, 2300), drawRays);
        auto &label = view.add<Label>(at(10, 10, 100, 30), "1");
        for (int step = 0; step < 20; ++step) {
            label.setText(QString::number(step));
            view.setContentOffset({0, step * 90.0});
            chart.setOpacity(step % 2 ? 1 : 0.5);
            stage.window().renderNow();
        }
        QCOMPARE(chart.draws, 1);
    }

    void itDrawsOnceAFrameAndKeepsTheLastDrawing()
    {
        test::Stage stage({400, 400});
        int x = 0;
        auto &easel = stage.show<Easel<>>([&](QPainter &painter) {
            painter.fillRect(0, 0, 400, 400, Qt::white);
            drawRays(painter);
            painter.fillRect(x, 40, 8, 8, Qt::red);
        });
        easel.setOpaque(true);
        auto &label = easel.add<Label>(at(10, 10, 100, 30), "1");
        stage.window().renderNow();
        easel.draws = 1;
        while (x < 10) {
            ++x;
            easel.update();
            stage.scene().sync();
        }
        QCOMPARE(stage.pixelAt(QPointF(14, 44)), 0xffff0000);
        QCOMPARE(easel.draws, 2);
        for (int step = 0; step < 5; ++step) {
            label.setText(QString::number(step));
            stage.window().renderNow();
        }
        QVERIFY(easel.draws <= 3);
        QVERIFY(stage.matchesFullRepaint());
    }

    void updatingARectangleDrawsOnlyThat()
    {
        test::Stage stage({400, 400});
        QColor color = Qt::red;
        auto &easel = stage.show<Easel<>>(
            [&](QPainter &painter) { painter.fillRect(0, 0, 400, 400, color); });
        color = Qt::blue;
        QVERIFY(pixelsPaintedAfter(stage,
                                   [&] {
                                       easel.update({10, 10, 20, 20});
                                   })
                <= qint64(22) * 22);
        QCOMPARE(stage.pixelAt(QPointF(20, 20)), 0xff0000ff);
        QCOMPARE(stage.pixelAt(QPointF(50, 50)), 0xffff0000);
        // The rest has changed too, and the widget has not said so.
        QVERIFY(!stage.matchesFullRepaint());
    }

    void partialUpdatesEqualAFullRepaint_data()
    {
        QTest::addColumn<qreal>("scale");
        QTest::addColumn<int>("turns");
        QTest::addColumn<int>("height");
        QTest::newRow("plain") << 1.0 << 0 << 400;
        QTest::newRow("wholly in view") << 1.0 << 0 << 350;
        QTest::newRow("wholly in view and turned") << 1.25 << 3 << 250;
        QTest::newRow("scaled and turned") << 1.25 << 1 << 400;
        QTest::newRow("small and upside down") << 0.7 << 2 << 400;
        QTest::newRow("partly out of sight") << 1.0 << 0 << 1500;
        QTest::newRow("in tiles") << 1.0 << 3 << 30'000;
    }

    void partialUpdatesEqualAFullRepaint()
    {
        QFETCH(qreal, scale);
        QFETCH(int, turns);
        QFETCH(int, height);
        test::Stage stage({400, 400});
        stage.window().setScale(scale);
        stage.window().setRotation(Rotation(turns));
        QRandomGenerator random(height + turns);
        QRectF mark(0, 0, 60, 40);
        bool isOpaque = false;
        Node &view = stage.show<Node>({.clips = true});
        auto &easel =
            view.add<Easel<>>(at(0, 0, std::min(400, height), height), [&](QPainter &painter) {
                if (isOpaque)
                    painter.fillRect(-1, -1, 402, height + 2, Qt::white);
                drawRays(painter);
                painter.fillRect(mark, QColor(255, 0, 0, 128));
            });
        for (int step = 0; step < 120; ++step) {
            isOpaque = step >= 60;
            easel.setOpaque(isOpaque);
            easel.update(mark);
            mark.moveTo(random.bounded(400.0), random.bounded(1400.0) * (step % 2 ? 0.25 : 1));
            if (random.bounded(5) > 0)
                easel.update(mark);
            else
                easel.update();
            if (height >= 400 && random.bounded(3) == 0)
                view.setContentOffset({0, random.bounded(height > 400 ? 1100.0 : 30.0)});
            easel.setVisible(random.bounded(10) > 0);
            stage.window().renderNow();
            if (step % 4 == 3)
                QVERIFY2(stage.matchesFullRepaint(), qPrintable(QString::number(step)));
        }
    }

    void drawingOverTheSurfaceDoesNotCallDraw()
    {
        test::Stage stage({200, 200});
        std::vector<QRect> marks;
        auto &pad = stage.show<Easel<>>([&](QPainter &painter) {
            for (const QRect &mark : marks)
                painter.fillRect(mark, Qt::red);
        });
        for (int i = 0; i < 10; ++i) {
            const QRect mark = marks.emplace_back(20 * i, 20 * i, 10, 10);
            pad.drawOver(mark, [=](QPainter &painter) { painter.fillRect(mark, Qt::red); });
            QCOMPARE(stage.pixelAt(QPointF(mark.center())), 0xffff0000);
        }
        QCOMPARE(pad.draws, 1);
        QVERIFY(stage.matchesFullRepaint());
    }

    void nothingIsPaintedBehindAnOpaqueOne()
    {
        test::Stage stage({200, 200});
        auto &behind = stage.window().add<Easel<>>(drawRays);
        auto &front = stage.window().add<Easel<>>(
            [](QPainter &painter) { painter.fillRect(0, 0, 200, 200, Qt::green); });
        front.setOpaque(true);
        QCOMPARE(stage.pixelAt(front), 0xff00ff00);
        behind.update();
        stage.window().renderNow();
        QCOMPARE(behind.draws, 0);
    }

    void thePaintersOwnTransformAndClipStayWithinItsPlace()
    {
        for (int round = 0; round < 24; ++round) {
            test::Stage stage({200, 200});
            stage.window().setRotation(Rotation(round % 4));
            stage.window().setScale(std::array{1.0, 1.3, 0.7}[round % 3]);
            const int top = round < 12 ? 0 : 20'000;
            Node &view = stage.show<Node>().add<Node>(at(10, 20, 100, 100));
            view.setClips(true);
            view.setContentOffset(QPointF(0, top));
            const QRgb paper = stage.pixelAt(QPointF(130, 50));
            QColor color(255, 0, 0, 128);
            auto &easel = view.add<Easel<>>(at(0, 0, 150, top + 150), [&](QPainter &painter) {
                QVERIFY(painter.transform().isIdentity());
                QCOMPARE(painter.window(), QRect(0, 0, 150, top + 150));
                painter.resetTransform();
                painter.setClipRect(0, top, 150, 60);
                painter.fillRect(20, top, 130, 150, color);
            });
            const QRgb ink = stage.pixelAt(QPointF(50, 50));
            QVERIFY(ink != paper);
            for (const QRectF &part : {easel.rect(), QRectF(30, top + 5, 10, 10), easel.rect()}) {
                easel.update(part);
                QCOMPARE(stage.pixelAt(QPointF(130, 50)), paper);
                QCOMPARE(stage.pixelAt(QPointF(20, 50)), paper);
                QCOMPARE(stage.pixelAt(QPointF(50, 90)), paper);
                QVERIFY(qAbs(qGreen(stage.pixelAt(QPointF(80, 60))) - qGreen(ink)) <= 1);
                QVERIFY(stage.matchesFullRepaint());
            }
        }
    }

    void anOpaqueOneCannotDrawOutsideItsParentsClip()
    {
        for (int turns = 0; turns < 4; ++turns) {
            test::Stage stage({200, 200});
            stage.window().setRotation(Rotation(turns));
            stage.window().setScale(1.3);
            Node &view = stage.show<Node>().add<Node>(at(10, 20, 50, 50));
            view.setClips(true);
            const QRgb paper = stage.pixelAt(QPointF(80, 50));
            QColor color = Qt::red;
            auto &easel = view.add<Easel<>>(at(0, 0, 100, 100), [&](QPainter &painter) {
                painter.setClipping(false);
                painter.fillRect(-50, -50, 200, 200, color);
            });
            easel.setOpaque(true);
            QCOMPARE(stage.pixelAt(QPointF(30, 50)), 0xffff0000);
            color = Qt::blue;
            easel.update();
            QCOMPARE(stage.pixelAt(QPointF(30, 50)), 0xff0000ff);
            QCOMPARE(stage.pixelAt(QPointF(80, 50)), paper);
            QVERIFY(stage.matchesFullRepaint());
        }
    }

    void drawMayAskForTheNextFrameOrDeleteItsWidget()
    {
        test::Stage stage({200, 200});
        auto *easel = &stage.window().add<Easel<>>();
        const QPointer<Node> alive = easel;
        easel->picture = [easel](QPainter &) {
            if (easel->draws == 5)
                delete easel;
            else if (easel->draws % 2 == 0)
                easel->update();
            else
                easel->update({0, 0, 10, 10});
        };
        for (int frame = 0; frame < 6; ++frame)
            stage.advance(20ms);
        QVERIFY(!alive);
        QVERIFY(stage.matchesFullRepaint());
    }
};

TACTUS_TEST(PaintedTest)
#include "painted_test.moc"
