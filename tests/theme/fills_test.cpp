#include <support/fixtures.h>

#include <tactus/paint/color.h>
#include <tactus/widgets/button.h>

#include <QPainter>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace tactus;
using namespace suite;

namespace {

constexpr QRgb kRed = 0xffff0000;
constexpr QRgb kGreen = 0xff00ff00;
constexpr QRgb kBlue = 0xff0000ff;
constexpr QRgb kWhite = 0xffffffff;

bool isNear(QRgb one, QRgb other, int tolerance = 8)
{
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other))})
        <= tolerance;
}

QByteArray fill(const char *value)
{
    return "'fill': '" + QByteArray(value) + "'";
}

/// Saves a picture of 30 x 30 with red corners, green edges and a blue middle.
QByteArray slicedPicture(const QTemporaryDir &folder, const char *more)
{
    QImage picture(30, 30, QImage::Format_RGB32);
    for (int y = 0; y < 30; ++y) {
        for (int x = 0; x < 30; ++x)
            picture.setPixel(x, y, std::array{kRed, kGreen, kBlue}[(x / 10 == 1) + (y / 10 == 1)]);
    }
    picture.save(folder.filePath("box.png"));
    return "'picture': {'file': '" + folder.filePath("box.png").toUtf8() + "', " + more + '}';
}

/// Takes JSON with single quotes, which is easier to write in C++.
Theme themeOf(QByteArray sections)
{
    return themeWith(sections.replace('\'', '"'));
}

} // namespace

/// A stage with a white window, and one button of 200 x 100 whose style has `properties`.
struct FilledButton : test::Stage {
    explicit FilledButton(const QByteArray &properties) : Stage({400, 300})
    {
        window().setTheme(
            themeOf("'styles': {'window': {'fill': 'white'}, "
                    "'button': {'radius': 0, 'borderWidth': 0, 'fill': 'transparent'}, "
                    "'button.test': {"
                    + properties + "}}"));
        button.setVariant("test");
        advance(1s);
    }

    QRgb at(int x, int y) { return screenshot().pixel(x, y); }

    Button &button = show<Button>({.geometry = QRectF(0, 0, 200, 100)});
};

class FillsTest : public QObject {
    Q_OBJECT

private slots:
    void aGradientRunsAsWritten_data()
    {
        QTest::addColumn<QByteArray>("properties");
        QTest::addColumn<QPoint>("red");
        QTest::addColumn<QPoint>("blue");
        const auto row = [](const char *value, QPoint red, QPoint blue) {
            QTest::newRow(value) << fill(value) << red << blue;
        };
        row("linear-gradient(red, blue)", {20, 0}, {20, 99});
        row("linear-gradient(to left, red, blue)", {199, 50}, {0, 50});
        row("LINEAR-GRADIENT( 135DEG,red ,  blue )", {0, 0}, {199, 99});
        row("linear-gradient(-90deg, red, white, blue)", {199, 0}, {0, 0});
        row("linear-gradient(90deg, red 25%, blue 25%)", {48, 9}, {51, 9});
        row("linear-gradient(90deg, lime, mix(red, #f00, 5%), blue, lime 75%)", {50, 9}, {100, 9});
        row("radial-gradient(red, blue)", {100, 50}, {0, 0});
        row("radial-gradient(at 0% 100%, red, blue)", {0, 99}, {199, 0});
    }

    void aGradientRunsAsWritten()
    {
        QFETCH(const QByteArray, properties);
        QFETCH(const QPoint, red);
        QFETCH(const QPoint, blue);
        FilledButton stage(properties);
        QVERIFY(isNear(stage.at(red.x(), red.y()), kRed));
        QVERIFY(isNear(stage.at(blue.x(), blue.y()), kBlue));

        const Style &style = stage.button.style("button");
        for (const QBrush &brush : {style.brush(), style.brush({10, 20, 200, 100})}) {
            QImage image(300, 200, QImage::Format_RGB32);
            QPainter(&image).fillRect(10, 20, 200, 100, brush);
            QVERIFY(isNear(image.pixel(red + QPoint(10, 20)), kRed));
            QVERIFY(isNear(image.pixel(blue + QPoint(10, 20)), kBlue));
        }

        stage.window().setLayoutDirection(Qt::RightToLeft);
        QVERIFY(isNear(stage.at(199 - red.x(), red.y()), kRed));
        QVERIFY(isNear(stage.at(199 - blue.x(), blue.y()), kBlue));
    }

    void aGradientHasCornersABorderAndATint()
    {
        FilledButton stage(fill("linear-gradient(90deg, red, blue)")
                           + ", 'radius': 20, 'border': 'lime', 'borderWidth': 3, "
                             "'pressed': {'tint': '#00000080'}");
        QCOMPARE(stage.at(2, 2), kWhite);
        QCOMPARE(stage.at(100, 1), kGreen);
        const QRgb resting = stage.at(20, 50);
        test::Finger finger = stage.press(stage.button);
        stage.advance(1s);
        QVERIFY(isNear(stage.at(20, 50), over(0x80000000, resting), 2));
        finger.lift();
    }

    void aGradientFadesToAnyOtherFill_data()
    {
        QTest::addColumn<QByteArray>("pressed");
        for (const char *value : {"lime", "linear-gradient(90deg, lime, black 30%, white)",
                                  "linear-gradient(lime, black)", "radial-gradient(lime, black)"})
            QTest::newRow(value) << fill(value);
    }

    void aGradientFadesToAnyOtherFill()
    {
        QFETCH(const QByteArray, pressed);
        FilledButton stage(fill("linear-gradient(90deg, red, blue)")
                           + ", 'transition': 500, "
                             "'pressed': {'tint': 'transparent', 'transition': 500, "
                           + pressed + '}');
        const auto expectSmoothChangeTo = [&](QRgb wanted) {
            for (int frame = 0; frame < 40; ++frame) {
                const QRgb before = stage.at(30, 20);
                stage.advance(16ms);
                QVERIFY(isNear(stage.at(30, 20), before, 30));
            }
            QCOMPARE(stage.at(30, 20), wanted);
            QVERIFY(stage.matchesFullRepaint());
        };
        const QRgb resting = stage.at(30, 20);
        const QRgb held = FilledButton(pressed).at(30, 20);
        test::Finger finger = stage.press(stage.button);
        expectSmoothChangeTo(held);
        finger.lift();
        expectSmoothChangeTo(resting);
    }

    void theWindowTakesAGradient()
    {
        test::Stage stage({200, 100});
        stage.window().setTheme(
            themeOf("'styles': {'window': {" + fill("linear-gradient(red, blue)") + "}}"));
        QVERIFY(isNear(stage.pixelAt({5, 0}), kRed));
        QVERIFY(isNear(stage.pixelAt({5, 99}), kBlue));
    }

    void theCornersOfASlicedPictureKeepTheirSize()
    {
        const QTemporaryDir folder;
        for (const int scale : {1, 2}) {
            FilledButton stage(slicedPicture(folder, "'slices': 10, 'scale': 0.5"));
            stage.window().setScale(scale);
            const int corner = 20 * scale;
            const QPoint last = QPoint(200, 100) * scale - QPoint(1, 1);
            QCOMPARE(stage.at(corner - 1, corner - 1), kRed);
            QCOMPARE(stage.at(corner, corner - 1), kGreen);
            QCOMPARE(stage.at(corner, corner), kBlue);
            QCOMPARE(stage.at(last.x() - corner + 1, last.y() - corner + 1), kRed);
            QCOMPARE(stage.at(last.x() - corner, last.y() - corner), kBlue);
        }
    }

    void aSlicedPictureFillsABoxOfAnySizeWithoutSeams()
    {
        const QTemporaryDir folder;
        FilledButton stage(slicedPicture(folder, "'slices': 10"));
        stage.button.setGeometry({0, 0, 100, 8});
        QCOMPARE((QList{stage.at(3, 3), stage.at(3, 4), stage.at(4, 4), stage.at(3, 8)}),
                 (QList{kRed, kRed, kGreen, kWhite}));

        QRandomGenerator random(1);
        for (int round = 0; round < 60; ++round) {
            const qreal scale = 0.5 + random.bounded(2.0);
            const QRectF box(random.bounded(9.0), random.bounded(9.0), 1 + random.bounded(40.0),
                             1 + random.bounded(40.0));
            stage.window().setScale(scale);
            stage.button.setGeometry(box);
            const QImage shot = stage.screenshot();
            const QRect inside = QRectF(box.topLeft() * scale, box.size() * scale).toAlignedRect();
            for (int y = inside.top() + 1; y < inside.bottom(); ++y) {
                for (int x = inside.left() + 1; x < inside.right(); ++x)
                    QVERIFY(QList({kRed, kGreen, kBlue}).contains(shot.pixel(x, y)));
            }
            QVERIFY(stage.matchesFullRepaint());
        }
    }

    void paintingTheSameFillsAgainDamagesNothing()
    {
        const QTemporaryDir folder;
        FilledButton stage(slicedPicture(folder, "'slices': 10") + ", 'radius': 9, "
                           + fill("radial-gradient(red, blue)"));
        const QSignalSpy frames(&stage.window(), &Window::framePainted);
        stage.button.repaint();
        stage.advance(1s);
        QCOMPARE(frames.count(), 0);
    }
};

TACTUS_TEST(FillsTest)
#include "fills_test.moc"
