#include "desk.h"

#include <tactus/widgets/forms/number_field.h>
#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/text_entry/number_pad.h>

#include <QRandomGenerator>

using namespace tactus;
using namespace tactus::test;

class NumberFieldTest : public QObject {
    Q_OBJECT

    static void enter(NumberField &field, const QString &text, bool isPasted = false)
    {
        field.startEditing();
        field.selectAll();
        for (qsizetype at = 0; at < text.size(); at += isPasted ? text.size() : 1)
            field.insert(text.mid(at, isPasted ? -1 : 1));
        field.stopEditing();
    }

private slots:
    void readsTheWholeText_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<int>("decimals");
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("value");
        const auto row = [](const char *locale, int decimals, const char *text, double value) {
            QTest::addRow("%s %d %s", locale, decimals, text)
                << locale << decimals << text << value;
        };
        const double refused = qQNaN();
        row("en_US", 2, "10,50", 10.5);
        row("de_DE", 2, "10.50", 10.5);
        row("en_US", 0, "10.5", refused);
        row("en_US", 0, "1,234", 1234);
        row("de_DE", 0, "1,000", refused);
        row("de_DE", 3, "1.234", refused);
        row("de_DE", 3, "0.234", 0.234);
        row("de_DE", 3, "1,234", 1.234);
        row("de_DE", 1, "1,234.5", 1234.5);
        row("fr_FR", 1, "−1 234,5 kg", -1234.5);
        row("de_CH", 1, "1’234.5", 1234.5);
        row("en_IN", 0, "12,34,567", 1234567);
        row("en_US", 1, "١٠٫٥", 10.5);
        row("ja_JP", 1, "１０．５", 10.5);
        for (const char *text : {"1e3", "1 5", "1.2.3", "1-2", "-", "kg", "5 g", "1/2", "2²",
                                 "1.25", "1,234,5", "12345678901234567"})
            row("en_US", 1, text, refused);
    }

    void readsTheWholeText()
    {
        QFETCH(const QString, locale);
        QFETCH(const int, decimals);
        QFETCH(const QString, text);
        Desk desk(qPrintable(locale));
        auto &field =
            desk.form.addRow<NumberField>("Mass", NumberSpec{.decimals = decimals, .unit = "kg"});
        for (const bool isPasted : {false, true}) {
            enter(field, text, isPasted);
            QTEST(field.value().value_or(qQNaN()), "value");
            QCOMPARE(field.isInvalid(), !field.value());
        }
    }

    void anyTypedNumberMeansWhatTheFieldShows()
    {
        const std::array names{"en_US", "de_DE", "fr_FR", "de_CH", "en_IN", "ar_EG"};
        QRandomGenerator random(15);
        for (const char *name : names) {
            Desk desk(name);
            const QLocale locale(name);
            QProperty<double> stored(0);
            auto &field = desk.form.addRow<NumberField>("Number");
            field.bindValue(stored);
            for (int round = 0; round < 300; ++round) {
                const int decimals = random.bounded(5);
                field.setSpec({.decimals = decimals});
                const int size = 1 << random.bounded(30);
                const double meant = random.bounded(-size, size) / std::pow(10, decimals);
                QLocale writer(names[random.bounded(6)]);
                if (random.bounded(2) == 0)
                    writer.setNumberOptions(QLocale::OmitGroupSeparator);
                const QString typed = writer.toString(meant, 'f', decimals);
                const double before = stored;
                enter(field, typed, random.bounded(2) == 0);
                const QByteArray story = (name + (": " + typed + " as " + field.text())).toUtf8();
                if (field.value()) {
                    QVERIFY2(*field.value() == meant && stored == meant, story);
                    QVERIFY2(locale.toDouble(field.text()) == meant, story);
                } else {
                    // Only another language's "1,234" may be refused.
                    QVERIFY2(writer.name() != name || decimals == 0, story);
                    QVERIFY2(stored == before && field.isInvalid(), story);
                }
            }
        }
    }

    void onlyAFinishedAcceptableEntryIsWritten()
    {
        Desk desk;
        QProperty<int> setpoint(20);
        auto &field = desk.form.addRow<NumberField>("Setpoint", NumberSpec{.min = -20, .max = 120});
        field.bindValue(setpoint);
        desk.tap(field);
        desk.stage.scan("150");
        QVERIFY(field.isEditing() && field.text() == "150" && !field.value());
        field.stopEditing();
        QCOMPARE(setpoint.value(), 20);

        desk.tap(field);
        desk.stage.keyboard().tap(Qt::Key_Backspace);
        field.stopEditing();
        QVERIFY(setpoint == 20 && !desk.form.isValid());

        desk.tap(field);
        desk.stage.typeOnScreen("-1");
        setpoint = 30;
        desk.stage.typeOnScreen("5\n");
        QCOMPARE(setpoint.value(), -15);

        desk.tap(field);
        desk.stage.keyboard().type("1");
        desk.stage.keyboard().tap(Qt::Key_Escape);
        QVERIFY(setpoint == -15 && field.text() == "-15");
        desk.stage.advance(1s);
        desk.tap(field);
        desk.stage.keyboard().type("1");
        desk.form.setVisible(false);
        QVERIFY(setpoint == -15 && field.text() == "-15");
    }

    void aDialogThatInterruptsAnEntryWritesNothing()
    {
        Desk desk;
        QProperty<int> setpoint(50);
        auto &field = desk.form.addRow<NumberField>("Setpoint");
        field.bindValue(setpoint);
        desk.tap(field);
        desk.stage.keyboard().type("1");
        Dialog &alarm = Dialog::ask(desk.view, "Alarm", "The door is open.", {{.text = "OK"}});
        desk.stage.advance(600ms);
        QVERIFY(setpoint == 50 && field.text() == "50");

        auto &inDialog = alarm.content().add<NumberField>();
        inDialog.bindValue(setpoint);
        enter(inDialog, "120");
        QCOMPARE(setpoint.value(), 120);
    }

    void assistiveTechnologyFinishesAnEntryByPressingAButton()
    {
        Desk desk;
        QProperty<int> setpoint(50);
        int saved = 0;
        auto &field = desk.form.addRow<NumberField>("Setpoint");
        field.bindValue(setpoint);
        auto &save = desk.form.add<Button>("Save").onClick(this, [&] { saved = setpoint; });
        desk.tap(field);
        desk.stage.keyboard().type("120");
        QAccessible::queryAccessibleInterface(&save)->actionInterface()->doAction(
            QAccessibleActionInterface::pressAction());
        QCOMPARE(saved, 120);
    }

    void aSourceOutsideTheLimitsIsShownAndLeftAlone()
    {
        Desk desk;
        QProperty<double> level(150.04);
        auto &field = desk.form.addRow<NumberField>("Level", NumberSpec{.max = 120, .decimals = 1});
        field.bindValue(level);
        QCOMPARE(field.text(), "150.0");
        QCOMPARE(desk.form.rowOf(field).error(), "Enter at most 120.");
        desk.speak("de_DE");
        desk.stage.settle();
        QCOMPARE(field.text(), "150,0");
        QCOMPARE(desk.form.rowOf(field).error(), "Geben Sie höchstens 120 ein.");
        QCOMPARE(level.value(), 150.04);
    }

    void aTextFieldWithQtsValidatorsKeepsTheMagnitude()
    {
        Desk desk;
        QDoubleValidator amounts(0, 100'000, 2);
        QIntValidator counts(0, 100'000);
        auto &field = desk.form.add<TextField>("Amount", TextField::Purpose::Number);
        for (const char *name : {"en_US", "de_DE", "fr_FR"}) {
            const QLocale locale(name);
            for (QValidator *validator : std::array<QValidator *, 2>{&amounts, &counts}) {
                validator->setLocale(locale);
                field.setValidator(validator);
                for (const char *typed : {"10.50", "10,50"}) {
                    field.clear();
                    field.startEditing();
                    desk.stage.scan(typed);
                    QCOMPARE(field.isAcceptable(), validator == &amounts);
                    QCOMPARE(QString(field.text()).replace(u',', u'.').toDouble(), 10.5);
                    QVERIFY(!field.isAcceptable() || locale.toDouble(field.text()) == 10.5);
                }
            }
        }
    }

    void aNumberPadSubmitsNothingWithAMarkThatItCannotShow()
    {
        for (const auto &[decimals, typed] : {std::pair(0, "10.50"), {2, "1,234.5"}}) {
            Stage stage;
            auto &pad = stage.show<NumberPad>(decimals);
            const QSignalSpy submissions(&pad, &NumberPad::submitted);
            stage.scan(typed);
            QVERIFY(submissions.isEmpty() && pad.text().isEmpty());
        }
    }

    void anOptionalNumberCanBeEmptied()
    {
        Desk desk;
        QProperty<std::optional<double>> tip(2.0);
        auto &field = desk.form.addRow<NumberField>("Tip");
        field.bindOptionalValue(tip);
        QCOMPARE(field.text(), "2");
        field.clear();
        QVERIFY(!tip.value() && desk.form.isValid());
    }
};

TACTUS_TEST(NumberFieldTest)
#include "number_field_test.moc"
