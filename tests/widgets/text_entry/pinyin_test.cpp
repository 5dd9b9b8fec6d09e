#include "entry_helpers.h"

#include <tactus/core/language.h>
#include <tactus/testing/audit.h>
#include <tactus/testing/monkey.h>
#include <tactus/widgets/text_entry/text_area.h>

#include <QRandomGenerator>

using namespace entry;

namespace entry {

struct ChineseDesk : TwoFields {
    explicit ChineseDesk(QSize size = {800, 480}) : TwoFields(size)
    {
        onScreen().setLayouts(
            {KeyboardLayout::load("chinese").value(), KeyboardLayout::load("german").value()});
        tapAlone(first);
    }

    void spell(const QString &letters)
    {
        for (const QChar letter : letters)
            tap(key(letter == u' ' ? QString("Space") : letter));
    }

    QString shown() const { return first.text() + '|' + first.preeditText(); }
};

} // namespace entry

class PinyinTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QString error;
        if (!KeyboardLayout::load("chinese", &error) && error.contains("libgooglepinyin0"))
            QSKIP(qPrintable(error));
    }

    void lettersBecomeWords_data()
    {
        QTest::addColumn<QString>("shown");
        QTest::newRow("nihao") << "|nihao";
        QTest::newRow("nihao ") << "你好|";
        QTest::newRow("nihao  ") << "你好 |";
        QTest::newRow("xi'an，") << "西安，|";
        QTest::newRow("beijing。ni") << "北京。|ni";
        QTest::newRow("celve ") << "策略|";
        QTest::newRow("niv ") << "你|v";
        QTest::newRow("niv。") << "你v。|";
        QTest::newRow("'") << "'|";
        QTest::newRow("xi'''an") << "|xi'an";
        QTest::newRow("zhonghuarenmingongheguo ") << "中华人民共和国|";
        QTest::newRow("jintiantianqizhenhaowomenyiqiqu ") << "今天天气真好我们一起去|";
    }

    void lettersBecomeWords()
    {
        ChineseDesk desk;
        desk.spell(QTest::currentDataTag());
        QTEST(desk.shown(), "shown");
        QVERIFY(desk.matchesFullRepaint());
    }

    void aNameIsChosenACharacterAtATime()
    {
        ChineseDesk desk;
        desk.spell("zhang'weii");
        desk.tapKeys({"Backspace", "章"});
        QCOMPARE(desk.shown(), "章|wei");
        QVERIFY(!desk.key("Previous words").isInteractable());
        int page = 0;
        for (; page < 20 && !desk.hasKey("薇"); ++page)
            desk.tapKeys({"More words"});
        QVERIFY(page > 0);
        desk.tapKeys({"Previous words", "More words", "薇", "？", "Backspace"});
        QCOMPARE(desk.shown(), "章薇|");

        // The next customer is not offered this name.
        desk.spell("zhangwei ");
        QCOMPARE(desk.shown(), "章薇张伟|");
    }

    void lettersStayWhenSpellingIsCutShort()
    {
        const std::vector<std::function<void(ChineseDesk &)>> endings{
            [](ChineseDesk &desk) { desk.tapKeys({"Enter"}); },
            [](ChineseDesk &desk) { desk.tapKeys({"Next language"}); },
            [](ChineseDesk &desk) { desk.tapKeys({"Close keyboard"}); },
            [](ChineseDesk &desk) { desk.tapAlone(desk.first); },
            [](ChineseDesk &desk) { desk.tapAlone(desk.second); },
            [](ChineseDesk &desk) { desk.keyboard().tap(Qt::Key_End); },
            [](ChineseDesk &desk) { desk.onScreen().setEnabled(false); }};
        for (const auto &ending : endings) {
            ChineseDesk desk;
            const QSignalSpy submits(&desk.first, &TextField::submitted);
            desk.spell("ni");
            ending(desk);
            desk.advance(1s);
            QCOMPARE(desk.shown(), "ni|");
            QVERIFY(!desk.hasKey("你") && submits.isEmpty() && desk.second.text().isEmpty());
        }
    }

    void aHeldCandidateCannotTurnIntoAnother()
    {
        ChineseDesk desk;
        desk.spell("ni");
        test::Finger finger = desk.press(desk.key("你"));
        desk.spell("u");
        finger.lift();
        QCOMPARE(desk.shown(), "|niu");
    }

    void aPasswordIsNeverSpelt()
    {
        ChineseDesk desk;
        desk.spell("ni");
        desk.first.setPurpose(TextField::Purpose::Password);
        desk.advance(1s);
        desk.spell("hao.");
        QCOMPARE(desk.shown(), "hao.|");
    }

    void aChineseWindowStartsWithPinyin()
    {
        TwoFields form({1280, 800});
        form.scene().setLanguage(std::make_shared<Language>(QLocale("zh")));
        form.tapAlone(form.first);
        form.tapKeys({"c", "h", "a"});
        QVERIFY(form.hasKey("茶"));
        test::expectAccessible(form);
    }

    void anySpellingEndsAsText()
    {
        ChineseDesk desk;
        QRandomGenerator random(5);
        for (int round = 0; round < 12; ++round) {
            const QString alphabet = round % 2 == 0 ? "zhangwei'" : "abcdefghijklmnopqrstuvwxyz";
            for (int count = 1 + random.bounded(45); count > 0; --count) {
                desk.key(alphabet[random.bounded(int(alphabet.size()))])
                    .perform(Semantics::Action::Press);
            }
            QVERIFY(desk.first.preeditText().size() <= 32);
            desk.spell("。");
            QVERIFY2(desk.shown().endsWith("。|") && desk.first.text().size() > 1,
                     qPrintable(desk.shown()));
            desk.first.clear();
        }
    }

    void aSpellingThatWouldFillTheLibrarysTablesIsConverted()
    {
        for (const QString piece : {"z", "s'", "a", "an", "zzy'''''''''''"}) {
            ChineseDesk desk;
            desk.spell(piece.repeated(32).left(32) + ' ');
            QVERIFY2(desk.first.text().size() > 7 && desk.first.preeditText().isEmpty(),
                     qPrintable(desk.shown()));
        }
    }

    void survivesTheMonkey()
    {
        test::expectSurvivesMonkey(
            {.seed = 3, .steps = 1500, .repaintCheckInterval = 100, .setsValues = true},
            [](test::Monkey &monkey) {
                ChineseDesk desk({640, 400});
                desk.page.add<TextArea>();
                monkey.play(desk);
            });
    }
};

TACTUS_TEST(PinyinTest)
#include "pinyin_test.moc"
