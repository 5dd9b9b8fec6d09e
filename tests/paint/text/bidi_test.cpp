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
};

TACTUS_TEST(BidiTest)
#include "bidi_test.moc"
