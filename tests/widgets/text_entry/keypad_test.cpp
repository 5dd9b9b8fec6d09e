#include "entry_helpers.h"

#include <tactus/widgets/text_entry/money_pad.h>
#include <tactus/widgets/text_entry/number_pad.h>
#include <tactus/widgets/text_entry/pin_pad.h>

#include <QScopeGuard>

using namespace entry;

class KeypadTest : public QObject {
    Q_OBJECT

private slots:
    void aDropoutEntersOneDigitAndTwoQuickTapsTwo()
    {
        Desk desk;
        auto &pad = desk.show<NumberPad>();
        for (const Duration pause : {Duration(15ms), Duration(500ms)}) {
            test::Finger finger = desk.press(desk.key("5"));
            desk.advance(150ms);
            finger.lift();
            desk.advance(pause);
        }
        desk.tapKeys({"7"});
        desk.advance(20ms);
        desk.tapKeys({"7"});
        QCOMPARE(pad.text(), "577");
    }

    void overlappingDigitsKeepTheirOrder()
    {
        Desk desk;
        auto &pad = desk.show<NumberPad>();
        for (const size_t firstUp : {0, 1}) {
            std::vector<test::Finger> fingers;
            for (const char *digit : {"1", "2"}) {
                fingers.push_back(desk.press(desk.key(digit)));
                desk.advance(40ms);
            }
            for (const size_t which : {firstUp, 1 - firstUp}) {
                fingers[which].lift();
                desk.advance(40ms);
            }
        }
        QCOMPARE(pad.text(), "1212");
    }

    void aPadDisabledHalfWayEntersNothing()
    {
        Desk desk;
        auto &page = desk.show<Node>();
        auto &pad = page.add<NumberPad>();
        test::Finger finger = desk.press(desk.key("1"));
        page.setGroup({.interactable = false});
        finger.lift();
        desk.keyboard().type("2");
        QCOMPARE(pad.text(), "");
    }

    void numbersKeepToTheirDecimalsAndRunLeftToRight()
    {
        Desk desk;
        desk.window().setLayoutDirection(Qt::RightToLeft);
        auto &pad = desk.show<NumberPad>(2);
        QVERIFY(desk.key("1").sceneRect().x() < desk.key("3").sceneRect().x());
        desk.tapKeys({"Decimal point", "2", "Decimal point", "5", "9"});
        QCOMPARE(pad.text(), "0.25");
        QVERIFY(!pad.setText("1e3"));
    }

    void moneyFillsFromTheRight_data()
    {
        QTest::addColumn<QString>("symbol");
        QTest::addColumn<int>("decimals");
        QTest::addColumn<QString>("shown");
        QTest::newRow("ja_JP") << "¥" << 0 << "¥120,500";
        QTest::newRow("de_DE") << "€" << 2 << "1.205,00\u00a0€";
        QTest::newRow("en_GB") << "KD" << 3 << "KD\u00a0120.500";
    }

    void moneyFillsFromTheRight()
    {
        QFETCH(const QString, symbol);
        QFETCH(const int, decimals);
        QFETCH(const QString, shown);
        const auto restore = qScopeGuard([old = QLocale()] { QLocale::setDefault(old); });
        QLocale::setDefault(QLocale(QTest::currentDataTag()));
        Desk desk;
        auto &pad = desk.show<MoneyPad>(symbol, decimals);
        pad.setMaximum(999'999);
        desk.tapKeys({"0", "1", "2", "0", "6", "Backspace", "5", "00", "1"});
        QCOMPARE(pad.amount(), 120'500);
        QCOMPARE(pad.displayText(), shown);
    }

    void hardwareDigitsReachThePadUnlessSomethingElseWantsThem()
    {
        TwoFields form;
        auto &pad = form.page.add<MoneyPad>();
        const QSignalSpy submits(&pad, &MoneyPad::submitted);
        form.keyboard().tap(Qt::Key_Enter);
        form.keyboard().type("1");
        form.tap(form.button);
        form.keyboard().type("2");
        form.keyboard().tap(Qt::Key_Enter);
        form.first.select();
        form.keyboard().type("3");
        form.first.stopEditing();
        form.scene().addCanvas(100).add<Node>().setGroup({.containsNavigation = true});
        form.keyboard().type("4");
        QCOMPARE(pad.amount(), 12);
        QCOMPARE(submits.size(), 1);
    }

    void aPinIsGivenOutOnceAndForgotten()
    {
        Desk desk;
        auto &pad = desk.show<PinPad>();
        const QSignalSpy pins(&pad, &PinPad::entered);
        QVERIFY(isEnteringSecret(desk.scene()));
        desk.tapKeys({"0", "4"});
        QCOMPARE(pad.semantics().value, "••");
        QCOMPARE(desk.events().selected(), &pad);
        desk.keyboard().type("719");
        QCOMPARE(pins, QList<QVariantList>{{"0471"}});
        pad.setVisible(false);
        QCOMPARE(pad.digitCount(), 0);
        QVERIFY(!isEnteringSecret(desk.scene()));
    }

    void aPinOfOpenLengthWaitsForItsKey()
    {
        Desk desk;
        auto &pad = desk.show<PinPad>(2, 3);
        QString pin;
        connect(&pad, &PinPad::entered, this, [&](const QString &entered) {
            pin = entered;
            delete &pad;
        });
        desk.tapKeys({"1", "Enter", "2", "3", "4"});
        desk.keyboard().tap(Qt::Key_Enter);
        QCOMPARE(pin, "123");
        QVERIFY(!isEnteringSecret(desk.scene()));
    }
};

TACTUS_TEST(KeypadTest)
#include "keypad_test.moc"
