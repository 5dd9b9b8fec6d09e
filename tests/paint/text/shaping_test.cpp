#include "samples.h"

#include <support/suite.h>
#include <tactus/paint/text/font_library.h>
#include <tactus/paint/text/plain_characters.h>
#include <tactus/paint/text/shaped_line.h>

#include <QResource>

#include <hb.h>

using namespace tactus;

class ShapingTest : public QObject {
    Q_OBJECT

    static text::ShapedLine shape(const QString &line, const FontSpec &font = {},
                                  text::Shaping shaping = text::Shaping::Quick)
    {
        return text::shapeLine(line, text::resolveBidi(line, Qt::LeftToRight), font, shaping);
    }

private slots:
    void quickEqualsFull_data()
    {
        // Each row has only a few pieces, so that most pairs come up again in new contexts.
        QTest::addColumn<QString>("pieces");
        QTest::newRow("kerning") << "A|V|T|o|y|.|,|W|a|L|’| |1|7|4|$";
        QTest::newRow("times sign") << "2|3|x|F| |a|×";
        QTest::newRow("arrows") << "-|>|<|=|–|—| |A|a";
        QTest::newRow("case-sensitive punctuation") << "(|)|[|:|@|*|+|A|a|1| ";
        QTest::newRow("ligatures") << "f|i|l|t|T|h| |·|\u200C|\u200D|\u00AD";
        QTest::newRow("marks") << "e|i|A|j|é|ı|1|\u0301|\u0308|\u20DD|\u034F| ";
        QTest::newRow("fractions") << "1|2|/|\u2044| |½";
        QTest::newRow("scripts") << "A|Α|Υ|ά|Г|д|б|ş|T|.| |1";
        QTest::newRow("Arabic and mixed direction") << "ل|ا|ب|\u064E|١|A|V|1|.|(|)| |\u200F|\u202E";
        QTest::newRow("fallback") << "A|V|欢|。|😀|\uFE0F|1| |\t";
        QTest::newRow("icon names") << "add|_|circle|home|a|d|1|0|k";
    }

    void quickEqualsFull()
    {
        QFETCH(QString, pieces);
        const QStringList alphabet = pieces.split(u'|');
        const FontSpec fonts[] = {{},
                                  {.weight = 600},
                                  {.weight = 700, .tabularDigits = true},
                                  {.family = Font::kIconFamily},
                                  {.family = "Noto Sans Arabic"},
                                  {.family = "DejaVu Serif"},
                                  {.italic = true, .language = "ro"},
                                  {.family = "DejaVu Serif", .language = "tr"},
                                  {.family = "DejaVu Serif", .language = "sr"}};
        std::mt19937 random(1);
        for (const FontSpec &font : fonts) {
            for (int round = 0; round < 1000; ++round) {
                const QString line = samples::joinSome(random, alphabet, 7);
                QVERIFY2(shape(line, font) == shape(line, font, text::Shaping::Full),
                         qPrintable(font.family + ": " + line));
            }
        }
    }

    void pairTableLearnsOrdinaryTextButNoContextualForm()
    {
        const QResource file(":/tactus/fonts/Inter-Regular.ttf");
        hb_blob_t *blob = hb_blob_create(reinterpret_cast<const char *>(file.data()), file.size(),
                                         HB_MEMORY_MODE_READONLY, nullptr, nullptr);
        hb_face_t *face = hb_face_create(blob, 0);
        hb_font_t *font = hb_font_create(face);
        text::PairTable table(text::PlainCharacters(font, HB_SCRIPT_LATIN, false));
        const auto freeFont = qScopeGuard([font] { hb_font_destroy(font); });
        hb_face_destroy(face);
        hb_blob_destroy(blob);

        const auto knows = [&table](const QString &line) {
            std::vector<text::Glyph> glyphs;
            return table.shape({.line = line, .to = int(line.size())}, nullptr, glyphs);
        };
        for (const QString line : {"Crème brûlée, $12.50", "2 x F", "F 3", "3 x 2"}) {
            QVERIFY(!knows(line));
            table.learn({.line = line, .to = int(line.size())}, shape(line).glyphs);
        }
        QVERIFY(knows("brème $12.50"));
        QVERIFY(knows("2 x F"));
        QVERIFY(!knows("2 x 3")); // Every pair of it is known, but this x is a times sign.
        QVERIFY(!knows("3 x 2"));
    }

    void appliesTheRulesOfTheFont()
    {
        QVERIFY(shape("2 x 3").glyphs[2].id != shape("2 x F").glyphs[2].id);
        QVERIFY(shape("A-B").glyphs[1].id != shape("a-b").glyphs[1].id);
        QCOMPARE(shape("->").glyphs.size(), 1U);
        QVERIFY(shape("AV").width < shape("A").width + shape("V").width);
    }

    void joinsArabicFromTheRight()
    {
        const auto glyphs = shape("ممم").glyphs;
        QCOMPARE(glyphs.size(), 3U);
        QCOMPARE(glyphs.front().cluster, 2);
        QCOMPARE(QSet({glyphs[0].id, glyphs[1].id, glyphs[2].id, shape("م").glyphs[0].id}).size(),
                 4);
    }

    void mirrorsBracketsInRightToLeftText()
    {
        QCOMPARE(shape("م(م").glyphs[1].id, shape(")").glyphs[0].id);
    }

    void takesMissingCharactersFromOtherFonts()
    {
        const auto glyphs = shape("Aم欢").glyphs;
        QCOMPARE(glyphs[1].typeface,
                 &text::FontLibrary::instance().typefaceOf({.family = "Noto Sans Arabic"}));
        QVERIFY2(glyphs[2].id != 0, "No font for Chinese is installed");
        QCOMPARE(glyphs[2].advance, 1.0F);
    }

    void emojiWithASkinToneIsOnePicture()
    {
        for (const QString emoji :
             {"☝🏽", "✌🏻", "✍🏿", "⛹🏽", "👍🏽", "⛹🏽\u200D♀\uFE0F"}) {
            const auto glyphs = shape(emoji).glyphs;
            QVERIFY2(glyphs.size() == 1 && glyphs[0].typeface->hasPictures(), qPrintable(emoji));
        }
        QVERIFY(!shape("✌").glyphs[0].typeface->hasPictures());
        QVERIFY(!shape("1🏽").glyphs[0].typeface->hasPictures());
    }

    void theLanguageChoosesTheFormOfALetter()
    {
        const auto glyphOf = [](const QString &letter, const FontSpec &font) {
            return shape(letter, font).glyphs[0];
        };
        const auto han = [&](const char *language) {
            return samples::render(TextLayout("骨", Font({.size = 40, .language = language})));
        };
        QVERIFY(han("ja") != han("zh"));
        QVERIFY(han("zh-TW") != han("zh"));
        QCOMPARE(han("zh-Hant"), han("zh-TW"));
        QVERIFY(glyphOf("б", {.family = "DejaVu Serif", .language = "sr"}).id
                != glyphOf("б", {.family = "DejaVu Serif", .language = "ru"}).id);
    }

    void showsNoControlCharacters()
    {
        QCOMPARE(shape("n\tn").width, shape("n n").width);
        QCOMPARE(shape("n\x01\u200E\uFE0En\r").width, shape("nn").width);
    }
};

TACTUS_TEST(ShapingTest)
#include "shaping_test.moc"
