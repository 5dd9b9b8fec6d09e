#include <support/suite.h>

#include <tactus/widgets/rich_text/markdown_reader.h>

#include <QRandomGenerator>

using namespace tactus;

class MarkdownTest : public QObject {
    Q_OBJECT

    /// Writes each span as its words, after a letter for each of its marks.
    static QString outline(const markdown::Block &block)
    {
        QStringList parts;
        for (size_t i = 0; i < block.spans.size(); ++i) {
            const markdown::Span &span = block.spans[i];
            const qsizetype to =
                i + 1 < block.spans.size() ? block.spans[i + 1].from : block.text.size();
            QString marks = QString(span.isEmphasized ? "i" : "") + (span.isStrong ? "b" : "")
                + (span.isCode ? "c" : "");
            if (span.link >= 0)
                marks += '@' + block.targets[span.link];
            parts += (marks.isEmpty() ? marks : marks + ':') + block.words(span.from, to);
        }
        const QString number = block.number ? QString::number(*block.number) + ". " : QString();
        return QString(block.level, u'#') + QString(block.indent, u'>')
            + (block.hasBullet ? "- " : "") + number + parts.join(u'|');
    }

    static QStringList outline(const QString &source, const QStringList &arguments = {})
    {
        const std::vector<markdown::Block> blocks = markdown::read(source, arguments).value();
        QStringList lines;
        for (const markdown::Block &block : blocks)
            lines += outline(block);
        return lines;
    }

private slots:
    void readsSpans()
    {
        QCOMPARE(outline("a *b **c*** `d` [e **f**](g)"),
                 QStringList{"a |i:b |ib:c| |c:d| |@g:e |b@g:f"});
        QCOMPARE(outline("a\nb\\\nc"), QStringList{"a b\nc"});
        QCOMPARE(outline("&lt;&#x41;&#0;&euro;&nope;"), QStringList{"<A\uFFFD€&nope;"});
    }

    void readsBlocks()
    {
        QCOMPARE(outline("## A\n\n9. b\n1. c\n   - d\n\n   e\n\n> f\n\n```\ng\n h\n```"),
                 QStringList({"##A", ">9. b", ">10. c", ">>- d", ">e", ">f", "g\n h"}));
        QCOMPARE(outline("-\n- - a"), QStringList({">- ", ">- ", ">>- a"}));
        QCOMPARE(outline(QString(1000, u'>') + "a"), QStringList{">>>>>>a"});
    }

    void htmlAndImagesAreOnlyWords()
    {
        QCOMPARE(outline("<img src=\"logo.png\"> ![Our logo](logo.png)"),
                 QStringList{"<img src=\"logo.png\"> Our logo"});
        QCOMPARE(outline("<script>\na()\n</script>"), QStringList{"<script> a() </script>"});
    }

    void argumentsGoWhereTheirNumbersAre()
    {
        QCOMPARE(outline("%2 欢迎**%1**了 %3 100%", {"!a ", "%1"}),
                 QStringList{"%1 欢迎|b:!a |了 %3 100%"});
        QCOMPARE(outline("[%1](room/%1)", {"../a b"}), QStringList{"@room/..%2Fa%20b:../a b"});
        QCOMPARE(outline("\uFDD0&#xFDD0;", {"secret"}), QStringList{"\uFFFD\uFFFD"});
    }

    void noArgumentBecomesMarkup()
    {
        const QStringList pieces{"*", "**", "_",  "`", "[", "](x)", "<",  ">",     "\n",    "\n\n",
                                 "#", "- ", "1.", " ", "a", "\\",   "%1", "&amp;", "\uFDD0"};
        QRandomGenerator random(1);
        for (int round = 0; round < 2000; ++round) {
            QString typed;
            for (int count = random.bounded(1, 9); count > 0; --count)
                typed += pieces[random.bounded(int(pieces.size()))];
            QCOMPARE(outline("%1 *%1* `%1` [%1](t)", {typed}),
                     QStringList{typed + " |i:" + typed + "| |c:" + typed + "| |@t:" + typed});
        }
    }

    void refusesWhatIsTooLarge()
    {
        const auto errorOf = [](const QString &source, const QString &argument = {}) {
            QString error;
            return markdown::read(source, {argument}, &error) ? QString() : error;
        };
        QCOMPARE(errorOf(QString(262'144, u'a')), "");
        QCOMPARE(errorOf(QString(262'145, u'a')), "it has more than 262144 characters");
        QCOMPARE(errorOf(QString("%1").repeated(50'000), QString(50'000, u'a')),
                 "it grows to more than 262144 characters");
        QCOMPARE(errorOf(QString("a\n\n").repeated(10'001)), "it has more than 10000 paragraphs");
        QCOMPARE(errorOf(QString("[a](b)").repeated(201)), "a paragraph has more than 200 links");
    }
};

TACTUS_TEST(MarkdownTest)
#include "markdown_test.moc"
