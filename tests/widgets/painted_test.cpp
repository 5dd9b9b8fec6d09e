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

    void itDrawsOnceAFrameAndSendsOnlyWhatDiffers()
    {
        test::Stage stage({400, 400});
        int x = 0;
        auto &easel = stage.show<Easel<>>([&](QPainter &painter) {
            drawRays(painter);
            painter.fillRect(x, 40, 8, 8, Qt::red);
        });
        const qint64 painted = pixelsPaintedAfter(stage, [&] {
            while (x < 10) {
                ++x;
                easel.update();
                stage.scene().sync();
            }
        });
        QCOMPARE(easel.draws, 2);
        QVERIFY(painted <= 32 * 32);
        QCOMPARE(stage.pixelAt(QPointF(14, 44)), 0xffff0000);
        QVERIFY(stage.matchesFullRepaint());
    }

    void updatingARectangleDrawsOnlyThat()
    {
        test::Stage stage({400, 400});
        QColor color = Qt::red;
        auto &easel = stage.show<Easel<>>(
            [&](QPainter &painter) { painter.fillRect(0, 0, 400, 400, color); });
        color = Qt::blue;
        QVERIFY(pixelsPaintedAfter(stage, [&] { easel.update({10, 10, 20, 20}); }) <= 22 * 22);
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
        Node &view = stage.show<Node>({.clips = true});
        auto &easel = view.add<Easel<>>(at(0, 0, 400, height), [&](QPainter &painter) {
            drawRays(painter);
            painter.fillRect(mark, QColor(255, 0, 0, 128));
        });
        for (int step = 0; step < 60; ++step) {
            easel.update(mark);
            mark.moveTo(random.bounded(400.0), random.bounded(1400.0) * (step % 2 ? 0.25 : 1));
            if (random.bounded(5) > 0)
                easel.update(mark);
            else
                easel.update();
            if (random.bounded(3) == 0)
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

    void resettingTheTransformKeepsTheWindowsScale()
    {
        test::Stage stage({200, 200});
        stage.window().setScale(2);
        stage.show<Easel<>>([](QPainter &painter) {
            painter.resetTransform();
            painter.fillRect(90, 90, 10, 10, Qt::red);
        });
        QCOMPARE(stage.pixelAt(QPointF(95, 95)), 0xffff0000);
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
