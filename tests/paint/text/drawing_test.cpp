#include "samples.h"

#include <support/suite.h>
#include <tactus/paint/text/font_library.h>
#include <tactus/paint/text/glyph_sprites.h>

#include <QRawFont>

using namespace tactus;
using samples::markedArea;
using samples::render;

class DrawingTest : public QObject {
    Q_OBJECT

    struct Case {
        TextLayout layout;
        samples::Picture picture;
    };

    /// Some of the cases have glyphs that are large enough to be cut into tiles.
    static std::vector<Case> randomCases()
    {
        std::mt19937 random(4);
        const auto below = [&random](int limit) { return samples::below(random, limit); };
        std::vector<Case> cases;
        for (int i = 0; i < 40; ++i) {
            const Font font({.size = i % 8 == 0 ? 300.0 : 9.0 + below(30)});
            cases.push_back({TextLayout("g" + samples::joinSome(random, samples::words(), 6), font,
                                        {.maxWidth = font.spec().size * 9,
                                         .maxLines = 3,
                                         .lineHeight = 0.9,
                                         .align = TextAlign(i % 3)}),
                             {.origin = {below(400) / 10.0 - 10, below(400) / 10.0 - 10},
                              .scale = 1 + below(4) / 4.0,
                              .color = i % 2 == 0 ? 0xFF1F2937 : 0x802563EB}});
        }
        return cases;
    }

private slots:
    void matchesWhatQtRenders()
    {
        const QRawFont font(QString(":/tactus/fonts/Inter-Regular.ttf"), 18,
                            QFont::PreferNoHinting);
        for (const QString letter : {"g", "&", "Å"}) {
            const TextLayout layout(letter, Font());
            const QImage actual = render(layout, {.origin = {20, 100 - layout.baseline()}});
            const QRect area = markedArea(actual);
            const QImage expected = font.alphaMapForGlyph(font.glyphIndexesForString(letter)[0],
                                                          QRawFont::PixelAntialiasing);
            QCOMPARE(area.size(), expected.size());
            for (int y = 0; y < area.height(); ++y) {
                for (int x = 0; x < area.width(); ++x) {
                    const int coverage = 255 - qGreen(actual.pixel(area.topLeft() + QPoint(x, y)));
                    QVERIFY(qAbs(coverage - expected.constScanLine(y)[x]) <= 16);
                }
            }
        }
    }

    void solidPartsHaveExactlyTheColour()
    {
        const TextLayout disc("circle", Font({.family = Font::kIconFamily, .size = 48}),
                              {.lineHeight = 1});
        QCOMPARE(render(disc, {.color = 0xFF2563EB}).pixel(44, 44), 0xFF2563EB);
        QCOMPARE(render(disc, {.color = 0x80000000}).pixel(44, 44), 0xFF7F7F7F);
    }

    void followsTheFormatOfTheSurface()
    {
        const TextLayout disc("circle", Font({.family = Font::kIconFamily, .size = 48}),
                              {.lineHeight = 1});
        const auto greyAtCentre = [&disc](QImage::Format format, QRgb color) {
            QImage image(40, 40, format);
            image.fill(Qt::white);
            Surface surface(image);
            disc.draw(surface, {}, 1, color);
            return qGreen(image.pixel(24, 24));
        };
        QCOMPARE(greyAtCentre(QImage::Format_RGB16, 0xFF000000), 0);
        QVERIFY(qAbs(greyAtCentre(QImage::Format_RGB32, 0x80000000) - 128) <= 1);
    }

    void fillsItsInkBoundsAndNoMore()
    {
        for (const auto &[layout, picture] : randomCases()) {
            const QRectF ink(picture.origin + layout.inkBounds().topLeft() * picture.scale,
                             layout.inkBounds().size() * picture.scale);
            const QRect marked = markedArea(render(layout, picture));
            QVERIFY2(ink.adjusted(-0.75, -0.75, 0.75, 0.75).toAlignedRect().contains(marked),
                     qPrintable(layout.text()));
        }
        const TextLayout layout("Åjy مرحباً", Font());
        const QRectF marked = markedArea(render(layout)).translated(-20, -20);
        QVERIFY(marked.adjusted(-1, -1, 1, 1).contains(layout.inkBounds()));
    }

    void movingByWholePixelsChangesNoValue()
    {
        for (auto [layout, picture] : randomCases()) {
            const QImage before = render(layout, picture);
            picture.origin -= QPoint(37, 21);
            QCOMPARE(render(layout, picture).copy(0, 0, 280, 170), before.copy(37, 21, 280, 170));
        }
    }

    void turningChangesNoValue()
    {
        for (auto [layout, picture] : randomCases()) {
            const QImage upright = render(layout, picture);
            for (const Rotation rotation :
                 {Rotation::Quarter, Rotation::Half, Rotation::ThreeQuarters}) {
                picture.rotation = rotation;
                QCOMPARE(render(layout, picture), upright);
            }
        }
    }

    void splittingTheClipChangesNoValue()
    {
        std::mt19937 random(5);
        for (auto [layout, picture] : randomCases()) {
            const QImage whole = render(layout, picture);
            const int x = 1 + samples::below(random, 120);
            const int y = 1 + samples::below(random, 60);
            const auto [width, height] = std::pair(whole.width(), whole.height());
            picture.rotation = Rotation(samples::below(random, 4));
            picture.clips = {{0, 0, x, height},
                             {x, 0, width - x, y},
                             {x, y, 1, height - y},
                             {x + 1, y, width - x - 1, height - y}};
            QCOMPARE(render(layout, picture), whole);
        }
    }

    void placesGlyphsBetweenPixels()
    {
        const TextLayout layout("l", Font());
        QVERIFY(render(layout, {.origin = {20.25, 20}}) != render(layout, {.origin = {20, 20}}));
    }

    void scaleEqualsALargerFont()
    {
        QCOMPARE(render(TextLayout("Waffle", Font({.size = 16})), {.scale = 1.25}),
                 render(TextLayout("Waffle", Font({.size = 20}))));
    }

    void hugeGlyphsDrawWithinTheCacheLimit()
    {
        for (int size = 1000; size <= 100'000; size += 3000) {
            const TextLayout disc("circle",
                                  Font({.family = Font::kIconFamily, .size = qreal(size)}));
            const QImage image = render(disc, {.origin = -disc.inkBounds().center()});
            QCOMPARE(image.pixel(100, 100), 0xFF000000);
            QVERIFY(text::spriteBytes() <= text::kMaxSpriteBytes);
        }
    }

    void senselessPlacementDrawsNothing()
    {
        const TextLayout layout("Order", Font());
        for (const qreal value : {qQNaN(), qInf(), -1e12}) {
            QVERIFY(markedArea(render(layout, {.origin = {value, 0}})).isEmpty());
            QVERIFY(markedArea(render(layout, {.scale = value})).isEmpty());
        }
    }

    void emojiKeepTheirColoursAndFade()
    {
        if (!text::FontLibrary::instance().emojiFor(U'🔴'))
            QSKIP("Noto Color Emoji is not installed");
        const TextLayout layout("🔴", Font({.size = 40}));
        const QPoint middle = (layout.inkBounds().center() + QPointF(20, 20)).toPoint();
        const QRgb solid = render(layout).pixel(middle);
        QVERIFY(qRed(solid) > 200 && qGreen(solid) < 100);
        QVERIFY(qGreen(render(layout, {.color = 0x80000000}).pixel(middle)) > 127);
    }
};

TACTUS_TEST(DrawingTest)
#include "drawing_test.moc"
