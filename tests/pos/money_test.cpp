#include "amounts.h"

#include <support/suite.h>
#include <tactus/pos/cash.h>
#include <tactus/pos/price_parser.h>

#include <QRandomGenerator>

using namespace tactus;

class MoneyTest : public QObject {
    Q_OBJECT

private slots:
    void readsPricesAsTyped()
    {
        const std::tuple<const char *, const char *, qint64> cases[]{
            {"19.99", "USD", 1999},
            {"3,5", "EUR", 350},
            {"$.50", "USD", 50},
            {"R$ 18,00", "BRL", 1800},
            {"1.234,50 €", "EUR", 123450},
            {"usd 1,234.5", "USD", 123450},
            {"1\u202f234,50", "EUR", 123450},
            {"Fr. 1’200.–", "CHF", 120000},
            {"4,- €", "EUR", 400},
            {"₹1,23,456.00", "INR", 12345600},
            {"３．５０", "EUR", 350},
            {"3.5000", "EUR", 350},
            {"1,200円", "JPY", 1200},
            {"980.00", "JPY", 980},
            {"1.250", "BHD", 1250},
            {"١٫٢٥٠", "KWD", 1250},
            {"2,500", "TND", 2500},
            {"0.500", "EUR", 50},
            {"Rp 15.000", "IDR", 1'500'000},
            {"1,250", "IQD", 1'250'000},
        };
        for (const auto &[text, code, minor] : cases)
            QVERIFY2(parsePrice(text, currency(code)) == Money{minor}, text);
    }

    void saysWhyItRefuses()
    {
        const std::tuple<const char *, const char *, const char *> cases[]{
            {"1.250", "EUR", "ambiguous"},
            {"1,250", "USD", "ambiguous"},
            {"1,250", "KWD", "ambiguous"},
            {"3.9999", "EUR", "decimals"},
            {"9.5", "JPY", "decimals"},
            {"-3", "EUR", "negative"},
            {"1.23E+03", "EUR", "scientific"},
            {"#DIV/0!", "EUR", "spreadsheet"},
            {"(3.00)", "USD", "negative"},
            {"$3", "EUR", "currency"},
            {"from 3", "EUR", "currency"},
            {"50c", "EUR", "currency"},
            {"3²", "EUR", "currency"},
            {"3 50", "EUR", "not a price"},
            {"3/4", "EUR", "not a price"},
            {"1.2.26", "EUR", "not a price"},
            {"1e3", "EUR", "not a price"},
            {"", "EUR", "not a price"},
            {"99999999999999999999", "EUR", "too large"},
            {"4006381333931", "JPY", "too large"},
        };
        for (const auto &[text, code, cause] : cases) {
            QString error;
            const auto price = parsePrice(text, currency(code), NegativeAmounts::Refused, &error);
            QVERIFY2(!price && error.contains(cause), text);
        }
        QVERIFY(!Currency::fromCode("ABC"));
    }

    void formatsForTheLocale()
    {
        QCOMPARE(formatMoney({123450}, currency("EUR"), QLocale("de_DE")), "1.234,50\u00a0€");
        QCOMPARE(formatMoney({-5}, currency("EUR"), QLocale("en_US")), "-€0.05");
        QCOMPARE(formatMoney({1200}, currency("JPY"), QLocale("en_US")).mid(1), "1,200");
        QCOMPARE(formatMoney({1250}, currency("BHD"), QLocale("en_US")), "BHD\u00a01.250");
        QCOMPARE(formatMoney({INT64_MIN}, currency("USD"), QLocale("en_US")),
                 "-$92,233,720,368,547,758.08");
    }

    void followsCldr()
    {
        const std::tuple<const char *, const char *, qint64, const char *> cases[]{
            {"id_ID", "IDR", 1'500'000, "Rp 15.000"},
            {"id_ID", "IDR", 1'500'050, "Rp 15.000,50"},
            {"hu_HU", "HUF", 1'299'000, "12 990 Ft"},
            {"es_CO", "COP", 1'500'000, "$ 15.000"},
            {"en_PK", "PKR", 45'000, "Rs 450"},
            {"en_US", "IQD", 2'500'000, "IQD 2,500"},
            {"de_CH", "CHF", 123'450, "CHF 1’234.50"},
            {"it_CH", "CHF", -450, "CHF-4.50"},
            {"fr_CH", "CHF", 450, "4.50 CHF"},
            {"de_AT", "EUR", -123'450, "-€ 1.234,50"},
            {"nl_NL", "EUR", -450, "€ -4,50"},
            {"es_ES", "EUR", 123'456'700, "1.234.567,00 €"},
        };
        for (const auto &[locale, code, minor, text] : cases) {
            // Later versions of CLDR group Swiss digits with a straight apostrophe.
            QCOMPARE(formatMoney({minor}, currency(code), QLocale(locale)).replace(u'\'', u'’'),
                     QString(text).replace(' ', QChar::Nbsp));
        }
        QCOMPARE(currency("IDR").decimals, 2);
        QCOMPARE(Currency::decimalsOf("IQD"), 3);
    }

    void readsNegativeAmountsOnRequest()
    {
        const auto read = [](const char *text) {
            return parsePrice(text, currency("EUR"), NegativeAmounts::Allowed);
        };
        for (const char *text : {"-3", "−€3", "€ -3,00", "3.00-", "(€3.00)", "-3,- €", "3 €-"})
            QVERIFY2(read(text) == Money{-300}, text);
        QCOMPARE(read("3.-"), Money{300});
        for (const char *text : {"--3", "-3-", "(-3)", "(3", "3-4", "-"})
            QVERIFY2(!read(text), text);
    }

    void readsWhatItFormats()
    {
        QRandomGenerator random(1);
        for (const char *name :
             {"en_US", "de_DE", "fr_FR", "de_CH", "pt_BR", "hi_IN", "ja_JP", "ar_KW", "sv_SE",
              "es_CL", "fr_TN", "de_AT", "fr_CH", "nl_NL", "id_ID", "hu_HU", "es_CO", "es_ES"}) {
            const QLocale locale(name);
            const Currency local =
                *Currency::fromCode(locale.currencySymbol(QLocale::CurrencyIsoCode));
            for (int round = 0; round < 300; ++round) {
                const Money amount{random.bounded(-kMaxPrice.minor, kMaxPrice.minor)
                                   >> random.bounded(36)};
                const QString text = formatMoney(amount, local, locale);
                QVERIFY2(parsePrice(text, local, NegativeAmounts::Allowed) == amount,
                         qPrintable(text));
            }
        }
    }

    void offersQuickCash()
    {
        const std::pair<const char *, QList<Money>> cases[]{
            {"USD", {{5297}, {5300}, {5500}, {6000}}},
            {"EUR", {{450}, {500}, {1000}, {2000}}},
            {"EUR", {{2000}, {5000}, {10000}}},
            {"JPY", {{1234}, {1300}, {1500}, {2000}}},
            {"IDR", {{2'350'000}, {2'400'000}, {2'500'000}, {3'000'000}}},
            {"EUR", {{0}}},
            {"EUR", {{-450}}},
            {"EUR", {{INT64_MAX}}},
        };
        for (const auto &[code, sums] : cases)
            QCOMPARE(quickCash(sums[0], currency(code)), sums);
    }

    void sharesByLargestRemainder()
    {
        QCOMPARE(shareOut({100}, {1, 1, 1}), QList<Money>({{34}, {33}, {33}}));
        QCOMPARE(shareOut({5}, {0, 0}), QList<Money>({{3}, {2}}));
        QCOMPARE(shareOut({10}, {3, -1}), QList<Money>({{15}, {-5}}));
        QVERIFY(shareOut({5}, {}).isEmpty());
        for (const qint64 extreme : {INT64_MIN, INT64_MAX})
            QCOMPARE(sumOf(shareOut({extreme}, QList<qint64>(5, INT64_MAX))), Money{extreme});

        QRandomGenerator random(2);
        for (int round = 0; round < 5000; ++round) {
            const Money amount{random.bounded(100'000)};
            QList<qint64> weights{random.bounded(1, 1000)};
            while (random.bounded(5) > 0)
                weights << qint64{random.bounded(4)} * random.bounded(1000);
            const qint64 sum = std::accumulate(weights.begin(), weights.end(), qint64{0});
            const QList<Money> shares = shareOut(amount, weights);
            QCOMPARE(sumOf(shares), amount);
            QCOMPARE(shareOut(-amount, weights), negated(shares));
            for (qsizetype at = 0; at < weights.size(); ++at)
                QVERIFY(std::abs((shares[at] * sum - amount * weights[at]).minor) < sum);
        }
    }

    void neverWraps()
    {
        Money running{5};
        running += -Money{8};
        running *= 3;
        QCOMPARE(running -= Money{1}, Money{-10});
        QCOMPARE(fractionOf({-5}, 1, 2), Money{-3});
        QCOMPARE(fractionOf({INT64_MAX}, 7, 7), Money{INT64_MAX});
        QVERIFY_THROWS_EXCEPTION(std::overflow_error, -Money{INT64_MIN});
        QCOMPARE((Money{199} * 3 + Money{4} - Money{1}).minor, 600);
        QVERIFY_THROWS_EXCEPTION(std::overflow_error, Money{INT64_MAX} + Money{1});
        QVERIFY_THROWS_EXCEPTION(std::overflow_error, Money{INT64_MIN} - Money{1});
        QVERIFY_THROWS_EXCEPTION(std::overflow_error, Money{INT64_MAX} * 2);
    }
};

TACTUS_TEST(MoneyTest)
#include "money_test.moc"
