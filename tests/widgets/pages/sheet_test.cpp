#include "till.h"

#include <tactus/events/event_trigger.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/sheet.h>

using namespace tactus;
using namespace tactus::test;

class SheetTest : public QObject {
    Q_OBJECT

    static Sheet &open(Till &till, Sheet::Edge edge = Sheet::Edge::Bottom)
    {
        Sheet &sheet = till.watch(Sheet::open(till.page, "Milk", edge));
        sheet.content().add<Button>({.name = "oat", .height = 200}, "Oat").onClick(&sheet, [&] {
            till.log.append("oat");
        });
        till.stage.settle();
        return sheet;
    }

private slots:
    void followsAFingerOut_data()
    {
        QTest::addColumn<int>("edge");
        QTest::addColumn<bool>("rightToLeft");
        QTest::addColumn<QPointF>("out");
        QTest::newRow("bottom") << int(Sheet::Edge::Bottom) << false << QPointF(0, 1);
        QTest::newRow("start") << int(Sheet::Edge::Start) << false << QPointF(-1, 0);
        QTest::newRow("end") << int(Sheet::Edge::End) << false << QPointF(1, 0);
        QTest::newRow("end, mirrored") << int(Sheet::Edge::End) << true << QPointF(-1, 0);
    }

    void followsAFingerOut()
    {
        QFETCH(int, edge);
        QFETCH(bool, rightToLeft);
        QFETCH(QPointF, out);
        Till till;
        till.stage.window().setLayoutDirection(rightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
        open(till, Sheet::Edge(edge));
        const QPointF rest = till.middleOf("oat");

        Finger finger = till.stage.press(rest - out * 80);
        finger.moveBy(out * 20);
        finger.moveBy(out * 40, 500ms);
        QCOMPARE(till.middleOf("oat"), rest + out * 40);
        QVERIFY(till.stage.matchesFullRepaint());
        finger.lift();
        QVERIFY(framesAreRight(till.stage));
        QCOMPARE(till.middleOf("oat"), rest);
        QCOMPARE(till.log, QStringList());

        finger = till.stage.press(rest - out * 80);
        finger.moveBy(out * 200, 2s);
        finger.lift();
        QCOMPARE(till.log, QStringList({"dismissed", "closed"}));
        QVERIFY(framesAreRight(till.stage));
        QCOMPARE(till.overlayCount(), 0);
    }

    void flickDismisses()
    {
        Till till;
        open(till);
        Finger finger = till.stage.press("oat");
        finger.moveBy({0, 80}, 64ms);
        finger.lift();
        QCOMPARE(till.log, QStringList({"dismissed", "closed"}));
    }

    void aDragClicksNothingThatItCarries()
    {
        Till till;
        Node &offer = Sheet::open(till.page, "Offers").content().add<Node>({.height = 300});
        int clicks = 0;
        EventTrigger::of(offer).on(EventType::Click, [&](Event &) { ++clicks; });
        till.stage.settle();
        till.stage.dragBy(offer, {0, 60});
        till.stage.settle();
        QCOMPARE(clicks, 0);
        till.stage.tap(offer);
        QCOMPARE(clicks, 1);
    }

    void cancelledDragSpringsBack()
    {
        Till till;
        open(till);
        const QPointF rest = till.middleOf("oat");
        till.stage.press(rest - QPointF(0, 130)).moveBy({0, 220}, 100ms);
        till.stage.touchscreen().cancel();
        till.stage.settle();
        QCOMPARE(till.middleOf("oat"), rest);
        QCOMPARE(till.log, QStringList());
    }

    void closingEndsADrag()
    {
        Till till;
        Sheet &sheet = open(till);
        Finger finger = till.stage.press("oat");
        finger.moveBy({0, 40}, 200ms);
        sheet.close();
        finger.moveBy({0, -40}, 500ms);
        finger.lift();
        QCOMPARE(till.overlayCount(), 0);
        QCOMPARE(till.log, QStringList("closed"));
        QCOMPARE(till.pageClicks, 0);
    }

    void staysUnlessDismissible()
    {
        Till till;
        Sheet &sheet = open(till);
        const auto *close = sheet.findChild<Button *>("close");
        sheet.setDismissible(false);
        QVERIFY(!close->isActive());
        Finger finger = till.stage.press(till.middleOf("oat") - QPointF(0, 130));
        finger.moveBy({0, 220}, 100ms);
        finger.lift();
        QVERIFY(sheet.isOpen());

        sheet.setDismissible(true);
        till.stage.advance(100ms);
        till.stage.tap(*close);
        QCOMPARE(till.log, QStringList({"dismissed", "closed"}));
    }

    void tallContentScrollsBeforeTheSheetMoves()
    {
        Till till;
        Sheet &sheet = open(till);
        sheet.content().add<Label>(QString("Line\n").repeated(60));
        for (const qreal distance : {-250, 200}) {
            till.stage.advance(2s);
            Finger finger = till.stage.press({400, 280 - distance / 2});
            finger.moveBy({0, distance}, 1s);
            till.stage.advance(200ms);
            finger.lift();
        }
        QVERIFY(sheet.isOpen());
    }
};

TACTUS_TEST(SheetTest)
#include "sheet_test.moc"
