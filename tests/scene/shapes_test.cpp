#include <support/fixtures.h>

#include <QPainter>
#include <QPainterPath>

using namespace tactus;
using namespace suite;

class ShapesTest : public QObject {
    Q_OBJECT

    static constexpr QRgb kInk = 0xff102080;
    static constexpr QRgb kPaper = 0xffffffff;

    static Sketch &sketchOnPaper(test::Stage &stage, std::function<void(Painter &)> paint)
    {
        return stage.show<Swatch>(kPaper).add<Sketch>(std::move(paint));
    }

    static int largestDifference(const QImage &one, const QImage &other)
    {
        int largest = 0;
        for (qsizetype i = 0; i < one.sizeInBytes(); ++i)
            largest = std::max(largest, qAbs(one.constBits()[i] - other.constBits()[i]));
        return largest;
    }

private slots:
    void figuresLookAsQPainterDrawsThem()
    {
        const QPolygonF zigzag({{10, 10}, {90.5, 60}, {150, 20}, {190, 180}});
        const QRectF oval(30, 70, 120, 90);
        test::Stage stage({200, 200});
        sketchOnPaper(stage, [&](Painter &painter) {
            painter.ellipse(oval, 0x8000a000, {kInk, 3});
            painter.polyline(zigzag, {kInk, 6, Qt::RoundCap, Qt::SolidLine, Qt::MiterJoin});
            painter.polygon(zigzag, 0x40ff0000);
            painter.arc(oval.translated(20, 20), 200, 120, {kInk, 4, Qt::FlatCap, Qt::DashLine});
        });

        QImage expected(200, 200, QImage::Format_RGB32);
        expected.fill(kPaper);
        QPainter painter(&expected);
        painter.setRenderHint(QPainter::Antialiasing);
        QPainterPath path;
        path.addEllipse(oval);
        painter.fillPath(path, QColor::fromRgba(0x8000a000));
        painter.strokePath(path, QPen(QColor(kInk), 3, Qt::SolidLine, Qt::FlatCap));
        path.clear();
        path.addPolygon(zigzag);
        painter.strokePath(path, QPen(QColor(kInk), 6, Qt::SolidLine, Qt::RoundCap, Qt::MiterJoin));
        painter.fillPath(path, QColor::fromRgba(0x40ff0000));
        path.clear();
        path.arcMoveTo(oval.translated(20, 20), 200);
        path.arcTo(oval.translated(20, 20), 200, 120);
        painter.strokePath(path, QPen(QColor(kInk), 4, Qt::DashLine, Qt::FlatCap));
        painter.end();
        QVERIFY(largestDifference(stage.screenshot(), expected) <= 3);
    }

    void aNeedleDamagesItsPathAndNotItsBounds()
    {
        QPointF tip(590, 560);
        test::Stage stage({600, 600});
        Sketch &gauge = sketchOnPaper(stage, [&](Painter &painter) {
            painter.ellipse({5, 5, 590, 590}, 0, {kInk, 4});
            painter.line({10, 10}, tip, {kInk, 3});
        });
        QCOMPARE(pixelsPaintedAfter(stage, [&] { gauge.repaint(); }), 0);
        tip.ry() += 10;
        QVERIFY(pixelsPaintedAfter(stage, [&] { gauge.repaint(); }) < 600 * 600 / 6);
        QVERIFY(stage.matchesFullRepaint());
    }

    void senselessGeometryDrawsNothingOrLeavesAGap()
    {
        constexpr qreal kNan = std::numeric_limits<qreal>::quiet_NaN();
        test::Stage stage({200, 100});
        sketchOnPaper(stage, [](Painter &painter) {
            painter.polyline(QPolygonF({{0, 50}, {60, 50}, {100, kNan}, {140, 50}, {200, 50}}),
                             {kInk, 4});
            painter.line({-1e18, 10}, {1e18, 10}, {kInk, 4});
            painter.line({0, 0}, {kUnbounded, 90}, {kInk, 4});
            painter.line({0, 90}, {200, 90}, {kInk, kNan});
            painter.arc({0, 0, 90, 90}, kNan, 90, {kInk, 4});
            painter.polygon({}, kInk);
        });
        QCOMPARE(stage.pixelAt(QPointF(30, 50)), kInk);
        QCOMPARE(stage.pixelAt(QPointF(100, 50)), kPaper);
        QCOMPARE(stage.pixelAt(QPointF(170, 50)), kInk);
        QCOMPARE(stage.pixelAt(QPointF(100, 90)), kPaper);
        QVERIFY(stage.matchesFullRepaint());
    }

    void aFigureFarLargerThanTheScreenIsDrawn()
    {
        test::Stage stage({200, 100});
        Sketch &sketch = sketchOnPaper(stage, [](Painter &painter) {
            painter.ellipse({-1e5, 50, 2e5, 2e5}, kInk);
        });
        QCOMPARE(stage.pixelAt(QPointF(20, 40)), kPaper);
        QCOMPARE(stage.pixelAt(QPointF(20, 60)), kInk);
        sketch.setPose({.offset = {0, 30}});
        QCOMPARE(stage.pixelAt(QPointF(20, 60)), kPaper);
    }

    void aRoundedClipCutsTheCornersOfShapesAndOfChildren()
    {
        test::Stage stage({200, 100});
        Sketch &sketch = sketchOnPaper(stage, [](Painter &painter) {
            painter.setClip(QRectF(0, 0, 100, 100), 30);
            painter.fill({0, 0, 100, 100}, kInk);
        });
        Node &card = sketch.add<Node>({.geometry = QRectF(100, 0, 100, 100), .clips = true});
        card.setClipRadius(30);
        card.add<Swatch>(kInk);
        for (const qreal left : {0, 100}) {
            QCOMPARE(stage.pixelAt(QPointF(left + 3, 3)), kPaper);
            QCOMPARE(stage.pixelAt(QPointF(left + 96, 96)), kPaper);
            QCOMPARE(stage.pixelAt(QPointF(left + 15, 15)), kInk);
        }
    }

    void anEqualKeyNeitherDrawsNorDamages()
    {
        int draws = 0;
        QRgb color = kInk;
        test::Stage stage({200, 200});
        Sketch &sketch = sketchOnPaper(stage, [&](Painter &painter) {
            painter.custom({0, 0, 200, 200}, color, [&draws, color](QPainter &canvas) {
                ++draws;
                canvas.fillRect(0, 0, 200, 200, QColor(color));
            });
        });
        QCOMPARE(pixelsPaintedAfter(stage, [&] { sketch.repaint(); }), 0);
        sketch.setGeometry({10, 10, 200, 200});
        sketch.repaint();
        QVERIFY(stage.matchesFullRepaint());
        QCOMPARE(draws, 1);
        color = 0xff00ff00;
        sketch.repaint();
        QCOMPARE(stage.pixelAt(QPointF(50, 50)), color);
    }
};

TACTUS_TEST(ShapesTest)
#include "shapes_test.moc"
