#include "box_office.h"

#include <support/suite.h>
#include <tactus/testing/audit.h>
#include <tactus/testing/monkey.h>

using test::byText;

class TicketMachineTest : public QObject {
    Q_OBJECT

    static QStringList chosenOn(test::Stage &stage)
    {
        QStringList names;
        const auto &map = stage.find<SeatMap>();
        for (int seat = 0; seat < map.itemCount(); ++seat) {
            if (map.item(seat).isChecked && stage.has(byText(seatName(seat))))
                names += seatName(seat);
        }
        return names;
    }

private slots:
    void reservedSeatsAreTakenForTheNextCustomer()
    {
        BoxOffice office;
        test::Stage &stage = office.stage;
        office.choose("Midnight Jazz");
        QVERIFY(!stage.find<Button>(byText("Reserve")).isInteractable());
        for (const char *seat : {"C7", "C8", "L20", "C7", "A6"})
            stage.tap(office.seat(seat));
        QCOMPARE(chosenOn(stage), QStringList({"C8", "L20"}));
        stage.tap(byText("Reserve"));
        stage.settle();
        QVERIFY(stage.has(byText("Reserved: C8, L20")));
        QVERIFY(stage.has(byText("Please pay €49.00 at the box office.")));
        stage.tap(byText("Done"));
        stage.settle();

        office.choose("Midnight Jazz");
        stage.tapTogether({office.seat("C8"), office.seat("C9"), office.seat("F2")});
        QCOMPARE(chosenOn(stage), QStringList({"C9", "F2"}));
    }

    void aPinchZoomsAndPicksNothing()
    {
        BoxOffice office;
        office.choose("The Tempest");
        office.stage.pinch(office.seat("F8"), 100, 300);
        office.stage.dragBy(office.seat("F8"), {-120, 40});
        QVERIFY(office.stage.find<ZoomView>().zoom() > 2);
        QCOMPARE(office.stage.find<Label>("total").text(), euros(0));

        office.stage.tap(office.seat("F9"));
        QCOMPARE(office.display.find<Label>("total").text(), euros(3200));
    }

    void theRaycasterAgreesWithWhatIsPainted()
    {
        BoxOffice office;
        office.choose("The Tempest");
        const auto &map = office.stage.find<SeatMap>();
        for (int seat = 0; seat < map.itemCount(); ++seat) {
            const QRectF box = map.item(seat).rect;
            for (const QPointF corner : {box.topLeft(), box.bottomRight()})
                QCOMPARE(office.stage.events().raycast(map.mapToScene(corner)).item, seat);
        }
        QCOMPARE(map.itemAt(map.rect().center()), -1);
        QCOMPARE(map.itemAt({1, 200}), -1);
    }

    void aNinthSeatIsRefused()
    {
        BoxOffice office;
        office.choose("To the Moon");
        for (int number = 1; number <= 9; ++number)
            office.stage.tap(office.seat("H" + QString::number(number)));
        QCOMPARE(chosenOn(office.stage).size(), 8);
        QVERIFY(office.stage.has(byText("You can book up to 8 seats at a time.")));
    }

    void theSecondWindowFollowsAndTakesNoInput()
    {
        BoxOffice office;
        test::Stage &display = office.display;
        office.choose("The Tempest");
        office.stage.tap(office.seat("D4"));
        display.pinch(QPointF(300, 250), 50, 200);
        QCOMPARE(display.find<ZoomView>().zoom(), 1);
        QCOMPARE(chosenOn(display), QStringList{"D4"});

        office.stage.tap(byText("All shows"));
        office.stage.settle();
        QVERIFY(display.has(byText("Welcome")));
        office.stage.tap(byText("To the Moon"));
        office.stage.settle();
        QVERIFY(display.has(byText("To the Moon")));
        QCOMPARE(chosenOn(display), QStringList());

        office.stage.advance(81s);
        QVERIFY(display.has(byText("Welcome")));
        QVERIFY(!display.has(byText("To the Moon")));
    }

    void keysAloneBookASeat()
    {
        BoxOffice office;
        for (const int key : {Qt::Key_Return, Qt::Key_Tab, Qt::Key_Return, Qt::Key_Down,
                              Qt::Key_Right, Qt::Key_Return}) {
            office.stage.keyboard().tap(key);
            office.stage.settle();
        }
        QCOMPARE(chosenOn(office.stage), QStringList{"B2"});
    }

    void everyScreenPassesTheAudit()
    {
        BoxOffice office;
        test::Stage &stage = office.stage;
        for (const char *next : {"Lantern Theatre", "The Tempest", "Zoom in"}) {
            test::expectAccessible(stage);
            stage.tap(byText(next));
        }
        stage.settle();
        stage.tap(office.seat("F9"));
        test::expectAccessible(stage);
        test::expectAccessible(office.display);
        stage.tap(byText("Reserve"));
        test::expectAccessible(stage);
    }

    void survivesTheMonkey()
    {
        const test::MonkeyOptions options{
            .steps = 600, .stepsPerScene = 150, .repaintCheckInterval = 25};
        test::expectSurvivesMonkey(options, [](test::Monkey &monkey) {
            BoxOffice office;
            office.choose("The Tempest");
            monkey.play(office.stage);
        });
    }
};

TACTUS_TEST(TicketMachineTest)
#include "ticket_machine_test.moc"
