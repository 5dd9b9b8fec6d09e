#include "entry_helpers.h"

#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/scrolling/scroll_view.h>

using namespace entry;

class KeyboardRoomTest : public QObject {
    Q_OBJECT

    static bool isInView(Desk &desk, const TextField &field)
    {
        const QRectF area = field.sceneRect().adjusted(1, 1, -1, -1);
        return desk.events().raycast(area.topLeft()).node == &field
            && desk.events().raycast(area.bottomRight()).node == &field
            && field.rect().contains(field.caretRect());
    }

    static TextField &addLowField(Node &page)
    {
        return page.add<TextField>({.anchors = Anchors::at(Qt::AlignBottom)});
    }

    /// With the field at the very bottom of what shows.
    static TextField &build(Desk &desk, const QString &kind)
    {
        const qreal height = desk.scene().size().height();
        if (kind == "anchored")
            return addLowField(desk.show<Node>());
        if (kind == "fixed")
            return desk.show<TextField>({.geometry = QRectF(20, height - 70, 300, 70)});
        if (kind == "dialog") {
            desk.show<Button>("Beneath");
            auto &dialog = desk.scene().addCanvas(100).add<Column>({.variant = "card"});
            dialog.add<Node>({.height = height - 140});
            return dialog.add<TextField>();
        }
        auto &page = desk.show<Column>(Space::None);
        const qreal header = kind == "cramped" ? height - 150 : 0;
        page.add<Node>({.height = header});
        auto &content = page.add<ScrollView>({.grow = 1}).setContent<Column>(Space::None);
        content.add<Node>({.height = height - header - 70});
        auto &field = content.add<TextField>();
        content.add<Node>({.height = 900});
        return field;
    }

private slots:
    void theLowestFieldStaysInViewAndTheLayoutReturns_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QSize>("size");
        for (const char *kind : {"anchored", "fixed", "dialog", "scrolling", "cramped"}) {
            for (const QSize size : {QSize(800, 480), QSize(1920, 1080), QSize(1080, 1920)})
                QTest::addRow("%s %d", kind, size.width()) << kind << size;
        }
    }

    void theLowestFieldStaysInViewAndTheLayoutReturns()
    {
        QFETCH(const QString, kind);
        QFETCH(const QSize, size);
        Desk desk(size);
        TextField &field = build(desk, kind);
        desk.advance(2s);
        const QImage before = desk.screenshot();
        desk.tapAlone(field);
        desk.tapKeys({"h", "i"});
        QCOMPARE(field.text(), "hi");
        QVERIFY(isInView(desk, field));
        QVERIFY(desk.matchesFullRepaint());
        desk.tapKeys({"Close keyboard"});
        field.clear();
        desk.advance(3s);
        QCOMPARE(desk.screenshot(), before);
    }

    void aDialogCanBeFilledInAndAnswered()
    {
        TwoFields form;
        Dialog &dialog = Dialog::open(form.page, "Name for the order");
        auto &field = dialog.content().add<TextField>("Name");
        QString name;
        const Button &save = dialog.addAnswer({"Save", [&] { name = field.text(); }});
        form.advance(1s);
        form.tapAlone(field);
        form.tapKeys({"j", "o"});
        QVERIFY(isInView(form, field));
        form.tapAlone(save);
        QCOMPARE(name, "jo");
        QVERIFY(!form.onScreen().isOpen());
    }

    void aNewDialogMakesRoomAsAfterATap()
    {
        QList<QRectF> places;
        for (const bool byTap : {true, false}) {
            TwoFields form;
            Dialog &dialog = Dialog::open(form.page, "Name for the order");
            auto &field = dialog.content().add<TextField>("Name");
            const Button &save = dialog.addAnswer({"Save"});
            if (byTap) {
                form.advance(1s);
                form.tap(field);
            } else {
                field.startEditing();
            }
            form.advance(1s);
            QVERIFY(isInView(form, field));
            QVERIFY(save.sceneRect().bottom() <= form.onScreen().coveredRect().top());
            places << save.sceneRect();
        }
        QCOMPARE(places[1], places[0]);
    }

    void nothingMovesUnderAFinger()
    {
        Desk desk;
        auto &page = desk.show<Node>();
        auto &field = page.add<TextField>({.geometry = QRectF(0, 400, 300, 60)});
        auto &button = page.add<Button>({.geometry = QRectF(400, 400, 200, 60)}, "Pay");
        const QSignalSpy clicks(&button, &Button::clicked);
        for (const Node *target : std::initializer_list<Node *>{&field, &button}) {
            const QRectF before = target->sceneRect();
            test::Finger finger = desk.press(*target);
            desk.advance(3s);
            QCOMPARE(target->sceneRect(), before);
            finger.lift();
            desk.advance(1s);
            QCOMPARE(desk.onScreen().isOpen(), target == &field);
        }
        QCOMPARE(clicks.size(), 1);
    }

    void aDoubleTapHitsNothingThatArrivesUnderIt()
    {
        Desk desk;
        auto &button = desk.show<Button>({.geometry = QRectF(600, 300, 200, 180)}, "Pay");
        auto &field = desk.show<TextField>({.geometry = QRectF(0, 300, 300, 60)});
        const QSignalSpy clicks(&button, &Button::clicked);
        desk.tap({150, 330});
        desk.tapAlone({150, 330});
        QVERIFY(field.isEditing() && field.text().isEmpty());
        const QPointF close = desk.key("Close keyboard").sceneRect().center();
        desk.tap(close);
        desk.tapAlone(close);
        QVERIFY(clicks.isEmpty());
        desk.tap(close);
        QCOMPARE(clicks.size(), 1);
    }

    void aCancelledTapOpensNothing()
    {
        TwoFields form;
        form.press(form.first);
        form.touchscreen().cancel();
        form.advance(2s);
        QVERIFY(!form.first.isSelected() && !form.onScreen().isOpen());
    }

    void aRestingFingerHoldsNothingUp()
    {
        TwoFields form;
        test::Finger resting = form.press(form.button);
        form.tap(form.first);
        form.advance(2s);
        form.tapKeys({"a", "Close keyboard"});
        QCOMPARE(form.first.text(), "a");
        QVERIFY(!form.onScreen().isOpen());
        resting.lift();
    }

    void theFieldStaysInViewAsThingsChange()
    {
        Desk desk;
        auto &page = desk.show<Column>();
        auto &message = page.add<Node>({.height = 330, .visible = false});
        auto &field = page.add<TextField>();
        desk.tapAlone(field);
        message.setVisible(true);
        desk.advance(100ms);
        QVERIFY(isInView(desk, field));
        desk.window().setTextScale(2);
        desk.advance(100ms);
        QVERIFY(isInView(desk, field));
        desk.window().setRotation(Rotation(1));
        desk.advance(100ms);
        QVERIFY(isInView(desk, field));
        QCOMPARE(desk.onScreen().coveredRect().bottomRight(), QPointF(480, 800));
    }
};

TACTUS_TEST(KeyboardRoomTest)
#include "keyboard_room_test.moc"
