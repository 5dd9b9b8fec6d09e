#include "samples.h"

#include <support/suite.h>
#include <tactus/paint/text/bidi.h>

using namespace tactus;

class BidiTest : public QObject {
    Q_OBJECT

private slots:
    void resolvesLevels_data()
    {
        QTest::addColumn<QString>("text"); // R stands for a Hebrew letter, A for an Arabic one.
        QTest::addColumn<bool>("rightToLeft");
        QTest::addColumn<QString>("levels");
        QTest::newRow("first strong character decides") << "ab" << true << "00";
        QTest::newRow("no strong character") << "$1.5 !" << true << "222211";
        QTest::newRow("neutrals between equals") << "a R R a" << false << "0011100";
        QTest::newRow("number in Hebrew") << "R 1.5%" << false << "112222";
        QTest::newRow("number in Arabic") << "A 1,5%" << false << "112221";
        QTest::newRow("number after Latin") << "R a 1" << false << "11222";
        QTest::newRow("brackets follow their context") << "R a(b)" << false << "112222";
        QTest::newRow("brackets follow the paragraph") << "a R(b)R" << false << "0010001";
        QTest::newRow("mark follows its base") << "aR\u0301a" << false << "0110";
        QTest::newRow("joiner stays in its run") << "aA\u200DAa" << false << "01110";
        QTest::newRow("isolate hides its content") << "\u2067R\u2069 1" << false << "01000";
        QTest::newRow("isolate finds its direction") << "a\u2068R!\u2069" << false << "00110";
        QTest::newRow("override") << "a\u202Ebc\u202Cd" << false << "001110";
        QTest::newRow("trailing space") << "a\u202BR " << false << "0010";
        QTest::newRow("isolate without a letter is left to right")
            << "R\u20681 2\u2069\u2068R\u2069" << false << "112221131";
        QTest::newRow("isolate ignores the one before")
            << "\u2067a\u2069\u20671 2\u2069a" << false << "020021200";
        QTest::newRow("brackets pair only within an isolate")
            << "\u2066(\u2069\u2067)\u2069a" << false << "0200100";
        QTest::newRow("separator within the text") << "R\u2029R" << false << "111";
        QTest::newRow("separator in an open isolate")
            << "a\u2066!\u2069\u2066\u2029" << false << "002000";
        QTest::newRow("surrogate pair") << "a\U0001E900a" << false << "0110";
    }

    void resolvesLevels()
    {
        QFETCH(QString, text);
        QFETCH(bool, rightToLeft);
        text.replace(u'R', u'\u05D0').replace(u'A', u'\u0628');
        const auto bidi = text::resolveBidi(text, rightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
        QString levels;
        for (qsizetype i = 0; i < text.size(); ++i)
            levels += QString::number(bidi.at(i));
        QTEST(levels, "levels");
    }

    void limitsTheDepthOfNesting()
    {
        const QString text = QString("\u202B\u2066").repeated(300) + "a";
        const int level = text::resolveBidi(text, Qt::LeftToRight).at(text.size() - 1);
        QVERIFY(level >= 124 && level <= 126);
    }

    void survivesAnyNesting()
    {
        const QStringList pieces =
            QString("\u2066|\u2067|\u2068|\u2068|\u2069|\u202A|\u202E|\u202C|\u2029|a|\u05D0|(|)")
                .split(u'|');
        std::mt19937 random(6);
        for (int round = 0; round < 500; ++round) {
            const QString text =
                samples::joinSome(random, pieces, 900) + QString("\u2069").repeated(round);
            const auto bidi = text::resolveBidi(text, Qt::RightToLeft);
            for (qsizetype i = 0; i < text.size(); ++i)
                QVERIFY(bidi.at(i) >= bidi.base && bidi.at(i) <= 126);
        }
    }

    void ordersPiecesFromLeftToRight()
    {
        const std::vector<quint8> levels{0, 1, 2, 2, 1, 0};
        QCOMPARE(text::visualOrder(levels), (std::vector{0, 4, 2, 3, 1, 5}));
    }
};

TACTUS_TEST(BidiTest)
#include "bidi_test.moc"
