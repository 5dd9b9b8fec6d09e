#include <support/fixtures.h>

#include <QPainter>
#include <QPainterPath>
#include <QRandomGenerator>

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
            painter.polyline(zigzag, {kInk, 6, Qt::RoundCap, Qt::DashLine, Qt::MiterJoin});
            painter.polygon(zigzag, 0x40ff0000);
            painter.arc(oval.translated(20, 20), 200, 120, {kInk, 4});
        });

        const auto reference = [&](int scale) {
            QImage image(200 * scale, 200 * scale, QImage::Format_RGB32);
            image.fill(kPaper);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.scale(scale, scale);
            painter.setBrush(QColor::fromRgba(0x8000a000));
            painter.setPen(QPen(QColor(kInk), 3));
            painter.drawEllipse(oval);
            painter.setPen(QPen(QColor(kInk), 6, Qt::DashLine, Qt::RoundCap, Qt::MiterJoin));
            painter.drawPolyline(zigzag);
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor::fromRgba(0x40ff0000));
            painter.drawPolygon(zigzag);
            painter.setPen(QPen(QColor(kInk), 4, Qt::SolidLine, Qt::FlatCap));
            painter.drawArc(oval.translated(20, 20), 200 * 16, 120 * 16);
            painter.end();
            return image.scaled(200, 200, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        // At its own size QPainter's curves are coarse. At eight times the size they are exact, but
        // a soft edge on which a stroke overlaps itself is no longer counted twice.
        const QImage coarse = reference(1);
        const QImage exact = reference(8);
        const QImage actual = stage.screenshot();
        for (int i = 0; i < 200 * 200; ++i) {
            const QRect pixel(i % 200, i / 200, 1, 1);
            const auto differenceFrom = [&](const QImage &image) {
                return largestDifference(actual.copy(pixel), image.copy(pixel));
            };
            QVERIFY(differenceFrom(exact) <= 48 || differenceFrom(coarse) <= 16);
        }
    }

    void randomPolygonsCoverWhatQPaintersDo()
    {
        QRandomGenerator random(1);
        QPainterPath path;
        test::Stage stage({150, 150});
        Sketch &sketch = sketchOnPaper(stage, [&](Painter &painter) { painter.path(path, kInk); });
        for (int round = 0; round < 200; ++round) {
            // The largest ones are drawn in tiles, and so cross the edges of their masks.
            const int reach = round % 3 == 0 ? 5000 : 100;
            const auto coordinate = [&] {
                return 75 + random.bounded(-reach * 4, reach * 4) / 4.0;
            };
            path = QPainterPath({coordinate(), coordinate()});
            path.setFillRule(round % 2 ? Qt::WindingFill : Qt::OddEvenFill);
            for (int corner = random.bounded(2, 9); corner > 0; --corner)
                path.lineTo(coordinate(), coordinate());
            sketch.repaint();

            QImage expected(150, 150, QImage::Format_RGB32);
            expected.fill(kPaper);
            QPainter painter(&expected);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.fillPath(path, QColor(kInk));
            painter.end();
            QVERIFY2(largestDifference(stage.screenshot(), expected) <= 8,
                     qPrintable(QString::number(round)));
        }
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
