#include "samples.h"

#include <support/suite.h>
#include <tactus/paint/text/font_library.h>
#include <tactus/paint/text/installed_fonts.h>

#include <QFileInfo>
#include <QTemporaryFile>

using namespace tactus;
using samples::widthOf;

class FontTest : public QObject {
    Q_OBJECT

private slots:
    void defaultIsInter()
    {
        QVERIFY(Font() == Font(FontSpec()));
        QVERIFY(Font() != Font({.size = 19}));
        const FontSpec inFontUnits{.size = 2816};
        QCOMPARE(qRound(Font(inFontUnits).capHeight()), 2048);
        QCOMPARE(qRound(widthOf(" ", inFontUnits)), 792);
    }

    void takesTheNearestWeight()
    {
        const auto width = [](int weight) { return widthOf("Order", {.weight = weight}); };
        QVERIFY(width(400) < width(600));
        QVERIFY(width(600) < width(700));
        QCOMPARE(width(100), width(400));
        QCOMPARE(width(580), width(600));
        QCOMPARE(width(900), width(700));
        QVERIFY(widthOf("مرحبا") < widthOf("مرحبا", {.weight = 600}));
    }

    void italicIsTheFamilysOwnOrElseSlanted()
    {
        const auto letter = [](const FontSpec &font) { return TextLayout("l", Font(font)); };
        const TextLayout slanted = letter({.size = 100, .italic = true});
        const QRect upright = samples::markedArea(samples::render(letter({.size = 100})));
        const QRect leaning = samples::markedArea(samples::render(slanted));
        QVERIFY(std::abs(leaning.width() - upright.width() - upright.height() * 0.176) < 2);

        text::FontLibrary &library = text::FontLibrary::instance();
        QVERIFY(&library.typefaceOf({.family = "DejaVu Serif", .italic = true})
                != &library.typefaceOf({.family = "DejaVu Serif"}).slanted());
        const FontSpec droid{.family = "Droid Sans Fallback"};
        QCOMPARE(&library.typefaceOf({.family = droid.family, .italic = true}),
                 &library.typefaceOf(droid).slanted());
    }

    void namesThePackageForAMissingCharacter()
    {
        QVERIFY(Font().canShow(u"Tea\n\u202F\u200D مرحبا 欢迎 ✌🏻"));
        QString error;
        QVERIFY(!Font().canShow(u"a\U00030F00", &error));
        QCOMPARE(error, "no font has the character U+30F00; install fonts-noto-cjk");
        QVERIFY(!Font().canShow(u"\U000DFFFD", &error));
        QCOMPARE(error, "no font has the character U+DFFFD");
    }

    void unknownFamilyIsTheDefault()
    {
        QCOMPARE(widthOf("Order", {.family = "No Such Family"}), widthOf("Order"));
    }

    void findsAnInstalledFamilyByName()
    {
        const auto typefaceOf = [](const QString &family) {
            return &text::FontLibrary::instance().typefaceOf({.family = family});
        };
        QVERIFY(typefaceOf("Droid Sans Fallback")->covers(U'欢'));
        QCOMPARE(typefaceOf("droid sans fallback"), typefaceOf("Droid Sans Fallback"));
    }

    void characterThatNoFontHasGetsNoFallback()
    {
        QCOMPARE(text::FontLibrary::instance().fallbackFor(0xDFFFD, {}), nullptr);
    }

#ifdef Q_OS_LINUX
    void installedFontIsMappedFromItsFile()
    {
        QCOMPARE(widthOf("欢", {.size = 20}), 20);
        const QByteArray file = text::installedFontsWith(U'欢', 400).at(0).file;
        QFile mappings("/proc/self/maps");
        QVERIFY(mappings.open(QIODevice::ReadOnly));
        QVERIFY(mappings.readAll().contains(QFileInfo(file).canonicalFilePath().toUtf8()));
    }
#endif

    void tabularDigitsAreEquallyWide()
    {
        QVERIFY(widthOf("111") < widthOf("000"));
        QCOMPARE(widthOf("111", {.tabularDigits = true}), widthOf("000", {.tabularDigits = true}));
    }

    void iconFillsItsEmSquare()
    {
        const Font icons({.family = Font::kIconFamily, .size = 48});
        for (const QString name : {"shopping_cart", "add", "10k", "3d_rotation"})
            QCOMPARE(TextLayout(name, icons, {.lineHeight = 1}).size(), QSizeF(48, 48));
        const QRectF ink = TextLayout("circle", icons, {.lineHeight = 1}).inkBounds();
        QVERIFY((ink.center() - QPointF(24, 24)).manhattanLength() < 0.1);
    }

    void addedFileReplacesWhatStoodInForIt()
    {
        const FontSpec added{.family = "Material Icons Round", .size = 24};
        QCOMPARE(widthOf("home", added), widthOf("home", {.size = 24}));
        QVERIFY(Font::addFile(":/tactus/fonts/MaterialIcons-Round.ttf"));
        QCOMPARE(widthOf("home", added), 24);
        QVERIFY(Font::addFile(":/tactus/fonts/MaterialIcons-Round.ttf"));
    }

    void refusesWhatIsNoFont()
    {
        QVERIFY(!Font::addFile("no/such/file.ttf"));
        QFile font(":/tactus/fonts/Inter-Regular.ttf");
        QVERIFY(font.open(QIODevice::ReadOnly));
        for (const QByteArray &content : {QByteArray(), QByteArray("not a font"), font.read(200)}) {
            QTemporaryFile file;
            QVERIFY(file.open());
            file.write(content);
            file.close();
            QVERIFY(!Font::addFile(file.fileName()));
        }
    }

    void senselessSizeIsZero()
    {
        QCOMPARE(widthOf("a", {.size = -3}), 0);
        QCOMPARE(widthOf("a", {.size = qQNaN()}), 0);
    }
};

TACTUS_TEST(FontTest)
#include "font_test.moc"
