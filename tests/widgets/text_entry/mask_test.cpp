#include "entry_helpers.h"

#include <QRandomGenerator>

using namespace entry;

class MaskTest : public QObject {
    Q_OBJECT

private slots:
    void typingPastingAndSettingAgree_data()
    {
        QTest::addColumn<QString>("mask");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isComplete");
        const auto row = [](const char *mask, const char *input, const char *text,
                            bool isComplete) {
            QTest::addRow("%s %s", mask, input) << mask << input << text << isComplete;
        };
        row("(999) 999-9999", "5551234567", "(555) 123-4567", true);
        row("(999) 999-9999", "555.123 45x", "(555) 123-45", false);
        row("(999) 999-9999", "(555) 123-4567 89", "(555) 123-4567", true);
        row("9999 9999;_", "٤١١١٢٢٢٢", "4111 2222", true);
        row(">A9A 9A9", "k1a0b1", "K1A 0B1", true);
        row(">Aa9n 9AA", "m1 1ae", "M1 1AE", true);
        row(">Aa9n 9AA", "sw1a1aa", "SW1A 1AA", true);
        row(">Aa9n 9AA", "b338th", "B33 8TH", true);
        row("99999-0000", "12345", "12345", true);
        row("000.000.000.000", "10.0.0.1", "10.0.0.1", true);
        row("000.000.000.000", "192168 1--20", "192.168.1.20", true);
        row("09/09/9999", "1/12/2027", "1/12/2027", true);
        row("09/09/9999", "1.12.2027", "1/12/2027", true);
        row("09/09/9999", "01122027", "01/12/2027", true);
        row("09/09/9999", "1/", "1/", false);
        row("09:99", "1.05", "1:05", true);
        row("#009.90", "-10,5", "-10.5", true);
        row("009 kg", "12 ", "12 kg", true);
        row("[99]", "12", "[12]", true);
        row("\\099", "12", "012", true);
        row("<HH:HH", "A0gF1", "a0:f1", true);
        row("99", "", "", true);
        row("no places \\", "", "", true);
    }

    void typingPastingAndSettingAgree()
    {
        QFETCH(const QString, mask);
        QFETCH(const QString, input);
        QFETCH(const QString, text);
        std::array<EditModel, 4> models;
        for (EditModel &model : models)
            model.setMask(mask);
        for (const QChar character : input)
            models[0].insert(character);
        models[1].insert(input);
        models[2].setText(input);
        models[3].setText(text);
        for (const EditModel &model : models) {
            QCOMPARE(model.text(), text);
            QTEST(model.isAcceptable(), "isComplete");
        }
    }

    void aPastedCountryCodeIsNotTakenForDigits()
    {
        for (const QString number : {"+44 20 7946", "+44207946", "207946"}) {
            EditModel model;
            model.setMask("+44 99 9999");
            QVERIFY(model.insert(number));
            QCOMPARE(model.text(), "+44 20 7946");
            QCOMPARE(model.unmaskedText(), "207946");
        }
    }

    void theCaretStepsOverSeparators()
    {
        TwoFields form;
        form.first.setMask("(999) 999-9999");
        form.tapAlone(form.first);
        QVERIFY(!form.hasKey("a"));
        form.tapKeys({"5", "5", "5", "-", "1", "2", "Enter"});
        QVERIFY(form.first.isInvalid() && form.first.isEditing());
        form.keyboard().tap(Qt::Key_Left);
        form.keyboard().tap(Qt::Key_Left);
        form.tapKeys({"Backspace"});
        QCOMPARE(form.first.text(), "(551) 2");
        form.tapKeys({"0"});
        QCOMPARE(form.first.text(), "(550) 12");
        form.first.selectAll();
        QCOMPARE(form.first.selectedText(), "(550) 12");
        QVERIFY(form.matchesFullRepaint());
    }

    void aLetterInTheMiddleCanBeCorrected()
    {
        EditModel model;
        model.setMask(">A9A 9A9");
        model.setText("K1A 0B1");
        model.select(3, 3);
        QVERIFY(model.erase(EditModel::Step::Grapheme, EditModel::Towards::Start));
        QCOMPARE(model.text(), "K1_ 0B1");
        QVERIFY(!model.isAcceptable() && !model.insert("7") && model.insert("c"));
        QCOMPARE(model.text(), "K1C 0B1");
    }

    void aTypedSeparatorKeepsItsPlaceThroughEdits()
    {
        EditModel model;
        model.setMask("09/09/9999");
        model.setText("1/12/2027");
        QCOMPARE(model.unmaskedText(), "1122027");
        model.select(0, 1);
        QVERIFY(model.erase(EditModel::Step::Grapheme, EditModel::Towards::Start));
        QCOMPARE(model.text(), "_/12/2027");
        QVERIFY(model.undo());
        model.select(0, 0);
        QVERIFY(model.insert("2") && !model.insert("//"));
        QCOMPARE(model.text(), "21/12/2027");
    }

    void anyMaskKeepsItsTextReadable()
    {
        QRandomGenerator random(3);
        const auto some = [&](QStringView alphabet, int most) {
            QString picked;
            for (int count = random.bounded(most + 1); count > 0; --count)
                picked += alphabet[random.bounded(int(alphabet.size()))];
            return picked;
        };
        for (int round = 0; round < 500; ++round) {
            EditModel model;
            model.setMask(some(u"990AaNnXH# -(>", 10));
            for (int step = 0; step < 30; ++step) {
                model.select(random.bounded(12), random.bounded(12));
                if (random.bounded(4) == 0)
                    model.erase(EditModel::Step(random.bounded(3)), EditModel::Towards(step % 2));
                else
                    model.insert(some(u"12ab _-(é", 4));
                EditModel copy;
                copy.setMask(model.mask());
                copy.setText(model.text());
                QVERIFY2(copy.text() == model.text(),
                         qPrintable(model.mask() + '|' + model.text() + '|' + copy.text()));
                QVERIFY(model.stops().contains(model.caret()));
            }
        }
    }
};

TACTUS_TEST(MaskTest)
#include "mask_test.moc"
