#include "fixtures.h"

#include <shop_files/built_in_texts.h>
#include <shop_files/last_good_shop.h>
#include <support/suite.h>

#include <QRegularExpression>

using namespace kiosk;

class WordingTest : public QObject {
    Q_OBJECT

    static test::Cafe cafeWith(const QByteArray &lines)
    {
        return {test::basicSettings() + lines, "Name,Price\nTea,2"};
    }

private slots:
    void namesTheLineAndTheCause_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *lines, const QString &expected) {
            QTest::newRow(lines) << expected;
        };
        row("[wording.en]\n'touch to begin' = 'Go'",
            R"(no such text; did you mean "Touch to start"? 'tactus-kiosk wording en' lists)");
        row("[wording.de]\n'Hinzufügen' = 'Dazu'", R"(did you mean "Hinzufügen · %1"?)");
        row("[wording.en]\nZzz = 'Go'", "no such text; 'tactus-kiosk wording en' lists all texts");
        row("[wording.en]\n'Order %1' = 'Your order'", "\"Your order\": this needs %1, where");
        row("[wording.en]\n'Order %1' = 'Order %1 of %2'", "nothing to fill in for %2");
        row("[wording.en]\n'Order %1' = 'Order %11'", "this needs %1");
        row("[wording.en]\nBack = ''", "this is blank");
        row("[wording.en]\nBack = 3", "expected text in quotes");
        row("[wording.fr]\nCarte = 'Menu'", R"(the translation of "Menu" and "Card"; write)");
        row("wording.de.Total = 'A'\nwording.de.Summe = 'B'", R"(rewords "Total" differently)");
        row("[wording]\nBack = 'Return'", "expected a heading with a language code");
        row("\n[wording.German]\nBack = 'Weg'", "expected a heading with a language code");
    }

    void namesTheLineAndTheCause()
    {
        QFETCH(const QString, expected);
        const LoadedShop loaded = cafeWith(QTest::currentDataTag()).load();
        QVERIFY(!loaded.shop);
        QCOMPARE(loaded.problems.errors.size(), 1);
        const QString error = loaded.problems.errors.first().toString();
        QVERIFY2(error.startsWith("shop.toml, line 6, wording.") && error.contains(expected),
                 qPrintable(error));
    }

    void findsATextAsItIsTyped()
    {
        const LoadedShop loaded =
            cafeWith("[wording.FR]\n\"Régler l'heure\" = 'Horloge'\n"
                     "'Recommencer ?' = 'Tout effacer ?'\n'%L1 of %L2' = '%2 : %1, 100% net'\n"
                     "'Checking...' = 'Un instant'")
                .load();
        const Translations wording = loaded.shop.value().wording;
        QCOMPARE(wording.find("Set the time", "fr_CA"), "Horloge");
        QCOMPARE(wording.find("Start over?", "fr"), "Tout effacer ?");
        QCOMPARE(wording.find("Checking…", "fr"), "Un instant");
        QVERIFY(wording.find("Start over?", "en").isNull());
    }

    void everyListedTextCanBeReworded()
    {
        for (const QString language : {"en", "ar", "fr", "tr", "zh", "sv"}) {
            QString lines = test::runKiosk({"wording", language}).output;
            lines.replace(QRegularExpression("(?m)^# (.*)\"$"), "\\1!\"");
            const LoadedShop loaded = cafeWith(lines.toUtf8()).load();
            QVERIFY2(loaded.shop, qPrintable(loaded.problems.errors.value(0).toString()));
            const QList<BuiltInText> texts = builtInTexts(language);
            QVERIFY(texts.size() > 300);
            for (const BuiltInText &text : texts)
                QVERIFY(loaded.shop->wording.find(text.english, language).endsWith('!'));
        }
        QVERIFY(test::runKiosk({"wording", "zh"}).output.contains(R"("Total" = "合计")"));
        QCOMPARE(test::runKiosk({"wording", "German"}).exitCode, 2);
    }

    void theCheckWarnsOfLanguagesThatDoNotMatch()
    {
        const test::ProgramRun run =
            cafeWith("languages = ['en_GB', 'pt_PT', 'zh', 'sv', 'da']\nwording.en.Back = 'Up'\n"
                     "wording.da.Back = 'Tilbage'\nwording.de.Back = 'Weg'")
                .run({"shop", "check"});
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.output.contains("Wording     da: 1 text\n"));
        QCOMPARE(run.errors.count("warning"), 2);
        QVERIFY2(run.errors.contains("\"sv\": the screens do not come in this language")
                     && run.errors.contains("wording.de: this is never shown"),
                 qPrintable(run.errors));
    }

    void theCheckNamesTheFontThatAnyOfTheOwnersWordsNeed()
    {
        for (const QByteArray key : {"wording.en.Back", "translations.en.Tea", "printer.footer"}) {
            const test::ProgramRun run =
                cafeWith(key + R"( = "\U00030F00")").run({"shop", "check"});
            QVERIFY2(run.errors.contains("install fonts-noto-cjk"), qPrintable(key + run.errors));
        }
    }

    void theLastGoodShopOutlivesATextThatIsGone()
    {
        const test::Cafe cafe = cafeWith("[wording.en]\nBack = 'Up'\n");
        const ShopConfig config = cafe.load().shop.value();
        const QString settings = cafe.shopFolder() + "/shop.toml";
        test::writeFile(settings, test::readFile(settings) + "'An earlier text' = 'Ours'\n");
        const LastGoodShop lastGood(cafe.stateFolder());
        lastGood.remember(cafe.shopFolder(), config);
        QVERIFY(!cafe.load().shop);
        QCOMPARE(lastGood.load().value().wording.find("Back", "en"), "Up");
    }
};

TACTUS_TEST(WordingTest)
#include "wording_test.moc"
