#include "desk.h"

#include <tactus/widgets/forms/calendar.h>

using namespace tactus;
using namespace tactus::test;

class CalendarTest : public QObject {
    Q_OBJECT

    static Selectable &day(Desk &desk, int number, const char *locale = "en_US")
    {
        return desk.stage.find<Selectable>(
            byText(QLocale(locale).toString(QDate(2027, 3, number))));
    }

private slots:
    void followsTheWindowsLanguage()
    {
        Desk desk;
        desk.form.add<Calendar>();
        desk.stage.settle();
        QCOMPARE(day(desk, 7).geometry().left(), 0);
        desk.speak("de_DE");
        desk.stage.settle();
        QCOMPARE(day(desk, 8, "de_DE").geometry().left(), 0);
        QVERIFY(desk.stage.has(byText("März 2027")));
        desk.speak("ja_JP");
        QVERIFY(desk.stage.matchesFullRepaint());
        QVERIFY(desk.stage.has(byText("2027年3月")));
    }

    void offersOnlyWhatTheSpecAllows()
    {
        Desk desk;
        QProperty<int> fullDay(12);
        QProperty<QDate> date;
        auto &calendar = desk.form.add<Calendar>(
            DateSpec{.min = today(), .max = {2027, 4, 5}, .isAvailable = [&](QDate other) {
                         return other.day() != fullDay;
                     }});
        calendar.bindDate(date);
        QVERIFY(!day(desk, 9).canAct() && day(desk, 10).canAct() && !day(desk, 12).canAct());
        fullDay = 13;
        desk.tapDay({2027, 3, 12});
        QCOMPARE(date.value(), QDate(2027, 3, 12));
        calendar.showMonth({2030, 1, 1});
        QCOMPARE(calendar.month(), QDate(2027, 4, 1));
        QVERIFY(!desk.stage.find<Button>(byText("Next month")).canAct());
    }

    void aRangeTakesTwoTapsAndCrossesNoForbiddenDay()
    {
        Desk desk;
        auto &calendar = desk.form.add<Calendar>(
            DateSpec{.isAvailable = [](QDate date) { return date.day() != 15; }, .minSpan = 1},
            Calendar::Mode::Range);
        for (const int number : {12, 12, 30}) {
            desk.tapDay({2027, 3, number});
            QVERIFY(calendar.isEmpty());
        }
        desk.tap(byText("Next month"));
        desk.tapDay({2027, 4, 2});
        QCOMPARE(calendar.range(), DateRange({{2027, 3, 30}, {2027, 4, 2}}));
        QVERIFY(desk.stage.matchesFullRepaint());
    }

    void aFormTakesNeitherAForbiddenDateNorHalfARange()
    {
        Desk desk;
        auto &calendar = desk.form.addRow<Calendar>("Stay", DateSpec{.min = today(), .minSpan = 1},
                                                    Calendar::Mode::Range);
        const FormRow &row = desk.form.rowOf(calendar);
        calendar.setRange({{2027, 3, 1}, {2027, 3, 12}});
        QCOMPARE(row.error(), "Choose other dates.");
        calendar.setRange({{2027, 3, 11}, {2027, 3, 12}});
        desk.tapDay({2027, 3, 20});
        QCOMPARE(row.error(), "");
        QVERIFY(!desk.form.validate());
        QCOMPARE(row.error(), "Choose the last day.");
        desk.tapDay({2027, 3, 22});
        QVERIFY(row.error().isEmpty() && desk.form.isValid());
    }

    void theNextUserFindsNoTraceOfTheLast()
    {
        Desk desk;
        auto &calendar = desk.form.addRow<Calendar>("Stay", DateSpec(), Calendar::Mode::Range);
        calendar.showMonth({1989, 7, 1});
        desk.tapDay({1989, 7, 4});
        desk.form.reset();
        QCOMPARE(calendar.month(), QDate(2027, 3, 1));
        desk.tapDay({2027, 3, 12});
        desk.view.setVisible(false);
        desk.view.setVisible(true);
        desk.tapDay({2027, 3, 14});
        QVERIFY(calendar.isEmpty());
    }

    void leftAndRightGoFromDayToDay()
    {
        Desk desk;
        auto &calendar = desk.form.add<Calendar>(DateSpec{
            .max = {2027, 4, 30}, .isAvailable = [](QDate date) { return date.day() != 1; }});
        calendar.setDate({2027, 3, 31});
        desk.stage.keyboard().tap(Qt::Key_Tab);
        calendar.select();
        for (const int key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            desk.stage.keyboard().tap(key);
        QCOMPARE(calendar.date(), QDate(2027, 4, 4));

        calendar.showMonth(today());
        desk.stage.find<Button>(byText("Next month")).select();
        desk.stage.keyboard().tap(Qt::Key_Return);
        QCOMPARE(desk.stage.events().selected()->semantics().name, "April 2027");
    }

    void theTitleNamesTheMonthWhereTheYearComesFirst()
    {
        Desk desk;
        desk.form.add<Calendar>();
        for (const auto &[locale, title] : {std::pair("lv_LV", "2027 marts"),
                                            {"lt_LT", "2027 kovas"},
                                            {"hu_HU", "2027. március"},
                                            {"ko_KR", "2027년 3월"}}) {
            desk.speak(locale);
            QVERIFY2(desk.stage.has(byText(title)), locale);
        }
    }

    void aMonthThatChangesUnderAFingerChoosesNothing()
    {
        Desk desk;
        auto &calendar = desk.form.add<Calendar>();
        calendar.showMonth({2027, 3, 1});
        Finger finger = desk.stage.press(day(desk, 17));
        calendar.showMonth({2027, 2, 1});
        finger.lift();
        QVERIFY(calendar.isEmpty());
    }
};

TACTUS_TEST(CalendarTest)
#include "calendar_test.moc"
