#include "samples.h"

#include <support/suite.h>
#include <tactus/paint/text/line_breaker.h>

using namespace tactus;
using samples::widthOf;

class LayoutTest : public QObject {
    Q_OBJECT

    static QStringList linesOf(const QString &text, const TextOptions &options)
    {
        QStringList lines;
        for (const text::Line &line :
             text::breakToWidth(text, text::breakAtNewlines(text, {}, options), {}, options))
            lines += text.sliced(line.from, line.to - line.from) + (line.isElided ? "…" : "");
        return lines;
    }

private slots:
    void emptyTextHasOneLine()
    {
        for (const TextLayout &layout : {TextLayout(), TextLayout("", Font(), {.maxWidth = -1})}) {
            QCOMPARE(layout.size(), QSizeF(0, 18 * 1.3));
            QCOMPARE(layout.lineCount(), 1);
            QVERIFY(!layout.isElided());
            QVERIFY(layout.inkBounds().isEmpty());
        }
    }

    void wrapsBetweenNumbers()
    {
        const qreal width = TextLayout("10/03/2027 04", Font()).size().width();
        for (const QString second : {"04:29", "$12.50", "-1200"}) {
            QCOMPARE(linesOf("10/03/2027 " + second, {.maxWidth = width, .maxLines = 0}),
                     QStringList({"10/03/2027", second}));
        }
    }

    void capitalsStandInTheMiddle()
    {
        const TextLayout layout("H", Font({.size = 40}), {.lineHeight = 2});
        QVERIFY(qAbs(layout.inkBounds().center().y() - 40) < 0.01);
        QVERIFY(qAbs(layout.inkBounds().bottom() - layout.baseline()) < 0.01);
    }

    void fallbackFontsLeaveTheLineHeightAlone()
    {
        const TextLayout layout("مرحبا\n欢迎\n", Font(), {.maxLines = 0});
        QCOMPARE(layout.size().height(), 3 * 18 * 1.3);
        QCOMPARE(layout.baseline(), TextLayout("a", Font()).baseline());
    }

    void everyScriptIsSetWithOrWithoutAFont()
    {
        QSet<int> scripts;
        for (char32_t character = 0; character < 0x20000; ++character) {
            if (!QChar::isLetter(character) || scripts.contains(QChar::script(character)))
                continue;
            scripts.insert(QChar::script(character));
            QVERIFY(widthOf("a" + QString::fromUcs4(&character, 1)) >= widthOf("a"));
        }
        QVERIFY(scripts.size() > 100);
    }

    void markupIsPlainText() { QVERIFY(widthOf("<b>a</b>") > 4 * widthOf("a")); }

    void breaksLines_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("widest");
        QTest::addColumn<int>("maxLines");
        QTest::addColumn<QString>("lines");
        QTest::newRow("words") << "one two three"
                               << "one two" << 0 << "one two|three";
        QTest::newRow("spaces hang") << "one    two   "
                                     << "one" << 0 << "one|two";
        QTest::newRow("hyphen") << "take-away"
                                << "take-aw" << 0 << "take-|away";
        QTest::newRow("no-break space") << "a 5\u00A0kg"
                                        << "a 5 k" << 0 << "a|5\u00A0kg";
        QTest::newRow("long word") << "a nnnnnnn"
                                   << "nnn" << 0 << "a|nnn|nnn|n";
        QTest::newRow("Chinese") << "欢迎光。临"
                                 << "欢迎光" << 0 << "欢迎|光。临";
        QTest::newRow("no room") << "e\u0301a"
                                 << "" << 0 << "e\u0301|a";
        QTest::newRow("newlines") << "a\n\nb\n"
                                  << "ab" << 0 << "a||b|";
        QTest::newRow("elided") << "nnnnnnnn"
                                << "nnn…" << 1 << "nnn…";
        QTest::newRow("elided at a space") << "nnn mmmm"
                                           << "nnn …" << 1 << "nnn…";
        QTest::newRow("elided on line two") << "nnnn nnnnnnn"
                                            << "nnn…." << 2 << "nnnn|nnn…";
        QTest::newRow("elided at a newline") << "a\nb"
                                             << "nnn" << 1 << "a…";
        QTest::newRow("wrapping uses up lines") << "nnn a\nb"
                                                << "nnn" << 2 << "nnn|a…";
    }

    void breaksLines()
    {
        QFETCH(QString, text);
        QFETCH(QString, widest);
        QFETCH(int, maxLines);
        QTEST(linesOf(text, {.maxWidth = widthOf(widest), .maxLines = maxLines}).join(u'|'),
              "lines");
    }

    void staysWithinItsLimits()
    {
        std::mt19937 random(2);
        for (int round = 0; round < 300; ++round) {
            const QString text = samples::joinSome(random, samples::words(), 12);
            const TextOptions options{.maxWidth = 30.0 + samples::below(random, 200),
                                      .maxLines = samples::below(random, 4)};
            const TextLayout layout(text, Font(), options);
            QVERIFY2(layout.size().width() < options.maxWidth + 0.01, qPrintable(text));
            QVERIFY(options.maxLines == 0 ? !layout.isElided()
                                          : layout.lineCount() <= options.maxLines);

            const QString all = text.simplified().remove(u' ');
            const QString shown = linesOf(text, options).join("").remove(u' ');
            QVERIFY2(layout.isElided() ? all.startsWith(shown.chopped(1)) : all == shown,
                     qPrintable(text));
        }
    }

    void naturalWidthNeitherWrapsNorElides()
    {
        std::mt19937 random(3);
        for (int round = 0; round < 100; ++round) {
            const QString text = samples::joinSome(random, samples::words(), 6).remove(u'\n');
            const TextLayout natural(text, Font());
            const TextLayout fitted(
                text, Font(), {.maxWidth = float(natural.size().width()), .maxLines = round % 3});
            QCOMPARE(fitted.size(), natural.size());
            QVERIFY(!fitted.isElided());
        }
    }

    void showsNothingWhereNoEllipsisFits()
    {
        const TextLayout layout("Order", Font(), {.maxWidth = 3});
        QVERIFY(layout.isElided());
        QCOMPARE(layout.size().width(), 0);
    }

    void readsOnlyTheStartOfAHugeText()
    {
        for (const QString piece : {"word ", "n", "\n", "😀"}) {
            const QString text = "a" + piece.repeated(1'000'000 / piece.size());
            for (const int maxLines : {1, 2}) {
                const auto read = text::breakAtNewlines(text, {}, {.maxLines = maxLines});
                QVERIFY(read.back().to <= maxLines * text::kMaxLineLength);
                QVERIFY(!text[read.back().to].isLowSurrogate());
                const TextLayout layout(text, Font(), {.maxWidth = 300, .maxLines = maxLines});
                QVERIFY(layout.isElided());
                QCOMPARE(layout.lineCount(), maxLines);
            }
        }
    }

    void alignsLinesByDirection()
    {
        const auto shareOfSlack = [](TextAlign align, Qt::LayoutDirection direction) {
            const TextLayout layout("n\nnnnn", Font(),
                                    {.maxLines = 0, .align = align, .direction = direction});
            return qRound(100 * layout.caretX(0) / (widthOf("nnnn") - widthOf("n")));
        };
        QCOMPARE(shareOfSlack(TextAlign::Start, Qt::LeftToRight), 0);
        QCOMPARE(shareOfSlack(TextAlign::Center, Qt::LeftToRight), 50);
        QCOMPARE(shareOfSlack(TextAlign::End, Qt::LeftToRight), 100);
        QCOMPARE(shareOfSlack(TextAlign::Start, Qt::RightToLeft), 100);
        QCOMPARE(shareOfSlack(TextAlign::End, Qt::RightToLeft), 0);
    }

    void measuringAndPaintingShareOneLayout()
    {
        const TextLayout measured("Shared", Font());
        const TextLayout painted("Shared", Font(),
                                 {.maxWidth = 200, .maxLines = 2, .align = TextAlign::End});
        QCOMPARE(&measured.text(), &painted.text());
    }

    void oldLayoutsLeaveTheCacheAndStayValid()
    {
        const TextLayout old("Old", Font(), {.maxWidth = qQNaN(), .lineHeight = qQNaN()});
        for (int i = 0; i < 3000; ++i)
            widthOf(QString::number(i));
        const TextLayout again("Old", Font(), {.lineHeight = 1});
        QVERIFY(&old.text() != &again.text());
        QVERIFY(old == again);
        QCOMPARE(old.size(), again.size());
    }

    void differsWhenItDrawsDifferently()
    {
        const TextLayout layout("one two", Font());
        QVERIFY(layout != TextLayout("one too", Font()));
        QVERIFY(layout != TextLayout("one two", Font({.weight = 600})));
        QVERIFY(layout != TextLayout("one two", Font(), {.maxWidth = 40}));
        QVERIFY(layout != TextLayout("one two", Font(), {.lineHeight = 2}));
    }
};

TACTUS_TEST(LayoutTest)
#include "layout_test.moc"
