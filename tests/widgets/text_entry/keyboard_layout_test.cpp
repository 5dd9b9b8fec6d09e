#include "entry_helpers.h"

#include <tactus/core/language.h>

#include <QTemporaryFile>

using namespace entry;

class KeyboardLayoutTest : public QObject {
    Q_OBJECT

    std::optional<KeyboardLayout> load(const QByteArray &bytes)
    {
        QTemporaryFile file;
        if (!file.open())
            qFatal("Cannot make a temporary file.");
        file.write(bytes);
        file.close();
        m_path = file.fileName();
        return KeyboardLayout::load(m_path, &m_error);
    }

    QString m_path;
    QString m_error;

private slots:
    void eachLanguageHasItsAlphabet_data()
    {
        QTest::addColumn<QString>("alphabet");
        const QString latin = "abcdefghijklmnopqrstuvwxyz0123456789";
        QTest::newRow("english") << latin;
        QTest::newRow("german") << latin + "äöüß";
        QTest::newRow("french") << latin + "àâæçéèêëîïôœùûüÿ";
        QTest::newRow("spanish") << latin + "áéíñóúü¿¡";
        QTest::newRow("arabic") << "ابتثجحخدذرزسشصضطظعغفقكلمنهويءآأؤإئةى؟،";
        QTest::newRow("italian") << latin + "àèéìòù'";
        QTest::newRow("portuguese") << latin + "áàâãçéêíóôõúªº";
        QTest::newRow("turkish") << latin + "çğıöşüâîû";
        QTest::newRow("russian") << "абвгдеёжзийклмнопрстуфхцчшщъыьэюя";
        QTest::newRow("greek") << "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ";
        QTest::newRow("hebrew") << "אבגדהוזחטיכךלמםנןסעפףצץקרשת׳״";
        QTest::newRow("email") << latin + "@.-_+";
        QTest::newRow("number") << "0123456789+-.,";
    }

    void eachLanguageHasItsAlphabet()
    {
        QFETCH(const QString, alphabet);
        const auto layout = KeyboardLayout::load(QTest::currentDataTag(), &m_error);
        QVERIFY2(layout, qPrintable(m_error));
        QStringList typable;
        for (const auto &rows : layout->layers) {
            for (const auto &row : rows) {
                for (const auto &key : row)
                    typable << key.text << layout->accents.value(key.text);
            }
        }
        for (const QChar letter : alphabet)
            QVERIFY2(typable.contains(letter), qPrintable(letter));
    }

    void aBadFileNamesPlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *message, const QByteArray &members) {
            QTest::newRow(message) << "{\"name\": \"X\",\n" + members + "}" << message;
        };
        const QByteArray good = R"("letters": ["a {backspace} {close}"])";
        row("line 2: not valid JSON", "oops");
        row("line 2: this is not UTF-8", "\"letters\": [\"\xe9\"]");
        row("letters: a layout needs", R"("language": "de")");
        row("letters: expected a list", R"("letters": "a")");
        row("letters: needs a {close} key", R"("letters": ["{backspace}"])");
        row("letters, row 2: there is no key {shfit}", R"("letters": ["a", "{shfit}"])");
        row("letters, row 1: 15 keys, but 14", R"("letters": ["a b c d e f g h i j k l m n o"])");
        row("symbols: needs a {letters} key", good + R"(, "symbols": ["{backspace} {close}"])");
        row("accents, z: no row has", good + R"(, "accents": {"z": "x"})");
        row("language: expected a language code", good + R"(, "language": "?")");
        row("inputMethod: the only input method is", good + R"(, "inputMethod": "kana")");
        row("leters: a layout has only", R"("leters": [])");
        row("the file is larger than 64 KiB", QByteArray(70'000, ' '));
    }

    void aBadFileNamesPlaceAndCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, message);
        QVERIFY(!load(bytes));
        QVERIFY2(m_error.startsWith(m_path + ": " + message), qPrintable(m_error));
    }

    void theWindowsLanguageComesFirst_data()
    {
        QTest::addColumn<QStringList>("keys");
        QTest::addColumn<QString>("text");
        const auto row = [](const char *language, const QString &keys, const char *text) {
            QTest::newRow(language) << keys.split(u',') << text;
        };
        row("tr", "ı,i", "ıi");
        row("ru", "ё,ж", "ёж");
        row("he", "ש,ל,ו,ם", "שלום");
        row("pt-BR", "ç", "ç");
        row("it", "ò", "ò");
        row("de", "ß", "ß");
        row("fi", "q", "q");
    }

    void theWindowsLanguageComesFirst()
    {
        QFETCH(const QStringList, keys);
        TwoFields form;
        form.scene().setLanguage(std::make_shared<Language>(QLocale(QTest::currentDataTag())));
        form.tapAlone(form.first);
        form.tapKeys(keys);
        QTEST(form.first.text(), "text");
    }

    void turkishHasTwoCapitalsForI()
    {
        TwoFields form;
        form.onScreen().setLayouts({KeyboardLayout::load("turkish").value()});
        form.tapAlone(form.first);
        form.tapKeys({"Shift", "İ", "Shift", "I"});
        QCOMPARE(form.first.text(), "İI");
    }

    void aGreekCapitalKeepsItsAccent()
    {
        TwoFields form;
        form.onScreen().setLayouts({KeyboardLayout::load("greek").value()});
        form.tapAlone(form.first);
        form.tapKeys({"Shift"});
        test::Finger finger = form.press(form.key("Α"));
        form.advance(1s);
        finger.moveTo(form.key("Ά").sceneRect().center());
        finger.lift();
        QCOMPARE(form.first.text(), "Ά");
    }

    void anOwnLayoutTypes()
    {
        const auto layout =
            load("\xef\xbb\xbf"
                 R"({"name": "Greek", "letters": ["λ {shift}  {backspace} {close}"]})");
        QVERIFY2(layout, qPrintable(m_error));
        TwoFields form;
        form.onScreen().setLayouts({*layout});
        form.tapAlone(form.first);
        form.tapKeys({"Shift", "Λ", "λ"});
        QCOMPARE(form.first.text(), "Λλ");
    }
};

TACTUS_TEST(KeyboardLayoutTest)
#include "keyboard_layout_test.moc"
