#include "desk.h"

#include <tactus/testing/audit.h>
#include <tactus/widgets/forms/date_field.h>
#include <tactus/widgets/forms/time_field.h>
#include <tactus/widgets/forms/wheel_picker.h>
#include <tactus/widgets/pages/popup.h>

using namespace tactus;
using namespace tactus::test;

class PickerFieldsTest : public QObject {
    Q_OBJECT

    static WheelPicker &wheel(Desk &desk, const QString &name)
    {
        return desk.stage.find<WheelPicker>(byRole(QAccessible::SpinBox, name));
    }

private slots:
    void aDateOfBirthStartsWithTheYear()
    {
        Desk desk;
        QProperty<QDate> born;
        auto &field = desk.form.addRow<DateField>(
            "Born", DateSpec{.max = today(), .opensAt = {1990, 6, 1}, .asksYearFirst = true});
        field.bindDate(born);
        desk.tap(field);
        wheel(desk, "Year").perform(Semantics::Action::Decrease);
        wheel(desk, "Month").perform(Semantics::Action::Increase);
        desk.tap(byText("OK"));
        desk.tapDay({1989, 7, 4});
        QVERIFY(!field.isOpen());
        QCOMPARE(born.value(), QDate(1989, 7, 4));
        QCOMPARE(field.text(), "7/4/1989");
        desk.speak("de_DE");
        QCOMPARE(field.text(), "04.07.1989");
        born = today().addDays(1);
        QVERIFY(!desk.form.isValid());
    }

    void keysChooseADate()
    {
        Desk desk;
        auto &field = desk.form.addRow<DateField>("Arrival");
        for (const int key : {Qt::Key_Tab, Qt::Key_Return, Qt::Key_Right, Qt::Key_Down,
                              Qt::Key_PageDown, Qt::Key_Return}) {
            desk.stage.keyboard().tap(key);
            desk.stage.advance(600ms);
        }
        QCOMPARE(field.date(), QDate(2027, 4, 18));
        QVERIFY(field.isSelected());
    }

    void halfARangeChangesNothing()
    {
        Desk desk;
        QProperty<DateRange> stay;
        auto &field = desk.form.addRow<DateRangeField>("Stay");
        field.bindRange(stay);
        desk.tap(field);
        desk.tapDay({2027, 3, 12});
        desk.stage.keyboard().tap(Qt::Key_Escape);
        desk.stage.advance(600ms);
        QVERIFY(field.isEmpty());
        desk.tap(field);
        desk.tapDay({2027, 3, 14});
        desk.tapDay({2027, 3, 16});
        QCOMPARE(stay.value().span(), 2);
        QCOMPARE(field.text(), "3/14/2027 – 3/16/2027");
    }

    void aTimeHasTwelveOrTwentyFourHours()
    {
        Desk desk;
        auto &field = desk.form.addRow<TimeField>("Wake", TimeSpec{.minuteStep = 15});
        desk.tap(field);
        QCOMPARE(wheel(desk, "Hour").currentText(), "12");
        wheel(desk, "Morning or afternoon").perform(Semantics::Action::Decrease);
        wheel(desk, "Minute").perform(Semantics::Action::Increase);
        desk.tap(byText("OK"));
        QCOMPARE(field.time(), QTime(0, 15));

        field.setTime({17, 30});
        desk.tap(field);
        desk.speak("en_GB");
        QCOMPARE(wheel(desk, "Hour").currentText(), "17");
        desk.tap(byText("OK"));
        QCOMPARE(field.text(), "17:30");
        desk.speak("C");
        QCOMPARE(field.text(), "17:30");
    }

    void theWheelsReturnToATimeThatIsAllowed()
    {
        Desk desk("en_GB");
        auto &field = desk.form.addRow<TimeField>("Shift", TimeSpec{.min = {22, 0}, .max = {6, 0}});
        desk.tap(field);
        wheel(desk, "Hour").perform(Semantics::Action::Increase);
        desk.tap(byText("OK"));
        QCOMPARE(field.time(), QTime(6, 0));

        desk.speak("en_US");
        field.setTime({23, 0});
        desk.tap(field);
        wheel(desk, "Hour").perform(Semantics::Action::Increase);
        desk.tap(byText("OK"));
        QCOMPARE(field.time(), QTime(0, 0));
    }

    void everyPopupFitsItsWindow_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("theme");
        QTest::addColumn<QString>("locale");
        QTest::addColumn<qreal>("scale");
        QTest::newRow("small") << QSize(480, 272) << "compact"
                               << "de_DE" << 1.0;
        QTest::newRow("light") << QSize(800, 600) << "light"
                               << "en_US" << 1.0;
        QTest::newRow("arabic") << QSize(800, 600) << "dark"
                                << "ar_EG" << 1.0;
        QTest::newRow("large") << QSize(1080, 1920) << "high-contrast"
                               << "es_ES" << 2.0;
    }

    void everyPopupFitsItsWindow()
    {
        QFETCH(const QSize, size);
        QFETCH(const QString, theme);
        QFETCH(const QString, locale);
        QFETCH(const qreal, scale);
        Desk desk(qPrintable(locale), size);
        Stage &stage = desk.stage;
        stage.setDotsPerInch(theme == "compact" ? 128 : 96);
        stage.window().setTheme(Theme::load(theme).value());
        stage.window().setTextScale(scale);
        stage.window().setLayoutDirection(QLocale(locale).textDirection());
        auto &stay = desk.form.addRow<DateRangeField>("Stay", DateSpec{.min = today()});
        stay.setRange({{2027, 3, 12}, {2027, 3, 17}});
        auto &born = desk.form.addRow<DateField>("Born", DateSpec{.asksYearFirst = true});
        auto &time = desk.form.addRow<TimeField>({"Time", "A hint", true});
        desk.form.validate();
        for (PopupField *field : std::array<PopupField *, 3>{&stay, &born, &time}) {
            field->click();
            stage.advance(600ms);
            const ScrollView &view = stage.find<Popup>().view();
            QVERIFY(stage.scene().root().rect().contains(view.sceneRect()));
            QCOMPARE(view.maxOffset(), QPointF());
            expectAccessible(stage, {.targetMillimetres = theme == "compact" ? 9.0 : 12.0});
            field->close();
            stage.advance(600ms);
        }
    }
};

TACTUS_TEST(PickerFieldsTest)
#include "picker_fields_test.moc"
