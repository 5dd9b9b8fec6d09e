#include <support/fixtures.h>

#include <tactus/svg/svg_view.h>

#include <QBuffer>

using namespace tactus;

class SvgFilesTest : public QObject {
    Q_OBJECT

    static QByteArray drawingOf(const QByteArray &content)
    {
        return "<svg viewBox='0 0 200 100'>" + content + "</svg>";
    }

private slots:
    void showsWhatADrawingProgramSaves_data()
    {
        QTest::addColumn<QString>("program");
        for (const char *program : {"inkscape", "illustrator", "drawio"})
            QTest::newRow(program) << program;
    }

    /// Each file has a red pump on the left, and a blue tank with a label on the right.
    void showsWhatADrawingProgramSaves()
    {
        QFETCH(const QString, program);
        test::Stage stage({800, 400});
        auto &view = stage.show<SvgView>(DRAWINGS "/" + program + ".svg");
        QCOMPARE(view.preferredSize().toSize().width() / 2, 100);
        QCOMPARE(stage.pixelAt(QPointF(200, 200)), qRgb(255, 0, 0));
        QCOMPARE(stage.pixelAt(QPointF(520, 200)), qRgb(0, 0, 255));
        QCOMPARE(stage.pixelAt(QPointF(30, 30)), qRgb(255, 255, 255));
        QVERIFY(qRed(stage.pixelAt(QPointF(730, 200))) > 100 || program == u"illustrator");

        int clicks = 0;
        view.element("pump").onClick(this, [&] { ++clicks; }).setFill(Qt::green);
        const QImage before = stage.screenshot();
        view.element("label").setText("42 %");
        stage.tap("pump");
        stage.settle();
        QCOMPARE(clicks, 1);
        QCOMPARE(stage.pixelAt(QPointF(200, 200)), qRgb(0, 255, 0));
        const QRect label(440, 310, 360, 90);
        QVERIFY(stage.screenshot().copy(label) != before.copy(label));
        QVERIFY(stage.matchesFullRepaint());
    }

    void twoWaysToWriteADrawingLookAlike_data()
    {
        QTest::addColumn<QByteArray>("one");
        QTest::addColumn<QByteArray>("other");
        const auto row = [](const char *name, const QByteArray &form, const char *one,
                            const char *other) {
            QTest::newRow(name) << QByteArray(form).replace('@', one)
                                << QByteArray(form).replace('@', other);
        };
        const QByteArray box = "<rect width='50' height='50' fill='@'/>";
        row("hsl", box, "hsl(-240, 100%, 50%)", "lime");
        row("hsl with alpha", box, "hsl(240deg 100% 50% / 40%)", "#0000ff66");
        row("rgb with alpha", box, "rgb(0, 0, 255, 0.4)", "#0000ff66");
        row("four digits", box, "#00f6", "#0000ff66");
        row("font", "<text y='50' style='@'>Tank</text>", "font: italic bold 30px/1.2 sans-serif",
            "font-style: italic; font-weight: bold; font-size: 30px");
        row("baseline", "<text font-size='20' @>Tank</text>", "y='50' dominant-baseline='central'",
            "y='57'");
        row("size of a symbol",
            "<symbol id='a' viewBox='0 0 1 1' width='40' height='40' display='none'><circle "
            "r='1'/></symbol><use href='#a' @/>",
            "", "width='40' height='40'");
        row("dots",
            "<path d='M10 50H190' stroke='red' stroke-width='10' stroke-linecap='round' "
            "stroke-dasharray='@ 400'/>",
            "0", "0.001");
    }

    void twoWaysToWriteADrawingLookAlike()
    {
        QFETCH(const QByteArray, one);
        QFETCH(const QByteArray, other);
        test::Stage stage({200, 100});
        auto &view = stage.show<SvgView>();
        const auto pictureOf = [&](const QByteArray &content) {
            return view.loadData(drawingOf(content)) ? stage.screenshot().copy() : QImage();
        };
        QVERIFY(pictureOf(one) != pictureOf({}));
        QCOMPARE(pictureOf(one), pictureOf(other));
    }

    void anArrowheadFollowsItsLine()
    {
        test::Stage stage({800, 400});
        auto &view = stage.show<SvgView>(DRAWINGS "/inkscape.svg");
        const QPointF inHead(424, 205);
        QCOMPARE(stage.pixelAt(inHead), qRgb(0, 0, 0));
        view.element("flow").setStroke(Qt::green);
        QCOMPARE(stage.pixelAt(inHead), qRgb(0, 255, 0));
    }

    void refusesABadFile_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "Premature end";
        QTest::newRow("cut short") << QByteArray("<svg>\n<g>") << "line 2";
        QTest::newRow("html") << QByteArray("<html/>") << "not an SVG file";
        QTest::newRow("svgz") << QByteArray("\x1f\x8b\x08") << "compressed";
        QTest::newRow("no size") << QByteArray("<svg/>") << "no size";
        QTest::newRow("huge") << QByteArray(17000000, ' ') << "16 MiB";
        QTest::newRow("deep") << drawingOf(QByteArray("<g>").repeated(50000)) << "nested";
        QTest::newRow("wide") << drawingOf(QByteArray("<g/>").repeated(100001))
                              << "100000 elements";
        QTest::newRow("circle") << drawingOf("<g id='a'><use href='#a'/></g>") << "circle";
        QTest::newRow("clip circle") << drawingOf(
            "<clipPath id='a'><g clip-path='url(#a)'/></clipPath><g clip-path='url(#a)'/>")
                                     << "circle";
        QByteArray copies = "<g id='0'/>";
        for (int i = 1; i < 30; ++i) {
            const QByteArray use = "<use href='#" + QByteArray::number(i - 1) + "'/>";
            copies += "<g id='" + QByteArray::number(i) + "'>" + use.repeated(10) + "</g>";
        }
        QTest::newRow("copies of copies") << drawingOf(copies) << "each copy";
        QTest::newRow("rules") << drawingOf("<style>" + QByteArray("a g{}").repeated(5000)
                                            + "</style>" + QByteArray("<g/>").repeated(5000))
                               << "too many rules";
        const auto withDoctype = [](const QByteArray &declarations, const QByteArray &text) {
            return QByteArray("<!DOCTYPE svg [" + declarations + "]>"
                              + drawingOf("<desc>" + text + "</desc>"));
        };
        QTest::newRow("nested entity")
            << withDoctype("<!ENTITY a ''><!ENTITY b '&a;&a;'>", "&b;") << "another entity";
        QTest::newRow("file entity")
            << withDoctype("<!ENTITY a SYSTEM 'inkscape.svg'>", "&a;") << "refers to a file";
        QTest::newRow("parameter entity")
            << withDoctype("<!ENTITY % a 'b'>", "") << "plain entities";
        QTest::newRow("repeated entity") << withDoctype(
            "<!ENTITY a '" + QByteArray(4000, 'x') + "'>", QByteArray("&a;").repeated(100000))
                                         << "expansion limit";
    }

    void refusesABadFile()
    {
        QFETCH(const QByteArray, contents);
        QFETCH(const QString, cause);
        test::Stage stage({200, 100});
        auto &view = stage.show<SvgView>(DRAWINGS "/drawio.svg");
        QString error;
        QVERIFY(!view.loadData(contents, &error));
        QVERIFY2(error.contains(cause), qPrintable(error));
        QVERIFY(view.hasElement("pump"));
    }

    void aMissingFileIsLogged()
    {
        test::Stage stage;
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("^absent.svg: "));
        auto &view = stage.show<SvgView>("absent.svg");
        view.element("pump").onClick(this, [] {}).setVariant("ok");
        QVERIFY(stage.matchesFullRepaint());
    }

    void showsEmbeddedPicturesButReadsNoOtherFile()
    {
        QImage red(4, 4, QImage::Format_RGB32);
        red.fill(Qt::red);
        QBuffer png;
        QVERIFY(red.save(&png, "png"));
        const QTemporaryDir folder;
        const QByteArray picture = folder.filePath("red.png").toUtf8();
        const QByteArray sheet = folder.filePath("red.css").toUtf8();
        QVERIFY(red.save(picture));
        QFile css(sheet);
        QVERIFY(css.open(QIODevice::WriteOnly) && css.write("rect { fill: red }") > 0
                && css.flush());

        test::Stage stage({200, 100});
        auto &view = stage.show<SvgView>();
        QVERIFY(view.loadData(
            "<?xml-stylesheet type='text/css' href='" + sheet + "'?>"
            + drawingOf("<style>@import url(" + sheet
                        + ");</style><rect x='100' width='50' height='50'/>"
                          "<image width='50' height='50' href='"
                        + picture
                        + "'/>"
                          "<image x='50' width='50' height='50' href='data:image/png;base64,"
                        + png.data().toBase64() + "'/>")));
        QCOMPARE(stage.pixelAt(QPointF(25, 25)), qRgb(255, 255, 255));
        QCOMPARE(stage.pixelAt(QPointF(75, 25)), qRgb(255, 0, 0));
        QCOMPARE(stage.pixelAt(QPointF(125, 25)), qRgb(0, 0, 0));
    }

    void absurdNumbersDrawNothingAndHarmNothing()
    {
        test::Stage stage({200, 100});
        auto &view = stage.show<SvgView>();
        QVERIFY(view.loadData(
            drawingOf("<path d='M0 0H1e6' stroke='red' stroke-dasharray='0.0001'/>"
                      "<circle r='5' transform='scale(1e30)'/><circle r='5' transform='scale(0)'/>"
                      "<text font-size='1e30'>Big</text><rect x='90' y='40' width='20' height='20' "
                      "fill='blue'/>")));
        QCOMPARE(stage.pixelAt(QPointF(100, 50)), qRgb(0, 0, 255));
        QCOMPARE(stage.pixelAt(QPointF(20, 80)), qRgb(255, 255, 255));
    }
};

TACTUS_TEST(SvgFilesTest)
#include "svg_files_test.moc"
