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
