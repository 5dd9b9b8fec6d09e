#include <tactus/widgets/text_entry/edit_model.h>

#include <support/suite.h>

#include <QRandomGenerator>
#include <QRegularExpressionValidator>

using tactus::EditModel;

class EditModelTest : public QObject {
    Q_OBJECT

    using Step = EditModel::Step;
    using Towards = EditModel::Towards;

    static QStringList graphemes()
    {
        return {"a", "e\u0301", "👩‍👩‍👧", "👍🏽", "بَ", "한", " "};
    }

private slots:
    void behavesLikeAListOfGraphemes()
    {
        constexpr int kMaxLength = 12;
        QRandomGenerator random(1);
        EditModel model;
        model.setMaxLength(kMaxLength);
        QStringList expected;
        int caret = 0;
        int anchor = 0;
        for (int step = 0; step < 5000; ++step) {
            const bool forwards = random.bounded(2) == 1;
            const Towards towards = forwards ? Towards::End : Towards::Start;
            const int next = std::clamp(caret + (forwards ? 1 : -1), 0, int(expected.size()));
            const auto removeTo = [&](int other) {
                expected.remove(std::min(caret, other), std::abs(caret - other));
                anchor = caret = std::min(caret, other);
            };
            switch (random.bounded(4)) {
            case 0:
                model.erase(Step::Grapheme, towards);
                if (anchor == caret && next < caret && expected[next].back().isMark())
                    expected[next].chop(1);
                else
                    removeTo(anchor != caret ? anchor : next);
                break;
            case 1:
                model.move(Step::Grapheme, towards, true);
                caret = next;
                break;
            default:
                const QString typed = graphemes()[random.bounded(int(graphemes().size()))];
                const bool fits = expected.size() < kMaxLength || anchor != caret;
                QCOMPARE(model.insert(typed), fits);
                if (fits) {
                    removeTo(anchor);
                    expected.insert(caret, typed);
                    anchor = ++caret;
                }
            }
            QCOMPARE(model.text(), expected.join(""));
            QCOMPARE(model.caret(), expected.first(caret).join("").size());
            QCOMPARE(model.anchor(), expected.first(anchor).join("").size());
        }
    }

    void staysBetweenGraphemesWhateverIsTyped()
    {
        const QStringList pieces = graphemes()
            + QStringList{"\u0301", "\u200d", "🇩", "🇪", "\r\n", QChar(0xd83d), QChar(0), "ab cd"};
        QRandomGenerator random(2);
        EditModel model;
        model.setMaxLength(8);
        for (int step = 0; step < 5000; ++step) {
            const auto size = Step(random.bounded(3));
            const auto towards = Towards(random.bounded(2));
            const int action = random.bounded(9);
            if (action == 0)
                model.erase(size, towards);
            else if (action == 1)
                model.move(size, towards, random.bounded(2) == 1);
            else if (action == 2)
                model.select(random.bounded(-5, 40), random.bounded(-5, 40));
            else if (action == 3)
                model.selectWordAt(model.caret());
            else
                model.insert(pieces[random.bounded(int(pieces.size()))]);

            QVERIFY(model.text().isValidUtf16());
            QVERIFY(!model.text().contains(QRegularExpression("\\p{Cc}")));
            QVERIFY(model.stops().size() - 1 <= 8);
            EditModel fresh;
            fresh.setText(model.text());
            QCOMPARE(model.stops(), fresh.stops());
            for (const int stop : model.stops())
                QVERIFY(QStringView(model.text()).first(stop).isValidUtf16());
            QVERIFY(model.stops().contains(model.caret()));
            QVERIFY(model.stops().contains(model.anchor()));
        }
    }

    void aMarkJoinsTheLastLetterOfAFullText()
    {
        EditModel model;
        model.setMaxLength(2);
        QVERIFY(model.insert("cafe"));
        QVERIFY(model.insert("\u0301"));
        QCOMPARE(model.text(), "ca\u0301");
    }

    void anEmojiStaysWholeBesideAnyScript()
    {
        for (const QString syllable : {"ที่", "น้ำ", "कि", "क्षि", "க்", "ក្រុ", "한", "❤"}) {
            for (const QString emoji : {"👍🏽", "🇩🇪", "👩‍👩‍👧"}) {
                EditModel model;
                model.setText(emoji + syllable + emoji);
                const int size = int(emoji.size());
                const int end = int(model.text().size());
                QCOMPARE(model.stops(), QList({0, size, end - size, end}));
            }
        }
    }

    void backspaceTakesOneMarkButAWholeEmoji_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("left");
        QTest::newRow("thai tone mark") << "ที่"
                                        << "ที";
        QTest::newRow("thai vowel") << "น้ำ"
                                    << "น้";
        QTest::newRow("arabic vowel") << "بَ"
                                      << "ب";
        QTest::newRow("hebrew point") << "שָ"
                                      << "ש";
        QTest::newRow("hindi vowel") << "कि"
                                     << "क";
        QTest::newRow("family") << "a👩‍👩‍👧"
                                << "a";
        QTest::newRow("skin tone") << "a👍🏽"
                                   << "a";
        QTest::newRow("flag") << "🇩🇪🇫🇷"
                              << "🇩🇪";
        QTest::newRow("keycap") << "a1\ufe0f\u20e3"
                                << "a";
        QTest::newRow("rare han") << "a𠮷"
                                  << "a";
    }

    void backspaceTakesOneMarkButAWholeEmoji()
    {
        QFETCH(const QString, text);
        EditModel model;
        model.setText(text);
        QVERIFY(model.erase(Step::Grapheme, Towards::Start));
        QTEST(model.text(), "left");
    }

    void aHugePasteIsCutToTheCapacity()
    {
        EditModel model;
        QVERIFY(model.insert(QString(5'000'000, u'x')));
        QCOMPARE(model.text().size(), EditModel::kCapacity);
    }

    void theValidatorRefusesEditsButNeverTrapsText()
    {
        const QRegularExpressionValidator digits(QRegularExpression("\\d{3}"));
        EditModel model;
        model.setValidator(&digits);
        QVERIFY(model.insert("12"));
        QVERIFY(!model.insert("x"));
        QVERIFY(!model.isAcceptable());
        model.setText("1xy");
        QVERIFY(model.erase(Step::Grapheme, Towards::Start));
        QVERIFY(model.erase(Step::Grapheme, Towards::Start));
        QVERIFY(model.insert("23"));
        QVERIFY(model.isAcceptable());
    }
};

TACTUS_TEST(EditModelTest)
#include "edit_model_test.moc"
